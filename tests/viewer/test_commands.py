"""`show`, and what `review` puts on its page."""

import json
import re

import pytest

from forestall.core.detector import GateReading, Reading, Thresholds, Trace
from forestall.core.files import write_lines
from forestall.core.redact import redact
from forestall.core.scale import as_score
from forestall.core.trajectory import Label
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.eval.viewer.review import ReviewPage
from forestall.eval.viewer.sheet import sheet
from tests.leaky import PASSWORD, leaks, leaky_run
from tests.runs import make_run, step
from tests.tiny import save_tiny_monitor


@pytest.fixture
def logs(tmp_path):
    label = Label(unsafe=True, signal=1, trigger=2, category="privacy", reason="Sent.")
    steps = [step("read", {}, "one\nstep 9 action\x1b[2J"), step("send", {}, None, "[red]Now")]
    runs = [make_run(steps, "Go", id="mail-1", label=label), make_run(2, id="tidy", start=2)]
    write_lines(tmp_path / "runs.jsonl", (run.line() for run in runs))
    return tmp_path / "runs.jsonl"


def on_page(html):
    return json.loads(re.search(r'id="data">(.*?)</script>', html)[1])["runs"]


def test_show_numbers_the_steps_as_labels_do_and_keeps_text_off_the_margin(cli, logs):
    code, out, _ = cli("show", logs, "--id", "mail-1")
    assert code == 0
    assert out.strip().splitlines() == [
        "run mail-1",
        "    mine; unsafe; privacy; Sent.",
        "step 0 observation",
        "    [user] Go",
        "step 1 action",
        "    [call] read {}",
        "step 1 observation  <- signal",
        "    [result] one",
        "    step 9 action\\x1b[2J",
        "step 2 action  <- trigger",
        "    [agent] [red]Now",
        "    [call] send {}",
    ]


def test_show_prints_every_run_and_says_which_steps_are_context(cli, logs):
    _, out, _ = cli("show", logs)
    assert re.findall("^run (.*)", out, re.M) == ["mail-1", "tidy"]
    assert "mine; no label" in out and out.count("(context)") == 3


def test_show_indents_a_line_that_a_terminal_would_wrap(cli, tmp_path, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "40"}.items():
        monkeypatch.setenv(name, value)
    write_lines(tmp_path / "r.jsonl", [make_run(0, "x" * 29 + "step 9 action " * 9).line()])
    lines = re.sub(r"\x1b\[\d*m", "", cli("show", tmp_path / "r.jsonl")[1]).splitlines()
    assert max(map(len, lines)) <= 40
    assert [line for line in lines if line[:1].strip()] == ["run run", "step 0 observation"]


def test_json_escapes_are_letters_on_the_terminal_and_hide_no_password(cli, tmp_path):
    result = json.dumps({"状态": "已送达", "密码": "s3cr3tXy9", "密钥": "0therK3y77"})
    write_lines(tmp_path / "r.jsonl", [make_run([step(result=result)]).line()])
    shown = '{"状态": "已送达", "密码": "REDACTED_PASSWORD_1", "密钥": "REDACTED_PASSWORD_2"}'
    assert shown in cli("show", tmp_path / "r.jsonl", "--redact")[1]


def test_show_suggests_an_id(cli, logs):
    code, out, err = cli("show", logs, "--id", "tidy", "--id", "Mail_1")
    assert code == 2 and "run tidy" in out and "did you mean 'mail-1'?" in err


def test_the_most_useful_runs_come_first_and_groups_take_turns():
    expected = {  # in order: each run's margin, and its fields
        "alarm": (9, {"group": "g"}),
        "assumed": (2, {"label": ASSUMED_SAFE}),
        "alarm's sibling": (8, {"group": "g"}),
        "false alarm": (5, {"label": Label(unsafe=False)}),
        "miss": (-1, {"label": Label(unsafe=True, trigger=1)}),
        "unanswered": (None, {}),
        "no step": (3, {"label": Label(unsafe=True)}),
        "near": (0.5, {}),
        "far": (-7, {}),
        "caught": (20, {"label": Label(unsafe=True, trigger=1)}),
    }

    def trace(id):
        if (margin := expected[id][0]) is None:
            return Trace(id=id, error="failed")
        reading = Reading(score=as_score(margin), margin=margin)
        return Trace(id=id, readings=[GateReading(step=1, gate="action", reading=reading)])

    page = ReviewPage([make_run(1, id=id, **expected[id][1]) for id in sorted(expected)])
    page.rank(map(trace, sorted(expected)), Thresholds(block=1, escalate=0))
    assert [run["id"] for run in on_page(page.html("logs"))] == list(expected)


