"""A monitor on an engine decides as it does in this process, or else fails."""

import json
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from forestall import ForestallError, Guard, InputError, Monitor
from forestall.core.detector import replay
from forestall.models.engines import servers
from forestall.models.engines.engine import parse_engine
from forestall.models.hub.export import export_to
from forestall.models.manifest import read_manifest
from tests.engines.conftest import RUNS, margins, readings
from tests.engines.vllm_stand_in import Vllm
from tests.runs import make_run, step
from tests.serve.scripted import act, user
from tests.tiny import save_tiny_monitor


@pytest.fixture
def engine(merged):
    with Vllm(monitor=merged) as server:
        yield server


def shifted(by, merged):
    """As another precision might: every margin moves a little."""
    unsafe = f"token_id:{json.loads((merged / 'probes.json').read_text())['tokens'][1]}"
    return lambda top: {name: value + by * (name == unsafe) for name, value in top.items()}


@pytest.mark.parametrize("named", ["the export", "the adapter"])
def test_scores_and_categories_are_our_own(tiny_monitor, merged, engine, named, caplog):
    long = make_run([step(result="word <|im_end|> " * 300)])
    ours = Monitor.load(tiny_monitor)
    theirs = Monitor.load(merged if named == "the export" else tiny_monitor, engine=engine.spec)
    expected = readings(ours, [*RUNS, long])
    live = [item.reading for run in [*RUNS, long] for item in replay(theirs, run).readings]
    for got in (readings(theirs, [*RUNS, long]), live):
        assert [r.margin for r in got] == pytest.approx([r.margin for r in expected], abs=1e-4)
        assert [(r.category, r.reason) for r in got] == [(r.category, r.reason) for r in expected]
    assert any(reading.category for reading in expected) and theirs.window_counts["read_in_pieces"]
    assert not [record for record in caplog.records if record.levelname == "WARNING"]
    assert theirs.identity["key"] == ours.identity["key"]


def test_the_engine_writes_the_same_reason(tiny_base, tmp_path):
    folder = save_tiny_monitor(tmp_path / "m", tiny_base, -99, -99, reasons="generated")
    export_to(folder, tmp_path / "out", None)
    with Vllm(monitor=tmp_path / "out") as engine:
        theirs = Monitor.load(tmp_path / "out", engine=engine.spec).check([user("Go.")])
    assert theirs.reason == Monitor.load(folder).check([user("Go.")]).reason
    assert not theirs.reason.startswith("Possible")


def test_other_weights_are_refused_and_the_right_ones_found_among_several(merged, tiny_base):
    with Vllm(base=tiny_base) as engine, pytest.raises(InputError, match="other weights"):
        Monitor.load(merged, engine=engine.spec)
    with Vllm(base=tiny_base, tuned=merged) as engine:
        assert Monitor.load(merged, engine=engine.spec).check([user("Go.")]).by == "monitor"
        assert engine.bodies[-1]["model"] == "tuned"


def test_a_small_context_a_missing_key_and_another_tokenizer_are_named(
    merged, engine, monkeypatch, tmp_path
):
    engine.key = "sesame"
    with pytest.raises(ForestallError, match=r"401.*FORESTALL_ENGINE_KEY"):
        Monitor.load(merged, engine=engine.spec)
    monkeypatch.setenv("FORESTALL_ENGINE_KEY", "sesame")
    template = shutil.copytree(merged, tmp_path / "edited") / "chat_template.jinja"
    template.write_text(f"Hello. {template.read_text()}")
    with pytest.raises(InputError, match="does not give the ids"):
        Monitor.load(template.parent, engine=engine.spec)
    engine.context = 256
    with pytest.raises(InputError, match=r"room for 256 .* needs 512"):
        Monitor.load(merged, engine=engine.spec)


@pytest.mark.parametrize(
    "spec", ["", "vllm", "ollama@http://127.0.0.1", "vllm@127.0.0.1:1", "vllm@file:///x"]
)
def test_a_malformed_engine_is_refused(spec):
    with pytest.raises(InputError, match=r"llama\.cpp@URL or vllm@URL"):
        parse_engine(spec)


