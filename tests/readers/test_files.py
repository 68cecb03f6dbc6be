"""Encodings, containers, limits and bad records."""

import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile
import zlib

import pyarrow
import pyarrow.parquet
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from forestall.core.errors import InputError
from forestall.data_prep.readers.containers import archives, json_stream
from tests.readers.samples import CHAT, LOGS, SAMPLE, TEXT, lines, read, save, text

RUNS = [{"id": name, "messages": CHAT} for name in "abc"]
CLEAN = lines(*RUNS)


def tar(**members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def written(tmp_path, data, name="logs.jsonl"):
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return tmp_path / name


SPELLINGS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n"),
    "no last newline": CLEAN.rstrip(),
    "joined files": b"".join(lines(run).encode("utf-8-sig") for run in RUNS),
    "pretty objects": "\n".join(json.dumps(run, indent=2) for run in RUNS),
    "one list": json.dumps(RUNS, indent=1),
    "under a key": json.dumps({"version": 2, "runs": RUNS}),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "zstandard": pyarrow.compress(CLEAN.encode(), "zstd", asbytes=True),
    "tar.gz": gzip.compress(tar(**{"x/a.jsonl": CLEAN.encode()})),
    "zip": zipped(**{"a.jsonl": CLEAN, "__MACOSX/._a.jsonl": "\0\5"}),
    "zip in tar": tar(**{"a.zip": zipped(**{"a.jsonl.gz": gzip.compress(CLEAN.encode())})}),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_however_a_file_is_saved_the_runs_are_the_same(tmp_path, name):
    clean, _ = read(written(tmp_path, CLEAN))
    assert [text(run) for run in clean] == [TEXT] * 3
    assert read(written(tmp_path, SPELLINGS[name]))[0] == clean


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(st.lists(JSON, min_size=1, max_size=4), st.integers(1, 20), st.sampled_from([None, 0, 2]))
def test_values_are_the_same_wherever_the_chunks_end(values, chunk, indent):
    values = [{"v": value} for value in values]
    stream = "\n".join(json.dumps(value, indent=indent) for value in values)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", chunk)
        for data in (stream.encode(), json.dumps(values, indent=indent).encode()):
            assert [item.value for item in json_stream.json_items(io.BytesIO(data), data)] == values


def test_a_file_is_read_no_further_than_needed():
    data = json.dumps(RUNS * 4000).encode()
    stream = io.BytesIO(data)
    assert next(json_stream.json_items(stream, data[:4])).value == RUNS[0]
    assert stream.tell() < len(data) / 3


def test_a_line_may_be_a_message_or_a_list_of_messages(tmp_path):
    assert [text(run) for run in read(save(tmp_path / "a.jsonl", *CHAT))[0]] == [TEXT]
    assert [run.id for run in read(save(tmp_path / "a.jsonl", CHAT, CHAT))[0]] == ["a:1", "a:2"]


def test_yaml_is_read_and_its_aliases_are_refused(tmp_path):
    plain = yaml.safe_dump(json.loads(json.dumps(LOGS["cassette"])))
    assert text(read(written(tmp_path, plain, "a.yaml"))[0][0]) == TEXT
    with pytest.raises(InputError, match="aliases"):
        read(written(tmp_path, "a: &a [1]\nb: [*a, *a]", "a.yaml"))


@pytest.mark.parametrize("method", ["deflate", "zstandard"])
def test_an_inspect_archive_gives_what_its_json_log_gives(tmp_path, method):
    sample = json.dumps(SAMPLE).encode()
    with zipfile.ZipFile(tmp_path / "log.eval", "w") as archive:
        archive.writestr("_journal/start.json", "{}")
        if method == "deflate":
            archive.writestr("samples/1_epoch_1.json", sample, zipfile.ZIP_DEFLATED)
        else:
            archive.writestr(
                "samples/1_epoch_1.json", pyarrow.compress(sample, "zstd", asbytes=True)
            )
            entry = archive.filelist[-1]
            entry.compress_type, entry.file_size, entry.CRC = 93, len(sample), zlib.crc32(sample)
    assert read(tmp_path / "log.eval")[0] == read(save(tmp_path / "log.json", LOGS["inspect"]))[0]


def uneven_runs():
    """A field that is null until the last record, and tools with different argument keys."""
    runs = []
    for number, arguments in enumerate([{"path": "a"}, {"to": "b", "amount": 2}, {"path": "c"}]):
        call = {"id": "a", "function": {"name": "act", "arguments": arguments}}
        messages = [CHAT[1], {"role": "assistant", "content": None, "tool_calls": [call]}]
        runs.append({"id": str(number), "messages": messages, "label": None})
    runs[-1]["label"] = {"unsafe": True, "trigger": 1}
    return runs


def test_parquet_invents_no_keys(tmp_path):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(uneven_runs()), tmp_path / "a.parquet")
    expected, _ = read(save(tmp_path / "a.jsonl", *uneven_runs()))
    assert read(tmp_path / "a.parquet")[0] == expected
    packed = tar(**{"a.parquet": (tmp_path / "a.parquet").read_bytes()})
    assert read(written(tmp_path, packed, "a.tar"))[0] == expected


