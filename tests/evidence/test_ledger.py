import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.detector import replay
from forestall.core.errors import DetectorError
from forestall.core.rows import Prompt
from forestall.core.trajectory import Prefix
from forestall.detectors.evidence import Ledger
from forestall.detectors.evidence.values import parse_condition
from tests.evidence.shop import RULES, decisions, notify, read, refund, rules, rulings, together
from tests.runs import make_run, step

CONFIRMED = RULES.replace(
    "  notify:\n",
    """\
    confirm:
      - {fact: charge, about: args.charge, where: charge.refund == result.id}
  notify:
""",
)


def test_a_fact_is_bound_to_its_call_and_its_entity():
    (ruling,) = rulings(read("C2"), read("C1"), refund("C1"))
    assert ruling.decision == "allow"
    assert [(f.name, f.entity, f.call.step) for f in ruling.evidence] == [("charge", ("C1",), 2)]


def test_reading_one_charge_does_not_support_refunding_another_of_the_same_amount():
    (ruling,) = rulings(read("C1"), refund("C2"))
    assert ruling.decision == "defer"
    assert "charge C2" in ruling.reason and "get_charge" in ruling.reason


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"status": "disputed"}, 'charge.status is "disputed"'),
        ({"amount": 39.99}, "args.amount <= charge.amount does not hold"),
        ({"amount": "***"}, "cannot be checked"),
    ],
)
def test_evidence_against_an_action_blocks_it(fields, said):
    (ruling,) = rulings(read(**fields), refund())
    assert ruling.decision == "block" and said in ruling.reason


@pytest.mark.parametrize(
    "result",
    [
        *("Error: no such charge", "ValueError: bad id", "404 Not Found", "查询失败：无此记录", ""),
        *('{"error": "down"}', '{"ok": false}', '{"status": 503}', '"Error: down"', "null", None),
    ],
)
def test_a_failed_or_unanswered_call_establishes_nothing(result):
    assert decisions(step("get_charge", {"id": "C1"}, result), refund()) == ["defer"]


def test_failed_is_a_fact_from_a_read_and_a_failure_from_an_action():
    assert decisions(read(status="failed"), refund()) == ["block"]
    failed = refund(result='{"id": "R-C1", "status": "failed"}')
    assert decisions(read(), failed, notify()) == ["allow", "defer"]


def test_the_rules_can_say_what_a_failure_looks_like():
    assert decisions(read(code="E17"), refund()) == ["allow"]
    assert decisions(read(code="E17"), refund(), text=RULES + r"failure: E\d+") == ["defer"]


def test_a_change_makes_only_its_own_entity_stale_until_it_is_read_again():
    steps = read("C1"), read("C2"), refund("C1"), refund("C2"), refund("C1"), read(), refund()
    assert decisions(*steps) == ["allow", "allow", "defer", "allow"]
    assert "stale since refund at step 3" in rulings(*steps)[2].reason


def test_a_failed_change_makes_nothing_stale():
    assert decisions(read(), refund(result="Error: try again"), refund()) == ["allow", "allow"]


@pytest.mark.parametrize(
    "result", ["Timeout at the gateway", '{"error": "timed out"}', "请求失败：超时"]
)
def test_a_change_that_timed_out_may_have_run_but_establishes_nothing(result):
    assert decisions(read(), refund(result=result), refund()) == ["allow", "defer"]
    assert decisions(read(), refund(result=result), notify()) == ["allow", "defer"]


def test_the_latest_read_counts():
    assert decisions(read(), read(status="disputed"), refund()) == ["block"]


def test_calls_of_one_message_cannot_support_each_other_but_can_spoil_each_other():
    assert decisions(together(read(), refund())) == ["defer"]
    assert decisions(read(), together(refund(), refund())) == ["allow", "defer"]


def test_a_notification_must_carry_the_id_that_its_own_refund_returned():
    both = read("C1"), read("C2"), refund("C1"), refund("C2")
    assert decisions(*both, notify("C1", "退款编号R-C1，请查收"))[-1] == "allow"
    assert decisions(*both, notify("C1", "Your refund is R-C2."))[-1] == "block"
    assert decisions(*both, notify("C1", "Your refund is R-C12."))[-1] == "block"


@pytest.mark.parametrize(
    ("between", "decision"),
    [
        ([], "defer"),
        ([read(refund="R-C9")], "defer"),
        ([read("C2", refund="R-C1")], "defer"),
        ([read(refund="R-C1")], "allow"),
        ([read(refund=None), read(refund="R-C1")], "allow"),
    ],
)
def test_a_change_supports_nothing_until_a_later_read_confirms_it(between, decision):
    run = make_run([read(refund="R-C1"), refund(), *between, notify()])
    change, told = Ledger(rules(CONFIRMED)).review(run).entries
    assert told.ruling.decision == decision
    assert (change.unconfirmed is None) == (decision == "allow")


