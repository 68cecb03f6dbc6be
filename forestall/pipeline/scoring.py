"""Scoring many runs with a saved monitor: as packed trees over all ranks, or on an engine."""

import random
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from forestall.core.errors import DetectorError
from forestall.core.terminal import Progress
from forestall.core.trajectory import Trajectory
from forestall.models.manifest import read_manifest
from forestall.models.monitor import Monitor
from forestall.models.ranks import share_out, working_ranks
from forestall.models.replay import Scored, batches

if TYPE_CHECKING:
    import torch

_LIVE_GATES = range(8, 201)


class Scorer(NamedTuple):
    """What each rank needs to load the same monitor."""

    folder: Path
    tuned: bool = True
    dtype: "torch.dtype | None" = None
    margins_only: bool = False
    """For fitting new thresholds: no categories, and the old thresholds play no part."""
    engine: str | None = None

    @property
    def monitor(self) -> Monitor:
        return _loaded(self)

    def score(self, runs: Sequence[Trajectory], *, explain: bool = False) -> Iterator[Scored]:
        """In order. An alarm's reason quotes its step, unless the model is to `explain` it."""
        shares = batches(runs, self.monitor.pack_tokens)
        while some := list(islice(shares, working_ranks())):
            for results in share_out(partial(_replay, self, explain=explain), some):
                yield from results

    def score_all(self, runs: Sequence[Trajectory]) -> list[Scored]:
        progress, results = Progress("Runs scored:", len(runs)), []
        for scored in self.score(runs):
            results.append(scored)
            progress.advance()
        return results

    def live_seconds(self, runs: Sequence[Trajectory]) -> float:
        """The mean time of a live check, on a sample of the gates, each after the one before."""
        gates = [(run, n) for run in runs for n in range(len(run.gates()))]
        count = min(len(gates), max(_LIVE_GATES[0], min(_LIVE_GATES[-1], len(gates) // 500)))
        monitor, times = self.monitor, []
        for run, n in random.Random(0).sample(gates, count):
            for _, prefix in islice(run.prefixes(), max(0, n - 1), n + 1):
                started = time.perf_counter()
                with suppress(DetectorError):  # the run's own trace will say so
                    monitor.margin(prefix)
            times.append(time.perf_counter() - started)
        return statistics.fmean(times)


@contextmanager
def scoring(folder: Path, *, tuned: bool = True, engine: str | None = None) -> Iterator[Scorer]:
    """A monitor as it was saved. It is loaded at first use, and freed when the block ends."""
    scorer = Scorer(folder, tuned, engine=engine)
    try:
        yield scorer
    finally:
        if _loaded.cache_info().currsize:
            _unload(scorer)


def _replay(scorer: Scorer, runs: Sequence[Trajectory], explain: bool = False) -> list[Scored]:
    results = list(scorer.monitor.replay(runs))
    return scorer.monitor.with_reasons(results) if explain else results


@lru_cache(maxsize=1)
def _loaded(scorer: Scorer) -> Monitor:
    _unload(scorer)  # never two models on a card
    folder, tuned, dtype, margins_only, engine = scorer
    manifest = read_manifest(folder)
    if margins_only:
        manifest = manifest.model_copy(update={"calibration": None})
    return Monitor.from_folder(folder, manifest, dtype=dtype, tuned=tuned, engine=engine)


def _unload(scorer: Scorer) -> None:
    _loaded.cache_clear()
    if scorer.engine is None:
        from forestall.models.base import free_memory

        free_memory()
