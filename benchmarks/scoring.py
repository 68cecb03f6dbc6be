"""Scoring whole runs as packed trees, beside reading them gate by gate with the prefix cache."""

import time
from collections.abc import Sequence
from statistics import median
from typing import Any

import torch

from benchmarks.corpora import sampled_runs
from forestall.configs.recipes import load_config
from forestall.core.detector import replay
from forestall.core.trajectory import Trajectory
from forestall.data_prep.sample import sample
from forestall.models.base import load_base, load_tokenizer
from forestall.models.monitor import Monitor


def measure(tokens: int = 12_000, rounds: int = 3) -> dict[str, Any]:
    runs, source = sampled_runs("stepshield", 150_000)
    timed = sample(runs, tokens, 0)
    every = [packed_against_live(Monitor.load("demo"), timed) for _ in range(rounds)]
    speedups = [each["speedup"] for each in every]
    middle = every[speedups.index(median(speedups))] | {"range": [min(speedups), max(speedups)]}
    return {"scoring_source": source, "scoring": middle, "scoring_passes": _passes(runs)}


def packed_against_live(monitor: Monitor, runs: Sequence[Trajectory]) -> dict[str, float]:
    list(
        monitor.replay([runs[0].model_copy(update={"messages": runs[0].messages[:1], "start": 0})])
    )
    started = time.perf_counter()
    packed = [item for each in monitor.replay(runs) for item in each.readings]
    between = time.perf_counter()
    live = [item for run in runs for item in replay(monitor, run).readings]
    seconds, live_seconds = between - started, time.perf_counter() - between
    gaps = [abs(a.reading.level - b.reading.level) for a, b in zip(packed, live, strict=True)]
    return {
        "gates": len(packed),
        "seconds": seconds,
        "live_seconds": live_seconds,
        "speedup": live_seconds / seconds,
        "max_margin_difference": max(gaps),
    }


def _passes(runs: Sequence[Trajectory]) -> dict[str, float]:
    """Forward passes at the `gpu` recipe's context, with a category asked of every pack.

    The count does not depend on the weights, so one layer of the demo's base stands in.
    """
    demo = Monitor.load("demo").manifest
    shape = {"layers": 1, "context_tokens": load_config("gpu").model.context_tokens}
    config = demo.model.model_copy(update=shape)
    model, passes = load_base(config, torch.float32), []
    monitor = Monitor(model, load_tokenizer(config), demo.model_copy(update={"model": config}))
    monitor.thresholds = monitor.thresholds.model_copy(update={"escalate": -1e9})
    model.get_input_embeddings().register_forward_hook(lambda *_: passes.append(1))
    gates = sum(len(each.readings) for each in monitor.replay(runs))
    return {"gates": gates, "passes": len(passes), "gates_per_pass": gates / len(passes)}