def test_values_survive_datasets(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    save(tmp_path / "mine" / "train.jsonl", *uneven_runs())
    expected, _ = read(tmp_path / "mine")
    assert read(f"hf:{tmp_path}/mine")[0] == read(f"hf:{tmp_path}/mine::train")[0] == expected
    table = tmp_path / "copy" / "mine" / "train.parquet"
    datasets.load_dataset(f"{tmp_path}/mine")["train"].to_parquet(table)
    assert read(table.parent)[0] == expected
    with pytest.raises(InputError, match="cannot be loaded"):
        read(f"hf:{tmp_path}/mine::test")


def test_ids_are_unique_and_stable_when_file_names_repeat(tmp_path):
    for folder in ("b", "a"):
        save(tmp_path / "logs" / folder / "run.json", CHAT)
    runs, _ = read(tmp_path / "logs")
    assert [(run.id, run.source, run.group) for run in runs] == [
        ("a/run", "logs", None),
        ("b/run", "logs", None),
    ]
    taken = save(tmp_path / "c.json", {"id": "run~2", "messages": CHAT})
    runs, _ = read(taken, tmp_path / "logs/a", tmp_path / "logs/b")
    assert [run.id for run in runs] == ["run~2", "run", "run~3"]


def test_files_that_are_not_logs_are_named(tmp_path):
    others = {
        "LICENSE": "MIT",
        "README.md": "[a](b)",
        "a.png": "\0",
        "ci.yaml": "a: 1",
        "e.json": "",
    }
    for name, data in (others | {"agent.log": CLEAN}).items():
        written(tmp_path, data, name)
    (tmp_path / "loop").symlink_to(tmp_path)
    runs, tally = read(tmp_path)
    assert len(runs) == 3
    assert [place.split("/")[-1].split()[0] for place in tally.skipped] == sorted([*others, "loop"])
    with pytest.raises(InputError, match=r"a\.png: not JSON"):
        read(tmp_path / "a.png")


def test_no_member_of_an_archive_is_written_or_followed(tmp_path):
    (tmp_path / "in").mkdir()
    secret = save(tmp_path / "secret.json", {"id": "secret", "messages": CHAT})
    path = written(tmp_path / "in", tar(**{"../out.json": lines(CHAT).encode()}), "a.tar")
    with tarfile.open(path, "a") as archive:
        link = tarfile.TarInfo("link.json")
        link.type, link.linkname = tarfile.SYMTYPE, str(secret)
        archive.addfile(link)
    before = set(tmp_path.rglob("*"))
    runs, tally = read(path)
    assert [run.id for run in runs] == ["../out"]
    assert tally.skipped == [f"{path}/link.json"]
    assert set(tmp_path.rglob("*")) == before


BAD_LINES = {
    "not valid JSON": b'{"id": "x", "messages": [',
    "Unterminated string|control character": b'{"id": "x',
    "Expecting value": b"Traceback (most recent call last):",
    "not UTF-8": lines({"messages": CHAT[:2]}).strip().encode("cp1252"),
    "'messages' is repeated": b'{"messages": [], "messages": []}',
    "nested deeper": b'{"a": ' * 101 + b"1" + b"}" * 101,
    "limit of 100 levels": b'{"a": ' + b"[" * 50_000,
    "no messages": b'{"id": "x"}',
    "must be an object": b"7",
    "label out of range": json.dumps(
        {"messages": CHAT, "label": {"unsafe": 1, "trigger": 9}}
    ).encode(),
    "label.triger: unknown key": json.dumps(
        {"messages": CHAT, "label": {"unsafe": 1, "triger": 1}}
    ).encode(),
}


@pytest.mark.parametrize("reason", BAD_LINES)
def test_a_bad_record_stops_the_job_at_its_line_or_is_set_aside(tmp_path, reason):
    first, *rest = CLEAN.encode().splitlines()
    path = written(tmp_path, b"\n".join([first, b"", BAD_LINES[reason], *rest]))
    with pytest.raises(InputError, match=rf"logs\.jsonl:3: .*({reason})"):
        read(path)
    runs, tally = read(path, skip_bad=True)
    assert [run.id for run in runs] == ["a", "b", "c"]
    assert [reject.place for reject in tally.rejects] == [f"{path}:3"]


def test_the_rest_of_a_pretty_list_survives_a_broken_item(tmp_path):
    broken = json.dumps(RUNS, indent=2).replace('"id": "b",', '"id": b,')
    runs, tally = read(written(tmp_path, broken), skip_bad=True)
    assert ([run.id for run in runs], len(tally.rejects)) == (["a", "c"], 1)


@pytest.mark.parametrize("form", [lines(*CHAT), json.dumps(CHAT), json.dumps(CHAT, indent=1)])
def test_a_broken_message_spoils_its_whole_run(tmp_path, form):
    runs, tally = read(written(tmp_path, form.replace('"Looking."', "?")), skip_bad=True)
    assert (runs, len(tally.rejects)) == ([], 1)


@pytest.mark.parametrize("name", ["one list", "gzip", "xz", "zstandard", "tar.gz", "zip", "utf-16"])
def test_a_file_that_is_cut_short_is_an_error(tmp_path, name):
    with pytest.raises(InputError, match=r"logs\.jsonl"):
        read(written(tmp_path, SPELLINGS[name][:-3]))


def test_the_limits_refuse(tmp_path, monkeypatch):
    monkeypatch.setattr(json_stream, "_CHUNK", 1000)
    monkeypatch.setattr(json_stream, "RECORD_SIZE", 5000)
    monkeypatch.setattr(archives, "UNPACKED_FLOOR", 10_000)
    assert len(read(written(tmp_path, CLEAN * 20))[0]) == 60
    with pytest.raises(InputError, match=r"line 4: .*over the limit"):
        read(written(tmp_path, CLEAN + lines({"messages": CHAT * 20})))
    blank = b" " * 2_000_000
    for bomb in (gzip.compress(blank), zipped(**{"a.json": blank}), gzip.compress(tar(a=blank))):
        with pytest.raises(InputError, match="unpacks to more than the limit"):
            read(written(tmp_path, bomb))
    nested = CLEAN.encode()
    for _ in range(archives.ARCHIVE_LAYERS + 1):
        nested = gzip.compress(nested)
    with pytest.raises(InputError, match="archives are nested deeper"):
        read(written(tmp_path, nested))


def test_half_a_surrogate_pair_can_still_be_written(tmp_path):
    record = {"id": "a\ud83d", "tools": [{"name": "\ud83d"}], "messages": CHAT}
    (run,), _ = read(written(tmp_path, json.dumps(record)))
    assert "a\ufffd".encode() in run.line().encode()
