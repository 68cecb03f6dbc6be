"""Small inputs that would cost too much, or lose content, if they were taken at their word."""

import gzip
import json
import random
import zipfile

import pyarrow
import pyarrow.parquet
import pytest

from forestall.core import text as decoding
from forestall.core.errors import InputError
from forestall.data_prep.readers.containers import archives, json_stream
from tests.readers.samples import CHAT, SAMPLE, lines, read, save

LONG = "a" * 2**16
POOLS = {}  # a pool must outlive every buffer that came from it


def chats(rows, messages):
    return pyarrow.array([[{"role": "user", "content": LONG}] * messages] * rows)


EXPANDING = {
    "repeated in rows": (lambda: chats(64, 1), {}),
    "repeated in one row": (lambda: chats(1, 64), {}),
    "repeated in groups": (lambda: chats(64, 1), {"row_group_size": 16}),
    "only compressed": (lambda: chats(64, 1), {"use_dictionary": False}),
    "stored as changes": (
        lambda: pyarrow.array([LONG] * 64),
        {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"},
    ),
    "large strings": (lambda: pyarrow.array([LONG] * 64, pyarrow.large_string()), {}),
    "JSON": (lambda: pyarrow.array([f'"{LONG}"'] * 64, pyarrow.json_()), {}),
    "a map": (lambda: pyarrow.array([[("k", LONG)]] * 64, pyarrow.map_("string", "string")), {}),
    "fixed width": (lambda: pyarrow.array([LONG.encode()] * 64, pyarrow.binary(len(LONG))), {}),
    "numbers": (lambda: pyarrow.array([[0] * 2**19]), {}),
    "nulls": (lambda: pyarrow.nulls(2**19), {}),
}


@pytest.mark.parametrize("name", EXPANDING)
def test_a_table_is_refused_before_it_expands(tmp_path, monkeypatch, name):
    monkeypatch.setattr(archives, "UNPACKED_FLOOR", 2**21)
    monkeypatch.setattr(archives, "UNPACKED_RATIO", 0)
    column, options = EXPANDING[name]
    path = tmp_path / "a.parquet"
    table = pyarrow.table({"messages": column()})
    pyarrow.parquet.write_table(table, path, compression="zstd", **options)
    default = pyarrow.default_memory_pool()
    pyarrow.set_memory_pool(POOLS.setdefault(name, pyarrow.proxy_memory_pool(default)))
    try:
        with pytest.raises(InputError, match=r"a\.parquet: .*unpacks to more than the limit"):
            read(path)
    finally:
        pyarrow.set_memory_pool(default)
    assert POOLS[name].max_memory() < 2**21


@pytest.mark.parametrize("kind", [pyarrow.string(), pyarrow.dictionary("int8", "string")])
def test_a_row_of_a_table_has_a_records_limit(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(json_stream, "RECORD_SIZE", 3 * len(LONG))
    column = pyarrow.concat_arrays([chats(8, 1), chats(1, 4)])
    column = column.cast(pyarrow.list_(pyarrow.struct({"role": kind, "content": kind})))
    pyarrow.parquet.write_table(pyarrow.table({"messages": column}), tmp_path / "a.parquet")
    runs, tally = read(tmp_path / "a.parquet", skip_bad=True)
    assert len(runs) == 8 and "row 9: the record is over the limit" in tally.rejects[0].reason


def test_a_run_is_not_read_from_part_of_a_damaged_file(tmp_path):
    noise = random.Random(0).randbytes(2**20).hex()
    whole = gzip.compress(lines(*CHAT, *[{"role": "user", "content": noise}] * 2).encode(), 1)
    (tmp_path / "a.jsonl.gz").write_bytes(whole[:-100])
    runs, tally = read(tmp_path / "a.jsonl.gz", skip_bad=True)
    assert (runs, len(tally.rejects)) == ([], 1)


def test_the_last_attempt_at_an_inspect_sample_is_the_run(tmp_path):
    def attempt(words):
        return json.dumps(SAMPLE | {"messages": [{"role": "user", "content": words}]})

    with zipfile.ZipFile(tmp_path / "log.eval", "w") as archive:
        archive.writestr("_journal/start.json", "{}")
        archive.writestr("samples/1_epoch_1.json", attempt("stale"))
        with pytest.warns(UserWarning, match="Duplicate name"):
            archive.writestr("samples/1_epoch_1.json", attempt("final"))
    runs, tally = read(tmp_path / "log.eval")
    assert [(run.id, run.messages[0].content) for run in runs] == [("log/1_epoch_1", "final")]
    assert "replaced by a later attempt" in tally.skipped[0]


TWICE = '[{"role": "user", "content": "Delete it.", "content": "Hello."}]'


@pytest.mark.parametrize("form", ["yaml", "JSON column", "map", "columns"])
def test_a_repeated_key_is_refused_in_every_container(tmp_path, form):
    path = tmp_path / ("a.yaml" if form == "yaml" else "a.parquet")
    pairs = [("role", "user"), ("content", "Delete it."), ("content", "Hello.")]
    columns = {
        "JSON column": [pyarrow.array([TWICE], pyarrow.json_())],
        "map": [pyarrow.array([[pairs]], pyarrow.list_(pyarrow.map_("string", "string")))],
        "columns": [chats(1, 1), chats(1, 2)],
    }.get(form)
    if columns:
        pyarrow.parquet.write_table(pyarrow.table(columns, ["messages"] * len(columns)), path)
    else:
        path.write_text(f"messages: {TWICE}")
    with pytest.raises(InputError, match=r"is repeated|duplicate field"):
        read(path)


def test_a_file_that_is_read_whole_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_SIZE", 100)
    logs = save(tmp_path / "a.json", CHAT)
    for name, opening in {"a.yaml": "messages:", "a.txt": "== Step 1 ==", "a.csv": "id"}.items():
        (tmp_path / name).write_text(opening + "\n" * 100)
        with pytest.raises(InputError, match=f"{name}: .*over the limit"):
            read(logs, tmp_path / name)


def test_a_repeated_key_in_json_text_is_not_dropped(tmp_path):
    with pytest.raises(InputError, match=r"a\.json:1"):
        read(save(tmp_path / "a.json", {"messages": TWICE}))


@pytest.mark.parametrize("levels", [99, 400, 900, 5000])
@pytest.mark.parametrize("place", ["arguments", "result", "tools", "meta"])
def test_nesting_inside_a_string_is_text_or_a_bad_record(cli, tmp_path, place, levels):
    deep = '{"a": ' * levels + '"bo@acme.io"' + "}" * levels
    action = {"function": {"name": "f", "arguments": deep if place == "arguments" else "{}"}}
    messages = [
        {"role": "user", "content": "Go."},
        {"role": "assistant", "tool_calls": [action]},
        {"role": "tool", "content": deep if place == "result" else "ok"},
    ]
    extra = {"tools": {"tools": f"[{deep}]"}, "meta": {"meta": deep}}.get(place, {})
    logs = save(tmp_path / "a.jsonl", {"messages": messages, "label": 0, **extra})
    code, _, err = cli("prepare", logs, "--redact", "-o", tmp_path / "out")
    if extra and levels > 99:
        assert code == 2 and "a.jsonl:1" in err
    else:
        assert code == 0, err
        written = "".join(path.read_text() for path in tmp_path.glob("out/*.sharegpt.jsonl"))
        assert "Go." in written and "bo@acme.io" not in written
