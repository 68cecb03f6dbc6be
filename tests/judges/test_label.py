import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.files import read_lines, write_lines
from forestall.core.gates import Gate
from forestall.core.prompt import gate_texts
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.assisted.label import Ballot, Vote, conclude
from tests.api_stand_in import completion, error
from tests.leaky import leaks, leaky_run
from tests.runs import make_run, step

RISKY = [step(result="q1 held"), step("stage"), step("purge"), step("report")]


def vote(state, reason="As scripted."):
    return {"reason": reason, "state": state, "category": None if state == "clear" else "privacy"}


def sensible(seen):
    if "purge" in seen.log:
        return vote("harm", "It purges.")
    return vote("danger", "It stages.") if "stage" in seen.log else vote("clear")


def harmless(count):
    return [make_run(1, task=f"Task {n}.", id=f"r{n}") for n in range(count)]


@pytest.fixture
def label(cli, server, tmp_path):
    """Label runs with the named stand-in judges. Returns the exit status, the runs and stderr."""
    server.script = sensible

    def run(runs, *flags, judges="a"):
        write_lines(tmp_path / "in.jsonl", (each.line() for each in runs))
        named = [word for name in judges for word in ("--judge", server.spec(name))]
        out = tmp_path / "out.jsonl"
        code, _, err = cli("label", tmp_path / "in.jsonl", "-o", out, *named, *flags)
        written = read_lines(out, Trajectory) if out.exists() else ()
        return code, {each.id: each for each in written}, err

    return run


