"""What `forestall eval` was pointed at: an experiment, or any monitor."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from forestall.core.errors import InputError
from forestall.models.folder import locate
from forestall.models.manifest import MANIFEST, read_manifest
from forestall.pipeline.config import Config, checked, read_recipe
from forestall.pipeline.experiment import (
    OUTPUTS,
    RECORD,
    Experiment,
    experiment_at,
    open_experiment,
)

_FREE = ("eval", "api", "budgets")
_OF_ITS_SPLITS = ("eval.sources=[]", "eval.tokens=null", "eval.verdicts=[]", "eval.judges=[]")
"""An experiment's choices for its own runs, which other runs do not inherit."""


class Subject(NamedTuple):
    """A monitor to evaluate on runs that the user names."""

    name: str
    folder: Path
    experiment: Experiment | None
    config: Config
    engine: str | None


def named_experiment(
    paths: Sequence[str], recipe: str | None, overrides: Sequence[str]
) -> Experiment:
    """The experiment given by its folder, its monitor's folder or its name, or else by a recipe."""
    if not paths:
        return open_experiment(recipe, overrides)
    path = Path(paths[0])
    places = (experiment_of(path), path, OUTPUTS / path)
    folder = next((place for place in places if place and (place / RECORD).is_file()), None)
    if folder is None or len(paths) > 1:
        fault = "is not an experiment's folder" if folder is None else "cannot go with other paths"
        raise InputError(
            f"{path} {fault}. To evaluate a monitor on runs, write "
            "`forestall eval PATH... --monitor M -o DIR`"
        )
    if not (folder / "monitor" / MANIFEST).is_file():
        raise InputError(f"{folder} has no monitor; run `forestall train` to finish it")
    named = [each.removeprefix("name=") for each in overrides if each.startswith("name=")]
    if named and named[-1] != folder.resolve().name:
        raise InputError(f"{path} and --set name={named[-1]} are two experiments; name one")
    return experiment_at(folder, recipe, overrides)


def open_monitor(
    name: str, recipe: str | None, overrides: Sequence[str], engine: str | None = None
) -> Subject:
    """The policy and the categories are the monitor's, so that judges are asked the same thing."""
    folder = locate(name, for_engine=engine is not None)
    manifest = read_manifest(folder)
    if found := experiment_of(folder):
        experiment = experiment_at(found, recipe, [*(() if recipe else _OF_ITS_SPLITS), *overrides])
        return Subject(name, folder, experiment, experiment.config, engine)
    for override in overrides:
        if override.partition("=")[0].partition(".")[0].strip() not in (*_FREE, "seed"):
            raise InputError(f"--set {override}: only {', '.join(_FREE)} and seed apply here")
    settings = {"name": "eval", "policy": manifest.policy, "categories": manifest.categories}
    given = (
        {key: value for key, value in read_recipe(recipe).items() if key in _FREE} if recipe else {}
    )
    saved = {"budgets": manifest.calibration.budgets.model_dump()} if manifest.calibration else {}
    config = checked(settings | given | saved, overrides, recipe or name)
    return Subject(name, folder, None, config, engine)


def older_monitor(name: Path) -> Path:
    """The folder of the monitor that `--against` names."""
    for place in (name / "monitor", name, OUTPUTS / name / "monitor"):
        if (place / MANIFEST).is_file():
            return place
    try:
        return locate(str(name))
    except InputError as error:
        raise InputError(f"--against {name}: no such experiment, and {error}") from None


def experiment_of(monitor: Path) -> Path | None:
    """The folder of the experiment that a monitor lies in, if its data is still there."""
    folder = monitor.parent if monitor.name == "monitor" else monitor.resolve().parent
    whole = (folder / RECORD).is_file() and (folder / "data" / "audit.json").is_file()
    return folder if whole and monitor.resolve() == (folder / "monitor").resolve() else None
