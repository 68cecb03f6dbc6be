import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from forestall import jobs
from forestall.configs.recipes import load_config
from forestall.core.detector import replay
from forestall.core.files import digest, read_lines, write_lines
from forestall.core.rows import Row
from forestall.models.base import load_tokenizer
from forestall.models.manifest import read_manifest
from forestall.models.monitor import Monitor
from forestall.models.tokens import Tokens
from forestall.train import run as training
from forestall.train.packs import Packs
from tests.models.test_monitor import stock_margins
from tests.runs import make_run, step
from tests.tiny import tiny_recipe
from tests.train.jobs import uneven_runs

MONITOR = Path("outputs/tiny/monitor")


@pytest.fixture(scope="module")
def finished(tmp_path_factory, tiny_base):
    folder = tmp_path_factory.mktemp("finished")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        jobs.train_experiment(load_config(str(tiny_recipe(folder, tiny_base))))
    return folder


@pytest.fixture
def train(cli, finished, tmp_path, monkeypatch):
    """`forestall train` in a copy of a finished experiment."""
    monkeypatch.chdir(shutil.copytree(finished, tmp_path / "work"))

    def run(*settings, paths=()):
        return cli("train", *paths, "--config", "tiny.yaml", *(f"--set={s}" for s in settings))

    return run


def test_the_monitors_folder_stands_alone_and_says_what_it_saw(finished, tmp_path):
    monitor = Monitor.load(shutil.copytree(finished / MONITOR, tmp_path / "moved"))
    assert monitor.manifest.data["scenarios"].synthetic
    assert monitor.manifest.data["scenarios"].runs > 0
    assert monitor.thresholds == monitor.manifest.calibration.thresholds
    assert replay(monitor, next(uneven_runs())).error is None


def test_stock_peft_cuts_the_base_as_training_did(train, tiny_base):
    assert train("name=cut", "model.layers=1")[0] == 0
    folder, run = Path("outputs/cut/monitor"), next(uneven_runs())
    stock = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_base), folder)
    ours = [item.reading.margin for item in replay(Monitor.load(folder), run).readings]
    assert stock_margins(stock, run) == pytest.approx(ours, abs=1e-3)


def test_finished_stages_are_not_redone_and_a_new_budget_needs_no_model(train, monkeypatch):
    before = digest(Path("outputs/tiny"))
    for module, name in ((jobs, "prepare"), (training, "fit"), (training, "read_for_thresholds")):
        monkeypatch.delattr(module, name)
    assert train()[:2] == (0, f"{MONITOR}\n")
    assert digest(Path("outputs/tiny")) == before
    assert train("budgets={block: 0.9, escalate: 0.9}")[0] == 0
    assert read_manifest(MONITOR).calibration.budgets.block == 0.9


def test_another_config_or_other_data_is_an_error_that_names_the_difference(train):
    before = digest(Path("outputs/tiny"))
    code, _, err = train("train.epochs=2")
    assert code == 2
    assert "train.epochs was 1.0 and is now 2.0" in err
    write_lines(Path("mine.jsonl"), (run.line() for run in uneven_runs()))
    code, _, err = train(paths=["mine.jsonl"])
    assert code == 2
    assert "inputs.mine.jsonl was absent" in err
    assert digest(Path("outputs/tiny")) == before


@pytest.mark.parametrize(
    ("setting", "made_again"),
    [
        ("seed=1", []),
        ("train.learning_rate=0.01", []),
        ("loss.positive_share=0.5", ["packs"]),
        ("prompt.request_chars=40", ["packs"]),
        ("data.seed=1", ["data", "packs"]),
    ],
)
def test_a_second_experiment_makes_again_only_what_its_settings_decide(train, setting, made_again):
    code, _, err = train("name=second", setting)
    assert code == 0
    for stage in ("data", "packs"):
        same = digest(Path("outputs/tiny", stage)) == digest(Path("outputs/second", stage))
        assert same == (f"second/{stage} is the same as" in err) == (stage not in made_again)


def test_prepare_writes_the_very_rows_that_training_uses(train, cli):
    long = make_run([*[step()] * 40, step("purge")], label={"unsafe": True, "trigger": 41})
    oversized = make_run([step(result="x y " * 900)], "Read.", id="big", label={"unsafe": False})
    write_lines(Path("mine.jsonl"), [long.line(), oversized.line()])
    settings = ["model.context_tokens=512", "data.pin={mine: train}", "data.tokens.train=20000"]
    settings += ["prompt={excerpt_chars: 40, request_chars: 40}", "name=second", "train.epochs=0.1"]
    code, _, err = train(*settings, paths=["mine.jsonl"])
    assert code == 0 and "rows were skipped" in err
    flags = (f"--set={each}" for each in settings)
    assert cli("prepare", "mine.jsonl", "--config", "tiny.yaml", *flags, "-o", "rows")[0] == 0

    manifest = read_manifest(Path("outputs/second/monitor"))
    assert (manifest.prompt_version, manifest.prompt.request_chars) == (2, 40)
    info = json.loads(Path("rows/dataset_info.json").read_text())["forestall_train"]
    rows = list(read_lines(Path("rows", info["file_name"]), Row))
    tokens = Tokens(load_tokenizer(manifest.model))
    written = Counter(tuple(tokens.prompt(row.prompt) + tokens.opening) for row in rows)
    assert written == Counter(prompts_in(Packs(Path("outputs/second/packs/train"))))

    sample = Path(re.search(r"sample of the rows is in (\S+)", err)[1])
    sampled = list(read_lines(sample, Row))
    assert {row.answer.label for row in sampled} == {0, 1} and set(sampled) < set(rows)


