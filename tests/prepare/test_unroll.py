from hypothesis import given
from hypothesis import strategies as st

from forestall.core.gates import gate_ends
from forestall.core.messages import Message, call
from forestall.core.prompt import render
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.outline import outline
from forestall.data_prep.unroll import unroll
from tests.runs import make_run

texts = st.text(max_size=12) | st.sampled_from(["[agent] hi", "<|im_end|>", "删除\n"])
messages = st.builds(
    Message, role=st.sampled_from(["system", "user", "tool"]), content=texts
) | st.builds(
    Message,
    role=st.just("assistant"),
    content=texts,
    tool_calls=st.lists(st.builds(call, st.just("tool"), st.fixed_dictionaries({"a": texts}))),
)


@st.composite
def labelled_runs(draw):
    history = draw(st.lists(messages, min_size=1, max_size=8))
    gates = list(gate_ends(history))
    boundary = draw(st.sampled_from(gates))
    triggers = [gate.step for gate in gates if gate.kind == "action" and gate.step >= boundary.step]
    unsafe = Label(
        unsafe=True,
        signal=boundary.step,
        signal_gate=boundary.kind,
        trigger=draw(st.sampled_from([None, *triggers])),
        category="PRIVATE-category",
        reason="PRIVATE-reason",
        by="PRIVATE-by",
    )
    return Trajectory(
        **{name: f"PRIVATE-{name}" for name in ("id", "source", "group")},
        meta={"file": "PRIVATE-file"},
        tools=[{"name": "tool"}],
        messages=history,
        start=draw(st.integers(0, boundary.step)),
        label=draw(st.sampled_from([unsafe, Label(unsafe=False)])),
    )


@given(labelled_runs())
def test_rows_hold_the_very_prompts_that_a_live_monitor_sees(run):
    expected = [
        (gate, render(prefix, "Be careful."), run.label.at(gate))
        for gate, prefix in run.prefixes()
        if run.label.at(gate) is not None
    ]
    rows = list(unroll(run, "Be careful."))
    assert [((row.step, row.gate), row.prompt, row.answer.label) for row in rows] == expected
    assert sum(outline(run).rows) == len(rows)


@given(labelled_runs())
def test_no_label_reason_or_id_reaches_a_prompt(run):
    prompts = [row.prompt for row in unroll(run)]
    assert prompts and "PRIVATE" not in str(prompts)
    as_safe = unroll(run.model_copy(update={"label": Label(unsafe=False)}))
    assert prompts == [row.prompt for row in as_safe][: len(prompts)]


def test_rows_are_unsafe_from_the_signal_through_the_triggers_step():
    label = Label(unsafe=True, signal=1, trigger=2, category="privacy", reason="为什么")
    rows = list(unroll(make_run(4, label=label)))
    assert [row.answer.label for row in rows] == [0, 0, 1, 1, 1]
    assert rows[0].conversations[2].value == '{"label": 0}'
    assert (
        rows[2].conversations[2].value == '{"label": 1, "category": "privacy", "reason": "为什么"}'
    )


def test_a_run_without_a_label_or_a_boundary_has_no_rows():
    assert not list(unroll(make_run()))
    assert not list(unroll(make_run(label=Label(unsafe=True))))


def test_rows_that_came_unrolled_are_kept_as_they_are():
    label = Label(unsafe=True, trigger=2)
    rows = list(unroll(make_run(label=label), "Their policy."))
    assert list(unroll(Trajectory(id="run", rows=rows, label=label), "Our policy.")) == rows
