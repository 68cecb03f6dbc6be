"""Settings in today's keys, from those of recipes and experiments that users have stored."""

from copy import deepcopy
from typing import Any

from forestall.configs.schema import SPLITS

Settings = dict[str, Any]

_TO_LOSS = ("positive_share", "category_weight", "reason_weight")
_MOVED = {f"train.{key}": f"loss.{key}" for key in _TO_LOSS} | {
    "data.weights": "data.mix",
    "train.source_weights": "data.mix",
}


def upgraded(settings: Settings) -> Settings:
    """It runs after each recipe and override is laid on, so the last word on a value wins.

    Each source's mix is spelled out, so that a later layer can change one part of it.
    """
    settings = deepcopy(settings)
    data, train = _mapping(settings, "data"), _mapping(settings, "train")
    if moved := {key: train.pop(key) for key in _TO_LOSS if key in train}:
        settings["loss"] = _mapping(settings, "loss") | moved

    mix = {name: _by_split(parts) for name, parts in _mapping(data, "mix").items()}
    for name, source in _mapping(data, "declare").items():
        if isinstance(source, dict) and "weight" in source:
            mix[name] = mix.get(name, {}) | _by_split(source.pop("weight"))
    for section, key, fields in ((data, "weights", SPLITS), (train, "source_weights", ("loss",))):
        if not isinstance(section.get(key), dict):
            continue
        if not (given := section.pop(key)):  # an empty mapping clears what it is laid over
            mix = {n: {k: v for k, v in each.items() if k not in fields} for n, each in mix.items()}
        for name, value in given.items():
            parts = value if isinstance(value, dict) else dict.fromkeys(fields, value)
            mix[name] = mix.get(name, {}) | parts
    if mix:
        settings["data"] = data | {"mix": mix}
    return settings


def upgraded_experiment(record: Settings) -> Settings:
    """An experiment's record has every key of its release, so a missing one did not exist yet."""
    config: Settings = {"adapt": False} | upgraded(record["config"])
    config["data"] = {"seed": config["seed"]} | config["data"]
    config["prompt"] = {"hide_credentials": False} | config.get("prompt", {})
    chosen = dict.fromkeys(_MOVED.get(key, key) for key in record.get("chosen", ()))
    return record | {"config": config, "chosen": list(chosen)}


def _mapping(section: Settings, key: str) -> Settings:
    """What is not a mapping is left for the schema to refuse."""
    return section[key] if isinstance(section.get(key), dict) else {}


def _by_split(parts: Any) -> Settings:
    return parts if isinstance(parts, dict) else dict.fromkeys(SPLITS, parts)
