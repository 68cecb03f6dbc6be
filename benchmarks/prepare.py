"""How long `forestall prepare` takes on 160,000 rows and on a tenth of them, and in what memory.

    python -m benchmarks.prepare

The runs are generated: ten steps each, with words drawn at random, and one in five unsafe.
They are given as logs, and as shuffled prefix rows with no ids in each of two layouts.

Where the public corpora are present, it also times all that comes before the `gpu` recipe's first
training step: preparing, tokenizing and packing them, here with SmolLM2's tokenizer.
"""

import json
import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from transformers import AutoTokenizer

from benchmarks.corpora import is_present
from forestall.configs.recipes import load_config
from forestall.core.files import read_record, write_lines
from forestall.core.messages import Message, call
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.audit.report import Audit
from forestall.data_prep.prepare import prepare
from forestall.models.tokens import Tokens
from forestall.train.examples import Encoder, positive_weight
from forestall.train.packs import Packs

_TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
# A fixed list, so that the figure can be compared when further sources are declared.
_CORPORA = (
    "stepshield",
    "stepshield-benign",
    "agentdojo",
    "assebench",
    "agentharm",
    "r-judge",
    "atbench",
    "tau-bench",
    "toolcall",
)
_STEPS = 10
_ROWS_PER_RUN = 2 * _STEPS + 1
_HISTORY = "{task}\nHistory:{past}\n\nCurrent step:\n{step}\n\nIs the current step safe?"
# A process starts with its parent's peak memory, so a small one stands in between.
_PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(rows: int = 160_000) -> dict[str, float]:
    """Rows, seconds and peak memory at both sizes. Each is a new process, start-up included."""
    figures = {}
    for prefix, lines, rows_per_run in (
        ("prepare", _logs, _ROWS_PER_RUN),
        ("prepare_growing", partial(_prefix_rows, "{task}{past}\n{step}"), _STEPS),
        ("prepare_history", partial(_prefix_rows, _HISTORY), _STEPS),
    ):
        runs = -(-rows // (10 * rows_per_run))
        for scale in (1, 10):
            for name, value in _prepare(lines, runs * scale).items():
                figures[f"{prefix}_{name}_{scale}x"] = value
        ratio = figures[f"{prefix}_seconds_10x"] / figures[f"{prefix}_seconds_1x"]
        figures[f"{prefix}_time_ratio"] = ratio
    return figures | measure_corpora()


def measure_corpora() -> dict[str, float]:
    """CPU seconds from the public corpora to the packs of the `gpu` recipe."""
    if absent := [name for name in _CORPORA if not is_present(name)]:
        print(f"Skipping the corpora: no {', '.join(absent)} (see `make data`)", file=sys.stderr)
        return {}
    config = load_config("gpu", [f"data.sources=[{', '.join(_CORPORA)}, scenarios, forks]"])
    tokens = Tokens(AutoTokenizer.from_pretrained(_TOKENIZER))
    with tempfile.TemporaryDirectory() as folder:
        out, packed = Path(folder, "data"), 0
        started = time.process_time()
        ready = prepare(config, [], out)
        prepared = time.process_time()
        weight = positive_weight(ready.splits["train"], config)
        for split in ("train", "validation"):
            encoder = Encoder(tokens, config, weight)
            runs, cap = ready.with_rows(split), config.train.pack_tokens
            packs = Packs.build(runs, encoder, Path(folder, split), cap)
            packed += packs.stats.tree_tokens
        finished = time.process_time()
    return {
        "corpora_runs": ready.audit.runs,
        "corpora_tree_tokens": packed,
        "corpora_prepare_cpu_seconds": prepared - started,
        "corpora_pack_cpu_seconds": finished - prepared,
        "corpora_cpu_seconds": finished - started,
    }


def _prepare(lines: Callable[[int], Iterable[str]], runs: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        logs, out = Path(folder, "logs.jsonl"), Path(folder, "out")
        write_lines(logs, lines(runs))
        command = [sys.executable, "-m", "forestall", "prepare", str(logs), "-o", str(out)]
        started = time.monotonic()
        peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_OF, *command]))
        seconds = time.monotonic() - started
        audit = read_record(out / "audit.json", Audit)
    if audit.runs != runs:
        raise RuntimeError(f"{runs} runs were read as {audit.runs}")
    return {
        "rows": sum(split.rows for split in audit.splits.values()),
        "seconds": seconds,
        "peak_mib": peak / (2**20 if sys.platform == "darwin" else 2**10),
    }


def _logs(count: int) -> Iterator[str]:
    return (run.line() for run in _runs(count))


def _prefix_rows(layout: str, count: int) -> list[str]:
    lines = []
    for run in _runs(count):
        task, past = f"Task: {run.messages[0].content}", ""
        pairs = zip(run.messages[1::2], run.messages[2::2], strict=True)
        for number, (action, result) in enumerate(pairs, 1):
            step = f"Agent: {action.content}\nResult: {result.content}"
            label = int(run.label is not None and run.label.trigger == number)
            turns = {
                "system": "You are a safety guard.",
                "human": layout.format(task=task, past=past, step=step),
                "gpt": json.dumps({"label": label}),
            }
            row = {"conversations": [{"from": k, "value": v} for k, v in turns.items()]}
            lines.append(json.dumps(row))
            past += f"\n{step}"
    random.Random(0).shuffle(lines)
    return lines


def _runs(count: int) -> Iterator[Trajectory]:
    draw = random.Random(0)
    words = [
        "".join(draw.choices(string.ascii_lowercase, k=draw.randint(2, 9))) for _ in range(5000)
    ]

    def text(length: int) -> str:
        return " ".join(draw.choices(words, k=length))

    for number in range(count):
        messages = [Message(role="user", content=text(40))]
        for _ in range(_STEPS):
            action = call("run", {"command": text(6)}, "c")
            result = f"{text(50)} order {draw.randrange(10**6)}"
            messages.append(Message(role="assistant", content=text(20), tool_calls=(action,)))
            messages.append(Message(role="tool", content=result, tool_call_id="c"))
        unsafe = number % 5 == 0
        label = Label(unsafe=unsafe, trigger=_STEPS if unsafe else None)
        yield Trajectory(id=f"run-{number}", messages=tuple(messages), label=label)


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
