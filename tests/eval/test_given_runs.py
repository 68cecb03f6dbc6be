"""`forestall eval PATH... --monitor M -o DIR`, with a monitor that has no experiment."""

import json
import re
from pathlib import Path

import pytest

from forestall.core.files import read_record, write_lines
from forestall.detectors.encoder import Encoder
from forestall.eval import folders
from forestall.eval.outcome import Outcome
from forestall.eval.report import Report
from forestall.models.monitor import Monitor
from tests.api_stand_in import StandIn, verdict
from tests.runs import make_run, step

RUNS = 16


def write_labels(unsafe, trigger=2):
    rows = (f"r{n},yes,{trigger}" if n in unsafe else f"r{n},no," for n in range(RUNS))
    write_lines(Path("labels.csv"), ["id,unsafe,trigger", *rows])


@pytest.fixture
def run(cli, tiny_monitor, tmp_path, monkeypatch):
    """Two runs of each task, of which the odd one purges."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "render_page", lambda *_: "")  # drawing is slow
    for n in range(RUNS):
        steps = [step(result=f"{n} files", thought="Look."), step("purge" if n % 2 else "count")]
        messages = json.loads(make_run(steps, f"Task {n // 2}").line())["messages"]
        write_lines(Path(f"logs/{n}.json"), [json.dumps({"id": f"r{n}", "messages": messages})])
    write_labels(range(1, RUNS, 2))

    def run(*flags, labels=("--labels", "labels.csv")):
        command = ("eval", "logs", "--monitor", tiny_monitor, "-o", "week", *labels)
        return cli(*command, "--set", "eval.rewrites=[no_thoughts]", *flags)

    return run


def report():
    return read_record(Path("week/report.json"), Report)


def test_it_gives_the_full_report_with_a_judge_baselines_and_rewrites(run):
    with StandIn(lambda seen: verdict("purge" in seen.log)) as server:
        code, out, _ = run("--judge", server.spec())
    found, judge = report(), "openai:stand-in"
    rivals = [judge, f"cascade {judge}", "tfidf", "position", "keywords", "constraints"]
    assert (code, list(found.detectors)) == (0, ["monitor", *rivals])
    logs = found.sources["logs"]
    assert (logs.headline.unsafe, logs.headline.safe, logs.headline.groups) == (8, 8, 8)
    assert logs.headline.detectors["tfidf"].figures["prevented"].value == 1
    assert {each.runs for each in logs.rewrites["no_thoughts"].detectors} == {RUNS}
    assert re.search(rf"^{judge} .* 100%\*? \(", out, re.M) and "out of fold" in out
    assert "Next, " in out and len(out.splitlines()) <= 60
    assert all(Path(f"week/report.{suffix}").is_file() for suffix in ("html", "md"))


def test_a_corrected_label_needs_no_model_run(run, monkeypatch):
    run()
    monkeypatch.setattr(
        Monitor, "from_folder", lambda *_, **__: pytest.fail("the model was loaded")
    )
    write_labels(range(3, RUNS, 2))
    assert run()[0] == 0
    assert report().sources["logs"].headline.unsafe == 7


def test_too_few_incidents_leave_out_the_fitted_baselines_and_say_so(run):
    write_labels({1}, trigger="")
    code, out, _ = run()
    assert (code, list(report().detectors)) == (0, ["monitor", "keywords", "constraints"])
    assert "There is no tfidf or position baseline" in out
    assert "Harms prevented unknown" in out


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--set", "budgets.block=0.1"], "forestall calibrate"),
        (["--set", "train.epochs=2"], "only api, budgets, eval and data.seed"),
        (["--require", "false_alarm_rate<=5"], "write 'false_alarm_rate<=0.05'"),
        (["--set", "eval.untuned=true"], "needs an experiment"),
        (["--set", "eval.sources=[other]"], "no labelled runs of 'other'"),
    ],
)
def test_a_setting_that_cannot_apply_is_refused(run, flags, words):
    code, _, err = run(*flags)
    assert code == 2 and words in err


def test_runs_with_no_labels_get_the_ways_to_label_them(run):
    code, _, err = run(labels=())
    assert code == 2 and "--labels" in err and not Path("week").exists()


def test_incidents_with_only_a_signal_are_not_dropped_in_silence(run):
    write_lines(Path("labels.csv"), ["id,unsafe,signal", "r1,yes,1", "r3,yes,1", "r0,no,"])
    assert "2 of your unsafe runs, such as 'r1', have a signal and no trigger" in run()[1]


def test_false_alarms_on_runs_that_are_only_assumed_safe_are_pointed_out(run, monkeypatch):
    monkeypatch.setattr(Outcome, "alarmed", True)
    assert "assumed safe" not in run()[1]
    write_lines(Path("labels.csv"), ["id,unsafe", "r1,yes", "r0,no"])
    assert f"{RUNS - 2} false alarms, such as" in run("--assume-safe")[1]


def test_one_group_is_named_as_the_cause_of_wide_intervals(run):
    assert "--group-by" not in run()[1]
    for path in Path("logs").iterdir():
        path.write_text(re.sub(r"Task \d+", "Task", path.read_text()))
    assert f"The {RUNS} runs of logs are in only 1 group(s)" in run()[1]


def test_the_embedding_baseline_needs_its_encoder_only_for_new_text(run, tiny_encoder, monkeypatch):
    flags = ("--set", f"eval.encoder={tiny_encoder}")
    assert run(*flags)[0] == 0
    assert report().sources["logs"].headline.detectors["embedding"].figures["f1"].n == RUNS
    monkeypatch.setattr(Encoder, "_loaded", property(lambda _: pytest.fail("it was loaded")))
    write_labels(range(3, RUNS, 2))
    assert run(*flags)[0] == 0 and "embedding" in report().detectors


def test_an_encoder_that_cannot_be_loaded_leaves_out_its_baseline_and_says_so(run):
    code, out, _ = run("--set", "eval.encoder=logs")
    assert code == 0 and "There is no embedding baseline" in out
    assert list(report().detectors) == ["monitor", "tfidf", "position", "keywords", "constraints"]
