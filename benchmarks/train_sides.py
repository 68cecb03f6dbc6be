"""One epoch over some runs and then a score at each gate, by either side, in its own process.

One side is Forestall; the other is TRL's SFTTrainer and plain transformers. Both get the same
model, LoRA, rows, precision, learning rate and number of optimizer steps, and weigh every token of
an answer alike. The clock starts after the imports, so it includes loading and tokenizing.
"""

import json
import math
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import torch

from forestall.configs.schema import Config, ModelConfig, TrainConfig
from forestall.core.files import read_lines, write_record
from forestall.core.prompt import PLAIN, render
from forestall.core.rows import Row
from forestall.core.trajectory import CATEGORIES, Trajectory
from forestall.data_prep.unroll import unroll
from forestall.models.base import best_device, load_base, load_tokenizer, training_dtype
from forestall.models.manifest import MANIFEST, Manifest
from forestall.models.monitor import Monitor
from forestall.models.tokens import Tokens
from forestall.train.examples import Encoder

MODEL = ModelConfig(base="HuggingFaceTB/SmolLM2-135M-Instruct", context_tokens=8192)
RECIPE = Config(name="benchmark", model=MODEL, prompt=PLAIN)
"""In the prompt of `unroll`, which writes the peer's rows."""
Figures = dict[str, Any]
Side = tuple[Callable[[], Figures], Callable[[], object]]


def run_side(side: str, runs: Path, out: Path, **options: Any) -> Figures:
    """It leaves its adapter in `out`."""
    command = [sys.executable, "-m", "benchmarks.train_sides", side, runs, out, json.dumps(options)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return dict(json.loads(output.splitlines()[-1]))


@contextmanager
def even_weights() -> Iterator[None]:
    """TRL's loss, in place of ours, which favours the label."""

    def evenly(encoder: Encoder, answer: Any) -> tuple[list[int], Any]:
        ids = encoder._tokens.answer(answer).ids
        return ids, np.ones(len(ids), np.float32)

    with patch.object(Encoder, "_weighted_answer", evenly):
        yield


def _forestall(runs: list[Trajectory], out: Path, pack_tokens: int) -> Side:
    from forestall.train.run import fit

    settings = TrainConfig(epochs=1, pack_tokens=pack_tokens, packs_per_step=1, checkpoints=1)
    config = RECIPE.model_copy(update={"train": settings})

    def train() -> Figures:
        with even_weights():
            return fit(config, runs, [], out, out)

    def score() -> object:
        write_record(out / MANIFEST, Manifest(model=MODEL, categories=CATEGORIES))
        return list(Monitor.load(out).replay(runs))

    return train, score


def _trl(
    runs: list[Trajectory], out: Path, steps: int, rows: list[int] | None = None, **settings: Any
) -> Side:
    """`rows` is the start, stop and step of a slice of the rows to train on."""
    from datasets import Dataset
    from peft import LoraConfig, PeftModel
    from trl import SFTConfig, SFTTrainer

    device, ours = best_device(), TrainConfig()

    def train() -> Figures:
        chosen = [row for run in runs for row in unroll(run)][slice(*rows or [None])]
        arguments = SFTConfig(
            output_dir=str(out),
            num_train_epochs=1,
            learning_rate=ours.learning_rate,
            seed=0,
            gradient_checkpointing=False,
            bf16=device.type == "cuda",
            use_cpu=device.type == "cpu",
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
            **{"per_device_train_batch_size": 1, "max_length": MODEL.context_tokens} | settings,
        )
        trainer = SFTTrainer(
            load_base(MODEL, training_dtype(device)),
            arguments,
            train_dataset=Dataset.from_list(list(map(_conversation, chosen))),
            processing_class=load_tokenizer(MODEL),
            peft_config=LoraConfig(
                r=ours.lora_rank, lora_alpha=ours.lora_alpha, target_modules="all-linear"
            ),
        )
        batches = len(trainer.get_train_dataloader())
        trainer.args.gradient_accumulation_steps = math.ceil(batches / steps)
        seconds = trainer.train().metrics["train_runtime"]
        trainer.model.save_pretrained(out, save_embedding_layers=False)
        return {"loop_seconds": seconds}

    @torch.inference_mode()
    def score() -> object:
        base = load_base(MODEL, training_dtype(device))
        model = PeftModel.from_pretrained(base, out).merge_and_unload().to(device)
        tokens = Tokens(load_tokenizer(MODEL))
        prompts = (render(prefix) for run in runs for _, prefix in run.prefixes())
        inputs = (torch.tensor([tokens.prompt(each) + tokens.opening]) for each in prompts)
        logits = (model(x.to(device), use_cache=False, logits_to_keep=1).logits for x in inputs)
        return [each[0, -1, list(tokens.labels)].tolist() for each in logits]

    return train, score


def _conversation(row: Row) -> dict[str, list[dict[str, str]]]:
    roles = ("system", "user", "assistant")
    turns = [{"role": r, "content": t.value} for r, t in zip(roles, row.conversations, strict=True)]
    return {"prompt": turns[:2], "completion": turns[2:]}


def main(side: str, runs: str, out: str, options: str) -> None:
    settings = json.loads(options)
    scores = settings.pop("scores", False)
    prepare = {"forestall": _forestall, "trl": _trl}[side]
    train, score = prepare(list(read_lines(Path(runs), Trajectory)), Path(out), **settings)
    Path(out).mkdir()
    started = time.perf_counter()
    figures = train() | {"seconds": time.perf_counter() - started}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    figures["peak_gb"] = (torch.cuda.max_memory_allocated() or peak) / 1e9
    if scores:
        score()
    print(json.dumps(figures | {"job_seconds": time.perf_counter() - started}))


if __name__ == "__main__":
    main(*sys.argv[1:])
