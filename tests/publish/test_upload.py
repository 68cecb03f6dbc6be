"""What reaches the Hub, and what must not, through the real client."""

import json
import shutil

import pytest

from tests.publish.conftest import BASE
from tests.publish.hub_stand_in import metadata

ADAPTER = {
    "README.md",
    "monitor.json",
    "adapter_config.json",
    "adapter_model.safetensors",
}
MERGED = {
    *("README.md", "monitor.json"),
    *("probes.json", "config.json", "generation_config.json", "model.safetensors"),
    *("tokenizer.json", "tokenizer_config.json", "chat_template.jinja"),
}


def names(hub, repo):
    return set(hub.repos[repo].files) - {".gitattributes"}


@pytest.mark.parametrize(("flags", "expected"), [((), ADAPTER), (("--merged",), MERGED)])
def test_only_the_monitor_goes_out_privately_and_with_no_local_path(
    hub, publish, monitor, tmp_path_factory, flags, expected
):
    repo = f"acme/only{len(flags)}"
    code, out, _ = publish(monitor.parent, repo, *flags)
    assert (code, out) == (0, f"{hub.url}/{repo}/commit/{hub.repos[repo].refs['main']}\n")
    assert hub.repos[repo].private
    assert names(hub, repo) == expected
    here = str(tmp_path_factory.getbasetemp()).encode()
    assert here in (monitor / "adapter_config.json").read_bytes()
    assert [name for name, data in hub.repos[repo].files.items() if here in data] == []
    assert json.loads(hub.repos[repo].files["monitor.json"])["training"]["steps"] == 3
    assert metadata(hub.repos[repo].files["README.md"].decode())["base_model"] == BASE


def test_a_local_base_needs_merging_and_its_path_stays_here(hub, publish, tiny_monitor, tiny_base):
    code, _, err = publish(tiny_monitor, "acme/local")
    assert code == 2 and "--merged" in err
    assert "acme/local" not in hub.repos

    assert publish(tiny_monitor, "acme/local", "--merged")[0] == 0
    files = hub.repos["acme/local"].files
    assert [name for name, data in files.items() if str(tiny_base.parent).encode() in data] == []
    assert "base_model" not in metadata(files["README.md"].decode())


def test_a_public_repository_gets_nothing_unless_asked(hub, publish, monitor):
    hub.add("acme/open")
    hub.requests.clear()
    code, _, err = publish(monitor, "acme/open")
    assert code == 2 and "acme/open is public" in err
    assert [r for r in hub.requests if not r.startswith("GET")] == ["POST /api/repos/create"]

    assert publish(monitor, "acme/open", "--public")[0] == 0
    assert names(hub, "acme/open") == ADAPTER


def test_public_opens_a_new_repository_but_not_an_old_ones_history(hub, publish, monitor):
    assert publish(monitor, "acme/new", "--public")[0] == 0
    assert not hub.repos["acme/new"].private

    hub.add("acme/old", private=True)
    code, _, err = publish(monitor, "acme/old", "--public")
    assert code == 0 and "stays private" in err
    assert hub.repos["acme/old"].private


def test_republishing_leaves_no_stale_weights_and_keeps_the_owners_things(hub, publish, monitor):
    own = {"LICENSE": b"terms", "README.md": b"---\nlicense: mit\nbase_model: a/b\n---\n"}
    shards = {"model-00001-of-00002.safetensors": b"1", "model.safetensors.index.json": b"{}"}
    hub.add("acme/again", {"monitor.json": b"{}", **own, **shards}, private=True)
    for flags, expected in [(["--merged"], MERGED), ([], ADAPTER), (["--merged"], MERGED)]:
        assert publish(monitor, "acme/again", *flags)[0] == 0
        assert names(hub, "acme/again") == {*expected, "LICENSE"}
    assert len(hub.repos["acme/again"].commits) == 4
    kept = metadata(hub.repos["acme/again"].files["README.md"].decode())
    assert (kept["license"], kept["base_model"]) == ("mit", BASE)