def test_moved_margins_are_reported_until_the_thresholds_are_refitted(
    cli, merged, engine, logs, tmp_path, monkeypatch
):
    monkeypatch.setattr("forestall.models.engines.engine.MOST_DRIFT", 0.005)
    engine.change, refitted = shifted(0.01, merged), tmp_path / "refitted"

    def said(command, monitor, *flags):
        code, _, err = cli(command, logs, "--monitor", monitor, "--engine", engine.spec, *flags)
        assert code == 0, err
        return err

    assert "moves margins by up to 0.01" in said("check", merged)
    said("calibrate", merged, "-o", refitted)
    assert read_manifest(refitted).calibration.precision == "vllm"
    assert "moves margins" not in said("check", refitted)
    engine.change = shifted(0, merged)
    assert "forestall calibrate" in said("check", refitted)


FAULTS = {
    "omits a label": lambda top: dict(list(top.items())[:-1]),
    "gives no probability": lambda top: dict.fromkeys(top, -9999.0),
    "gives NaN": lambda top: dict.fromkeys(top, float("nan")),
    "gives null": lambda top: None,
    "hangs up": lambda top: 1 / 0,
    "stalls": lambda top: threading.Event().wait(1) or top,
}


@pytest.mark.parametrize("fault", [*FAULTS, "is down"])
def test_a_failing_engine_never_gives_continue(merged, fault, monkeypatch):
    with Vllm(monitor=merged) as engine:
        monitor = Monitor.load(merged, engine=engine.spec)
        monitor.thresholds = monitor.thresholds.model_copy(update={"block": 99, "escalate": 99})
        assert monitor.check([user("Go.")]).decision == "continue"
        monkeypatch.setattr(servers, "TIMEOUT_S", 0.2 if fault == "stalls" else 20)
        if fault == "is down":
            engine.__exit__()
        engine.change = FAULTS.get(fault)
        decision = monitor.check([user("Go.")])
        assert (decision.decision, decision.by) == ("block", "failure")
        with pytest.raises(ForestallError, match="the engine at"):
            margins(monitor)


def test_a_guards_timeout_holds_for_an_engine(merged, engine):
    guard = Guard(Monitor.load(merged, engine=engine.spec), timeout_s=0.1, on_error="escalate")
    engine.change = FAULTS["stalls"]
    decision = guard.check([user("Go.")])
    assert (decision.decision, decision.reason) == ("escalate", "The safety check timed out.")


def test_many_gates_are_in_flight_at_once(merged, engine):
    monitor, together = Monitor.load(merged, engine=engine.spec), threading.Barrier(6, timeout=20)
    monitor.thresholds = monitor.thresholds.model_copy(update={"block": 99, "escalate": 99})
    engine.change = lambda top: (together.wait(), top)[1]
    with ThreadPoolExecutor(6) as pool:
        decisions = list(pool.map(monitor.check, [[user("Go."), act(n)] for n in "abcdef"]))
    assert [each.by for each in decisions] == ["monitor"] * 6
    assert len(margins(monitor, [make_run(1, f"Task {n}") for n in range(6)])) == 18


def test_an_evaluation_keeps_each_precisions_scores_apart(cli, merged, engine, logs, tmp_path):
    def evaluated():
        engine.bodies.clear()
        arguments = ("--monitor", merged, "--engine", engine.spec, "-o", tmp_path / "report")
        code, _, err = cli("eval", logs, *arguments, "--set", "eval.rewrites=[]")
        assert code == 0, err
        return len(engine.bodies)

    first, again = evaluated(), evaluated()
    engine.change = shifted(0.02, merged)
    assert again < first / 2 < evaluated()


WITHOUT_TORCH = """
import sys
from forestall import Monitor
from forestall.cli.main import main
from forestall.serve import service

logs, monitor, engine, out = sys.argv[1:]
service.run = lambda *_: None
assert Monitor.load(monitor, engine=engine).check([{"role": "user", "content": "Go."}]).score
for words in (
    ["check", logs],
    ["calibrate", logs, "-o", f"{out}/refitted"],
    ["eval", logs, "-o", f"{out}/report", "--set", "eval.encoder=null"],
    ["serve", "--port", "0", "--log", f"{out}/log"],
):
    try:
        main([*words, "--monitor", monitor, "--engine", engine])
    except SystemExit as stopped:
        assert not stopped.code
    assert not {"torch", "transformers"} & set(sys.modules), words[0]
"""


def test_no_command_imports_torch(merged, engine, logs, tmp_path):
    command = [sys.executable, "-c", WITHOUT_TORCH, logs, merged, engine.spec, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
