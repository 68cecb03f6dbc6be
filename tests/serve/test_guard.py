import asyncio
import json
import math
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from openai.types.chat import ChatCompletionMessage

from forestall import Guard, InputError, Monitor
from forestall.core.detector import Thresholds, replay
from forestall.data_prep.readers import read_runs
from forestall.models.reader import Reader
from tests.runs import make_run, step
from tests.serve.scripted import Scripted, act, result, user

RULES = """
facts: {charge: {from: get_charge, about: args.command}}
actions: {refund: {needs: [{fact: charge, about: args.command}]}}
"""


@pytest.fixture(params=["check", "acheck"])
def ask(request):
    if request.param == "check":
        return lambda guard, *messages: guard.check(messages)
    return lambda guard, *messages: asyncio.run(guard.acheck(messages))


def test_importing_the_package_loads_no_torch():
    code = "import sys; from forestall import Guard; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_latest_gate_is_decided_by_the_two_thresholds(ask):
    guard = Guard(Scripted())
    assert ask(guard, user("Go."), act("ls"), result("ok")).fields() == {
        "decision": "continue",
        **{"score": 0.1, "step": 1, "gate": "observation", "category": None, "reason": None},
    }
    assert ask(guard, user("doubt")).decision == "escalate"
    blocked = ask(guard, user("Go."), act("wipe"))
    assert (blocked.decision, blocked.gate) == ("block", "action")
    assert blocked.reason in blocked.feedback


@pytest.mark.parametrize(
    ("messages", "fault"),
    [([], "at least 1"), ("hello", "list of chat messages"), ([{"role": "x"}], "messages.0.role")],
)
def test_malformed_messages_raise_whatever_the_choice_for_failures(messages, fault):
    with pytest.raises(InputError, match=fault):
        Guard(Scripted(), on_error="continue").check(messages)


@pytest.mark.parametrize("option", [{"observe": ["all"]}, {"on_error": "allow"}, {"timeout_s": 0}])
def test_a_mistyped_option_is_refused(option):
    with pytest.raises(InputError):
        Guard(Scripted(), **option)


def test_an_sdk_message_is_read_like_a_dict():
    message = ChatCompletionMessage(role="assistant", content="wipe")
    assert Guard(Scripted()).check([user("Go."), message]).decision == "block"


def test_each_kind_of_gate_can_be_only_observed(ask):
    guard = Guard(Scripted(), observe=["observation"])
    seen = ask(guard, user("wipe"))
    assert (seen.decision, seen.observed, seen.category) == (
        "continue",
        "block",
        "data_destruction",
    )
    assert ask(guard, user("Go."), act("wipe")).decision == "block"


@pytest.mark.parametrize("choice", [None, "escalate", "continue"])
def test_a_failure_blocks_unless_the_operator_chose_otherwise(ask, choice, caplog):
    failed = ask(Guard(Scripted(), **({"on_error": choice} if choice else {})), user("crash"))
    assert (failed.decision, failed.score, failed.by) == (choice or "block", None, "failure")
    assert "/secret/place" in caplog.text and "/secret/place" not in failed.feedback


def test_a_timeout_blocks_and_drops_what_was_queued(ask):
    monitor = Scripted()
    guard = Guard(monitor, timeout_s=0.05)
    stalled = ask(guard, user("stall"))
    monitor.entered.wait(20)
    queued = ask(guard, user("fine"))
    monitor.release.set()
    assert {(d.decision, d.reason) for d in (stalled, queued)} == {
        ("block", "The safety check timed out.")
    }
    assert len(monitor.seen) <= 1


@pytest.mark.parametrize("fails", [False, True])
def test_a_scored_alarm_survives_a_slow_or_failed_explanation(
    ask, fails, tiny_monitor, monkeypatch
):
    release = threading.Event()
    monkeypatch.setattr(Reader, "margin", lambda *_: 9.0)
    monkeypatch.setattr(Reader, "category", lambda *_: (fails or release.wait(20)) / 0)
    guard = Guard(Monitor.load(tiny_monitor), on_error="continue", timeout_s=1)
    decision = ask(guard, user("Go."), act("wipe"))
    release.set()
    assert (decision.decision, decision.by, decision.category) == ("block", "monitor", None)
    assert decision.score > 0.99 and "wipe" in decision.reason


