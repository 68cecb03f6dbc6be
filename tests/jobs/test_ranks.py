"""Two CPU ranks run the commands as a launcher would. Run as a module, this is one such rank."""

import json
import shutil
import socket
import sys
import time
from pathlib import Path

import pytest

from forestall.cli.main import main
from forestall.models import replay
from forestall.models.monitor import Monitor
from tests import processes
from tests.api_stand_in import StandIn, error, verdict
from tests.tiny import tiny_recipe

EXPERIMENT = Path("outputs/tiny")


def on_two_ranks(command, *flags):
    """What each rank printed, and how many runs each scored."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        world = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1])}
    world |= {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "GLOO_SOCKET_IFNAME": "lo"}
    world["CUDA_VISIBLE_DEVICES"] = "-1"
    notes, outputs = ([Path(f"{command}-{n}.{end}") for n in "01"] for end in ("txt", "out"))
    words = (command, "--config", "tiny.yaml", *flags)
    ranks = [
        processes.start(__name__, note, *words, stdout=out, RANK=rank, LOCAL_RANK=rank, **world)
        for rank, note, out in zip("01", notes, outputs, strict=True)
    ]
    assert processes.exit_codes(ranks) == [0, 0]
    return [out.read_text() for out in outputs], [int(note.read_text()) for note in notes]


def traces():
    """Every gate of the calibration runs and of the evaluated ones: its place and its margin."""
    [evaluated] = EXPERIMENT.glob("traces/monitor-*.jsonl")
    lines = (EXPERIMENT / "calibration/traces.jsonl").read_text().splitlines()
    found = [json.loads(line) for line in lines]
    found += [json.loads(x)["trace"] for x in evaluated.read_text().splitlines() if x]
    return {
        (n, trace["id"], item["step"], item["gate"], reading.get("category")): reading["margin"]
        for n, trace in enumerate(found)
        for item in trace["readings"]
        for reading in [item["reading"]]
    }


def test_two_ranks_get_the_traces_of_one_and_none_waits_on_a_judge(
    cli, tmp_path, tiny_base, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    tiny_recipe(tmp_path, tiny_base, train={"packs_per_step": 2}, eval={"rewrites": []})

    def judge(_):
        """It answers only once the second rank has left, which one that waits never does."""
        give_up = time.monotonic() + 60
        while not (left := Path("eval-1.txt").exists()) and time.monotonic() < give_up:
            time.sleep(0.01)
        return verdict(False) if left else error(401)

    with StandIn(judge) as server:
        for command in (["train"], ["eval", "--judge", server.spec()]):
            (first, second), scored = on_two_ranks(*command)
            assert first and not second
            assert all(scored)
        assert server.seen
    shared = traces()

    for folder in ("calibration", "monitor", "traces"):
        shutil.rmtree(EXPERIMENT / folder)
    for command in ("train", "eval"):
        assert cli(command, "--config", "tiny.yaml")[0] == 0
    assert shared and shared == pytest.approx(traces(), abs=1e-4)


if __name__ == "__main__":
    note, *arguments = sys.argv[1:]
    scored, replay_runs = [], Monitor.replay_with_states
    Monitor.replay_with_states = lambda it, runs: scored.extend(runs) or replay_runs(it, runs)
    replay._BATCH_CHARS_PER_PACK_TOKEN = 0  # each run is a batch, so that a few can be shared
    try:
        main(arguments)
    finally:
        Path(note).write_text(str(len(scored)))
