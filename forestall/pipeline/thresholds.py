"""Scoring the runs that set a monitor's thresholds, in the cheapest precision that is enough."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.models.backend import MOST_DRIFT
from forestall.models.base import best_device, dtype_name
from forestall.models.precision import default_dtype
from forestall.models.replay import Scored
from forestall.pipeline.scoring import Scorer, scoring

_DRIFT_RUNS = 16


def score_for_thresholds(folder: Path, runs: Sequence[Trajectory]) -> tuple[list[Scored], str]:
    """Every gate's margin, and the name of the precision."""
    with scoring(folder) as saved:
        scorer = _precise_enough(saved, runs)
        results = scorer.score_all(runs)
        if scorer.dtype != torch.float32 and any(each.trace.error for each in results):
            log.info("Half precision overflowed; scoring again in float32")
            results = (scorer := scorer._replace(dtype=torch.float32)).score_all(runs)
        return results, dtype_name(scorer.dtype or torch.float32)


def precise_enough(folder: Path, runs: Sequence[Trajectory]) -> str:
    """The name of the precision that `score_for_thresholds` would take."""
    with scoring(folder) as saved:
        return dtype_name(_precise_enough(saved, runs).dtype or torch.float32)


def _precise_enough(saved: Scorer, runs: Sequence[Trajectory]) -> Scorer:
    exact = saved._replace(dtype=torch.float32, margins_only=True)
    cheap = exact._replace(dtype=default_dtype(best_device(), None))
    if cheap == exact:
        return exact
    sample = random.Random(0).sample(list(runs), min(len(runs), _DRIFT_RUNS))
    try:
        expected = _margins(exact, sample)
    except torch.OutOfMemoryError:
        log.warning("float32 does not fit this card, so float16 is used without a check")
        return cheap
    got = _margins(cheap, sample)
    if len(got) == len(expected) and torch.allclose(got, expected, rtol=0, atol=MOST_DRIFT):
        return cheap
    log.info("float16 moves margins by more than %g, so this monitor scores in float32", MOST_DRIFT)
    return exact


def _margins(scorer: Scorer, runs: Sequence[Trajectory]) -> torch.Tensor:
    traces = (scored.trace for scored in scorer.monitor.replay(runs))
    return torch.tensor([item.reading.level for trace in traces for item in trace.readings])
