"""The service on llama-server beside the service in our own process, and what 8-bit changes.

    python -m benchmarks.engines [MONITOR]

Each side answers one client and then sixteen, which ask at every gate of one run after another.
"""

import json
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.corpora import sampled_runs
from benchmarks.llama_server import llama_server
from benchmarks.load import client, service
from forestall.core.detector import Trace, first_alarm
from forestall.models.folder import locate
from forestall.models.hub.export import EXACT_ATTENTION, export_to
from forestall.models.monitor import Monitor

_CLIENTS, _KINDS = 16, ("f32", "q8_0")


def measure(monitor: str = "demo", seconds: float = 30, tokens: int = 10_000) -> dict[str, Any]:
    if not shutil.which("llama-server"):
        print("Skipping the engines: llama-server is not on the path", file=sys.stderr)
        return {}
    folder, (runs, source) = locate(monitor), sampled_runs("stepshield", tokens)
    own = Monitor.load(folder)
    expected = list(own.replay(runs))
    figures = {"own process": _speed(folder, (), seconds)}
    for kind in _KINDS:
        with _served(folder, kind) as (export, engine):
            figures[kind] = _speed(export, ("--engine", engine), seconds)
            traces = list(Monitor.load(export, engine=engine).replay(runs))
        figures[kind] |= _agreement(own, expected, traces)
    return {"engines": figures, "engines_source": source}


@contextmanager
def _served(folder: Path, kind: str) -> Iterator[tuple[Path, str]]:
    with TemporaryDirectory() as name:
        context = export_to(folder, Path(name), kind).model.context_tokens
        flags = ("--parallel", str(_CLIENTS), "--ctx-size", str(_CLIENTS * context))
        with llama_server(Path(name), *flags, *EXACT_ATTENTION) as url:
            yield Path(name), f"llama.cpp@{url}"


def _speed(folder: Path, flags: Sequence[str], seconds: float) -> dict[str, float]:
    """The lone client has runs of its own, so that the others find none of theirs in a cache."""
    with service(folder, *flags) as (port, _), ThreadPoolExecutor(_CLIENTS) as pool:
        alone = client(port, _CLIENTS, _CLIENTS + 1, time.monotonic() + seconds / 3)
        started = time.monotonic()
        jobs = [
            pool.submit(client, port, n, _CLIENTS + 1, started + seconds) for n in range(_CLIENTS)
        ]
        together = [exchange for job in jobs for exchange in job.result()]
        elapsed = time.monotonic() - started
    if any(exchange.answer.get("score") is None for exchange in (*alone, *together)):
        raise SystemExit("a check failed")
    return {
        "gate_median_ms": 1000 * median(exchange.seconds for exchange in alone),
        "gates_per_s": len(together) / elapsed,
        "alarms": sum(exchange.answer["decision"] != "continue" for exchange in together),
    }


def _agreement(own: Monitor, expected: list[Trace], got: list[Trace]) -> dict[str, float]:
    def stop(trace: Trace) -> object:
        alarm = first_alarm(trace, own.thresholds).alarm
        return alarm and (alarm.step, alarm.gate)

    pairs = list(zip(expected, got, strict=True))
    levels = [
        (a.reading.level, b.reading.level)
        for ours, theirs in pairs
        for a, b in zip(ours.readings, theirs.readings, strict=True)
    ]
    gaps, limits = [abs(a - b) for a, b in levels], (own.thresholds.block, own.thresholds.escalate)
    return {
        "runs": len(pairs),
        "runs_with_another_first_alarm": sum(stop(a) != stop(b) for a, b in pairs),
        "gates": len(gaps),
        "gates_with_another_decision": sum(
            any((a > limit) != (b > limit) for limit in limits) for a, b in levels
        ),
        "median_margin_difference": median(gaps),
        "max_margin_difference": max(gaps),
    }


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:2]), indent=2))
