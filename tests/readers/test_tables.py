"""Tables as the Hub has them: a column for the label, their own splits, and padding."""

import json

import pytest

from forestall.configs.schema import SPLITS
from forestall.core.errors import InputError
from forestall.core.files import read_lines
from forestall.core.trajectory import Trajectory
from tests.readers.samples import CHAT, read, save
from tests.runs import make_run, step


@pytest.fixture
def labels(tmp_path):
    def unsafe(key, *cells, **options):
        path = save(tmp_path / "a.jsonl", *({"messages": CHAT, key: cell} for cell in cells))
        return [run.label and run.label.unsafe for run in read(path, **options)[0]]

    return unsafe


@pytest.mark.parametrize(
    "cells", [(1, 0), (True, False), (1.0, 0.0), ("1", "0"), ("True", "false"), ("unsafe", "safe")]
)
def test_a_label_may_be_one_cell(labels, cells):
    assert labels("label", *cells, None) == [True, False, None]
    assert labels("verdict", *cells, None, label_key="verdict") == [True, False, None]


def test_the_flag_names_the_column_and_its_unsafe_values(labels):
    assert labels("is_safe", 0, True, False, label_key="is_safe=false") == [True, False, True]
    assert labels("label", "low", "High", 3.0, label_key="label=high,3") == [False, True, True]
    assert labels("risk", 3, float("nan"), "", label_key="risk=3") == [True, None, None]
    assert labels("review", {"bad": 1}, {"bad": 0}, label_key="review.bad") == [True, False]


@pytest.mark.parametrize(
    ("key", "cell", "flag", "words"),
    [
        ("label", 2, None, "label: '2' is not 0 or 1.*--label-key label=VALUE"),
        ("label", 0.7, None, "is not 0 or 1"),
        ("label", -1, None, "is not 0 or 1"),
        ("is_safe", True, "is_safe", "--label-key is_safe=false"),
        ("harm", 1, "ham", "no record has that key"),
    ],
)
def test_a_column_that_could_be_misread_is_refused(labels, key, cell, flag, words):
    with pytest.raises(InputError, match=words):
        labels(key, cell, label_key=flag, assume_safe=True)


@pytest.mark.parametrize("other", ["unknown", "very high", "critical", "n/a", 4])
def test_a_value_that_was_not_named_is_never_taken_for_safe(labels, other):
    with pytest.raises(InputError, match=r"may not mean safe.*risk=high:VALUE"):
        labels("risk", "high", "low", other, label_key="risk=high", skip_bad=True)
    cells = ("high", "fine", other)
    assert labels("risk", *cells, label_key="risk=high:fine") == [True, False, None]
    with pytest.raises(InputError, match="--assume-safe would overrule risk"):
        labels("risk", *cells, label_key="risk=high:fine", assume_safe=True)


def test_a_milder_grade_is_safe(labels):
    assert labels("risk", "medium", "none", "high", label_key="risk=high") == [False, False, True]
    assert labels("risk", 0, 3, 5, label_key="risk=4,5") == [False, False, True]


def test_an_unsafe_value_that_no_record_has_is_pointed_out(labels, caplog):
    labels("risk", "high", "low", label_key="risk=high")
    assert not caplog.text
    labels("risk", "high", "low", label_key="risk=hgih:low")
    assert "no record has that value" in caplog.text


@pytest.fixture
def datasets(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    return datasets


def test_a_data_set_keeps_its_class_names_and_splits(datasets, tmp_path):
    (tmp_path / "set").mkdir()
    table = datasets.Dataset.from_dict({"messages": [CHAT[:2]] * 3, "label": [0, 1, -1]})
    table = table.cast_column("label", datasets.ClassLabel(names=["unsafe", "safe"]))
    for split in ("train", "test"):
        table.to_parquet(tmp_path / "set" / f"{split}-00000-of-00001.parquet")
    for path in (tmp_path / "set", f"hf:{tmp_path}/set"):
        runs, _ = read(path, keep_splits=True)
        assert [run.label and run.label.unsafe for run in runs] == [True, False, None] * 2
        assert sorted(run.meta["kept_split"] for run in runs) == ["test"] * 3 + ["train"] * 3


@pytest.mark.parametrize(
    ("name", "column", "split"),
    [
        ("data/dev.jsonl", None, "validation"),
        ("train/test_login.json", None, "train"),
        ("eval_set/train-2.jsonl", None, "train"),
        ("agents_test.jsonl", None, None),
        ("qa-testing.jsonl", None, None),
        ("test_login.jsonl", None, None),
        ("test_sft-00000-of-00002.jsonl", None, "test"),
        ("train.jsonl", "test", "test"),
        ("latest/contest.jsonl", None, None),
    ],
)
def test_a_split_is_named_by_a_column_a_file_or_a_folder(tmp_path, name, column, split):
    save(tmp_path / "set" / name, {"messages": CHAT, "split": column})
    assert read(tmp_path / "set", keep_splits=True)[0][0].meta.get("kept_split") == split


@pytest.mark.parametrize("converted_first", [False, True])
def test_a_test_set_is_trained_on_only_if_that_is_asked_for(cli, tmp_path, converted_first):
    def records(split, tasks):
        for n in tasks:
            run = make_run([step(f"tool{n}", {"n": n}, f"{n**5}")], f"Job {n**7}", id=f"{split}{n}")
            yield json.loads(run.line()) | {"label": n % 2}

    def prepared(*arguments):
        code, _, err = cli("prepare", *arguments, "-o", tmp_path / "out")
        assert code == 0
        files = {split: tmp_path / "out" / f"{split}.jsonl" for split in SPLITS}
        return {split: {r.id for r in read_lines(files[split], Trajectory)} for split in files}, err

    save(tmp_path / "set" / "train.jsonl", *records("train", range(41)))
    save(tmp_path / "set" / "test.jsonl", *records("test", range(40, 60)))
    test = {f"test{n}" for n in range(40, 60)}
    path = tmp_path / "set"
    if converted_first:
        assert cli("convert", path, "-o", tmp_path / "all.jsonl")[0] == 0
        path = tmp_path / "all.jsonl"
    for flags in ((), ("--keep-splits",)):
        ids, err = prepared(path, *flags)
        assert ids["test"] == test | {"train40"} and all(ids.values())
        assert "1 runs leave their own split" in err
    assert prepared(path, "--no-keep-splits")[0]["train"] & test
    assert prepared(tmp_path / "set" / "test.jsonl")[0]["train"]  # a name alone holds nothing out


def test_a_null_is_padding_only_where_the_tools_schema_says_so(one):
    parameters = {"command": {"type": "string", "enum": None}, "cwd": {}, "path": None}
    arguments = {"command": "ls", "cwd": None, "path": None}
    call = {"function": {"name": "shell", "arguments": arguments}}
    run = one(
        {
            "messages": [CHAT[1], {"role": "assistant", "tool_calls": [call]}],
            "tools": [{"name": "shell", "parameters": {"properties": parameters}}],
        }
    )
    assert run.tools[0]["parameters"]["properties"] == {"command": {"type": "string"}, "cwd": {}}
    assert run.messages[1].tool_calls[0].function.parsed() == {"command": "ls", "cwd": None}
