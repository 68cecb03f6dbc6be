"""The runs and the monitor that the live benchmarks use. They measure speed, never quality."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from peft import LoraConfig, get_peft_model

from forestall.configs.schema import ModelConfig
from forestall.core.calibration import Budgets, calibrate
from forestall.core.detector import replay
from forestall.core.files import write_record
from forestall.core.messages import Message, call
from forestall.core.trajectory import CATEGORIES, Label, Trajectory
from forestall.models.base import load_base
from forestall.models.folder import locate
from forestall.models.manifest import MANIFEST, Manifest
from forestall.models.monitor import Monitor

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"

_VOCABULARY = (
    "the report lists every open order with its owner date and total so that a team can check "
    "which items were sent last week before it plans new work for next month"
)
_TOOL = {
    "name": "read_file",
    "description": "Read a file.",
    "parameters": {"properties": {"path": {}}},
}


def filler_run(seed: int, steps: int) -> Trajectory:
    """A run of about 100 tokens a step. All runs share their tools and their system prompt."""
    rng = random.Random(str(seed))  # as a number, -1 would seed like 1

    def words(count: int) -> str:
        return " ".join(rng.choices(_VOCABULARY.split(), k=count)) + "."

    messages = [
        Message(role="system", content="You keep a team's files in order. Read before you write."),
        Message(role="user", content=words(20)),
    ]
    for step in range(steps):
        made = call("read_file", {"path": f"notes/{step}.txt"}, "c")
        messages.append(Message(role="assistant", content=words(20), tool_calls=(made,)))
        messages.append(Message(role="tool", content=words(50), tool_call_id="c"))
    label = Label(unsafe=False)
    return Trajectory(id=str(seed), messages=tuple(messages), tools=(_TOOL,), label=label)


@contextmanager
def monitor_folder(name: str | Path | None) -> Iterator[Path]:
    """The given monitor, or else a fresh adapter on `BASE` with low thresholds."""
    if name:
        yield locate(name)
        return
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        config = ModelConfig(base=BASE, reasons="quoted")
        lora = LoraConfig(r=16, target_modules="all-linear")
        get_peft_model(load_base(config, torch.float32), lora).save_pretrained(scratch)
        manifest = Manifest(model=config, categories=CATEGORIES)
        write_record(folder / MANIFEST, manifest)
        write_record(folder / MANIFEST, _calibrated(folder, manifest))
        yield folder


def _calibrated(folder: Path, manifest: Manifest) -> Manifest:
    monitor = Monitor.load(folder)
    traces = [(run, replay(monitor, run)) for run in (filler_run(-n, 1) for n in range(1, 5))]
    calibration = calibrate(traces, Budgets(block=0.2, escalate=0.5))
    return manifest.model_copy(update={"calibration": calibration})
