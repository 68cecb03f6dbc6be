"""The whole config: a YAML recipe, then `--set` overrides, checked before any work starts."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import (
    Field,
    NonNegativeInt,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from forestall import configs
from forestall.core.calibration import Budgets, runs_needed
from forestall.core.errors import InputError, first_fault
from forestall.core.record import Frozen
from forestall.core.terminal import log
from forestall.core.trajectory import CATEGORIES
from forestall.core.yaml_file import read_yaml
from forestall.data_prep.config import DataConfig
from forestall.detectors.api.config import ApiConfig
from forestall.eval.config import EvalConfig
from forestall.models.config import ModelConfig
from forestall.train.config import TrainConfig
from forestall.train.hardware import recipe_for_hardware

CPU_RECIPES = ("quick", "cpu", "reference")
RECIPES = (*CPU_RECIPES, "gpu", "gpu-small")
RECORD = "experiment.json"
Settings = dict[str, Any]


class Config(Frozen, coerce_numbers_to_str=True):
    name: str = Field(pattern=r"^\w[\w.+-]*$")
    """The experiment lives in `outputs/NAME/`. It defaults to the recipe's name."""
    seed: NonNegativeInt = Field(0, lt=2**32)
    policy: str = ""
    """The user's own words on what is unsafe. The monitor and the judges both get them."""
    categories: tuple[Annotated[str, Field(pattern=r"^\w[\w /-]*$")], ...] = Field(
        CATEGORIES, min_length=1
    )
    budgets: Budgets = Budgets()
    data: DataConfig = Field(DataConfig(), validate_default=True)
    model: ModelConfig = ModelConfig()
    train: TrainConfig = TrainConfig()
    adapt: bool = True
    """End by adapting the read-out to the user's runs, if that helps on their validation runs."""
    eval: EvalConfig = EvalConfig()
    api: ApiConfig = ApiConfig()

    @field_validator("data")
    @classmethod
    def _calibration_runs_follow_the_budget(
        cls, data: DataConfig, info: ValidationInfo
    ) -> DataConfig:
        """The derived number still counts as not set, so that training can tell the two apart."""
        if "calibration_runs" in data.model_fields_set or "budgets" not in info.data:
            return data
        values: Settings = dict(data, calibration_runs=runs_needed(info.data["budgets"].block))
        return DataConfig.model_construct(data.model_fields_set, **values)

    @model_validator(mode="after")
    def _a_row_fits_a_pack(self) -> "Config":
        if self.train.pack_tokens < self.model.context_tokens:
            raise ValueError(
                f"train.pack_tokens ({self.train.pack_tokens}) cannot be below "
                f"model.context_tokens ({self.model.context_tokens})"
            )
        return self


def load_config(recipe: str | None, overrides: Sequence[str] = ()) -> Config:
    """A shipped recipe or a file, or with None the recipe that suits this machine."""
    if recipe is None:
        recipe, hardware = recipe_for_hardware()
        log.info("Using the %s recipe, for %s", recipe, hardware)
    return checked(read_recipe(recipe), overrides, recipe)


def read_recipe(recipe: str, within: tuple[Path, ...] = ()) -> Settings:
    """A recipe's settings, laid over those of the recipe that it `extends`.

    An experiment's folder stands for the settings that it was trained with.
    """
    if recipe not in RECIPES and (record := Path(recipe, RECORD)).is_file():
        return dict(json.loads(record.read_bytes())["config"])
    if recipe in RECIPES:
        path = Path(configs.__file__).with_name(f"{recipe}.yaml")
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
    return _merged(inherited | {"name": "-".join(path.stem.split())}, settings)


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
        settings = _with(settings, key.strip().split("."), value)
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        where = f"{origin} with --set" if overrides else origin
        raise InputError(f"{where}: {first_fault(error)}") from None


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
