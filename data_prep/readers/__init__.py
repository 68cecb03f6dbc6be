"""Logs and corpora, in whatever format and container, as a stream of runs."""

from forestall.data_prep.readers.options import ReadOptions, Tally
from forestall.data_prep.readers.read import read_runs

__all__ = ["ReadOptions", "Tally", "read_runs"]