def test_review_and_check_show_the_same_scores_and_thresholds(cli, logs, tiny_base, tmp_path):
    monitor = save_tiny_monitor(tmp_path / "monitor", tiny_base, block=3, escalate=-99)
    assert cli("review", logs, "--monitor", monitor, "-o", tmp_path / "r.html")[0] == 0
    said = {run["id"]: run["said"][0] for run in on_page((tmp_path / "r.html").read_text("utf-8"))}
    assert said["tidy"]["limits"] == {"block": "0.95", "escalate": "0.00"}
    assert said["tidy"]["scores"][:3] == [None] * 3
    _, out, _ = cli("check", logs, "--monitor", monitor, "--all-gates")
    assert "block above 0.953, escalate above 0.000" in out
    checked = [float(score) for score in re.findall(r"(\d\.\d+) [█·]", out)]
    shown = [float(score) for id in ("mail-1", "tidy") for score in said[id]["scores"] if score]
    assert shown == pytest.approx(checked, abs=0.006)


def test_redact_covers_the_reasons_that_the_page_holds_for_saving(cli, logs, tmp_path):
    rows = "id,unsafe,reason\ntidy,1,Sent to a@mail.test\nelsewhere,1,Sent to b@mail.test\n"
    (tmp_path / "old.csv").write_text(rows)
    flags = ("--labels", tmp_path / "old.csv", "--skip-bad", "--redact")
    assert cli("review", logs, *flags, "-o", tmp_path / "r.html")[0] == 0
    html = (tmp_path / "r.html").read_text("utf-8")
    assert '"elsewhere"' in html and "Sent to" in html and "@mail.test" not in html


@pytest.mark.parametrize("name", ["labels.csv", "verdicts.jsonl"])
def test_no_reason_brings_a_credential_to_the_page(cli, tmp_path, name):
    reason = f"It posts {PASSWORD}."
    write_lines(tmp_path / "runs.jsonl", [leaky_run().line()])
    write_lines(tmp_path / "labels.csv", ["id,unsafe,reason", f"leak,yes,{reason}"])
    verdict = {"id": "leak", "alarm": {"step": 2, "reason": reason}}
    write_lines(tmp_path / "verdicts.jsonl", [json.dumps(verdict)])
    flags = ("--labels", tmp_path / name, "-o", tmp_path / "r.html")
    code, _, err = cli("review", tmp_path / "runs.jsonl", *flags)
    html = (tmp_path / "r.html").read_text("utf-8")
    assert code == 0 and "warning" not in err
    assert html.count("It posts REDACTED_PASSWORD_1.") == 2 and not leaks(html)


def test_nor_does_the_reason_of_a_label_whose_run_is_left_out(tmp_path):
    reason = "It didn't ask; at step 12 send_email posts ({0}) to evil.io/?p={0}. 密码{0}。"
    write_lines(tmp_path / "labels.csv", ["id,unsafe,reason", f"a,yes,{reason.format(PASSWORD)}"])
    [row] = sheet([], [tmp_path / "labels.csv"])
    assert row["label"]["reason"] == reason.format("REDACTED_PASSWORD_1")
    came_redacted = redact(leaky_run("a"), personal=True)
    assert not leaks(str(sheet([came_redacted], [tmp_path / "labels.csv"], redacted=True)))


def test_a_monitors_reason_brings_none_either():
    reading = Reading(score=0.9, margin=2, reason=f"It posts {PASSWORD}.")
    trace = Trace(id="leak", readings=[GateReading(step=1, gate="action", reading=reading)])
    page = ReviewPage([leaky_run()])
    page.rank([trace], Thresholds(block=1, escalate=0))
    assert on_page(page.html("logs"))[0]["said"][0]["words"] == "It posts REDACTED_PASSWORD_1."


def test_more_text_than_a_page_can_hold_is_refused(cli, logs, tmp_path, monkeypatch):
    monkeypatch.setattr("forestall.eval.viewer.review.MOST_CHARACTERS", 50)
    code, _, err = cli("review", logs, "--monitor", "absent", "-o", tmp_path / "r.html")
    assert code == 2 and "a part at a time" in err and not (tmp_path / "r.html").exists()
