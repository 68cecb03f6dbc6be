"""Taking up an experiment that has already trained, perhaps under an earlier release.

What the user chose must be as it was. What Forestall chose (defaults, the built-in data, the
declared corpora) may have changed since, and the experiment then keeps what it started with.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from forestall.core.errors import InputError
from forestall.core.files import read_record
from forestall.core.terminal import log
from forestall.data_prep import sources
from forestall.data_prep.config import DataConfig
from forestall.pipeline.config import RECIPES, Config, load_config
from forestall.pipeline.experiment import FREE, RECORD, Experiment
from forestall.pipeline.stages import differences, made_from

Section = TypeVar("Section", bound=BaseModel)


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
    stored = read_record(asked.folder / RECORD, Experiment)
    started = stored.config
    if "adapt" not in started.model_fields_set:  # it was started before there was such a stage
        started = started.model_copy(update={"adapt": False})
    chosen = {"name", *stored.chosen, *_users_keys(asked)}
    config = _with_old_defaults(started, asked.config, chosen)

    before = made_from(asked.data)["inputs"]
    now, paths = before, stored.paths
    if not same_data:
        now, paths = sources.inputs(asked.paths, config.data), asked.paths
    if changed := differences(
        _fixed(started) | {"inputs": _users_inputs(before, stored.paths, started.data)},
        _fixed(config) | {"inputs": _users_inputs(now, paths, config.data)},
    ):
        raise InputError(
            f"{asked.folder} was made with other settings or data: {changed}. Start another "
            "experiment with --set name=NEW (make train NAME=NEW), or go on with this one as it "
            f"was: forestall train --config {asked.folder}"
        )
    if kept := differences(_fixed(config), _fixed(asked.config)):
        log.warning("%s keeps the settings that it started with, although %s", asked.folder, kept)
    if renewed := sorted(name for name in {*before, *now} if before.get(name) != now.get(name)):
        log.warning(
            "%s keeps the data that it was prepared from. To train on today's %s, use a new name",
            *(asked.folder, ", ".join(renewed)),
        )
    if stored.recalibrated and stored.config.budgets != config.budgets:
        raise InputError(
            f"new budgets would discard the thresholds that were fitted to {asked.monitor} "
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


def _fixed(config: Config) -> dict[str, object]:
    """The settings that decide the weights."""
    settings = config.model_dump(mode="json", exclude=FREE | {"name"})
    del settings["train"]["gradient_checkpointing"]
    return settings
