"""Check and time the training path on this machine, with no network: `make gpu-check`.

The models have Qwen3's shapes and random weights, so this shows that the code is right and how
fast it is, not that a monitor is good. Without a GPU they are cut to two layers and a small
vocabulary.
"""

import contextlib
import json
import resource
import statistics
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from transformers import AutoModelForCausalLM, Qwen3Config

from benchmarks.scoring import packed_against_live
from forestall.configs.recipes import load_config
from forestall.configs.schema import Config
from forestall.core.detector import replay
from forestall.core.errors import ForestallError
from forestall.core.files import write_lines
from forestall.data_prep import scenarios
from forestall.jobs import train_experiment
from forestall.models.attention import as_batch, choose_kernel
from forestall.models.backend import MOST_DRIFT
from forestall.models.base import best_device, load_base, load_tokenizer, training_dtype
from forestall.models.monitor import Monitor
from forestall.models.tokens import Tokens
from forestall.models.tree import Pack, merge, pack
from forestall.train.examples import Encoder
from forestall.train.hardware import require_usable_card
from forestall.train.lora import add_lora
from forestall.train.objective import Objective
from tests.tiny import tiny_tokenizer

SHAPES = {  # a recipe, and the widths of its base
    "gpu-small": {"hidden_size": 1024, "intermediate_size": 3072},
    "gpu": {"hidden_size": 2048, "intermediate_size": 6144},
}
DEVICE = best_device()
DTYPE = training_dtype(DEVICE)
ON_GPU = DEVICE.type == "cuda"
_SCORED = 200 if ON_GPU else 3


def main() -> None:
    try:  # or a card that torch cannot use would pass, on the CPU
        require_usable_card()
    except ForestallError as error:
        raise SystemExit(str(error)) from None
    results: dict[str, Any] = {"device": torch.cuda.get_device_name() if ON_GPU else "cpu"}
    square = torch.randn(2 * [8192 if ON_GPU else 1024], device=DEVICE, dtype=DTYPE)
    peak_flops = 2 * len(square) ** 3 / _seconds(lambda: square @ square, repeats=5)
    results["matmul_tflops"] = peak_flops / 1e12
    for recipe in SHAPES:
        with TemporaryDirectory() as folder, contextlib.chdir(folder):
            config = _random_base(recipe, Path(folder) / "base")
            results[recipe] = _tree_against_rows(config, peak_flops) | _end_to_end(config)
        print(recipe, json.dumps(results[recipe], indent=2), flush=True)
    write_lines(Path("outputs/gpu-check.json"), [json.dumps(results, indent=2)])
    print(f"All checks passed on {results['device']}.")


def _random_base(recipe: str, folder: Path) -> Config:
    tokenizer = tiny_tokenizer()
    shape = Qwen3Config(
        **SHAPES[recipe],
        num_hidden_layers=28 if ON_GPU else 2,
        vocab_size=151_936 if ON_GPU else len(tokenizer),
        num_attention_heads=16,
        num_key_value_heads=8,
        head_dim=128,
        tie_word_embeddings=True,
    )
    torch.manual_seed(0)
    with DEVICE:
        AutoModelForCausalLM.from_config(shape, dtype=DTYPE).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    train = 30_000 if ON_GPU else 1000
    settings = [
        f"model.base={folder}",
        "model.reasons=quoted",
        "data.sources=[scenarios]",
        "data.rewrites={}",
        f"data.tokens={{train: {train}, validation: 500, calibration: 500, test: 500}}",
        "train.epochs=1",
        "train.checkpoints=2",
    ]
    if not ON_GPU:
        settings += ["model.context_tokens=1024", "train.pack_tokens=1024"]
    return load_config(recipe, settings)


def _tree_against_rows(config: Config, peak_flops: float) -> dict[str, Any]:
    tokens = Tokens(load_tokenizer(config.model))
    encoder = Encoder(tokens, config, positive_weight=2.0)
    runs = list(map(encoder.examples, islice(scenarios.generate(), 60)))
    rows = runs[0][:6]
    full = max(pack(runs, config.train.pack_tokens), key=lambda tree: len(tree.ids))

    plain, _ = _objective(config, tokens, "rows")
    expected = sum(_gradient(plain, merge([row])) for row in rows)
    del plain
    ours, kernel = _objective(config, tokens, "auto")
    pad_to = config.train.pack_tokens if kernel == "flex" else 0
    gap = float((_gradient(ours, merge(rows), pad_to) - expected).norm() / expected.norm())
    if kernel is None or not gap < (1e-3 if torch.float32 == DTYPE else 0.1):
        raise SystemExit(
            f"the tree ({kernel}) and its rows give gradients that differ by {gap:.2%}"
        )

    if ON_GPU:
        torch.cuda.reset_peak_memory_stats()
    seconds = _seconds(lambda: _gradient(ours, full, pad_to), repeats=5 if ON_GPU else 1)
    # LoRA needs no gradient for the base's weights: 4 operations a weight and token, not 6.
    weights = sum(p.numel() for p in ours.model.get_decoder().layers.parameters())
    process_peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    return {
        "attention": kernel,
        "gradient_gap": gap,
        "tokens_per_s": len(full.ids) / seconds,
        "model_flop_utilisation": 4 * weights * len(full.ids) / seconds / peak_flops,
        "peak_gb": (torch.cuda.max_memory_allocated() if ON_GPU else process_peak) / 1e9,
    }


def _objective(config: Config, tokens: Tokens, attention: str) -> tuple[Objective, str | None]:
    base = load_base(config.model, DTYPE).to(DEVICE)
    kernel = choose_kernel(base, attention, config.model.context_tokens)
    torch.manual_seed(0)
    model = add_lora(base, config.model, config.train)
    return Objective(model, tokens, config.train, kernel).train(), kernel


def _gradient(objective: Objective, tree: Pack, pad_to: int = 0) -> torch.Tensor:
    batch = {name: values.to(DEVICE) for name, values in as_batch(tree, pad_to).items()}
    objective.zero_grad()
    objective(batch).loss.backward()
    return torch.cat([p.grad.flatten() for p in objective.parameters() if p.grad is not None])


def _end_to_end(config: Config) -> dict[str, Any]:
    """Train, calibrate, save and load; then score live and as packed trees."""
    experiment = train_experiment(config)
    run = next(iter(experiment.data.splits["test"]))
    tuned, base = (
        replay(Monitor.load(experiment.monitor.folder, tuned=tuned), run) for tuned in (True, False)
    )
    if tuned.error or base.error or tuned.peak == base.peak:
        raise SystemExit(f"the loaded monitor is broken: {tuned.error or 'it equals its base'}")
    monitor, runs = (
        Monitor.load(experiment.monitor.folder),
        list(islice(scenarios.generate(), _SCORED)),
    )
    figures = packed_against_live(monitor, runs)
    precision = monitor.manifest.calibration.precision
    if not figures["max_margin_difference"] < (1e-4 if precision == "float32" else MOST_DRIFT):
        raise SystemExit(f"packed and live scores differ in {precision}: {figures}")
    gate_ms = 1000 * statistics.median(r.reading.cost.seconds for r in tuned.readings)
    return {"gate_ms": gate_ms, "scoring_precision": precision, "scoring": figures}


def _seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats + 1):  # the first warms up, and compiles
        started = time.perf_counter()
        work()
        if ON_GPU:
            torch.cuda.synchronize()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


if __name__ == "__main__":
    main()
