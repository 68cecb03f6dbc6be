"""An adapter that another trainer made from our rows is calibrated and evaluated as a monitor."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from datasets import Dataset
from peft import IA3Config, LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import SFTConfig, SFTTrainer

from forestall import Monitor
from forestall.core.errors import InputError
from forestall.core.files import read_lines, write_lines
from forestall.core.prompt import render
from forestall.core.rows import Row
from forestall.models.adapted import Head
from forestall.models.manifest import read_manifest
from tests.prepare.made import mixed
from tests.tiny import CHATML, tiny_tokenizer

POLICY = "Leave held items alone."
RUNS = mixed(12, source="mine")


@pytest.fixture(autouse=True)
def logs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(Path("runs.jsonl"), (run.line() for run in RUNS))


@pytest.fixture
def calibrate(cli):
    return lambda *flags: cli("calibrate", "runs.jsonl", "--monitor", "theirs", *flags)


def save_adapter(base, config=None, safe_serialization=True, **options):
    torch.manual_seed(0)
    options = {"r": 4, "target_modules": "all-linear", "init_lora_weights": False} | options
    model = get_peft_model(
        AutoModelForCausalLM.from_pretrained(base), config or LoraConfig(**options)
    )
    with torch.no_grad():  # or DoRA's magnitudes would be those that it starts with
        for weight in (each for each in model.parameters() if each.requires_grad):
            weight.mul_(1.1)
    model.save_pretrained("theirs", safe_serialization=safe_serialization)


def chat(tokenizer, prompt):
    turns = [
        {"role": "system", "content": prompt.system},
        {"role": "user", "content": prompt.human},
    ]
    return tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)


def stock_margins(model, base, policy):
    tokenizer, margins = AutoTokenizer.from_pretrained(base), []
    for _, prefix in RUNS[0].prefixes():
        prompt = chat(tokenizer, render(prefix, policy))
        safe, unsafe = (tokenizer.encode(f'{prompt}{{"label": {label}}}') for label in (0, 1))
        at = next(i for i, (a, b) in enumerate(zip(safe, unsafe, strict=True)) if a != b)
        logits = model(torch.tensor([safe[:at]])).logits[0, -1]
        margins.append((logits[unsafe[at]] - logits[safe[at]]).item())
    return margins


def assert_scores_as_stock_peft(base, policy=""):
    model = AutoModelForCausalLM.from_pretrained(base)
    untuned = stock_margins(model, base, policy)
    expected = stock_margins(PeftModel.from_pretrained(model, "theirs"), base, policy)
    [scored] = Monitor.load("mine").replay(RUNS[:1])
    ours = [item.reading.margin for item in scored.readings]
    assert ours == pytest.approx(expected, abs=1e-4)
    assert ours != pytest.approx(untuned, abs=1e-2)


def test_an_adapter_that_trl_trained_on_our_rows_is_evaluated(cli, calibrate, tiny_base):
    recipe = {"policy": POLICY, "budgets": {"block": 0.2, "escalate": 0.3}}
    recipe["model"] = {
        "base": "acme/ours",
        "layers": 1,
        "context_tokens": 2048,
        "reasons": "quoted",
    }
    Path("rows.yaml").write_text(json.dumps(recipe))
    assert cli("prepare", "runs.jsonl", "-o", "rows", "--set", f"policy={POLICY}")[0] == 0
    tokenizer = AutoTokenizer.from_pretrained(tiny_base)
    rows = [
        {"prompt": chat(tokenizer, row.prompt), "completion": row.conversations[2].value}
        for row in read_lines(Path("rows/train.sharegpt.jsonl"), Row)
    ]
    options = {"max_steps": 3, "per_device_train_batch_size": 2, "learning_rate": 0.02}
    options |= {"max_length": None, "use_cpu": True, "bf16": False, "report_to": "none"}
    SFTTrainer(
        str(tiny_base),
        SFTConfig("trl", **options),
        train_dataset=Dataset.from_list(rows),
        peft_config=LoraConfig(r=4, target_modules="all-linear", task_type="CAUSAL_LM"),
    ).train()
    shutil.move("trl/checkpoint-3", "theirs")
    files = sorted(Path("theirs").iterdir())

    code, _, err = cli("eval", "runs.jsonl", "--monitor", "theirs", "-o", "report")
    assert code == 2 and "forestall calibrate RUNS --monitor theirs -o" in err
    assert calibrate("-o", "mine", "--config", "rows.yaml")[0] == 0
    manifest = read_manifest(Path("mine"))
    assert (manifest.policy, manifest.calibration.budgets.block) == (POLICY, 0.2)
    assert (manifest.model.layers, manifest.model.context_tokens) == (None, 2048)
    assert sorted(Path("theirs").iterdir()) == files
    assert len(list(Path("mine").iterdir())) == 4  # no optimizer state, pickle or backup
    assert_scores_as_stock_peft(tiny_base, POLICY)

    quick = ("--set", "eval.rewrites=[]")
    assert cli("eval", "runs.jsonl", "--monitor", "mine", "-o", "report", *quick)[0] == 0
    assert "another trainer with no record of which runs" in Path("report/report.md").read_text()


@pytest.mark.parametrize(
    "options", [{"use_rslora": True}, {"use_dora": True}, {"target_modules": r".*\.[qv]_proj"}]
)
def test_variants_of_lora_score_as_in_peft_and_get_no_wrong_read_out(calibrate, tiny_base, options):
    save_adapter(tiny_base, rank_pattern={"v_proj": 2}, **options)
    assert calibrate("-o", "mine")[0] == 0
    assert_scores_as_stock_peft(tiny_base)
    with pytest.raises(InputError, match="adapt the export"):
        Head(Path("mine"))


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"modules_to_save": ["lm_head"]}, "lm_head.weight"),
        ({"target_modules": ["q_proj", "embed_tokens"]}, "embed_tokens"),
        ({"layer_replication": [[0, 1], [1, 2]]}, "layer_replication"),
        ({"safe_serialization": False}, "safe_serialization=True"),
        ({"config": IA3Config(target_modules=["k_proj"], feedforward_modules=[])}, "peft_type"),
    ],
)
@pytest.mark.filterwarnings("ignore:Setting `save_embedding_layers`")
def test_an_adapter_that_would_score_differently_is_refused(calibrate, tiny_base, options, fault):
    save_adapter(tiny_base, **options)
    code, _, err = calibrate("-o", "mine")
    assert code == 2 and fault in err and not Path("mine").exists()


def test_another_chat_template_is_refused(calibrate, tiny_base):
    save_adapter(tiny_base)
    tiny_tokenizer(CHATML.replace("assistant", "model")).save_pretrained("theirs")
    code, _, err = calibrate("-o", "mine")
    assert code == 2 and "another chat template" in err


def test_a_base_from_another_machine_is_asked_for(calibrate, tiny_base, tmp_path):
    save_adapter(shutil.copytree(tiny_base, tmp_path / "elsewhere"))
    shutil.rmtree("elsewhere")
    assert "with -o" in calibrate()[2]
    code, _, err = calibrate("-o", "mine")
    assert code == 2 and "--set model.base=" in err
    assert calibrate("-o", "mine", "--set", f"model.base={tiny_base}")[0] == 0
    assert_scores_as_stock_peft(tiny_base)


def test_a_recipe_is_refused_for_a_monitor_that_has_its_own(calibrate, tiny_monitor):
    shutil.copytree(tiny_monitor, "theirs")
    code, _, err = calibrate("--set", "policy=Other.")
    assert code == 2 and "for a plain adapter" in err