def test_another_model_is_never_overwritten(hub, publish, monitor):
    before = hub.add("acme/chat", {"model.safetensors": b"weights"}, private=True)
    code, _, err = publish(monitor, "acme/chat")
    assert code == 2 and "not a monitor" in err
    assert hub.repos["acme/chat"].refs == {"main": before}


def test_a_tag_that_is_taken_stops_the_upload(hub, publish, monitor):
    assert publish(monitor, "acme/tagged", "--tag", "v1.0")[0] == 0
    before = dict(hub.repos["acme/tagged"].refs)
    assert before["v1.0"] == before["main"]
    code, _, err = publish(monitor, "acme/tagged", "--tag", "v1.0")
    assert code == 2 and "already has v1.0" in err
    assert hub.repos["acme/tagged"].refs == before


@pytest.mark.parametrize("flags", [(), ("--merged",)])
def test_a_dry_run_shows_the_upload_and_uses_no_network(hub, publish, monitor, flags):
    repo = f"acme/dry{len(flags)}"
    assert publish(monitor, repo, *flags)[0] == 0
    hub.requests.clear()
    code, out, _ = publish(monitor, repo, *flags, "--dry-run")
    assert (code, hub.requests) == (0, [])
    listing, _, card = out.partition("\n\n")
    assert {line.split()[-1] for line in listing.splitlines()} == names(hub, repo)
    assert card == hub.repos[repo].files["README.md"].decode()


def test_a_dry_run_does_not_fetch_a_base_that_it_lacks(hub, publish, monitor, tmp_path):
    copy = shutil.copytree(monitor, tmp_path / "monitor")
    manifest = copy / "monitor.json"
    manifest.write_bytes(manifest.read_bytes().replace(BASE.encode(), b"acme/uncached"))
    hub.requests.clear()
    assert publish(copy, "acme/dry", "--dry-run")[0] == 0
    code, _, err = publish(copy, "acme/dry", "--dry-run", "--merged")
    assert code == 2 and "acme/uncached" in err
    assert hub.requests == []


@pytest.mark.parametrize(
    ("repo", "flags", "fault"),
    [("bare", (), "ORG/bare"), ("a/b/c", (), "--repo"), ("acme/x", ("--tag", "v 1"), "--tag")],
)
def test_a_bad_name_is_refused_before_any_request(hub, publish, monitor, repo, flags, fault):
    hub.requests.clear()
    code, _, err = publish(monitor, repo, *flags)
    assert (code, hub.requests) == (2, [])
    assert fault in err and err.splitlines()[-1].startswith("error: ")


def test_a_monitor_without_thresholds_is_refused(publish, monitor, tmp_path):
    copy = shutil.copytree(monitor, tmp_path / "monitor")
    stored = json.loads((copy / "monitor.json").read_bytes())
    (copy / "monitor.json").write_text(json.dumps({**stored, "calibration": None}))
    code, _, err = publish(copy, "acme/raw")
    assert code == 2 and "forestall calibrate" in err


def test_without_a_token_the_error_says_how_to_log_in(publish, monitor):
    code, _, err = publish(monitor, "acme/who", HF_TOKEN="")
    assert code == 1 and "hf auth login" in err


@pytest.mark.parametrize(
    ("route", "commits", "said"), [("commit", 1, "cannot publish"), ("tag", 2, "but not tagged")]
)
def test_a_failing_hub_is_a_failure_that_says_how_far_it_got(
    hub, publish, monitor, monkeypatch, route, commits, said
):
    monkeypatch.setattr(hub, "failing", f"/{route}/")
    code, out, err = publish(monitor, f"acme/fails-{route}", "--tag", "v1")
    assert (code, out) == (1, "") and said in err
    assert len(hub.repos[f"acme/fails-{route}"].commits) == commits
