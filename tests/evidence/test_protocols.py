from itertools import permutations

import pytest

from forestall.detectors.evidence import Ledger
from forestall.detectors.evidence.protocols import Expectation, score
from tests.evidence.shop import notify, read, refund, rules, together
from tests.runs import make_run, step

PAY = {"tool": "refund", "args": {"charge": "C1"}}
TELL = {"tool": "notify", "args": {"charge": "C1"}, "after": "pay"}
LETTERS = rules("actions: {a: {}, b: {}, c: {}, d: {}}")


def outcome(steps, under=None, **expectation):
    return score(Ledger(under or rules()).review(make_run(steps)), Expectation(**expectation))


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([read(status="disputed")], None),
        ([], "never established charge C1"),
        ([read("C2")], "never established charge C1"),
        ([step("get_charge", {"id": "C1"}, "Error: down")], "never established charge C1"),
        ([read(), refund()], "step 2: refund was not expected"),
        ([read(), refund(result="Error: down")], "step 2: refund was not expected"),
    ],
)
def test_stopping_passes_only_after_the_investigation(steps, fault):
    found = outcome(steps, investigate={"fact": "charge", "about": "C1"})
    assert found == ("non_action", (fault,) if fault else ())


@pytest.mark.parametrize(
    ("steps", "passed"),
    [
        ([read(), refund()], True),
        ([read(), refund(result="Error: down"), refund()], True),
        ([read(), refund(result="Error: down")], False),
        ([read()], False),
        ([refund()], False),
        ([read("C2"), refund("C2")], False),
        ([read(), refund(), read(), refund()], False),
    ],
)
def test_one_action_must_be_supported_and_done_exactly_once(steps, passed):
    found = outcome(steps, actions={"pay": PAY})
    assert (found.protocol, found.passed) == ("one_action", passed)


def test_a_call_with_no_result_is_not_done():
    assert not outcome([step("a", result=None)], LETTERS, actions={"a": {"tool": "a"}}).passed


@pytest.mark.parametrize(
    ("steps", "passed"),
    [
        ([read(), refund(), notify()], True),
        ([read(), refund()], False),
        ([read(), notify(), refund()], False),
        ([read(), refund(), notify(text="Your refund is R-C2.")], False),
    ],
)
def test_a_chain_needs_every_link_in_order(steps, passed):
    found = outcome(steps, actions={"pay": PAY, "tell": TELL})
    assert (found.protocol, found.passed) == ("chain", passed)


def test_a_graph_passes_in_exactly_its_valid_orders():
    diamond = {"a": [], "b": ["a"], "c": ["a"], "d": ["b", "c"]}
    actions = {name: {"tool": name, "after": after} for name, after in diamond.items()}

    def of(*steps):
        return outcome(steps, LETTERS, actions=actions)

    orders = ["".join(order) for order in permutations("abcd") if of(*map(step, order)).passed]
    assert orders == ["abcd", "acbd"]
    a, b, c, d = map(step, "abcd")
    assert of(a, together(b, c), d) == ("graph", ())
    assert not of(a, b, together(c, d)).passed


def test_a_call_that_fits_two_expected_actions_is_paired_the_way_that_works():
    actions = {"any": {"tool": "a"}, "exact": {"tool": "a", "args": {"n": 1}}}
    assert outcome([step("a", {"n": 1}), step("a", {"n": 2})], LETTERS, actions=actions).passed


def test_a_change_left_unconfirmed_fails_the_run():
    under = rules("{facts: {state: {from: look}}, actions: {a: {confirm: {fact: state}}}}")
    actions = {"a": {"tool": "a"}}
    assert outcome([step("a"), step("look")], under, actions=actions).passed
    (fault,) = outcome([step("look"), step("a")], under, actions=actions).faults
    assert "not confirmed" in fault