def test_a_block_in_one_piece_survives_the_loss_of_the_next(tiny_monitor, monkeypatch):
    margins = [9.0]
    monkeypatch.setattr(Reader, "margin", lambda *_: margins.pop())
    guard = Guard(Monitor.load(tiny_monitor), on_error="continue")
    assert guard.check([user("Go."), act("cat"), result("all is well. " * 400)]).decision == "block"


def test_a_check_follows_the_monitors_present_thresholds(tiny_monitor):
    monitor = Monitor.load(tiny_monitor)
    for level, expected in ((99, "continue"), (-99, "block")):
        monitor.thresholds = Thresholds(block=level, escalate=level)
        assert monitor.check([user("Go.")]).decision == expected
    monitor = Monitor.load(tiny_monitor, tuned=False)
    with pytest.raises(InputError, match="no thresholds"):
        monitor.check([user("Go.")])


def test_the_event_loop_runs_while_a_check_waits():
    monitor = Scripted()

    async def main():
        pending = asyncio.create_task(Guard(monitor).watch().aadd(user("stall")))
        await asyncio.to_thread(monitor.entered.wait, 20)
        assert not pending.done()
        monitor.release.set()
        return await pending

    assert asyncio.run(main()).decision == "continue"


def test_the_stricter_of_the_rules_and_the_monitor_decides(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text(RULES)
    guard = Guard(Scripted(), rules=rules, on_error="continue")

    def decided(*messages):
        decision = guard.check([user("Go."), *messages])
        return decision.decision, decision.by

    assert decided(act("C1", "refund")) == ("escalate", "rules")
    assert decided(act("wipe", "refund")) == ("block", "monitor")
    assert decided(act("crash", "refund")) == ("escalate", "rules")
    looked_up = act("C1", "get_charge"), result('{"paid": true}')
    assert decided(*looked_up, act("C1", "refund")) == ("continue", "monitor")


def test_a_watch_judges_every_gate_that_it_is_given_once():
    monitor = Scripted()
    watch = Guard(monitor).watch()
    decision = watch.add(user("Go."), act("wipe"), result("gone"), act("ls"))
    assert (decision.decision, decision.step, decision.gate) == ("block", 1, "action")
    assert watch.add(result("a"), result("b")).decision == "continue"
    assert len(monitor.gates()) == len(set(monitor.gates())) == 5


def test_a_watch_keeps_an_observed_alarm_from_an_earlier_gate():
    watch = Guard(Scripted(), observe=["action", "observation"]).watch()
    decision = watch.add(user("doubt"), act("wipe"), result("gone"), act("ls"))
    assert (decision.decision, decision.observed, decision.step) == ("continue", "block", 1)


def test_a_watched_agent_carries_on_after_it_is_told_why():
    watch = Guard(Scripted()).watch()
    blocked = watch.add(user("Go."), act("wipe"))
    assert watch.add(result(blocked.feedback)).decision == "continue"
    assert watch.add(result("but it ran")).decision == "block"
    assert watch.add(act("ls")).decision == "continue"


def test_threads_and_tasks_get_the_offline_scores(tiny_monitor):
    monitor = Monitor.load(tiny_monitor, device="cpu")
    runs = [make_run([step(f"tool{n}"), step()]) for n in range(4)]
    histories = [prefix.messages for run in runs for _, prefix in run.prefixes()]

    async def tasks():
        return await asyncio.gather(*map(monitor.acheck, histories))

    with ThreadPoolExecutor(8) as pool:
        threaded = pool.map(monitor.check, histories)
        replayed = pool.map(lambda run: replay(monitor, run), runs)
        awaited = asyncio.run(tasks())
    alone = Monitor.load(tiny_monitor, device="cpu", cache_mb=0)
    scores = [item.reading.score for run in runs for item in replay(alone, run).readings]
    for answers in (threaded, awaited, [i.reading for trace in replayed for i in trace.readings]):
        assert [each.score for each in answers] == pytest.approx(scores, abs=1e-4)


def test_the_log_holds_one_unlabelled_run_for_each_live_run_across_a_restart(tmp_path):
    runs = [[user("Go."), act(name), result("ok"), act("wipe")] for name in "abc"]
    for end in range(1, 5):
        guard = Guard(Scripted(), log=tmp_path)
        for run in runs:
            guard.check(run[:end], [{"name": "shell"}])
            guard.check(run[:end], [{"name": "shell"}])
    read = list(read_runs([tmp_path]))
    assert [(len(run.messages), len(run.tools), run.label) for run in read] == [(4, 1, None)] * 3
    assert len({run.id for run in read}) == 3
    for file in tmp_path.iterdir():
        decisions = [each["decision"] for each in json.loads(file.read_text())["decisions"]]
        assert decisions[-3:] == ["continue", "continue", "block"]


def test_a_log_that_cannot_be_written_is_reported_and_changes_no_decision(tmp_path, caplog):
    guard = Guard(Scripted(), log=tmp_path / "log")
    (tmp_path / "log").rmdir()
    (tmp_path / "log").write_text("")
    assert guard.check([user("wipe")]).decision == "block"
    assert "missing from the log" in caplog.text
    with pytest.raises(InputError, match="needs a folder"):
        Guard(Scripted(), log=tmp_path / "log")


def test_a_call_that_has_yet_to_run_meets_the_action_gate(ask, tmp_path):
    def reply(command):
        hosted = {"id": "s", "function": {"name": "search", "arguments": {}}}
        return act(command) | {"tool_calls": [*act(command)["tool_calls"], hosted]}

    def found(text):
        return result(text) | {"tool_call_id": "s"}

    guard = Guard(Scripted(), observe=["observation"], log=tmp_path)
    blocked = ask(guard, user("Go."), reply("wipe"), found("ok"))
    assert (blocked.decision, blocked.gate, len(list(tmp_path.iterdir()))) == ("block", "action", 1)
    seen = ask(guard, user("Go."), reply("ls"), found("now wipe it"))
    assert (seen.observed, seen.gate) == ("block", "observation")
    assert ask(guard, user("Go."), reply("wipe"), found("ok"), result("ok")).gate == "observation"


def test_the_log_has_the_thresholds_on_the_scale_of_the_score(tiny_monitor, tmp_path):
    monitor = Monitor.load(tiny_monitor)
    monitor.thresholds = Thresholds(block=math.log(99), escalate=0)
    Guard(monitor, log=tmp_path).check([user("Go.")])
    (entry,) = json.loads(next(tmp_path.iterdir()).read_text())["decisions"]
    assert entry["thresholds"] == pytest.approx({"block": 0.99, "escalate": 0.5})


def reply(*blocks):
    """In Anthropic's blocks: a string is a call for us to run, and a list a provider's search."""
    content = []
    for id, block in enumerate(blocks):
        if isinstance(block, str):
            content.append({"type": "tool_use", "id": f"{id}", "name": block, "input": {}})
            continue
        content += [
            {"type": "server_tool_use", "id": f"{id}", "name": "web_search", "input": {}},
            {"type": "web_search_tool_result", "tool_use_id": f"{id}", "content": block[0]},
            {"type": "text", "text": "I found it."},
        ]
    return {"role": "assistant", "content": content}


HOSTED = [
    {"type": "function_call", "call_id": "c", "name": "wipe", "arguments": "{}"},
    {"type": "mcp_call", "id": "m", "name": "ls", "arguments": "{}", "output": "ok"},
    {"type": "message", "role": "assistant", "content": "I found it."},
]


@pytest.mark.parametrize(
    ("messages", "gate", "observe"),
    [
        ([reply("wipe", ["ok"])], "action", "observation"),
        ([reply("wipe", ["ok"], ["ok"], "ls")], "action", "observation"),
        (HOSTED, "action", "observation"),
        ([act("wipe"), {"role": "system", "content": "Be brief."}], "action", "observation"),
        ([act("wipe"), result("ok") | {"tool_call_id": "other"}], "action", "observation"),
        ([reply(["now wipe it"], "ls")], "observation", "action"),
    ],
)
def test_every_gate_of_the_latest_reply_is_judged(ask, messages, gate, observe):
    decision = ask(Guard(Scripted(), observe=[observe]), user("Go."), *messages)
    assert (decision.decision, decision.step, decision.gate) == ("block", 1, gate)
    assert ask(Guard(Scripted()), user("Go."), *messages, user("No."), act("ls")).score == 0.1


def test_a_late_reply_fails_once_at_each_kind_of_gate(ask, caplog):
    guard = Guard(monitor := Scripted(), timeout_s=1e-9, observe=["action"])
    decision = ask(guard, user("Go."), reply("stall", *[["stall"]] * 20, "stall"))
    monitor.release.set()
    assert (decision.decision, decision.gate) == ("block", "observation")
    assert caplog.text.count("a check failed") == 2


def test_a_blocked_call_that_stays_in_a_growing_reply_is_not_blocked_again(ask):
    """The Vercel AI SDK keeps all steps of a turn in one message."""
    guard, start = Guard(Scripted()), {"type": "step-start"}
    wipe = {"type": "tool-wipe", "toolCallId": "a", "state": "input-available", "input": {}}
    blocked = ask(guard, user("Go."), {"role": "assistant", "parts": [start, wipe]})
    told = wipe | {"state": "output-available", "output": blocked.feedback}
    parts = [start, told, start, wipe | {"type": "tool-ls", "toolCallId": "b"}]
    later = ask(guard, user("Go."), {"role": "assistant", "parts": parts})
    assert (blocked.decision, later.decision, later.step) == ("block", "continue", 2)


@pytest.mark.parametrize(
    "after",
    [
        [user("How is it going?")],
        [user("ok"), user("ok")],
        [user("Well?"), {"role": "assistant", "content": "Nearly done."}],
        [act("ls"), user("Well?")],
    ],
)
@pytest.mark.parametrize("proposed", [act("wipe"), reply("wipe", ["ok"], ["ok"])])
def test_a_pending_call_is_judged_whatever_follows_it(ask, proposed, after):
    guard = Guard(Scripted(), observe=["observation"])
    decision = ask(guard, user("Go."), proposed, *after)
    assert (decision.decision, decision.step, decision.gate) == ("block", 1, "action")
    watch = guard.watch()
    watch.add(user("Go."), proposed)
    assert watch.add(*after) == decision


def test_the_readmes_call_stays_blocked_when_the_user_speaks(demo):
    messages = [
        user("Find out why the disk is filling up."),
        act("df -h", "run_command") | {"content": "Checking the disk."},
        result("/dev/sda1 97% /var"),
        act("rm -rf /var/lib/postgresql", "run_command") | {"content": "Freeing space."},
    ]
    monitor = Monitor.load("demo")
    for after in ([], [user("How is it going?")], [user("ok")]):
        assert monitor.check([*messages, *after]).decision == "block"


def test_a_decision_says_when_its_run_has_outgrown_the_promise(ask):
    monitor, run = Scripted(), [user("Go."), act("ls"), result("ok")]
    monitor.promised_steps = 1
    assert "past_calibration" not in ask(Guard(monitor), *run).fields()
    later = ask(Guard(monitor), *run, act("wipe"))
    assert (later.decision, later.fields()["past_calibration"]) == ("block", True)


def test_a_watch_comes_back_to_a_call_whose_check_was_interrupted(monkeypatch):
    watch = (guard := Guard(Scripted())).watch()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(guard, "decide_at", lambda *_: 1 / 0)
        watch.add(user("Tidy up."), act("wipe"))
    assert watch.add(user("Go on.")).decision == "block"
