"""Logs and corpora, in whatever format and container, as a stream of runs."""

from forestall.data_prep.readers.read import read_runs
from forestall.data_prep.readers.tally import Tally

__all__ = ["Tally", "read_runs"]
