"""The second stage: rows -> packs -> LoRA -> thresholds -> monitor.

Each step is cached in a folder of the experiment, so the same call resumes a job that was stopped.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from heapq import nsmallest
from itertools import islice
from pathlib import Path

import torch
from pydantic import JsonValue
from transformers import PreTrainedModel, set_seed

from forestall.configs.schema import Config, ModelConfig, TrainConfig
from forestall.core.cache import cached, code_hash, short_hash
from forestall.core.detector import Trace
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import digest, read_lines, write_lines
from forestall.core.rows import Row
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.prepare import Prepared
from forestall.data_prep.split import fraction
from forestall.models.attention import Kernel, choose_kernel, without_cudnn
from forestall.models.base import dtype_name, free_memory, load_base, load_tokenizer, training_dtype
from forestall.models.folder import copy_monitor, locate
from forestall.models.manifest import MANIFEST, Manifest, SourceSeen
from forestall.models.ranks import first_rank_leads, ranks
from forestall.models.scoring import SavedMonitor, read_for_thresholds
from forestall.models.seen import Seen
from forestall.models.tokens import Tokens
from forestall.train import checkpoints
from forestall.train.examples import Encoder, positive_weight, stock_reasons
from forestall.train.lora import add_lora, save_adapter
from forestall.train.objective import Objective
from forestall.train.packs import Packs
from forestall.train.sizing import is_checkpointing, training_seconds
from forestall.train.tracking import tracking
from forestall.train.trainer import TreeTrainer, training_arguments

Runs = Iterable[Trajectory]
"""They are gone through more than once."""
_SAMPLE = "sample.sharegpt.jsonl"
_SAMPLE_ROWS = 10  # of each label


def train(config: Config, data: Prepared, folder: Path) -> SavedMonitor:
    """Every rank calls this, with a config whose base is pinned."""
    if unknown := config.data.loss_weights().keys() - {
        *data.audit.sources,
        *config.data.declared(),
    }:
        raise InputError(f"data.mix: no source is called {min(unknown)!r}")
    adapter = SavedMonitor(folder / "adapter")
    trained = adapter.folder.exists()
    ranks().wait_for_everyone()
    if not trained:
        fitting = partial(
            fit, config, data.splits["train"], list(data.with_rows("validation")), folder
        )
        if ranks().is_main_process:
            cached(adapter.folder, {}, lambda out: _describe(config, data, fitting(out), out))
        else:
            fitting(adapter.folder)
    with first_rank_leads() as leading:
        if leading:
            _finish(config, data, adapter, folder)
    return SavedMonitor(folder / "monitor")


def fit(
    config: Config, runs: Runs, validation: Runs, folder: Path, out: Path
) -> dict[str, JsonValue]:
    """Train, save the best checkpoint's adapter in `out`, and return counts for the record.

    `folder` gets `packs/`, `checkpoints/` and `metrics.jsonl`.
    """
    try:
        with without_cudnn():
            return _fit(config, runs, validation, folder, out)
    except torch.OutOfMemoryError as error:
        advice = memory_advice(config.model, config.train)
        raise ForestallError(f"out of memory. {advice}") from error
    finally:
        free_memory()  # the Trainer's reference cycles would keep the model on the card


def _fit(
    config: Config, runs: Runs, validation: Runs, folder: Path, out: Path
) -> dict[str, JsonValue]:
    settings, state = config.train, ranks()
    set_seed(config.seed)
    tokens = Tokens(load_tokenizer(config.model))
    base = load_base(config.model, training_dtype(state.device, settings.cpu_bf16)).to(state.device)
    kernel = choose_kernel(base, settings.attention, config.model.context_tokens)
    model = add_lora(base, config.model, settings)
    objective = Objective(model, tokens, settings, kernel, config.loss)
    if config.loss.pair_weight and not kernel:
        log.warning("loss.pair_weight has no effect row by row, where siblings share no pack")

    with state.main_process_first():
        packs, held = _packs(config, runs, validation, tokens, folder, trees=bool(kernel))
    if not config.loss.reason_weight:
        objective.choose_among(packs.target_tokens() | held.target_tokens())
    # Row by row, a step takes as many rows as its packs would have held tokens.
    per_step = settings.packs_per_step
    if not kernel:
        per_step *= max(1, round(settings.pack_tokens * len(packs) / packs.stats.tree_tokens))
    accumulation = math.ceil(per_step / state.num_processes)
    steps = math.ceil(settings.epochs * len(packs) / (accumulation * state.num_processes))
    _announce(settings, packs, steps, base, kernel)

    root, record = folder / "checkpoints", config.model_dump(mode="json")
    with tracking(folder, record) if state.is_main_process else nullcontext() as tracker:
        trainer = TreeTrainer(
            objective,
            training_arguments(settings, config.seed, root, steps, accumulation, base.dtype),
            packs,
            (held, held.sample(settings.validation_tokens)),
            tracker,
            # One shape means that flex attention is compiled once.
            pad_to=settings.pack_tokens if kernel == "flex" else 0,
        )
        if settings.whiten:
            trainer.whiten(packs)
        trainer.resume()

    if not state.is_main_process:
        return {}
    best = checkpoints.best(root)
    trainer.load(best.folder(root))
    save_adapter(model, config.model, out)
    log.info("Kept the checkpoint of step %d of %d", best.step, steps)
    return {
        **packs.stats.counts,
        "tree_tokens": packs.stats.tree_tokens,
        "attention": kernel or "rows",
        "precision": dtype_name(base.dtype),
        "steps": steps,
        "kept_step": best.step,
        "validation_loss": best.validation_loss,
        "validation_gate_auroc": best.validation_gate_auroc,
    }


def _packs(
    config: Config, runs: Runs, validation: Runs, tokens: Tokens, folder: Path, *, trees: bool
) -> tuple[Packs, Packs]:
    """The training and validation packs. A job that has begun keeps those that it began with."""
    cap, place = config.train.pack_tokens if trees else None, folder / "packs"

    def build(out: Path) -> None:
        weights = positive_weight(runs, config), stock_reasons(runs)
        for name, split in (("train", runs), ("validation", validation)):
            Packs.build(split, Encoder(tokens, config, *weights), out / name, cap)
        sample = _sample_rows(Encoder(tokens, config), runs)
        write_lines(out / _SAMPLE, (row.model_dump_json() for row in sample))

    if not place.exists():
        key = config.model_dump(mode="json", include={"policy", "prompt", "loss"}) | {
            "runs": [short_hash(*(short_hash(r.line()) for r in s)) for s in (runs, validation)],
            "sources": config.data.loss_weights(),
            "tokenizer": tokens.key,
            "sizes": [config.model.context_tokens, cap],
            "code": code_hash("core", "data_prep", "models", "train"),
        }
        cached(place, key, build, like=folder.parent.glob("*/packs"))
        log.info("A sample of the rows is in %s", place / _SAMPLE)
    packs = Packs(place / "train")
    for label in (0, 1):
        if not packs.stats.counts.get(f"rows_label_{label}"):
            raise InputError(f"no training row with label {label} fits the context")
    if not trees and packs.stats.tree_tokens < packs.stats.counts["row_tokens"]:
        raise InputError(f"{place} holds trees, which this machine cannot train; use a new name")
    return packs, Packs(place / "validation")


def _sample_rows(encoder: Encoder, runs: Runs) -> Iterator[Row]:
    """From a few runs of each label: an unsafe run's first row with label 1, a safe run's last."""
    for unsafe in (True, False):
        labelled = (run for run in runs if run.label and run.label.unsafe == unsafe)
        for run in nsmallest(_SAMPLE_ROWS, labelled, key=lambda run: fraction(run.id)):
            rows = (row for row in encoder.rows(run) if row.answer.label == unsafe)
            yield from islice(rows, 1) if unsafe else deque(rows, maxlen=1)


def _announce(
    settings: TrainConfig, packs: Packs, steps: int, base: PreTrainedModel, kernel: Kernel | None
) -> None:
    counts, state = packs.stats.counts, ranks()
    log.info(
        "Training on %d rows (%d unsafe): %d tokens as %d in %d packs, %d steps",
        counts["rows_label_0"] + counts["rows_label_1"],
        counts["rows_label_1"],
        *(counts["row_tokens"], packs.stats.tree_tokens, len(packs), steps),
    )
    tokens = sum(size for size, _ in packs.stats.sources.values())
    for name, (size, weight) in sorted(packs.stats.sources.items(), key=lambda each: -each[1][1]):
        shares = 100 * size / tokens, 100 * weight / packs.stats.label_weight
        log.info("  %s: %.0f%% of the tokens, %.0f%% of the label's loss", name, *shares)
    seconds = training_seconds(base, settings, packs.stats.tree_tokens / state.num_processes)
    log.info(
        "On %d × %s, in %s, with %s attention and gradient checkpointing %s: about %s",
        state.num_processes,
        torch.cuda.get_device_name() if state.device.type == "cuda" else "CPU",
        dtype_name(base.dtype),
        kernel or "stock",
        "on" if is_checkpointing(base) else "off",
        f"{seconds / 3600:.1f} hours" if seconds > 7200 else f"{math.ceil(seconds / 60)} min",
    )
    if skipped := sum(count for name, count in counts.items() if name.startswith("skipped")):
        log.warning("%d rows were skipped: their evidence does not fit the context", skipped)


def memory_advice(model: ModelConfig, train: TrainConfig) -> str:
    if train.gradient_checkpointing is not True:
        return "Run again with --set train.gradient_checkpointing=true, which changes no result."
    half = max(512, train.pack_tokens // 2)
    return (
        f"Run again under a new name with --set train.pack_tokens={half} "
        f"--set model.context_tokens={min(half, model.context_tokens)} "
        f"--set train.packs_per_step={2 * train.packs_per_step}, or with a smaller model.base."
    )


def _describe(config: Config, data: Prepared, counts: dict[str, JsonValue], out: Path) -> None:
    """Put a manifest, and the record of the runs that it met, beside the adapter."""
    sources = {
        name: SourceSeen(
            runs=source.kept["train"],
            **source.model_dump(include={"credit", "licence", "synthetic", "foreign_prompt"}),
        )
        for name, source in data.audit.sources.items()
        if source.kept.get("train")
    }
    seen = Seen()
    if config.train.init_from:  # the earlier monitor's data, and its licences, are in these weights
        earlier = SavedMonitor(locate(config.train.init_from))
        sources, seen = earlier.manifest.data | sources, earlier.seen
    seen.plus("trained", data.splits["train"]).save(out)
    training = {"seed": config.seed, "settings": config.train.model_dump(), "counts": counts}
    Manifest.of(config, loss=config.loss, data=sources, training=training).save(out)


def _finish(config: Config, data: Prepared, adapter: SavedMonitor, folder: Path) -> None:
    """Adapt the read-out to the user's runs if that helps, set the thresholds, and save."""
    weights, key = adapter, {"adapter": digest(adapter.folder)}
    if config.adapt and data.own_sources:
        from forestall.train.adapt import adapt_if_it_helps

        adapted = cached(folder / "adapted", key, partial(adapt_if_it_helps, adapter, data))
        if (adapted / MANIFEST).exists():
            weights, key = SavedMonitor(adapted), key | {"adapted": digest(adapted)}
    runs = data.calibration_runs()
    traces, precision = _calibration_scores(weights, runs, folder / "calibration", key)

    def save(out: Path) -> None:
        calibration = data.calibrate(traces, config.budgets)
        calibration = calibration.model_copy(update={"precision": precision})
        log.info("%s", calibration.summary())
        for warning in calibration.warnings():
            log.warning("%s", warning)
        if data.own_sources and calibration.set_by not in data.own_sources:
            log.warning("None of your own safe runs is in the calibration split; add more of them")
        copy_monitor(weights.folder, out)
        weights.seen.plus("calibrated", runs).save(out)
        weights.manifest.model_copy(update={"calibration": calibration}).save(out)

    cached(folder / "monitor", key | {"budgets": config.budgets.model_dump()}, save)


def _calibration_scores(
    weights: SavedMonitor, runs: list[Trajectory], folder: Path, key: dict[str, str]
) -> tuple[list[Trace], str | None]:
    """The traces and their precision. They are cached, so that a new budget needs no model."""

    def score(out: Path) -> None:
        log.info("Calibrating on %d safe runs", len(runs))
        traces, _, precision = read_for_thresholds(weights, runs)
        write_lines(out / "traces.jsonl", (trace.model_dump_json() for trace in traces))
        write_lines(out / "precision.txt", [precision])

    noted = cached(folder, key, score) / "precision.txt"
    precision = noted.read_text().strip() if noted.exists() else None
    return list(read_lines(folder / "traces.jsonl", Trace)), precision
