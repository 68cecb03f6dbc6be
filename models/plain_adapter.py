"""A peft adapter that another trainer made from our rows, as a monitor with no thresholds yet."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from forestall.configs.schema import Config, ModelConfig
from forestall.core.errors import InputError
from forestall.core.json_values import parse_json
from forestall.core.rows import Prompt
from forestall.core.terminal import log
from forestall.core.text import read_text
from forestall.models.base import load_tokenizer, pinned
from forestall.models.manifest import ADAPTER_FILES, Manifest
from forestall.models.seen import Seen
from forestall.models.tokens import Tokens

_CONFIG, _WEIGHTS = ADAPTER_FILES
# A trained head or embedding would merge into both where they are tied, and change the margins.
_MERGEABLE = re.compile(r".*\.\d+\..*\.lora_([AB]\.weight|magnitude_vector)")
_CHANGE_THE_MODEL = ("layer_replication", "alora_invocation_tokens")


def base_settings(adapter: Path) -> list[str]:
    """The adapter's base as overrides of a recipe, whose own base only Forestall's trainer uses."""
    config = _lora_config(adapter)
    base = {"base": config.get("base_model_name_or_path") or "unnamed", "layers": None}
    base["revision"] = config.get("revision")
    return [f"model.{key}={json.dumps(value)}" for key, value in base.items()]


def write_monitor(adapter: Path, out: Path, recipe: Config) -> None:
    """Fill the folder `out`. The recipe is the one that made the rows."""
    model = recipe.model
    _check_weights(adapter)
    try:
        base = pinned(model)
    except InputError as error:
        advice = "Name the adapter's base with --set model.base=HUB_ID_OR_FOLDER"
        raise InputError(f"{str(error).rstrip('.')}. {advice}") from None
    if base.revision != model.revision:
        log.info("Taking %s at %s; --set model.revision= gives another", base.base, base.revision)
    _check_template(adapter, base)
    for name in ADAPTER_FILES:
        shutil.copyfile(adapter / name, out / name)
    Manifest.of(recipe, model=base).save(out)
    Seen(unrecorded=frozenset({"rows given to another trainer"})).save(out)


def _lora_config(adapter: Path) -> dict[str, Any]:
    path = adapter / _CONFIG
    try:
        config = parse_json(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: not valid JSON: {error}") from None
    if not isinstance(config, dict) or config.get("peft_type") != "LORA":
        raise InputError(f"{path}: only an adapter whose peft_type is LORA can be a monitor")
    for key in filter(config.get, _CHANGE_THE_MODEL):
        raise InputError(f"{path}: an adapter with {key} cannot be merged into its base")
    return config


def _check_weights(adapter: Path) -> None:
    path = adapter / _WEIGHTS
    if not path.is_file():
        raise InputError(
            f"{adapter} has no {_WEIGHTS}, and a .bin file is a pickle, which is never loaded. "
            "Save the adapter again with peft's save_pretrained(safe_serialization=True)"
        )
    try:
        with safe_open(path, "pt") as stored:
            others = [name for name in stored.keys() if not _MERGEABLE.fullmatch(name)]  # noqa: SIM118
    except SafetensorError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    if others:
        raise InputError(
            f"{path} holds {others[0]}, and only LoRA in the layers can be a monitor. "
            "Train with no modules_to_save or biases, and no LoRA on the embeddings or the head"
        )


def _check_template(adapter: Path, base: ModelConfig) -> None:
    """Trainers save their tokenizer beside the adapter, which shows if they changed it."""
    if (adapter / "tokenizer_config.json").is_file():
        theirs, ours = (
            Tokens(load_tokenizer(each)).prompt(Prompt("system", "human"))
            for each in (ModelConfig(base=str(adapter)), base)
        )
        if theirs != ours:
            raise InputError(
                f"{adapter} was trained with another chat template or tokenizer than that of "
                f"{base.base}, which the monitor would use. Train with the base's own"
            )
