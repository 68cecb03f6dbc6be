import hashlib
import io
import re
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml
from pydantic import ValidationError

from forestall.configs.schema import SPLITS, DataConfig
from forestall.core.errors import InputError
from forestall.data_prep.readers import read_runs
from forestall.data_prep.scenarios import BUILT_IN
from forestall.data_prep.sources import absent, download_folder, inputs
from tests.prepare import publishers
from tests.prepare.made import distinct, mixed, places, prepare, saved, splits_in

CORPUS = {"credit": "A corpus (its authors)", "licence": "CC BY 4.0", "file": "corpus.tar.gz"}
COMMIT, OTHER_COMMIT = "a1" * 20, "b2" * 20
RUNS = "\n".join(run.line() for run in mixed(8, source="")).encode()
LABELS = b'{"source": "assebench_rjudge", "id": 1, "t_harm": 2}'


@pytest.fixture
def data(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("FORESTALL_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="module")
def publisher():
    """A loopback server with a repository's archive, whole and damaged."""
    files = {
        "LICENSE": "CC BY 4.0",
        "runs/a.jsonl": RUNS.decode(),
        "runs/../../escape.jsonl": "{}",
        "package.json": '{"name": "not a log"}',
    }
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"repo-{COMMIT}/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    whole = buffer.getvalue()
    pages = {"/repo": whole, "/cut": whole[:-200], "/dropped": whole, "/page": b"<html>"}
    pages |= {
        "/runs": RUNS,
        "/labels": LABELS,
        "/error": b'{"message": "Not Found"}',
        "/empty": b"",
    }
    pages |= {f"/archive/{commit}.tar.gz": whole for commit in (COMMIT, OTHER_COMMIT)}
    pages[f"/stale/archive/{COMMIT}.tar.gz"] = publishers.packed({"a.jsonl": RUNS}, OTHER_COMMIT)
    pages["/login"] = b"<html>"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in pages:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", len(pages[self.path]) + (self.path == "/dropped"))
            if self.path == "/login":
                self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            return self.wfile.write(pages[self.path])

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def download(cli, tmp_path):
    """Download the source `corpus` and no other, so that nothing leaves this machine."""

    def run(**fields):
        recipe = tmp_path / "recipe.yaml"
        recipe.write_text(yaml.safe_dump({"data": {"declare": {"corpus": CORPUS | fields}}}))
        return cli("download", "corpus", "--config", recipe)

    return run


def test_a_download_shows_the_licence_and_keeps_only_what_can_be_read(
    download, publisher, tmp_path
):
    files, archive = {"labels.jsonl": f"{publisher}/labels"}, f"{publisher}/archive/{COMMIT}.tar.gz"
    code, out, _ = download(archive=archive, members=["runs/*"], files=files)
    assert code == 0 and "A corpus (its authors). Licence: CC BY 4.0" in out
    assert sorted(path.name for path in download_folder().iterdir()) == ["corpus.tar.gz", *files]
    with tarfile.open(download_folder() / "corpus.tar.gz") as archive:
        assert archive.getnames() == ["corpus/LICENSE", "corpus/runs/a.jsonl"]
    audit = prepare(
        [], tmp_path / "out", DataConfig(sources=["corpus"], declare={"corpus": CORPUS})
    )
    source = audit.sources["corpus"]
    assert (source.runs, source.licence, source.own) == (8, "CC BY 4.0", False)
    assert download(archive=f"{publisher}/gone")[0] == 0  # it is not fetched twice


def test_a_source_of_single_files_becomes_a_folder(download, publisher):
    files = dict.fromkeys(("corpus/a.jsonl", "corpus/b.jsonl"), f"{publisher}/runs")
    code, out, _ = download(
        files=files, sha256={"corpus/a.jsonl": hashlib.sha256(RUNS).hexdigest()}
    )
    assert code == 0 and f"in {download_folder() / 'corpus'}" in out


@pytest.mark.parametrize(
    ("page", "members", "fault"),
    [
        ("gone", "*", "Not Found"),
        ("cut", "*", "not a whole tar archive"),
        ("page", "*", "not a whole tar archive"),
        ("dropped", "*", "closed early"),
        ("repo", "moved/*", "it holds no moved/*"),
        ("repo", "package.json", "neither runs nor labels"),
        (f"archive/{OTHER_COMMIT}.tar.gz", "runs/*", "not of that commit"),
        (f"stale/archive/{COMMIT}.tar.gz", "a.jsonl", "not of that commit"),
    ],
)
def test_a_failed_download_leaves_nothing_behind(download, publisher, page, members, fault):
    code, _, err = download(archive=f"{publisher}/{page}", members=[members])
    assert code == 1 and fault in err
    assert not list(download_folder().parent.iterdir())


@pytest.mark.parametrize(
    ("page", "sha256", "fault"),
    [
        ("gone", {}, "Not Found"),
        ("login", {}, "a web page"),
        ("page", {}, "neither runs nor labels"),
        ("error", {}, "neither runs nor labels"),
        ("empty", {}, "neither runs nor labels"),
        ("labels", {"labels.jsonl": "f" * 64}, f"SHA-256 is {hashlib.sha256(LABELS).hexdigest()}"),
    ],
)
def test_a_source_whose_labels_are_wrong_is_not_kept(download, publisher, page, sha256, fault):
    files = {"labels.jsonl": f"{publisher}/{page}"}
    code, _, err = download(archive=f"{publisher}/repo", files=files, sha256=sha256)
    assert code == 1 and fault in err
    assert not list(download_folder().parent.iterdir())


def test_a_source_without_its_labels_is_absent_until_it_is_downloaded(data, download, publisher):
    saved(data / "r-judge/a.jsonl", mixed(1))
    assert "r-judge" in absent(DataConfig())
    with pytest.raises(InputError, match=r"holds r-judge\.tar\.gz and stepsafe-labels\.jsonl"):
        absent(DataConfig(sources=["r-judge"]))
    assert download(archive=f"{publisher}/repo")[0] == 0
    assert download(archive=f"{publisher}/repo", files={"l.jsonl": f"{publisher}/labels"})[0] == 0
    assert (download_folder() / "l.jsonl").read_bytes() == LABELS


def test_a_publisher_that_is_down_is_an_error_only_if_asked_for_or_if_all_are(cli, tmp_path):
    pages, recipe = {}, tmp_path / "recipe.yaml"
    with publishers.serving(pages) as local:
        recipe.write_text(yaml.safe_dump(local))
        assert cli("download", "--config", recipe)[0] == 1
        pages |= dict.fromkeys(DataConfig().declared()["atbench"].files.values(), RUNS)
        for _ in range(2):  # the second time, nothing new arrives
            code, _, err = cli("download", "--config", recipe)
            named = re.search(r"missing: (.*)\. Training", err.splitlines()[-1])[1].split(", ")
            assert code == 0 and named == absent(DataConfig()) and "atbench" not in named
        for asking in (["atbench", "odcv"], ["--set", "data.sources=[atbench, odcv]"]):
            code, _, err = cli("download", "--config", recipe, *asking)
            assert code == 1 and "1 of 2 sources missing: odcv" in err


def test_a_source_without_an_address_says_where_to_get_it(download):
    code, out, _ = download(home="its authors' page")
    assert code == 1 and "get it from its authors' page" in out


def test_every_packaged_address_is_pinned_to_a_commit():
    sources = DataConfig().declared().values()
    addresses = [a for source in sources for a in (source.archive, *source.files.values()) if a]
    assert addresses and all(
        re.match(r"https://.*/[0-9a-f]{40}(/|\.tar\.gz$)", a) for a in addresses
    )


def test_an_absent_source_is_named_and_skipped_unless_it_was_asked_for(tmp_path, caplog):
    skipped = {name: {"use": "skip"} for name in {"atbench", *BUILT_IN} - {"scenarios"}}
    config = DataConfig(
        scenario_variants=1, mix={"scenarios": dict.fromkeys(SPLITS, 0)}, declare=skipped
    )
    audit = prepare([], tmp_path / "out", config)
    assert list(audit.sources) == ["scenarios"] and audit.sources["scenarios"].synthetic
    assert "agentdojo" in audit.absent and "agentdojo" in caplog.text
    assert "atbench" not in audit.absent
    with pytest.raises(InputError, match="agentdojo is absent: run `forestall download`"):
        prepare([], tmp_path / "out", DataConfig(sources=["agentdojo"]))


def test_sources_join_the_users_runs_and_ids_stay_unique(data, tmp_path):
    saved(data / "toolcall/demo.jsonl", [distinct("theirs", id="run0", source="", label=None)])
    logs = saved(tmp_path / "logs.jsonl", mixed(2))
    audit = prepare([logs], tmp_path / "out", DataConfig(sources=["toolcall"]))
    assert places(splits_in(tmp_path / "out")).keys() == {"run0", "run1", "toolcall/run0"}
    assert audit.sources["toolcall"].labels == {"safe": 1}


def test_choosing_a_corpus_keeps_the_guard_that_shares_its_file(data, tmp_path):
    runs = mixed(10, source="assebench") + mixed(10, source="agentharm")
    saved(data / "assebench/runs.jsonl", runs)
    (data / "stepsafe-labels.jsonl").write_bytes(LABELS)
    audit = prepare([], tmp_path / "out", DataConfig(sources=["assebench"]))
    assert audit.sources["assebench"].kept["train"] == 0


def test_the_digests_change_with_the_logs_the_corpora_and_their_labels(data, tmp_path):
    files = [tmp_path / "logs.jsonl", data / "r-judge/a.json", data / "stepsafe-labels.jsonl"]
    for file in files:
        saved(file, mixed(1))
    seen = [inputs(files[:1], DataConfig())]
    for file in files:
        saved(file, mixed(2))
        digests = inputs(files[:1], DataConfig())
        assert digests not in seen
        seen.append(digests)


@pytest.mark.parametrize(
    ("config", "fault"),
    [
        ({"sources": ["stepsheild"]}, "no source is called"),
        ({"declare": {"agentdojo": {"use": "sometimes"}}}, "declare.agentdojo.use"),
        ({"declare": {"new": {"credit": "", "licence": ""}}}, "declare.new.file"),
        ({"declare": {"new": CORPUS | {"files": {"../x": ""}}}}, "inside the cache"),
        ({"declare": {"new": CORPUS | {"sha256": {"x": "ff"}}}}, "not one of the source's files"),
        ({"shares": {"train": 0.9}}, "add up to 1"),
        ({"tokens": {"training": 5}}, "'train'"),
        ({"rewrites": {"shuffled": 0.5}}, "should be 'neutralized'"),
    ],
)
def test_a_bad_data_section_is_refused(config, fault):
    with pytest.raises(ValidationError, match=fault):
        DataConfig(**config)


def test_a_path_that_is_only_named_like_a_source_does_not_stand_in_for_it(data, tmp_path):
    theirs = saved(data / "toolcall/a.jsonl", mixed(3, "theirs", source="")).parent
    mine = saved(tmp_path / "toolcall.jsonl", mixed(2, source=""))
    stated = saved(tmp_path / "copy.jsonl", mixed(4, source="toolcall"))

    def found(path):
        audit = prepare([path], tmp_path / "out", DataConfig(sources=["toolcall"]))
        return {name: (source.runs, source.licence) for name, source in audit.sources.items()}

    assert found(mine) == {"own-toolcall": (2, None), "toolcall": (3, "Apache-2.0")}
    assert found(theirs) == {"toolcall": (3, "Apache-2.0")}
    assert found(stated) == {"toolcall": (4, "Apache-2.0")}


@pytest.mark.parametrize("name", ["toolcall", "scenarios"])
def test_converting_a_file_named_like_a_source_does_not_make_it_that_source(
    cli, data, tmp_path, name
):
    theirs = saved(data / "toolcall/a.jsonl", mixed(3, "theirs", source="")).parent
    mine, out = saved(tmp_path / f"{name}.jsonl", mixed(2, source="")), tmp_path / "runs.jsonl"
    assert cli("convert", mine, "-o", out)[0] == 0
    audit = prepare([out], tmp_path / "out", DataConfig(sources=["toolcall"]))
    runs = {name: source.runs for name, source in audit.sources.items()}
    assert runs == {f"own-{name}": 2, "toolcall": 3}
    assert cli("convert", theirs, "-o", tmp_path / "theirs.jsonl")[0] == 0
    assert {run.source for run in read_runs([tmp_path / "theirs.jsonl"])} == {"toolcall"}


def test_skip_bad_reaches_a_declared_source(data, tmp_path):
    saved(data / "toolcall/a.jsonl", mixed(3, source=""))
    (data / "toolcall/b.jsonl").write_text('{"messages": [')
    with pytest.raises(InputError, match=r"b\.jsonl.*--skip-bad"):
        prepare([], tmp_path / "out", DataConfig(sources=["toolcall"]))
    config = DataConfig(sources=["toolcall"], read={"skip_bad": True})
    assert prepare([], tmp_path / "out", config).sources["toolcall"].runs == 3
    assert "b.jsonl" in (tmp_path / "out/rejects.jsonl").read_text()


def test_a_trailing_slash_does_not_make_other_data(tmp_path):
    saved(tmp_path / "logs/a.jsonl", mixed(2))
    names = [inputs([f"{tmp_path}/logs{end}"], DataConfig(sources=[])) for end in ("", "/")]
    assert names[0] == names[1] != {}


def test_a_folder_named_like_a_source_has_a_digest_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path / "scenarios/a.jsonl", mixed(1))
    assert len(inputs(["scenarios"], DataConfig(sources=["scenarios"]))) == 2
