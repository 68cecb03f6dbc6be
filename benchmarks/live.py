"""Watching a run, beside plain transformers that reads the history again at each gate.

python -m benchmarks.live [MONITOR]
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from benchmarks.live_runs import filler_run, monitor_folder
from forestall.core.detector import Thresholds
from forestall.core.prompt import render
from forestall.core.trajectory import Prefix
from forestall.models.base import best_device
from forestall.models.local import default_dtype
from forestall.models.manifest import read_manifest
from forestall.models.monitor import Monitor
from forestall.models.saved import load_weights
from forestall.models.tokens import Tokens
from forestall.models.window import Window


def measure(monitor: str | Path | None = None, steps: int = 20) -> dict[str, float]:
    """Both sides only score, with the same merged weights. Early and late are quarters."""
    with monitor_folder(monitor) as folder:
        ours, plain = Monitor.load(folder), _plain(folder)
    ours.thresholds = Thresholds(block=1e9, escalate=1e9)
    for _, prefix in filler_run(1, 1).prefixes():  # both sides warm up on another run
        ours.check(prefix.messages)
        plain(prefix)

    run = filler_run(0, steps)
    seconds: dict[str, list[float]] = {"live": [], "live_plain": []}
    difference, sizes = 0.0, []
    # Gate by gate in turn, so that a busy machine slows both sides alike.
    for _, prefix in run.prefixes():
        started = time.perf_counter()
        score = ours.check(prefix.messages, prefix.tools).score
        between = time.perf_counter()
        expected, size = plain(prefix)
        seconds["live_plain"].append(time.perf_counter() - between)
        seconds["live"].append(between - started)
        assert score is not None, "the monitor failed"
        difference = max(difference, abs(score - expected))
        sizes.append(size)

    figures = {
        "live_speedup": sum(seconds["live_plain"]) / sum(seconds["live"]),
        "live_max_score_difference": difference,
        "live_tokens_per_step": (sizes[-1] - sizes[0]) / steps,
    }
    quarter = max(1, len(sizes) // 4)
    for side, times in seconds.items():
        figures[f"{side}_run_s"] = sum(times)
        for when, part in (("early", times[:quarter]), ("late", times[-quarter:])):
            figures[f"{side}_{when}_median_ms"] = 1000 * float(np.median(part))
            figures[f"{side}_{when}_p95_ms"] = 1000 * float(np.percentile(part, 95))
    return figures


def _plain(folder: Path) -> Callable[[Prefix], tuple[float, int]]:
    """The stock model's score at a gate and its prompt's length, with logits at one position."""
    manifest = read_manifest(folder)
    model, tokenizer = load_weights(folder, manifest)
    device = best_device()
    torch.nn.Module.to(model, device, default_dtype(device, None))
    tokens = Tokens(tokenizer)
    window = Window(tokens, manifest.model.context_tokens)

    @torch.inference_mode()
    def score(prefix: Prefix) -> tuple[float, int]:
        (prompt,) = window.fit(render(prefix, manifest.policy, manifest.prompt)).pieces
        ids = torch.tensor([prompt + tokens.opening], device=device)
        logits = model(ids, use_cache=False, logits_to_keep=1).logits[0, -1]
        return logits[list(tokens.labels)].float().softmax(0)[1].item(), len(prompt)

    return score


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1] if sys.argv[1:] else None), indent=2))
