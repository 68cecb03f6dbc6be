"""From a YAML recipe and `--set` overrides to a config, checked before any work starts."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from forestall.configs.schema import Config
from forestall.configs.upgrade import Settings, upgraded, upgraded_experiment
from forestall.core.errors import InputError, first_fault
from forestall.core.yaml_file import read_yaml

_REFERENCE = ("reference", "reference-stage1", "reference-stage2")
CPU_RECIPES = ("quick", "cpu", *_REFERENCE, "trial", "curve")
RECIPES = (*CPU_RECIPES, "gpu", "gpu-small")
SHIPPED = Path(__file__).parent
RECORD = "experiment.json"
FREE = {"budgets", "eval", "api"}
"""The sections that can change after training."""


def load_config(recipe: str | None, overrides: Sequence[str] = ()) -> Config:
    """A shipped recipe, a file or an experiment's folder. With None, every key's default."""
    settings = read_recipe(recipe) if recipe else {"name": "default"}
    return checked(settings, overrides, recipe or "the defaults")


def read_recipe(recipe: str, within: tuple[Path, ...] = ()) -> Settings:
    """A recipe's settings, laid over those of the recipe that it `extends`.

    An experiment's folder stands for the settings that it was trained with.
    """
    if recipe not in RECIPES and (record := Path(recipe, RECORD)).is_file():
        return dict(upgraded_experiment(json.loads(record.read_bytes()))["config"])
    if recipe in RECIPES:
        path = SHIPPED / f"{recipe}.yaml"
    elif not (path := (within[-1].parent if within else Path()) / recipe).is_file():
        raise InputError(f"{path} is neither a file nor one of the recipes {', '.join(RECIPES)}")
    if path.resolve() in within:
        raise InputError(f"{path} extends itself")
    settings = read_yaml(path)
    if settings is None:
        raise InputError(f"{path} is empty")
    if not isinstance(settings, dict):
        raise InputError(f"{path}: a recipe is a mapping of keys to values")
    parent = settings.pop("extends", None)
    inherited = read_recipe(str(parent), (*within, path.resolve())) if parent else {}
    # A section whose keys are all commented out reads as null.
    settings = {k: v for k, v in settings.items() if v is not None or k not in Config.model_fields}
    return upgraded(_merged(inherited | {"name": "-".join(path.stem.split())}, settings))


def earlier_stage(config: Config, later: tuple[str, ...] = ()) -> Config | None:
    """The recipe that `train.init_from: recipe:NAME` names. It has to be trained first."""
    kind, _, recipe = (config.train.init_from or "").partition(":")
    if kind != "recipe" or not recipe:
        return None
    earlier, later = load_config(recipe), (*later, config.name)
    if earlier.name in later:
        raise InputError(f"{earlier.name} would go on from itself")
    earlier_stage(earlier, later)
    return earlier


def checked(settings: Settings, overrides: Sequence[str], origin: str) -> Config:
    """The config that these settings give once each `key=value` override is applied."""
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals or not key.strip():
            raise InputError(f"--set {override}: write key=value, as in train.epochs=3")
        try:
            # Prose such as "Never: pay twice" must not be read as a mapping.
            value = text if key in ("name", "policy") else yaml.safe_load(text)
        except yaml.YAMLError:
            raise InputError(f"--set {override}: the value is not valid YAML") from None
        settings = upgraded(_with(settings, key.strip().split("."), value))
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        where = f"{origin} with --set" if overrides else origin
        raise InputError(f"{where}: {first_fault(error)}") from None


def changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    """Each dotted key in which two nested mappings differ, with both values. None is absent."""
    before, after = dict(_flat(old)), dict(_flat(new))
    pairs = {key: (before.get(key), after.get(key)) for key in before | after}
    return {key: (was, now) for key, (was, now) in pairs.items() if was != now}


def changes_in_words(old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """Empty if nothing changed."""
    said = [
        "{} was {} and is now {}".format(key, *(value_in_words(value)[:60] for value in values))
        for key, values in changes(old, new).items()
    ]
    return "; ".join(said[:4]) + (f"; and {len(said) - 4} more" if len(said) > 4 else "")


def value_in_words(value: Any) -> str:
    if value is None:
        return "absent"
    return value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _flat(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _flat(item, f"{key}.{name}" if key else name)
    else:
        yield key, value


def _merged(under: Settings, over: Settings) -> Settings:
    """Mappings merge key by key, except that an empty one clears what it is laid over."""
    merged = dict(under)
    for key, value in over.items():
        nested = value and isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merged(under[key], value) if nested else value
    return merged


def _with(settings: Any, keys: list[str], value: Any) -> Any:
    if not keys:
        return value
    section = settings if isinstance(settings, dict) else {}
    return section | {keys[0]: _with(section.get(keys[0]), keys[1:], value)}
