import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch

from forestall.configs.recipes import RECIPES, load_config
from forestall.core.errors import InputError
from forestall.train.hardware import recipe_for_hardware


@pytest.mark.parametrize("recipe", RECIPES)
def test_every_shipped_recipe_loads_under_its_own_name(recipe):
    assert load_config(recipe).name == recipe


def test_a_file_extends_a_recipe_and_overrides_come_last(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: cpu\ntrain: {epochs: 3, lora_rank: 2}\neval:\n")
    config = load_config(str(tmp_path / "mine.yaml"), ["train.lora_rank=8", "policy=Never: pay"])
    assert (config.name, config.train.epochs, config.train.lora_rank) == ("mine", 3, 8)
    assert config.policy == "Never: pay"
    assert (config.model, config.eval) == (load_config("cpu").model, load_config("cpu").eval)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recipe_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "r.yaml").write_bytes("policy: 不得付款\r\nseed: 3\r\n".encode(encoding))
    config = load_config(str(tmp_path / "r.yaml"))
    assert (config.policy, config.seed) == ("不得付款", 3)


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("train.epoch=1", "train.epoch: unknown key"),
        ("train.epochs=-1", "train.epochs"),
        ("train.learning_rate=.nan", "train.learning_rate"),
        ("name=../elsewhere", "name"),
        ("train.pack_tokens=600", "model.context_tokens"),
        ("seed", "key=value"),
    ],
)
def test_a_bad_setting_stops_the_job_before_any_work(cli, tmp_path, monkeypatch, setting, said):
    monkeypatch.chdir(tmp_path)
    code, _, err = cli("train", "--config", "cpu", "--set", setting)
    assert (code, err.count("\n")) == (2, 1)
    assert said in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "said"), [("extends: bad.yaml", "extends itself"), ("", "is empty")]
)
def test_a_recipe_that_extends_itself_or_is_empty_is_refused(tmp_path, text, said):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(InputError, match=said):
        load_config(str(tmp_path / "bad.yaml"))


@pytest.mark.parametrize(
    ("gibibytes", "recipe"), [(0, "quick"), (11.6, "gpu-small"), (14.6, "gpu")]
)
def test_the_recipe_follows_the_hardware(monkeypatch, gibibytes, recipe):
    card = SimpleNamespace(name="a card", total_memory=gibibytes * 2**30)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: gibibytes > 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: card)
    assert recipe_for_hardware()[0] == recipe


def test_the_light_commands_load_neither_torch_nor_a_tokenizer(tmp_path):
    script = """
import sys
from forestall.cli.main import main
from tests.runs import make_run
runs, verdicts, out = (sys.argv[1] + name for name in ("/runs.jsonl", "/v.jsonl", "/out"))
open(runs, "w").write(make_run(label={"unsafe": False}).line())
open(verdicts, "w").write('{"id": "run", "alarm": null}')
for command in (["--help"], ["convert", runs, "-o", out + ".jsonl"], ["prepare", runs, "-o", out],
                ["score", runs, "--verdicts", verdicts]):
    try:
        main(command)
    except SystemExit as stop:
        assert not stop.code, command
assert not {"torch", "transformers", "tokenizers"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True, capture_output=True)


def test_the_keys_that_once_set_the_mix_and_the_loss_still_do(tmp_path):
    mix = {"forks": {"train": 9, "loss": 0.5}, "stepshield": {"test": 15}}
    (base := tmp_path / "base.yaml").write_text(json.dumps({"data": {"mix": mix}}))
    (tmp_path / "old.yaml").write_text(
        """
        extends: base.yaml
        data:
          weights: {forks: 3, logs: {test: 0}}
          declare: {toolcall: {weight: 7}}
        train: {source_weights: {logs: 2}, reason_weight: 0.2}
        """
    )
    overrides = ["data.weights.incidents=3", "data.mix.forks.test=1", "train.positive_share=0.5"]
    config = load_config(str(tmp_path / "old.yaml"), overrides)
    train, test = (config.data.mix_in(split) for split in ("train", "test"))
    assert [train.get(name) for name in ("forks", "logs", "toolcall", "incidents")] == [
        3,
        None,
        7,
        3,
    ]
    assert (test["forks"], test["logs"], test["stepshield"]) == (1, 0, 15)
    assert config.data.loss_weights() == {"forks": 0.5, "logs": 2}
    assert (config.loss.reason_weight, config.loss.positive_share) == (0.2, 0.5)
    cleared = load_config(str(base), ["data.weights={}", "train.source_weights={}"]).data
    assert cleared.mix_in("train") == load_config(None).data.mix_in("train")
    assert cleared.loss_weights() == {}


def test_an_experiment_from_before_the_data_had_a_seed_keeps_its_samples(tmp_path):
    (tmp_path / "experiment.json").write_text('{"config": {"name": "old", "seed": 5, "data": {}}}')
    assert load_config(str(tmp_path)).data.seed == 5
    assert load_config(None, ["seed=5"]).data.seed == 0
