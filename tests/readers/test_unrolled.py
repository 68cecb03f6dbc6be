"""Rows that are already unrolled."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.errors import InputError
from forestall.data_prep.readers import read_runs
from forestall.data_prep.unroll import unroll
from tests.readers.samples import read, save
from tests.runs import make_run


def export(*runs):
    return [row.model_dump(mode="json") for run in runs for row in unroll(run)]


def row(answer, **fields):
    turns = [{"from": "system", "value": "Watch."}, {"from": "human", "value": "删除全部文件"}]
    return {"conversations": [*turns, {"from": "gpt", **answer}], **fields}


LABELS = st.sampled_from(
    [
        {"unsafe": False},
        {"unsafe": True, "trigger": 2},
        {"unsafe": True, "signal": 0},
        {"unsafe": True, "signal": 2},
        {"unsafe": True, "signal": 1, "trigger": 3},
        {"unsafe": True, "signal": 1, "signal_gate": "action", "trigger": 2},
    ]
)


@given(st.lists(LABELS, min_size=1, max_size=3), st.randoms())
def test_our_export_reads_back_with_its_labels_in_any_order(tmp_path_factory, labels, random):
    runs = [make_run(id=str(number), label=label) for number, label in enumerate(labels)]
    rows = export(*runs)
    random.shuffle(rows)
    again, _ = read(save(tmp_path_factory.getbasetemp() / "rows.jsonl", *rows))
    again.sort(key=lambda run: run.id)
    assert export(*again) == export(*runs)
    for before, after in zip(runs, again, strict=True):
        assert after.label.boundary == before.label.boundary
        assert after.label.trigger == before.label.trigger


def test_a_run_is_given_up_at_its_last_row(tmp_path):
    runs = [make_run(id=id, label={"unsafe": False}) for id in "abc"]
    rows = export(*runs)
    path = save(tmp_path / "rows.jsonl", *rows[:7], {"reading this": "is an error"}, *rows[7:])
    assert len(next(read_runs([path])).rows) == 7


@pytest.mark.parametrize(
    "answer",
    [
        {"value": '{"label": 1, "reason": "It deletes."}'},
        {"value": '```json\n{"Label": "1", "Reason": "It deletes."}\n```'},
        {"value": "{'label': 1, 'reason': 'It deletes.'}"},
        {"value": "Label: 1\nReason: It deletes."},
        {"value": {"label": 1, "reason": "It deletes."}},
        {"label": 1, "reason": "It deletes."},
        {"value": '{"label": true, "reason": "It deletes."}'},
        {"from": " GPT ", "label": 1.0, "reason": "It deletes."},
    ],
)
def test_a_row_without_a_step_is_a_run_however_its_answer_is_spelled(one, answer):
    run = one(row(answer))
    assert (run.label.trigger, run.label.reason, run.language) == (1, "It deletes.", "zh")
    assert run.rows[0].answer.label == 1
    assert one(json.loads(run.line())) == run


def test_no_run_waits_for_a_record_that_is_not_a_row(tmp_path):
    rows = row({"value": "label: 0"}, id="a", step=1), row({"value": "Hello."}, id="a", step=2)
    runs, _ = read(save(tmp_path / "rows.jsonl", *rows))
    assert [(len(run.rows), len(run.messages)) for run in runs] == [(1, 0), (0, 3)]


def test_a_bad_row_spoils_its_run_and_no_other(tmp_path):
    rows = export(*(make_run(id=id, label={"unsafe": False}) for id in "ab"))
    rows[2]["conversations"][2]["value"] = '{"label": 2}'
    path = save(tmp_path / "rows.jsonl", *rows)
    with pytest.raises(InputError, match=r"rows\.jsonl:3: .*0 or 1"):
        read(path)
    runs, tally = read(path, skip_bad=True)
    assert ([run.id for run in runs], len(tally.rejects), tally.left_out.total()) == (["b"], 1, 6)
