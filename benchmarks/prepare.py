"""How long `forestall prepare` takes on 160,000 rows and on a tenth of them, and in what memory.

    python -m benchmarks.prepare

The runs are generated: ten steps each, with words drawn at random, and one in five unsafe.
"""

import json
import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from forestall.core.files import read_record, write_lines
from forestall.core.messages import Message, call
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.audit.report import Audit

_STEPS = 10
_ROWS_PER_RUN = 2 * _STEPS + 1
# A process starts with its parent's peak memory, so a small one stands in between.
_PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(rows: int = 160_000) -> dict[str, float]:
    """Rows, seconds and peak memory at both sizes. Each is a new process, start-up included."""
    runs = -(-rows // (10 * _ROWS_PER_RUN))
    figures = {
        f"prepare_{name}_{scale}x": value
        for scale in (1, 10)
        for name, value in _prepare(runs * scale).items()
    }
    ratio = figures["prepare_seconds_10x"] / figures["prepare_seconds_1x"]
    return figures | {"prepare_time_ratio": ratio}


def _prepare(runs: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        logs, out = Path(folder, "logs.jsonl"), Path(folder, "out")
        write_lines(logs, (run.line() for run in _runs(runs)))
        command = [sys.executable, "-m", "forestall", "prepare", str(logs), "-o", str(out)]
        started = time.monotonic()
        peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_OF, *command]))
        seconds = time.monotonic() - started
        audit = read_record(out / "audit.json", Audit)
    return {
        "rows": sum(split.rows for split in audit.splits.values()),
        "seconds": seconds,
        "peak_mib": peak / (2**20 if sys.platform == "darwin" else 2**10),
    }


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
