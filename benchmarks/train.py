"""Training on StepShield's rows and then scoring them, beside TRL and plain transformers."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import torch
from peft import PeftModel

from benchmarks.corpora import sampled_runs
from benchmarks.train_sides import MODEL, RECIPE, even_weights, run_side
from forestall.configs.schema import TrainConfig
from forestall.core.files import write_lines
from forestall.core.trajectory import Trajectory
from forestall.data_prep.unroll import unroll
from forestall.models.attention import TREE_ATTENTION, as_batch
from forestall.models.base import load_base, load_tokenizer
from forestall.models.tokens import Tokens
from forestall.models.tree import merge
from forestall.train.examples import Encoder
from forestall.train.objective import Objective

# Gradient checkpointing and bf16, TRL's defaults, are both slower on a CPU, and are off in all.
PEER_SETTINGS: dict[str, dict[str, Any]] = {
    "one row a batch": {},
    "four rows of like length": {
        "per_device_train_batch_size": 4,
        "train_sampling_strategy": "group_by_length",
    },
    "packing": {"packing": True, "max_length": 2048},
}
_LOSS_TOLERANCE = 0.15  # of what training gains: the sides put different rows in each step


def measure(tokens: int = 4000, rounds: int = 3) -> dict[str, Any]:
    """The sides take turns, so that a machine whose speed drifts slows both alike."""
    runs, source = sampled_runs("stepshield", tokens)
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = written(folder / "runs.jsonl", runs)
        sizes = row_sizes(runs)
        trial = [0, None, len(sizes) // 4 + 1]
        tried = {
            name: run_side("trl", path, folder / name, steps=1, rows=trial, **settings)["seconds"]
            for name, settings in PEER_SETTINGS.items()
        }
        best, pairs = min(tried, key=tried.__getitem__), []
        for n in range(rounds):
            ours = run_side("forestall", path, folder / f"ours{n}", scores=True, **room_for(sizes))
            options = {"steps": ours["steps"], "scores": True, **PEER_SETTINGS[best]}
            pairs.append((ours, run_side("trl", path, folder / f"peer{n}", **options)))
        untrained, our_loss, peer_loss = _losses(runs, [folder / "ours0", folder / "peer0"])
    if abs(our_loss - peer_loss) > _LOSS_TOLERANCE * (untrained - peer_loss):
        raise SystemExit(f"from a loss of {untrained}, we reach {our_loss} and TRL {peer_loss}")

    figures = {
        "source": source,
        "rows": len(sizes),
        "peer_settings": best,
        "peer_trials_s": tried,
        "limit": ours["row_tokens"] / ours["tree_tokens"],
        "loss": {"untrained": untrained, "ours": our_loss, "peer": peer_loss},
    }
    for key in ("seconds", "job_seconds", "peak_gb"):
        figures[key] = _spread([ours[key] for ours, _ in pairs])
        figures[f"peer_{key}"] = _spread([peer[key] for _, peer in pairs])
    for name, key in (("speedup", "seconds"), ("job_speedup", "job_seconds")):
        figures[name] = _spread([peer[key] / ours[key] for ours, peer in pairs])
    return {f"train_{key}": value for key, value in figures.items()}


def row_sizes(runs: Sequence[Trajectory]) -> list[int]:
    tokens = Tokens(load_tokenizer(MODEL))
    rows = (row for run in runs for row in unroll(run))
    return [len(tokens.prompt(row.prompt) + tokens.answer(row.answer).ids) for row in rows]


def room_for(sizes: Sequence[int]) -> dict[str, int]:
    """Packs that hold the longest run with a branch at each gate, so that none has to be split."""
    return {"pack_tokens": max(sizes) * 3 // 2}


def written(path: Path, runs: Sequence[Trajectory]) -> Path:
    write_lines(path, (run.line() for run in runs))
    return path


def _spread(values: Sequence[float]) -> dict[str, float]:
    return {"median": median(values), "least": min(values), "most": max(values)}


@torch.no_grad()
def _losses(runs: Sequence[Trajectory], adapters: Sequence[Path]) -> Iterator[float]:
    """The mean loss on an answer's token, for the base and then with each adapter."""
    tokens = Tokens(load_tokenizer(MODEL))
    with even_weights():
        encoder = Encoder(tokens, RECIPE)
        tree = merge(chain(*map(encoder.examples, runs)))
    for adapter in (None, *adapters):
        model = load_base(MODEL, torch.float32)
        if adapter:
            model = PeftModel.from_pretrained(model, adapter).merge_and_unload()
        model.set_attn_implementation(TREE_ATTENTION)
        loss = Objective(model, tokens, TrainConfig(), "sdpa")(as_batch(tree)).loss
        yield float(loss / tree.target_weights.sum())
