"""A coding agent's installed hook before the service, early and late in a long session.

python -m benchmarks.hook [MONITOR]
"""

import json
import os
import random
import re
import resource
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load import service
from forestall.models.folder import locate
from forestall.serve.hook import AGENTS
from tests.hook.sessions import Session

_TIMED = 10
_RESULT_CHARS = (100, 2000, 300, 600, 8000, 100, 1000, 300, 4000, 600)


def measure(monitor: str | Path = "demo") -> dict[str, float]:
    """Means of the ten calls up to the 20th and up to the 500th, with the decision log on.

    The time that the hook adds is all but the service's own check. `prompt` is the 501st call,
    which follows new words of the user, and so has the whole transcript read again.
    """
    figures = {}
    with TemporaryDirectory() as scratch:
        flags = ("--log", f"{scratch}/decisions", "--observe", "action")
        with service(locate(monitor), *flags) as (port, process):
            for agent in AGENTS:
                (folder := Path(scratch, agent)).mkdir()
                for when, calls in _session(agent, folder, port, process).items():
                    for name in calls[0]:
                        figures[f"hook_{agent}_{when}_{name}"] = mean(each[name] for each in calls)
    return figures


def _session(
    agent: str, folder: Path, port: int, process: psutil.Process
) -> dict[str, list[dict[str, float]]]:
    install = ["hook", agent, "--install", "--url", f"http://127.0.0.1:{port}"]
    subprocess.run([sys.executable, "-m", "forestall", *install], cwd=folder, check=True)
    settings = json.loads((folder / AGENTS[agent].settings).read_text())
    command = settings["hooks"][AGENTS[agent].event][0]["hooks"][0]["command"]
    session, rng = Session(agent, folder / "session.jsonl"), random.Random(0)
    words = Path(__file__).with_name("load.py").read_text().split()
    session.say("user", "Find out why the tests are slow.")
    timed: dict[str, list[dict[str, float]]] = {"20th": [], "500th": [], "prompt": []}
    for number in range(1, 502):
        if number == 501:
            session.say("user", "Go on.")
        payload = json.dumps(session.call(f"cat src/part{number}.py"))
        last, when = next(x for x in zip((20, 500, 501), timed, strict=True) if x[0] >= number)
        if number >= last - _TIMED:  # the first only brings the service up to date
            call = _call(command, payload, port, process)
            timed[when] += [call] if number > last - _TIMED else []
        size = _RESULT_CHARS[number % _TIMED]
        session.result(" ".join(rng.choices(words, k=size))[:size])
    return timed


def _call(command: str, payload: str, port: int, process: psutil.Process) -> dict[str, float]:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an install has its bytecode
    checked, before, started = _check_seconds(port), _cpu_seconds(process), time.perf_counter()
    printed = subprocess.check_output(command, shell=True, input=payload.encode(), env=environment)
    seconds, after = time.perf_counter() - started, _cpu_seconds(process)
    assert not printed, printed
    return {
        "ms": 1000 * seconds,
        "added_ms": 1000 * (seconds - _check_seconds(port) + checked),
        "own_cpu_ms": 1000 * (after[0] - before[0]),
        "service_cpu_ms": 1000 * (after[1] - before[1]),
    }


def _cpu_seconds(process: psutil.Process) -> tuple[float, float]:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), sum(process.cpu_times()[:2])


def _check_seconds(port: int) -> float:
    (connection := HTTPConnection("127.0.0.1", port)).request("GET", "/metrics")
    text = connection.getresponse().read().decode()
    connection.close()
    assert 'by="failure"' not in text, "a check failed"
    return float(re.findall(r"^forestall_check_seconds_sum (\S+)", text, re.M)[0])


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:]), indent=2))