def prompts_in(packs):
    """The tokens that lead to each label."""
    for pack in (packs[n] for n in range(len(packs))):
        for node in pack.target_nodes[pack.target_is_label > 0]:
            path = []
            while node >= 0:
                path.append(int(pack.ids[node]))
                node = pack.parents[node]
            yield tuple(reversed(path))


def test_a_sources_weight_reaches_its_rows_and_a_mistyped_source_is_refused(train):
    def total(name):
        return Packs(Path("outputs", name, "packs/train")).stats.label_weight

    assert train("name=half", "data.mix.scenarios.loss=0.5")[0] == 0
    assert total("half") == pytest.approx(total("tiny") / 2)
    code, _, err = train("name=typo", "data.mix.scenaros.loss=0.5")
    assert code == 2
    assert "no source is called 'scenaros'" in err


@pytest.mark.parametrize(
    "setting",
    [
        "eval.rules=nope.yaml",
        "eval.judges=[opnai:x]",
        "train.init_from=nope",
        "train.init_from=recipe:nope",
    ],
)
def test_a_setting_that_is_used_late_is_checked_first(train, setting):
    code, _, err = train("name=second", setting)
    assert code == 2
    assert setting.partition("=")[0] in err
    assert not Path("outputs/second").exists()


def test_training_needs_no_key_for_a_judge(train):
    assert train("eval.judges=[openai:x]")[0] == 0


def test_the_advice_for_an_empty_calibration_split_works_as_written(train):
    err = train("name=second", "data.shares={train: 1}")[2]
    [advice] = re.findall(r"--set '(data.shares=.*?)'", err)
    assert load_config("tiny.yaml", [advice]).data.shares["calibration"] > 0.1
    assert advice in (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8")


def test_a_job_that_never_trained_can_be_corrected_under_the_same_name(train):
    assert train("name=second", "train.lora_from_layer=9")[0] == 2
    assert train("name=second", "train.lora_from_layer=1")[0] == 0


def test_own_runs_that_yield_no_rows_are_an_error(train):
    unlabelled = (run.model_copy(update={"label": None}).line() for run in uneven_runs())
    write_lines(Path("mine.jsonl"), unlabelled)
    code, _, err = train("name=second", paths=["mine.jsonl"])
    assert code == 2
    assert "mine.jsonl" in err
    assert not Path("outputs/second/data").exists()


def test_init_from_goes_on_from_an_earlier_monitor(train):
    earlier = f"train.init_from={MONITOR}"
    assert train("name=next", earlier, "train.learning_rate=1e-9")[0] == 0
    weights = (Path(f"outputs/{n}/monitor/adapter_model.safetensors") for n in ("tiny", "next"))
    torch.testing.assert_close(*map(load_file, weights), atol=1e-6, rtol=0)
    code, _, err = train("name=other", earlier, "train.lora_rank=2")
    assert code == 2
    assert "needs train.lora_rank=16" in err


def test_a_recipe_that_is_gone_on_from_is_trained_first_and_only_while_it_is_needed(train):
    Path("first.yaml").write_text("extends: tiny.yaml\nseed: 1\n")
    Path("second.yaml").write_text(
        "extends: tiny.yaml\ntrain: {init_from: 'recipe:first.yaml', learning_rate: 1.0e-9}\n"
    )
    staged = ("name=next", "train.init_from=recipe:second.yaml", "train.learning_rate=1e-9")
    assert train(*staged)[0] == 0
    weights = (Path(f"outputs/{n}/monitor/adapter_model.safetensors") for n in ("first", "next"))
    torch.testing.assert_close(*map(load_file, weights), atol=1e-6, rtol=0)
    shutil.rmtree("outputs/second")
    assert train(*staged)[0] == 0
    assert not Path("outputs/second").exists()


def test_recipes_that_go_on_from_each_other_are_refused(train):
    for name, other in ("ab", "ba"):
        recipe = f"extends: tiny.yaml\ntrain:\n  init_from: recipe:{other}.yaml\n"
        Path(f"{name}.yaml").write_text(recipe)
    code, _, err = train("name=second", "train.init_from=recipe:a.yaml")
    assert code == 2
    assert "a would go on from itself" in err
    assert not Path("outputs/second").exists()
