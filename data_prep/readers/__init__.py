"""Logs and corpora, in whatever format and container, as a stream of runs."""

from forestall.data_prep.readers.containers.records import Tally
from forestall.data_prep.readers.read import read_runs

__all__ = ["Tally", "read_runs"]
