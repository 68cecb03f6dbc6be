"""Runs of the public corpora, for the benchmarks that use real text."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from forestall.configs.schema import Config, DataConfig
from forestall.core.trajectory import Trajectory
from forestall.data_prep import scenarios
from forestall.data_prep.prepare import prepare
from forestall.data_prep.sources import locate


def is_present(source: str) -> bool:
    return source in scenarios.BUILT_IN or locate(DataConfig().declared()[source]) is not None


def sampled_runs(source: str, tokens: int) -> tuple[list[Trajectory], str]:
    """A seeded sample of a source's training runs, as an experiment would draw it, and its name."""
    if not is_present(source):
        print(f"{source} is absent (see `make data`): using the scenarios", file=sys.stderr)
        source = scenarios.SOURCE
    budgets = {"train": tokens, "validation": 1, "calibration": 1, "test": 1}
    with TemporaryDirectory() as folder:
        config = DataConfig(sources=(source,), tokens=budgets)
        data = prepare(Config(name="benchmark", data=config), [], Path(folder))
        return list(data.splits["train"]), source
