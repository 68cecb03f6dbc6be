"""A saved monitor as a value, which scores many runs: as trees over all ranks, or on an engine."""

import random
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np

from forestall.core.calibration import Calibration
from forestall.core.detector import Trace
from forestall.core.errors import DetectorError, InputError
from forestall.core.terminal import Progress, log
from forestall.core.trajectory import Trajectory
from forestall.models.backend import MOST_DRIFT
from forestall.models.folder import monitor_key
from forestall.models.manifest import MANIFEST, Manifest, read_manifest
from forestall.models.monitor import Monitor
from forestall.models.ranks import share_out, working_ranks
from forestall.models.replay import batches
from forestall.models.seen import Seen, read_seen
from forestall.models.tree import Floats

_LIVE_GATES = range(8, 201)
_DRIFT_RUNS = 16


@dataclass(frozen=True)
class SavedMonitor:
    """All that a rank needs to load it. Its model is loaded at first use, and a `with` frees it."""

    folder: Path
    engine: str | None = None
    tuned: bool = True
    precision: str | None = None
    """Set in order to fit new thresholds, so the old ones then play no part."""

    @property
    def manifest(self) -> Manifest:
        return read_manifest(self.folder)

    @property
    def calibration(self) -> Calibration:
        if (calibration := self.manifest.calibration) is None:
            raise InputError(
                f"{self.folder} has no thresholds; fit them with `forestall calibrate`"
            )
        return calibration

    @property
    def recalibrated(self) -> bool:
        """Whether `forestall calibrate` has replaced the thresholds that it was saved with."""
        return any(self.folder.glob(f"{MANIFEST}.*.bak"))

    @property
    def key(self) -> str:
        return monitor_key(self.folder)

    @property
    def seen(self) -> Seen:
        return read_seen(self.folder)

    @property
    def loaded(self) -> Monitor:
        return _loaded(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if _loaded.cache_info().currsize:
            _unload(self)

    def score(self, runs: Sequence[Trajectory], *, explain: bool = False) -> Iterator[Trace]:
        """In order. An alarm's reason quotes its step, unless the model is to `explain` it."""
        return (trace for trace, _ in self._replay(runs, explain))

    def read_all(self, runs: Sequence[Trajectory]) -> tuple[list[Trace], list[Floats]]:
        """Each run's trace, and its final hidden states."""
        progress, traces, states = Progress("Runs scored:", len(runs)), [], []
        for trace, its_states in self._replay(runs, explain=False):
            traces.append(trace)
            states.append(its_states)
            progress.advance()
        return traces, states

    def live_seconds(self, runs: Sequence[Trajectory]) -> float:
        """The mean time of a live check, on a sample of the gates, each after the one before."""
        gates = [(run, n) for run in runs for n in range(len(run.gates()))]
        count = min(len(gates), max(_LIVE_GATES[0], min(_LIVE_GATES[-1], len(gates) // 500)))
        monitor, times = self.loaded, []
        for run, n in random.Random(0).sample(gates, count):
            for _, prefix in islice(run.prefixes(), max(0, n - 1), n + 1):
                started = time.perf_counter()
                with suppress(DetectorError):  # the run's own trace will say so
                    monitor.margin(prefix)
            times.append(time.perf_counter() - started)
        return statistics.fmean(times)

    def _replay(self, runs: Sequence[Trajectory], explain: bool) -> Iterator[tuple[Trace, Floats]]:
        shares = batches(runs, self.loaded.pack_tokens)
        while some := list(islice(shares, working_ranks())):
            for results in share_out(partial(_replay_share, self, explain), some):
                yield from results


def read_for_thresholds(
    saved: SavedMonitor, runs: Sequence[Trajectory]
) -> tuple[list[Trace], list[Floats], str]:
    """Traces and states in the cheapest precision that is enough, and the name of that."""
    with replace(saved, precision=enough_precision(saved, runs)) as reader:
        traces, states = reader.read_all(runs)
        if reader.precision != "float32" and any(trace.error for trace in traces):
            log.info("Half precision overflowed; scoring again in float32")
            return *replace(saved, precision="float32").read_all(runs), "float32"
        return traces, states, str(reader.precision)


def enough_precision(saved: SavedMonitor, runs: Sequence[Trajectory]) -> str:
    """float16 on a GPU where it keeps the margins of a sample of the runs, and else float32."""
    import torch

    from forestall.models.base import best_device
    from forestall.models.local import default_dtype

    if default_dtype(best_device(), None) == torch.float32:
        return "float32"
    sample = random.Random(0).sample(list(runs), min(len(runs), _DRIFT_RUNS))

    def margins(precision: str) -> list[float]:
        with replace(saved, precision=precision) as reader:
            return [i.reading.level for t in reader.loaded.replay(sample) for i in t.readings]

    try:
        expected = margins("float32")
    except torch.OutOfMemoryError:
        log.warning("float32 does not fit this card, so float16 is used without a check")
        return "float16"
    got = margins("float16")
    if len(got) == len(expected) and np.allclose(got, expected, rtol=0, atol=MOST_DRIFT):
        return "float16"
    log.info("float16 moves margins by more than %g, so this monitor scores in float32", MOST_DRIFT)
    return "float32"


def _replay_share(
    saved: SavedMonitor, explain: bool, runs: Sequence[Trajectory]
) -> list[tuple[Trace, Floats]]:
    traces, states = zip(*saved.loaded.replay_with_states(runs), strict=True)
    told = saved.loaded.with_reasons(runs, traces) if explain else traces
    return list(zip(told, states, strict=True))


@lru_cache(maxsize=1)
def _loaded(saved: SavedMonitor) -> Monitor:
    _unload(saved)  # never two models on a card
    manifest, dtype = saved.manifest, None
    if saved.precision:
        manifest = manifest.model_copy(update={"calibration": None})
    if saved.precision and not saved.engine:
        import torch

        dtype = getattr(torch, saved.precision)
    return Monitor.from_folder(
        saved.folder, manifest, dtype=dtype, tuned=saved.tuned, engine=saved.engine
    )


def _unload(saved: SavedMonitor) -> None:
    _loaded.cache_clear()
    if saved.engine is None:
        from forestall.models.base import free_memory

        free_memory()
