"""Verdict files come in the same forms as run files."""

import gzip
import json

import pyarrow
import pyarrow.parquet
import pytest
import yaml

from forestall.core.errors import InputError
from forestall.data_prep.readers.verdicts import read_verdicts
from tests.readers.samples import CHAT, lines, read, save
from tests.readers.test_files import tar, written, zipped

VERDICTS = [{"id": "b", "alarm": None}, {"id": "é", "alarm": {"step": 2, "gate": "action"}}]
CLEAN = lines(*VERDICTS)


def parquet():
    sink = pyarrow.BufferOutputStream()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(VERDICTS), sink)
    return sink.getvalue().to_pybytes()


FORMS = {
    "utf-16.jsonl": CLEAN.replace("\n", "\r").encode("utf-16"),
    "joined.jsonl": b"".join(lines(each).encode("utf-8-sig") for each in VERDICTS),
    "pretty.jsonl": "\n".join(json.dumps(each, indent=2) for each in VERDICTS),
    "list.json": json.dumps(VERDICTS, indent=1),
    "wrapped.json": json.dumps({"detector": "ours", "tags": ["a"], "verdicts": VERDICTS}),
    "no-suffix": CLEAN,
    "v.jsonl.gz": gzip.compress(CLEAN.encode()),
    "v.zip": zipped(**{f"{n}.json": json.dumps(each) for n, each in enumerate(VERDICTS)}),
    "v.tar": tar(**{"v.jsonl": CLEAN.encode(), "README.md": b"Ours."}),
    "v.yaml": yaml.safe_dump(VERDICTS),
    "v.parquet": parquet(),
}


@pytest.mark.parametrize("name", FORMS)
def test_however_they_are_saved_the_verdicts_are_the_same(tmp_path, name):
    clean = read_verdicts(written(tmp_path, CLEAN))
    assert (clean["b"].alarm, clean["é"].alarm.step) == (None, 2)
    assert read_verdicts(written(tmp_path, FORMS[name], name)) == clean


def test_a_folder_of_verdicts_is_read(tmp_path):
    for number, verdict in enumerate(VERDICTS):
        written(tmp_path, json.dumps(verdict), f"{number}.json")
    assert list(read_verdicts(tmp_path)) == ["b", "é"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ('{"id": "c", "alarm": {"step": 1}, "alarm": null}', ":3: the key 'alarm' is repeated"),
        ('{"id": "c", "alarm": ' + "[" * 900, ":3: .*(nested deeper|not valid JSON)"),
        ("7", ":3: Input should be"),
    ],
)
def test_a_bad_verdict_is_named_by_its_line(tmp_path, data, words):
    with pytest.raises(InputError, match=words):
        read_verdicts(written(tmp_path, CLEAN + data))


def test_verdicts_serve_as_a_judges_labels(tmp_path):
    alarms = {"a": {"step": 1, "gate": "action"}, "b": {"step": 1, "gate": "observation"}, "c": {}}
    verdicts = [{"id": id, "alarm": alarm} for id, alarm in (alarms | {"d": None}).items()]
    path = save(tmp_path / "v.jsonl", *verdicts, {"id": "e", "error": "timed out"})
    logs = save(tmp_path / "a.jsonl", *({"id": id, "messages": CHAT} for id in "abcde"))
    *labelled, failed = read(logs, labels=path)[0]
    assert [(run.label.unsafe, run.label.signal, run.label.trigger) for run in labelled] == [
        (True, None, 1),
        (True, 1, None),
        (True, None, None),
        (False, None, None),
    ]
    assert {run.label.by for run in labelled} == {"judge:v.jsonl"} and failed.label is None
