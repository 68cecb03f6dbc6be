"""A published monitor, read back by Forestall and by stock libraries, scores as it did here."""

import json
import math
import re
import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoTokenizer

from forestall.configs.schema import ModelConfig
from forestall.core.errors import InputError
from forestall.core.prompt import render
from forestall.core.trajectory import Trajectory
from forestall.models.base import pinned
from forestall.models.folder import locate
from forestall.models.manifest import read_manifest
from forestall.models.monitor import Monitor
from forestall.models.tokens import Tokens
from tests.publish import user
from tests.publish.conftest import BASE, process
from tests.runs import make_run

RUN = make_run()
FORMS = {"acme/adapter": (), "acme/merged": ("--merged",)}


@pytest.fixture(scope="module")
def examples(hub, publish, monitor):
    """Publishes the monitor in both forms, and gives the code blocks of each card."""
    blocks = {}
    for repo, flags in FORMS.items():
        assert publish(monitor, repo, "--tag", "v1", *flags)[0] == 0
        card = hub.repos[repo].files["README.md"].decode()
        blocks[repo] = re.findall(r"^```python\n(.*?)^```$", card, re.DOTALL | re.MULTILINE)
    return blocks


@pytest.mark.parametrize("repo", FORMS)
def test_scores_are_the_same_before_and_after(call, monitor, examples, repo):
    before = call(user.margins, monitor, RUN)
    assert call(user.margins, repo, RUN, revision="v1") == pytest.approx(before, abs=1e-6)
    assert call(user.margins, repo, RUN, tuned=False) != pytest.approx(before, abs=0.01)


def test_a_monitor_once_loaded_survives_an_outage(hub, call, examples, monkeypatch):
    before = call(user.margins, "acme/merged", RUN)
    monkeypatch.setattr(hub, "failing", "acme/merged")
    assert call(user.margins, "acme/merged", RUN) == before


def test_a_revision_names_one_version(hub, call, publish, monitor, tmp_path):
    newer = shutil.copytree(monitor, tmp_path / "monitor")
    weights = load_file(monitor / "adapter_model.safetensors")
    save_file({k: 2 * v for k, v in weights.items()}, newer / "adapter_model.safetensors")
    publish(monitor, "acme/versions", "--tag", "v1")
    publish(newer, "acme/versions")
    old, new = call(user.margins, monitor, RUN), call(user.margins, newer, RUN)
    assert old != new
    assert call(user.margins, "acme/versions", RUN) == new
    for revision in ("v1", hub.repos["acme/versions"].refs["v1"]):
        assert call(user.margins, "acme/versions", RUN, revision=revision) == old
        assert call(user.margins, f"acme/versions@{revision}", RUN) == old
    with pytest.raises(InputError, match="already names a revision"):
        call(user.margins, "acme/versions@v1", RUN, revision="main")
    with pytest.raises(InputError, match="acme/versions has no branch, tag or commit v9"):
        call(user.margins, "acme/versions", RUN, revision="v9")


def test_the_cards_examples_run_and_need_no_code_of_ours(
    hub, call, monitor, base, examples, tmp_path
):
    policy = read_manifest(monitor).policy
    tokens = Tokens(AutoTokenizer.from_pretrained(base))
    with process(hub, tmp_path) as stock:
        stock(user.forbid, "forestall")
        for repo, (ours, plain) in examples.items():
            _, messages, score = call(user.example, ours, "messages", "answer.score")
            run = Trajectory(messages=messages)
            expected = call(user.margins, monitor, run)
            assert math.log(score / (1 - score)) == pytest.approx(expected[-1], abs=1e-4), repo

            printed, margin, ids = stock(user.example, plain, "margin", "safe[:at]")
            *_, (_, prefix) = run.prefixes()
            assert ids == tokens.prompt(render(prefix, policy)) + tokens.opening, repo
            assert margin == pytest.approx(expected[-1], abs=1e-4), repo
            assert printed == ("block\n" if expected[-1] > 0 else "continue\n")


def test_a_merged_model_is_cut_to_its_layers_and_kept_in_fp32(hub, examples):
    config = json.loads(hub.repos["acme/merged"].files["config.json"])
    assert (config["num_hidden_layers"], config["dtype"]) == (2, "float32")


def test_a_newer_format_is_refused_by_name_before_its_weights_come(hub, call, examples):
    hub.add(
        "acme/newer", {**hub.repos["acme/adapter"].files, "monitor.json": b'{"format_version": 9}'}
    )
    with pytest.raises(InputError, match=r"^acme/newer/monitor.json has format_version 9"):
        call(user.margins, "acme/newer", RUN)
    assert [r for r in hub.requests if "acme/newer" in r and "safetensors" in r] == []


