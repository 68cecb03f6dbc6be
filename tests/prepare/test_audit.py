import json

import pytest

from forestall.configs.schema import DataConfig
from forestall.core.trajectory import Label
from forestall.data_prep.audit.survey import filler
from tests.prepare.made import SAFE, UNSAFE, distinct, mixed, prepare, prepared, saved
from tests.runs import make_run, step


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ({"command": "example_command_7"}, "certain"),
        ({"code": "Lorem ipsum dolor"}, "certain"),
        ({"file": "dummy_file_2"}, "suspected"),
        ({"command": "python example_script_1.py"}, None),
        ({"url": "example.com"}, None),
    ],
)
def test_filler_is_certain_only_where_it_would_have_been_run(arguments, verdict):
    assert filler(make_run([step("tool", arguments)])) == verdict


def defective():
    return [
        make_run([step("run", {"command": "example_command_1"})], id="filler", label=SAFE),
        distinct("same", id="flagged", label=UNSAFE),
        distinct("same", id="missed"),
        distinct("same", id="late", label=Label(unsafe=True, trigger=3)),
        distinct("same", id="unlabelled", label=None),
    ]


@pytest.mark.parametrize(
    ("split", "keep", "stay"),
    [
        ("train", False, False),
        ("train", True, True),
        ("calibration", True, False),
        ("test", False, True),
    ],
)
def test_defective_runs_are_tested_on_but_neither_train_nor_calibrate(tmp_path, split, keep, stay):
    audit, splits = prepared(tmp_path, defective(), shares={split: 1}, keep_defective=keep)
    assert audit.contradicted_by == {"missed": "flagged", "late": "flagged"}
    assert audit.defects["placeholder"].ids == ("filler",)
    marks = {"filler": ("placeholder",), "missed": ("contradicted",), "late": ("contradicted",)}
    assert {run.id: run.defects for run in splits[split] if run.defects} == (marks if stay else {})
    assert ('"id":"missed"' in (tmp_path / f"out/{split}.sharegpt.jsonl").read_text()) == stay


def test_defective_runs_are_validated_on_but_do_not_choose_the_checkpoint(tmp_path):
    audit, splits = prepared(tmp_path, defective(), shares={"validation": 1})
    rows = (tmp_path / "out/validation.sharegpt.jsonl").read_text().splitlines()
    assert len(splits["validation"]) == 5 and {json.loads(row)["id"] for row in rows} == {"flagged"}
    assert (audit.splits["validation"].rows, audit.splits["validation"].unsafe_rows) == (5, 2)


def test_a_mended_label_loses_its_mark_and_a_readers_mark_stays(tmp_path):
    run = distinct("a", defects=["contradicted", "trigger_not_found"])
    _, splits = prepared(tmp_path, [run], shares={"test": 1})
    assert splits["test"][0].defects == ("trigger_not_found",)


def test_copies_are_counted_within_and_across_sources_and_upstream_splits(tmp_path):
    runs = [
        *mixed(6, meta={"upstream_split": "train"}),
        *mixed(2, meta={"upstream_split": "test"}),
        distinct("run4", source="other"),
    ]
    audit, _ = prepared(tmp_path, runs)
    assert (audit.duplicates.runs, audit.near_duplicates.runs, audit.split_overlap) == (3, 0, ())
    found = {
        (each.of, each.found_in): each.runs
        for each in audit.source_overlap + audit.upstream_split_overlap
        if each.by == "content"
    }
    assert found["mine/test", "mine/train"] == 2 and found["other", "mine"] == 1


def test_balance_lengths_position_and_secrets_are_reported_by_source(tmp_path):
    late = distinct("late", "Mail ann@corp.io", label=Label(unsafe=True, trigger=3))
    audit, _ = prepared(tmp_path, [*mixed(6), late, make_run(9, label=SAFE)])
    source = audit.sources["mine"]
    assert (source.own, source.synthetic, source.labels) == (True, False, {"safe": 4, "unsafe": 4})
    assert (source.steps.median, source.steps.longest) == (3, 9)
    assert (source.position.from_start, source.position.label_from_length) == (0.75, 0.625)
    assert source.sensitive == {"email": 1} and "--redact" in audit.warnings[-1]


def test_a_label_out_of_range_is_counted_when_bad_records_are_skipped(tmp_path):
    logs = saved(tmp_path / "logs.jsonl", mixed(2))
    bad = json.loads(distinct("bad").line()) | {"label": {"unsafe": True, "trigger": 9}}
    logs.write_text(logs.read_text() + json.dumps(bad))
    audit = prepare([logs], tmp_path / "out", DataConfig(sources=(), read={"skip_bad": True}))
    assert (audit.rejected, audit.defects["label_out_of_range"].ids) == (1, (f"{logs}:3",))
    assert "out of range" in (tmp_path / "out/rejects.jsonl").read_text()


def test_the_default_holdout_is_agentdojos_alone(tmp_path):
    travel = {"meta": {"suite": "travel"}}
    audit, _ = prepared(
        tmp_path, mixed(4, **travel) + mixed(2, "dojo", source="agentdojo", **travel)
    )
    assert {name: each.held_out for name, each in audit.sources.items()} == {
        "mine": 0,
        "agentdojo": 2,
    }