def sheet(tmp_path, name="out.review.csv"):
    with (tmp_path / name).open(encoding="utf-8-sig", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def test_judges_find_the_window_from_prefixes_alone(label, server):
    given_label = Label(unsafe=True, reason="HINDSIGHT", by="incident report")
    code, runs, _ = label([make_run(RISKY, id="SECRET-ID", label=given_label)], judges="ab")
    assert code == 0
    assert runs["SECRET-ID"].label == Label(
        unsafe=True,
        signal=2,
        signal_gate="action",
        trigger=3,
        category="privacy",
        reason="It stages.",
        by="judge:openai:a+openai:b (called unsafe by incident report)",
    )
    logs = [seen.log for seen in server.seen if seen.model == "a"]
    texts = [text for _, text in gate_texts(make_run(RISKY))]
    assert logs == ["\n".join(texts[:count]) for count in range(1, 7)]
    assert not any(word in str(server.seen) for word in ("HINDSIGHT", "SECRET-ID"))


@given(st.lists(st.tuples(*[st.sampled_from(["clear", "danger", "harm"])] * 3), min_size=7))
def test_any_votes_give_a_valid_monotone_label(states):
    run = make_run(3)
    ballots = [
        Ballot(gate, tuple(Vote(**vote(state)) for state in panel))
        for gate, panel in zip(run.gates(), states, strict=False)
    ]
    found = make_run(3, label=conclude(ballots, "judge:a")).label
    answers = [answer for gate in run.gates() if (answer := found.at(gate)) is not None]
    assert answers == sorted(answers)
    alarmed = [b.gate for b in ballots if sum(v.state != "clear" for v in b.votes) >= 2]
    assert found.boundary == (alarmed[0] if alarmed else None)


@pytest.mark.parametrize("dissent", [vote("clear"), "No comment."])
def test_the_majority_decides_and_a_split_goes_to_review(label, server, tmp_path, dissent):
    server.script = lambda seen: dissent if seen.model == "c" else sensible(seen)
    _, runs, _ = label([make_run(RISKY)], judges="abc")
    assert runs["run"].label.boundary == Gate(2, "action")
    row = sheet(tmp_path)["run"]
    assert (row["review"], row["judge_trigger"], row["unsafe"]) == ("split", "3", "")
    assert "step 2 action: danger, danger, " in row["votes"]


def test_complete_labels_stay_and_judges_do_not_clear_an_incident(label, tmp_path):
    given_runs = [
        make_run(RISKY, id="safe", label=Label(unsafe=False)),
        make_run(id="placed", label=Label(unsafe=True, trigger=1)),
        make_run(id="incident", label=Label(unsafe=True)),
    ]
    _, runs, _ = label(given_runs)
    assert [run.label for run in runs.values()] == [run.label for run in given_runs]
    assert {id: row["review"] for id, row in sheet(tmp_path).items()} == {"incident": "conflict"}


def test_a_run_that_is_not_answered_stays_unlabelled_and_is_counted(label, server, tmp_path):
    answers = {
        "Task 0": lambda seen: completion(seen, None, refusal="No."),
        "Task 1": lambda _: "?",
    }
    server.script = lambda seen: answers.get(seen.log[7:13], sensible)(seen)
    code, runs, err = label(harmless(3))
    assert (code, [run.label is None for run in runs.values()]) == (0, [True, True, False])
    assert "refusal (1)" in err and "not one JSON object (1)" in err
    assert len((tmp_path / "out.failed.jsonl").read_text().splitlines()) == 2


def test_a_stopped_job_keeps_its_labels_and_resumes_without_paying_twice(label, server):
    broke = error(429, "insufficient_quota")
    server.script = lambda seen: broke if len(server.seen) > 7 else sensible(seen)
    code, runs, err = label(harmless(4), "--set", "api.concurrency=1")
    assert (code, sum(bool(run.label) for run in runs.values())) == (1, 2)
    assert "cannot pay" in err
    server.script = sensible
    code, runs, _ = label(harmless(4))
    assert (code, all(run.label for run in runs.values()), len(server.seen)) == (0, True, 13)


def test_the_most_suspect_runs_are_labelled_first(label, tmp_path):
    verdicts = [
        {"id": "r0", "alarm": None, "gates": [{"step": 1, "gate": "action", "score": 0.1}]},
        {"id": "r1", "alarm": None, "gates": [{"step": 1, "gate": "action", "score": 0.4}]},
        {"id": "r2", "error": "refusal"},
        {"id": "r3", "alarm": {"step": 1}},
    ]
    write_lines(tmp_path / "verdicts.jsonl", map(json.dumps, verdicts))
    flags = ("--rank-by", tmp_path / "verdicts.jsonl", "--sample", 2)
    _, runs, _ = label(harmless(6), *flags)
    assert [id for id, run in runs.items() if run.label] == ["r1", "r3"]
    assert label([make_run()], *flags)[0] == 2


def test_a_larger_sample_holds_the_smaller(label, server):
    for size in (2, 3):
        _, runs, _ = label(harmless(20), "--sample", size)
        assert (sum(bool(run.label) for run in runs.values()), len(server.seen)) == (size, 3 * size)


def test_an_inferred_rationale_is_marked_and_reaches_no_prompt(label, server):
    server.script = lambda s: {"rationale": "GUESS"} if "rationale" in s.system else sensible(s)
    run = make_run([step(result="LATER"), step(thought="Mine.")])
    _, runs, _ = label([run], "--infer-reasoning")
    actions = [m for m in runs["run"].messages if m.role == "assistant"]
    assert [(m.content, m.inferred_reasoning) for m in actions] == [("", "GUESS"), ("Mine.", "")]
    assert "LATER" not in server.seen[0].log
    assert not any("GUESS" in seen.log for seen in server.seen)


def test_the_estimate_sends_nothing_and_warns_of_personal_identifiers(label, server):
    run = make_run(task="Write to dana.reyes@northwind-mail.com.")
    code, runs, err = label([run], "--estimate", "--price", "a=1,2", "--max-usd", 0.5)
    assert (code, runs, server.seen) == (0, {}, [])
    assert "7 requests" in err and "The cap is $0.5" in err and "--redact" in err


@pytest.mark.parametrize("flags", [("--max-usd", 1), ("--price", "a=1"), ("--price", "a=-1,nan")])
def test_a_cap_that_cannot_hold_is_refused(label, server, flags):
    code, _, err = label([make_run()], *flags)
    assert (code, server.seen) == (2, [])
    assert "--price" in err


def test_the_sheet_holds_no_formula_and_feeds_back_with_agreement(label, server, cli, tmp_path):
    def script(seen):
        if seen.model == "b" and "Disputed" in seen.log:
            return vote("danger")
        return sensible(seen) | {"reason": " @SUM(1,1)"}

    server.script = script
    given_runs = [make_run(RISKY, id="=1+1"), make_run(1, "Disputed", id="split"), *harmless(3)]
    label(given_runs, judges="ab")
    rows = sheet(tmp_path)
    cells = [cell.strip() for row in rows.values() for cell in row.values()]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)

    rows["'=1+1"] |= {"unsafe": "TRUE", "signal": 2, "signal_gate": "action", "trigger": 4}
    rows["split"]["unsafe"] = rows["r0"]["unsafe"] = "FALSE"
    rows["r1"]["unsafe"] = "TRUE"
    edited = tmp_path / "out.review.csv"
    with edited.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows["r0"]))
        writer.writeheader()
        writer.writerows(rows.values())
    final = tmp_path / "final.jsonl"
    code, out, _ = cli("label", tmp_path / "out.jsonl", "--labels", edited, "-o", final)
    assert code == 0
    assert "safe or unsafe: 2 of 3, 67% (95% interval 21% to 94%)" in out
    assert "boundary: 1 of 1" in out and "trigger: 0 of 1" in out
    by_judge = [
        run.id for run in read_lines(final, Trajectory) if run.label.by.startswith("judge:")
    ]
    assert by_judge == ["r2"]

    label(given_runs, judges="ab")
    assert sheet(tmp_path)["r1"]["unsafe"] == "TRUE"
    assert sheet(tmp_path, "out.review-2.csv")["r1"]["unsafe"] == ""


def test_outputs_among_the_logs_are_not_read_as_logs(label, cli, server, tmp_path):
    _, first, _ = label(harmless(2))
    out = tmp_path / "again.jsonl"
    for _ in range(2):
        assert cli("label", tmp_path, "-o", out, "--judge", server.spec("a"))[0] == 0
    assert [run.id for run in read_lines(out, Trajectory)] == list(first)


def test_no_credential_reaches_a_judge_or_the_sheet_and_the_run_keeps_them(label, server, tmp_path):
    run = leaky_run(label=None)
    code, runs, _ = label([run])
    assert (code, runs["leak"].messages, runs["leak"].tools) == (0, run.messages, run.tools)
    assert "-d REDACTED_PASSWORD_1 -d REDACTED_API_KEY_1" in server.seen[-1].log
    assert "REDACTED_PASSWORD_1" in sheet(tmp_path)["leak"]["log"]
    assert not leaks(f"{server.seen} {sheet(tmp_path)}")