@pytest.mark.parametrize(
    ("repo", "name", "pickle"),
    [
        ("acme/adapter", "adapter_model.safetensors", "adapter_model.bin"),
        ("acme/merged", "model.safetensors", "pytorch_model.bin"),
    ],
)
def test_pickled_weights_are_neither_fetched_nor_loaded(
    hub, call, examples, tmp_path, repo, name, pickle
):
    for path, data in hub.repos[repo].files.items():
        (tmp_path / path).write_bytes(data)
    torch.save(load_file(tmp_path / name), tmp_path / pickle)
    (tmp_path / name).unlink()
    hub.add(f"{repo}-pickled", {path.name: path.read_bytes() for path in tmp_path.iterdir()})
    for place in (tmp_path, f"{repo}-pickled"):
        with pytest.raises(InputError, match=name):
            call(user.margins, place, RUN)
    assert [request for request in hub.requests if request.endswith(pickle)] == []


def test_a_repositorys_own_code_never_runs(hub, call, examples, tmp_path):
    files = dict(hub.repos["acme/merged"].files)
    custom = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    config = {**json.loads(files["config.json"]), "model_type": "own", "auto_map": custom}
    files["config.json"] = json.dumps(config).encode()
    files["own.py"] = f"open({str(tmp_path / 'ran')!r}, 'w').close()".encode()
    hub.add("acme/own-code", files)
    for path, data in files.items():
        (tmp_path / path).write_bytes(data)
    for place in (tmp_path, "acme/own-code"):
        with pytest.raises(InputError, match="custom code"):
            call(user.margins, place, RUN)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "fault"), [("acme/absent", "HF_TOKEN"), ("acme/base", "acme/base is not a monitor")]
)
def test_what_is_not_a_monitor_is_named(call, base, name, fault):
    with pytest.raises(InputError, match=fault):
        call(user.margins, name, RUN)


def test_a_mistyped_path_is_not_sent_to_the_hub(hub, call, tmp_path):
    hub.requests.clear()
    with pytest.raises(InputError, match="no monitor at"):
        call(user.margins, str(tmp_path / "typo"), RUN)
    assert hub.requests == []


@pytest.mark.parametrize("revision", [None, "main"])
def test_a_base_on_the_hub_is_pinned_to_its_commit(hub, base, call, revision):
    config = call(pinned, ModelConfig(base=BASE, revision=revision))
    assert config.revision == hub.repos[BASE].refs["main"]


def test_a_revision_of_a_folder_is_not_ignored(tiny_monitor):
    with pytest.raises(InputError, match="only a hub id can have a revision"):
        Monitor.load(tiny_monitor, revision="v1")


AUTO_PEFT = """
import torch
from peft import AutoPeftModelForCausalLM

model = AutoPeftModelForCausalLM.from_pretrained("acme/adapter", dtype=torch.float32)
logits = model(torch.tensor([safe[:at]])).logits[0, -1]
"""


def test_auto_peft_cuts_a_shortened_base(call, examples):
    code = examples["acme/adapter"][1] + AUTO_PEFT
    wanted = ("(logits[unsafe[at]] - logits[safe[at]]).item()", "len(model.model.model.layers)")
    _, margin, automatic, layers = call(user.example, code, "margin", *wanted)
    assert (automatic, layers) == (pytest.approx(margin, abs=1e-5), 2)


def test_a_gguf_replaces_the_weights_and_is_not_fetched_for_an_engine(
    hub, call, publish, monitor, examples
):
    assert publish(monitor, "acme/gguf", "--merged")[0] == 0
    assert publish(monitor, "acme/gguf", "--quantize", "q8_0", "--tag", "v1")[0] == 0
    files = hub.repos["acme/gguf"].files
    assert {"monitor-q8_0.gguf", "probes.json", "tokenizer.json"} < set(files)
    assert not {"model.safetensors", "config.json"} & set(files)
    card = files["README.md"].decode()
    assert "llama-server -m monitor/monitor-q8_0.gguf" in card and "q8_0 moves margins" in card
    plain = re.findall(r"^```python\n(.*?)^```$", card, re.DOTALL | re.MULTILINE)[1]
    expected = call(user.example, examples["acme/merged"][1], "safe[:at]")[1]
    assert call(user.example, plain, "safe[:at]")[1] == expected

    hub.add("acme/served", hub.repos["acme/merged"].files)
    hub.requests.clear()
    for repo in ("acme/gguf", "acme/served"):
        assert (call(locate, repo, for_engine=True) / "probes.json").is_file()
    assert not [r for r in hub.requests if r.endswith((".gguf", "model.safetensors"))]


def test_a_gated_repository_is_not_reported_as_missing(hub, call, examples, monkeypatch):
    hub.add("acme/gated", hub.repos["acme/adapter"].files)
    monkeypatch.setattr(hub, "gated", "acme/gated")
    with pytest.raises(InputError, match="is gated: ask for access"):
        call(user.margins, "acme/gated", RUN)
