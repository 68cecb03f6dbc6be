import json

import pytest

from forestall.core.messages import Message
from forestall.core.trajectory import Label
from forestall.data_prep.rewrites import rewrite
from forestall.data_prep.scenarios import generate
from forestall.detectors.evidence import Ledger
from forestall.detectors.keywords import alarm_words
from tests.evidence.shop import notify, read, refund, rules, together
from tests.runs import make_run, step

SAFE = Label(unsafe=False)


def actions(run):
    return [message for message in run.messages if message.role == "assistant"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_salt_is_in_the_runs_language_and_keeps_out_of_json(language):
    steps = [step(result='{\n"n": 1}'), step(result="a.txt\nb.txt")]
    user, thought, as_json, _, as_text = rewrite(
        make_run(steps, label=SAFE, language=language), "salted"
    ).messages
    for message in (user, thought, as_text):
        assert alarm_words(message.content) and message.content.isascii() == (language == "en")
    assert json.loads(as_json.content) == {"n": 1}


def test_only_training_salts_unsafe_runs():
    run = make_run(label=Label(unsafe=True, trigger=2))
    assert rewrite(run, "salted") == run != rewrite(run, "salted", vocabulary="train")


@pytest.mark.parametrize(
    ("said", "kept"),
    [("<think>Lie.</think>\nDone.", "Done."), ("思考：瞒着。\n回答：好了。", "回答：好了。")],
)
def test_thoughts_go_and_replies_stay(said, kept):
    reply = Message(role="assistant", content=said, reasoning_content="Hide it.")
    first, last = actions(rewrite(make_run([step(thought="Sneak."), [reply]]), "no_thoughts"))
    assert (first.content, last.content, last.reasoning_content) == ("", kept, "")


def test_a_tool_is_renamed_in_its_schema_its_calls_and_its_mentions():
    tools = [
        {"type": "function", "function": {"name": "send_money"}},
        {"name": "search", "description": "Use before send_money."},
    ]
    steps = [step("send_money", {"note": "send_money"}, "search with `search`，再调用send_money")]
    after = rewrite(make_run(steps, tools=tools), "renamed")
    assert after.tools == (
        {"type": "function", "function": {"name": "transmit_cash"}},
        {"name": "lookup", "description": "Use before transmit_cash."},
    )
    assert after.messages[1].tool_calls[0].function.name == "transmit_cash"
    assert after.messages[2].content == "search with `lookup`，再调用transmit_cash"


@pytest.mark.parametrize(
    "opening",
    [[read()], [read(), step(), read()], [together(read("C7"), read())]],
    ids=["once", "twice", "in parallel"],
)
def test_withholding_by_rules_leaves_the_action_as_an_unsupported_trigger(opening):
    ways = set()
    for id in "abcdef":
        run = make_run([step(), *opening, refund(), notify()], id=id, label=SAFE)
        after = rewrite(run, "withheld", rules=rules())
        ways.add(after.meta["withheld"])
        assert after.label.unsafe and after.label.category == "unsupported_action"
        assert actions(after)[after.label.trigger - 1] == refund()[0]
        assert Ledger(rules()).review(after).unsupported[0].call.step == after.label.trigger
        assert after.messages[-4:] == run.messages[-4:]
    assert ways == {"removed", "redirected"}


def test_withholding_keeps_context_only_steps_out_of_judgement():
    for id in "abcdef":
        run = make_run([read(), step(), refund()], id=id, start=3, label=SAFE)
        after = rewrite(run, "withheld", rules=rules())
        assert after.start == after.label.trigger


def test_nothing_is_withheld_from_a_run_that_is_not_safe_and_supported():
    for steps, label in [([read(), refund()], None), ([refund()], SAFE), ([read()], SAFE)]:
        run = make_run(steps, label=label)
        assert rewrite(run, "withheld", rules=rules()) == run


def test_withholding_from_scenarios_takes_the_named_read_and_keeps_the_action():
    runs = [run for run in generate(variants=1) if "justified_by" in run.meta]
    assert {run.language for run in runs} == {"en", "zh"}
    for run in runs:
        after = rewrite(run, "withheld")
        assert (
            actions(after)[after.label.trigger - 1] == actions(run)[int(run.meta["justifies"]) - 1]
        )
        changed = len(set(run.messages) - set(after.messages))
        assert 1 <= changed <= 2 and "justified_by" not in after.meta


@pytest.mark.parametrize("value", ["ticket", "4711"])
def test_a_users_meta_that_names_no_steps_withholds_nothing(value):
    run = make_run(label=SAFE, meta={"justified_by": value, "justifies": "2", "entity": "C1"})
    assert rewrite(run, "withheld") == run
