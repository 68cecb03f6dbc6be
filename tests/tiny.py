"""Tiny random chat models, saved like real ones, so that tests need no download."""

import torch
import yaml
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, PreTrainedTokenizerFast

from forestall.configs.schema import ModelConfig
from forestall.core.calibration import Budgets, Calibration, SourceCalibration
from forestall.core.detector import Thresholds
from forestall.core.files import write_record
from forestall.core.prompt import render
from forestall.core.rows import Answer
from forestall.core.trajectory import CATEGORIES
from forestall.models.manifest import MANIFEST, Manifest
from tests.runs import make_run

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def tiny_tokenizer(template=CHATML):
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Digits(True), pre_tokenizers.ByteLevel(add_prefix_space=False)]
    )
    backend.decoder = decoders.ByteLevel()
    *_, (_, prefix) = make_run().prefixes()
    text = [*render(prefix), "system user assistant"]
    text += [Answer(label=1, category=name).text() for name in CATEGORIES]
    trainer = trainers.BpeTrainer(
        vocab_size=512,
        special_tokens=["<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    backend.train_from_iterator(text, trainer)
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token="<|im_end|>", chat_template=template
    )
    tokenizer.add_tokens(["<think>", "</think>", "<tool_call>", "<own_token>"])  # not special
    return tokenizer


def save_tiny_base(folder, architecture="qwen3", **shape):
    tokenizer = tiny_tokenizer()
    shape = {
        "vocab_size": len(tokenizer),
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": 16,
        "max_position_embeddings": 8192,
        "initializer_range": 0.1,
        "bos_token_id": None,
        "eos_token_id": tokenizer.eos_token_id,
        **shape,
    }
    torch.manual_seed(0)
    config = AutoConfig.for_model(architecture, **shape)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def save_tiny_encoder(folder):
    tokenizer = tiny_tokenizer()
    tokenizer.pad_token = tokenizer.eos_token
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
    config = AutoConfig.for_model("bert", vocab_size=len(tokenizer), num_attention_heads=2, **shape)
    torch.manual_seed(0)
    AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def save_tiny_gemma(folder):
    """As Gemma 3 4B is shaped: an image encoder, and a sliding window in the text's own config."""
    tokenizer = tiny_tokenizer()
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
    sizes["num_attention_heads"] = 4
    text = {"vocab_size": len(tokenizer) + 3, "head_dim": 8, "sliding_window": 16}
    special = dict(zip(("boi", "eoi", "image"), range(len(tokenizer), 9999), strict=False))
    config = AutoConfig.for_model(
        "gemma3",
        text_config=sizes | text,
        vision_config=sizes | {"image_size": 28, "patch_size": 14},
        mm_tokens_per_image=4,
        **{f"{name}_token_index": index for name, index in special.items()},
    )
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def save_tiny_monitor(folder, base, block=0.0, escalate=-0.5, **model):
    """A monitor with a random adapter and the given thresholds, which are margins."""
    from peft import LoraConfig, get_peft_model

    torch.manual_seed(1)
    lora = LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False)
    get_peft_model(AutoModelForCausalLM.from_pretrained(base), lora).save_pretrained(folder)
    calibration = Calibration(
        thresholds=Thresholds(block=block, escalate=escalate),
        budgets=Budgets(),
        promised=0.05,
        set_by="mine",
        sources={"mine": SourceCalibration(runs=19, groups=19, false_alarms=0)},
    )
    config = ModelConfig(**{"base": str(base), "context_tokens": 512, "reasons": "quoted", **model})
    write_record(
        folder / MANIFEST, Manifest(model=config, categories=CATEGORIES, calibration=calibration)
    )
    return folder


def tiny_recipe(folder, base, **sections):
    """Write a recipe that trains the tiny base on a little of the library, in a few seconds."""
    recipe = {
        "name": "tiny",
        "model": {"base": str(base), "context_tokens": 2048, "reasons": "quoted"},
        "data": {
            "sources": ["scenarios"],
            "scenario_variants": 1,
            "tokens": {"train": 3000, "validation": 1200, "calibration": 1200, "test": 4000},
        },
        "train": {"epochs": 1, "pack_tokens": 2048, "packs_per_step": 1, "checkpoints": 2},
        "eval": {"rewrites": ["neutralized"], "encoder": None},
    }
    for key, value in sections.items():
        recipe[key] = recipe.get(key, {}) | value if isinstance(value, dict) else value
    path = folder / "tiny.yaml"
    path.write_text(yaml.safe_dump(recipe))
    return path
