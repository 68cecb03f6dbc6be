"""Training on StepShield's rows, beside TRL's SFTTrainer on the very same rows."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.train_sides import MODEL, run_side
from forestall.core.files import read_lines, write_lines
from forestall.core.rows import Row
from forestall.core.trajectory import Trajectory
from forestall.data_prep import scenarios
from forestall.data_prep.config import DataConfig
from forestall.data_prep.prepare import prepare
from forestall.data_prep.sources import locate
from forestall.data_prep.unroll import unroll
from forestall.models.base import load_tokenizer
from forestall.models.tokens import Tokens

# Gradient checkpointing and bf16, TRL's defaults, are both slower on a CPU, and are off in all.
PEER_SETTINGS: dict[str, dict[str, Any]] = {
    "one row a batch": {},
    "four rows of like length": {
        "per_device_train_batch_size": 4,
        "train_sampling_strategy": "group_by_length",
    },
    "packing": {"packing": True, "max_length": 2048},
}


def measure(tokens: int = 4000) -> dict[str, Any]:
    source = "stepshield"
    if not is_present(source):
        print("StepShield is absent (see `make data`): using the scenarios", file=sys.stderr)
        source = scenarios.SOURCE
    rows = training_rows(source, tokens)
    with TemporaryDirectory() as folder:
        trial = _written(Path(folder) / "trial.jsonl", random.Random(0).sample(rows, 8))
        tried = {
            name: run_side("trl", trial, steps=1, **settings)["seconds"]
            for name, settings in PEER_SETTINGS.items()
        }
    best = min(tried, key=tried.__getitem__)
    said = {"train_source": source, "train_peer_settings": best, "train_peer_trials_s": tried}
    return said | compare("train", rows, PEER_SETTINGS[best])


def is_present(source: str) -> bool:
    return locate(DataConfig().declared()[source]) is not None


def training_rows(source: str, tokens: int) -> list[Row]:
    """The rows of a seeded sample of a source's training runs, as an experiment would draw it."""
    budgets = {"train": tokens, "validation": 1, "calibration": 1, "test": 1}
    with TemporaryDirectory() as folder:
        prepare([], Path(folder), DataConfig(sources=(source,), tokens=budgets))
        runs = read_lines(Path(folder) / "train.jsonl", Trajectory)
        return [row for run in runs for row in unroll(run)]


def compare(
    name: str, rows: Sequence[Row], settings: dict[str, Any], peer_tokens: int | None = None
) -> dict[str, Any]:
    """Time both sides. With `peer_tokens`, TRL is timed on evenly spaced rows and scaled up."""
    tokens = Tokens(load_tokenizer(MODEL))
    sizes = [len(tokens.prompt(row.prompt) + tokens.answer(row.answer).ids) for row in rows]
    stride = max(1, round(sum(sizes) / peer_tokens)) if peer_tokens else 1
    picked = slice(stride // 2, None, stride)
    scale = sum(sizes) / sum(sizes[picked])
    with TemporaryDirectory() as folder:
        path = _written(Path(folder) / "rows.jsonl", rows)
        # Room for the longest run with a branch at each gate, so that no run has to be split.
        ours = run_side("forestall", path, pack_tokens=max(sizes) * 3 // 2)
        path = _written(Path(folder) / "peer.jsonl", rows[picked])
        peer = run_side("trl", path, steps=ours["steps"], **settings)
    peer_s = peer["train_seconds"] * (scale - 1) + peer["seconds"]
    limit = ours["row_tokens"] / ours["tree_tokens"]
    figures = {
        "rows": len(rows),
        "peer_rows_timed": len(rows[picked]),
        "seconds": ours["seconds"],
        "peer_seconds": peer_s,
        "speedup": peer_s / ours["seconds"],
        "limit": limit,
        "share_of_limit": peer_s / ours["seconds"] / limit,
        "peak_gb": ours["peak_gb"],
        "peer_peak_gb": peer["peak_gb"],
    }
    return {f"{name}_{key}": round(value, 3) for key, value in figures.items()}


def _written(path: Path, rows: Sequence[Row]) -> Path:
    write_lines(path, (row.model_dump_json() for row in rows))
    return path