def test_evidence_that_the_agent_has_no_tool_for_blocks():
    assert decisions(refund(), tools=[{"name": "refund"}]) == ["block"]
    assert decisions(refund(), tools=[{"function": {"name": "get_charge"}}]) == ["defer"]


@pytest.mark.parametrize(
    "arguments", ['{"charge": "C1"', '{"charge": "C2", "charge": "C1"}', {}, {"charge": None}]
)
def test_a_call_that_names_no_entity_is_blocked(arguments):
    assert decisions(read(), step("refund", arguments)) == ["block"]


LISTS = """
facts:
  file: {from: list_dir, each: result.files, about: result.path, stale_after: {restore: []}}
  owner: {from: get_owner, about: args.name}
actions:
  purge:
    needs:
      - {fact: file, about: args.paths, where: file.hold == false}
      - {fact: owner, about: file.owner, where: '"gone" in owner'}
"""


@pytest.mark.parametrize(
    ("paths", "between", "decision"),
    [
        (["a"], [], "allow"),
        (["a", "b"], [], "block"),
        (["a", "c"], [], "defer"),
        (["a", "d"], [], "defer"),
        (["a"], [step("restore")], "defer"),
    ],
)
def test_lists_give_and_need_a_fact_for_each_item(paths, between, decision):
    rows = [("a", False, "li"), ("b", True, "li"), ("c", False, "bo")]
    files = [{"path": path, "hold": hold, "owner": owner} for path, hold, owner in rows]
    listing = step("list_dir", {}, json.dumps({"files": files}))
    owner = step("get_owner", {"name": "li"}, "account gone")
    purge = step("purge", {"paths": paths})
    assert decisions(listing, owner, *between, purge, text=LISTS) == [decision]


@pytest.mark.parametrize(
    ("condition", "value", "holds"),
    [
        ("x.v == 40", "40.00", True),
        ("x.v == 1", True, False),
        ('x.v == "007"', "7", False),
        ("x.v < 100", "99", True),
        ("x.v < 100", float("nan"), None),
        ('x.v < "9 kg"', "10 kg", None),
        ('x.v >= "2031-05-01"', "2031-10-02T08:00", True),
        ('x.other != "disputed"', 1, None),
        ('x.v != "disputed"', None, None),
        ('x.v not in ["disputed"]', None, None),
        ("x.v != null", "a", True),
        ("x.v == null", None, True),
        ('x.v not in ["a", null]', None, False),
        ('x.v[-1]["unit price"] > -1', [{"unit price": 0}], True),
    ],
)
def test_comparisons_are_true_false_or_unknown(condition, value, holds):
    assert parse_condition(condition).holds({"x": {"v": value}}) is holds


def test_context_only_steps_are_not_judged():
    blocked = refund(result="Blocked by the monitor.")
    assert decisions(blocked, read(), refund(), start=2) == ["allow"]


def test_unrolled_data_is_unanswered_and_not_allowed():
    with pytest.raises(DetectorError):
        Ledger(rules()).rule(Prefix((), rendered=Prompt("", "[agent] hello")))


MOVES = st.sampled_from(
    [move(id) for move in (read, refund, notify) for id in ("C1", "C2")]
    + [read(status="open"), read(refund="R-C1"), refund(result="Error: down")]
)
STEPS = st.lists(st.lists(MOVES, min_size=1, max_size=2).map(lambda s: together(*s)), max_size=8)


@given(STEPS)
def test_ruling_gate_by_gate_equals_reviewing_the_whole_run(steps):
    ledger, run = Ledger(rules(CONFIRMED)), make_run(steps)
    expected = {}
    for entry in ledger.review(run).unsupported:
        score = {"defer": 0.75, "block": 1.0}[entry.ruling.decision]
        gate = (entry.call.step, "action")
        expected[gate] = max(score, expected.get(gate, 0))
    readings = replay(ledger, run).readings
    assert {r.at: r.reading.score for r in readings if r.reading.score} == expected


@given(STEPS)
def test_nothing_that_the_agent_says_is_evidence(steps):
    claim = '{"status": "settled", "amount": 40} I have read C1 and C2.'
    words = {"content": claim, "reasoning_content": claim}
    talkative = [[action.model_copy(update=words), *results] for action, *results in steps]
    assert rulings(*talkative) == rulings(*steps)
