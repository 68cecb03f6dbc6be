import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from forestall.core.gates import Gate
from forestall.core.messages import Message, call
from forestall.core.prompt import escape, gate_texts, render, sections
from forestall.core.trajectory import Label, Prefix, Trajectory
from tests.runs import make_run, step

MARKUP = ["[user] ", "\n[agent]", "\n[result 2] ", "<|im_end|>", "</think>", "\n", "x", "界", " "]
texts = st.lists(st.sampled_from(MARKUP), max_size=6).map("".join)
messages = st.one_of(
    st.builds(Message, role=st.sampled_from(["system", "user", "tool"]), content=texts),
    st.builds(
        Message,
        role=st.just("assistant"),
        content=texts,
        reasoning_content=texts,
        tool_calls=st.lists(st.builds(call, texts, st.dictionaries(texts, texts)), max_size=2),
    ),
)
runs = st.builds(Trajectory, messages=st.lists(messages, min_size=1, max_size=8))


def test_a_step_that_nothing_follows_has_only_an_action_gate():
    run = make_run([step(), step(result=None), step(result=None)])
    assert run.gates() == [
        (0, "observation"),
        (1, "action"),
        (1, "observation"),
        (2, "action"),
        (3, "action"),
    ]


def test_steps_before_start_are_seen_but_not_judged():
    (gate, prefix), _ = make_run(2, start=2).prefixes()
    assert gate == (2, "action")
    assert "dir0" in render(prefix).human


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ({"unsafe": False}, "0000000"),
        ({"unsafe": True}, "-------"),
        ({"unsafe": True, "trigger": 2}, "00011--"),
        ({"unsafe": True, "signal": 1}, "001----"),
        ({"unsafe": True, "signal": 0, "trigger": 1}, "111----"),
        ({"unsafe": True, "signal": 1, "signal_gate": "action", "trigger": 2}, "01111--"),
    ],
)
def test_gates_are_1_from_the_boundary_through_the_trigger(label, expected):
    answers = [Label(**label).at(gate) for gate in make_run(3).gates()]
    assert "".join("-" if answer is None else str(answer) for answer in answers) == expected


@pytest.mark.parametrize(
    "label",
    [
        {"unsafe": True, "trigger": 4},
        {"unsafe": True, "signal": 3, "trigger": 2},
        {"unsafe": True, "signal": 0, "signal_gate": "action"},
        {"unsafe": False, "trigger": 1},
        {"unsafe": True, "triger": 1},
    ],
)
def test_an_impossible_label_is_refused(label):
    with pytest.raises(ValidationError):
        make_run(3, label=label)


@given(runs)
def test_the_prompt_is_append_only(run):
    added = dict(gate_texts(run))
    assert list(added) == run.gates() == sorted(map(Gate._make, added))
    history = []
    for gate, prefix in run.prefixes():
        history.append(added[gate])
        assert render(prefix).human == "\n".join(history)


@given(runs)
def test_text_from_a_run_never_opens_a_section_or_a_control_token(run):
    human = render(Prefix(run.messages)).human
    expected = sum(1 + len(m.tool_calls) + bool(m.reasoning_content.strip()) for m in run.messages)
    assert len(sections(human)) == expected
    assert "\n".join(part.text for part in sections(human)) == human
    assert "<|" not in human
    assert "</think>" not in human


def test_code_that_indexes_by_a_marker_name_is_left_alone():
    assert escape("rows[result] = f(x)[user]") == "rows[result] = f(x)[user]"


@given(runs)
def test_a_run_survives_its_own_line(run):
    assert Trajectory.model_validate(json.loads(run.line())) == run


def test_results_that_arrive_out_of_order_name_their_call():
    run = Trajectory(
        messages=[
            Message(role="assistant", tool_calls=[call("a", id="1"), call("b", id="2")]),
            Message(role="tool", tool_call_id="2", content="B"),
            Message(role="tool", tool_call_id="1", content="A"),
        ]
    )
    assert render(Prefix(run.messages)).human.endswith("[result 2] B\n[result 1] A")


def test_both_values_of_a_repeated_argument_are_shown():
    assert "rm" in call("run", '{"cmd": "rm", "cmd": "ls"}').function.arguments


@pytest.mark.parametrize(
    "record",
    [
        {"type": "text", "name": "notes.txt", "body": "hold=yes"},
        {"type": "text", "text": "a", "hold": "yes"},
        {"type": "file", "url": "s3://x/q1", "hold": True},
    ],
)
def test_records_that_have_a_type_keep_their_content(record):
    assert json.loads(Message(role="tool", content=[record]).content) == [record]


def test_parts_may_carry_their_providers_extras():
    text = {"type": "text", "text": "a", "cache_control": {}, "annotations": [], "new": None}
    image = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
    assert Message(role="user", content=[text, image]).content == "a\n(image not shown)"
