"""An experiment: one training job's config and its folder, `outputs/NAME/`.

One that has trained can be taken up again, perhaps by a later release. What the user chose must
then be as it was. What Forestall chose (defaults, the built-in data, the declared corpora) may have
changed, and the experiment keeps what it started with.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from forestall.configs.recipes import (
    FREE,
    RECIPES,
    RECORD,
    changes_in_words,
    checked,
    load_config,
    read_recipe,
)
from forestall.configs.schema import Config, DataConfig
from forestall.configs.upgrade import upgraded_experiment
from forestall.core.cache import key_of
from forestall.core.errors import InputError, first_fault
from forestall.core.record import Frozen
from forestall.core.terminal import log
from forestall.data_prep import sources
from forestall.data_prep.prepare import Prepared
from forestall.models.folder import locate
from forestall.models.manifest import MANIFEST
from forestall.models.scoring import SavedMonitor
from forestall.train import checkpoints
from forestall.train.hardware import default_recipe

OUTPUTS = Path("outputs")
Section = TypeVar("Section", bound=BaseModel)


class Experiment(Frozen):
    config: Config
    paths: tuple[str, ...] = ()
    """The user's own runs."""
    chosen: tuple[str, ...] = ()
    """The keys that were given a value. The others held that release's defaults."""
    found_at: Path | None = Field(None, exclude=True)
    """Its folder, if the user named one: an experiment may have been moved or copied."""

    @classmethod
    def stored_in(cls, folder: Path) -> "Experiment":
        try:
            record = upgraded_experiment(json.loads((folder / RECORD).read_bytes()))
            return cls.model_validate(record | {"found_at": folder})
        except (ValueError, KeyError) as error:
            fault = first_fault(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{folder / RECORD} cannot be read: {fault}") from None

    @property
    def folder(self) -> Path:
        return self.found_at or OUTPUTS / self.config.name

    @property
    def data(self) -> Prepared:
        return Prepared.stored_in(self.folder / "data", self.config.data)

    @property
    def inputs(self) -> dict[str, str]:
        """A digest of each path and source that its data was prepared from."""
        return dict(key_of(self.folder / "data")["inputs"])

    @property
    def monitor(self) -> SavedMonitor:
        return SavedMonitor(self.folder / "monitor")

    def with_settings(self, recipe: str | None, overrides: Sequence[str]) -> "Experiment":
        """With those settings changed that can be after training."""
        settings, origin = self.config.model_dump(mode="json"), recipe or self.config.name
        if recipe:
            settings |= {key: value for key, value in read_recipe(recipe).items() if key in FREE}
        # Unless new budgets are asked for, the saved monitor's hold: it may have been recalibrated.
        if checked(settings, (), origin).budgets == self.config.budgets:
            settings["budgets"] = self.monitor.calibration.budgets.model_dump()
        config = checked(settings, overrides, origin)
        if changed := changes_in_words(fixed_settings(self.config), fixed_settings(config)):
            raise InputError(f"{self.folder} was trained with other settings: {changed}")
        return self.model_copy(update={"config": config})


def fixed_settings(config: Config) -> dict[str, Any]:
    """The settings that decide the weights."""
    settings = config.model_dump(mode="json", exclude=FREE | {"name"})
    del settings["train"]["gradient_checkpointing"]
    return settings


def has_trained(folder: Path) -> bool:
    """Until some training has been saved, nothing is lost by starting again."""
    return bool(checkpoints.complete(folder / "checkpoints")) or (folder / "adapter").exists()


def name_in(overrides: Sequence[str]) -> str | None:
    names = [each.removeprefix("name=") for each in overrides if each.startswith("name=")]
    return names[-1] if names else None


def find_experiment(path: Path) -> Experiment | None:
    """A finished experiment, by its folder, its monitor's folder or its name."""
    for folder in (path, OUTPUTS / path):
        if (folder / RECORD).is_file():
            if not (folder / "monitor" / MANIFEST).is_file():
                raise InputError(f"{folder} has no monitor; run `forestall train` to finish it")
            return Experiment.stored_in(folder)
    return experiment_of(path)


def experiment_of(monitor: Path) -> Experiment | None:
    """The experiment that a monitor's folder lies in, if its data is still there."""
    folder = monitor.parent if monitor.name == "monitor" else monitor.resolve().parent
    whole = (folder / RECORD).is_file() and (folder / "data" / "audit.json").is_file()
    inside = monitor.resolve() == (folder / "monitor").resolve()
    return Experiment.stored_in(folder) if whole and inside else None


def find_monitor(name: str) -> SavedMonitor:
    """That of an experiment, or else a monitor's folder, a hub id or "demo"."""
    if not (Path(name) / MANIFEST).is_file() and (experiment := find_experiment(Path(name))):
        return experiment.monitor
    try:
        return SavedMonitor(locate(name))
    except InputError as error:
        raise InputError(f"{name}: no such experiment, and {error}") from None


def open_experiment(recipe: str | None, overrides: Sequence[str] = ()) -> Experiment:
    """The trained experiment that a recipe or `name=` points to, or else the only one there is."""
    trained = sorted(path.parent.name for path in OUTPUTS.glob("*/monitor"))
    only = trained[0] if len(trained) == 1 and not recipe else None
    name = name_in(overrides) or only or load_config(recipe or default_recipe()).name
    if name not in trained:
        others = f", or choose with --set name= among {', '.join(trained)}" if trained else ""
        raise InputError(f"{OUTPUTS / name} has no monitor; run `forestall train` first{others}")
    return Experiment.stored_in(OUTPUTS / name).with_settings(recipe, overrides)


def chosen_keys(section: BaseModel, prefix: str = "") -> Iterator[str]:
    """The keys that a recipe or `--set` gave a value, as opposed to the defaults."""
    for name, value in section:
        if isinstance(value, BaseModel):
            yield from chosen_keys(value, f"{prefix}{name}.")
        elif name in section.model_fields_set:
            yield prefix + name


def resumed(asked: Experiment, *, same_data: bool = False) -> Experiment:
    """The experiment to go on with, or an error that names what the user has changed.

    With `same_data` no input is looked at, since the experiment holds the runs that it prepared.
    """
    stored = Experiment.stored_in(asked.folder)
    started, chosen = stored.config, {"name", *stored.chosen, *_users_keys(asked)}
    config = _with_old_defaults(started, asked.config, chosen)

    before = stored.inputs
    now, paths = before, stored.paths
    if not same_data:
        now, paths = sources.inputs(asked.paths, config.data), asked.paths
    if changed := changes_in_words(
        fixed_settings(started) | {"inputs": _users_inputs(before, stored.paths, started.data)},
        fixed_settings(config) | {"inputs": _users_inputs(now, paths, config.data)},
    ):
        raise InputError(
            f"{asked.folder} was made with other settings or data: {changed}. Start another "
            "experiment with --set name=NEW (make train NAME=NEW), or go on with this one as it "
            f"was: forestall train --config {asked.folder}"
        )
    if kept := changes_in_words(fixed_settings(config), fixed_settings(asked.config)):
        log.warning("%s keeps the settings that it started with, although %s", asked.folder, kept)
    if renewed := sorted(name for name in {*before, *now} if before.get(name) != now.get(name)):
        log.warning(
            "%s keeps the data that it was prepared from. To train on today's %s, use a new name",
            *(asked.folder, ", ".join(renewed)),
        )
    if stored.monitor.recalibrated and stored.config.budgets != config.budgets:
        raise InputError(
            f"new budgets would discard the thresholds that were fitted to {asked.monitor.folder} "
            "after training; use `forestall calibrate --budget`, or move that folder away first"
        )
    return stored.model_copy(update={"config": config})


def _users_keys(asked: Experiment) -> Iterator[str]:
    """Without those that come from the shipped recipe of the same name, which may have changed."""
    config = asked.config
    shipped = load_config(config.name) if config.name in RECIPES else None
    for key in asked.chosen:
        value = attrgetter(key)
        if not (shipped and key in chosen_keys(shipped) and value(shipped) == value(config)):
            yield key


def _users_inputs(
    inputs: Mapping[str, str], paths: Sequence[str], data: DataConfig
) -> dict[str, str | None]:
    """The digests of the user's paths, labels and sources, as opposed to those that we declare."""
    # A path that is named like a declared source is listed under `./NAME`.
    found = {str(path): inputs.get(f"./{path}", inputs.get(str(path))) for path in map(Path, paths)}
    names = [str(data.read.labels)] if data.read.labels else []
    for name, source in data.declared().items():
        if "file" in data.declare.get(name, ()):
            names += [name, *source.files]
    return found | {name: inputs.get(name) for name in names}


def _with_old_defaults(
    old: Section, new: Section, chosen: Collection[str], prefix: str = ""
) -> Section:
    kept = {}
    for name, value in new:
        if prefix + name in FREE:
            continue
        if isinstance(value, BaseModel):
            kept[name] = _with_old_defaults(getattr(old, name), value, chosen, f"{prefix}{name}.")
        elif prefix + name not in chosen:
            kept[name] = getattr(old, name)
    return new.model_copy(update=kept)
