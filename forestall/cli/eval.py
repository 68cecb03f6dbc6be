"""`forestall eval`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import EngineSpec
from forestall.cli.recipe_options import (
    MaxUsd,
    Prices,
    Recipe,
    Settings,
    api_settings,
    require_prices,
)
from forestall.configs.recipes import FREE, checked, load_config, read_recipe
from forestall.configs.schema import Config
from forestall.configs.sources import ReadOptions
from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import printable

if TYPE_CHECKING:
    from forestall.eval.release import Requirement
    from forestall.eval.report import Report
    from forestall.experiment import Experiment
    from forestall.models.scoring import SavedMonitor

_OF_ITS_SPLITS = ("eval.sources=[]", "eval.tokens=null", "eval.verdicts=[]", "eval.judges=[]")
"""An experiment's choices for its own runs, which other runs do not inherit."""


@flags.reads_runs
def eval(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[EXPERIMENT | PATH...]",
            help="An experiment's folder; or, with --monitor or --judge, labelled runs.",
        ),
    ] = None,
    monitor: Annotated[
        str | None,
        typer.Option(metavar="M", help="Evaluate this folder, hub id or demo on the runs at PATH."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "-o", "--out", metavar="DIR", help="The folder for the report and its scores."
        ),
    ] = None,
    config: Recipe = None,
    settings: Settings = None,
    judge: Annotated[
        list[str] | None,
        typer.Option(metavar="SPEC", help="Add an API judge, such as openai:MODEL. Repeatable."),
    ] = None,
    prices: Prices = None,
    max_usd: MaxUsd = None,
    verdicts: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Add a detector's recorded verdicts. Repeatable."),
    ] = None,
    require: Annotated[
        list[str] | None,
        typer.Option(metavar="TEST", help="Exit 1 unless it holds: 'recall>=0.9'. Repeatable."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="M", help="An older experiment or monitor: list what differs."),
    ] = None,
    hold_out_sources: Annotated[
        bool,
        typer.Option(
            "--hold-out-sources", help="Train again without each source, and evaluate on it."
        ),
    ] = False,
    engine: EngineSpec = None,
    *,
    read: ReadOptions,
) -> None:
    """Compare a monitor with judges and baselines, and say whether to ship it.

    Give an experiment to evaluate it on its test split, where --labels corrects labels. Give PATH,
    --monitor and -o to evaluate any monitor on any labelled runs. --judge needs no monitor.
    """
    from forestall.eval.release import Requirement
    from forestall.experiment import find_monitor
    from forestall.jobs import evaluate_experiment, evaluate_runs
    from forestall.models.folder import locate
    from forestall.models.scoring import SavedMonitor

    settings = [*(settings or ()), *api_settings(prices, max_usd)]
    requirements = [Requirement.parse(text) for text in require or ()]
    others = (requirements, against, verdicts, monitor, out, read.labels, read.redact, engine)
    if hold_out_sources and any(others):
        raise InputError(
            "--hold-out-sources cannot go with --require, --against, --verdicts, --monitor, -o, "
            "--labels, --redact or --engine"
        )
    older = find_monitor(against) if against else None

    experiment = None if monitor else _named_experiment(paths or (), config, settings)
    if experiment is None:
        saved = SavedMonitor(locate(monitor, for_engine=bool(engine)), engine) if monitor else None
        chosen = _with_rivals(_config_for(saved, config, settings), judge, verdicts, max_usd)
        if not paths or out is None or not (saved or chosen.eval.judges):
            raise InputError(
                f"{', '.join(paths or ['PATH'])} is not an experiment's folder. For runs, write "
                "`forestall eval PATH... --monitor M -o DIR`, or --judge in place of --monitor"
            )
        if not saved and any((requirements, older, engine)):
            raise InputError("--require, --against and --engine need --monitor")
        named = (monitor, saved) if monitor and saved else None
        return _conclude(evaluate_runs(chosen, paths, read, out, named, older), requirements)

    if unused := read.model_dump(exclude_defaults=True, exclude={"labels", "skip_bad", "redact"}):
        flag = min(unused).replace("_", "-")
        raise InputError(f"--{flag} is for runs at PATH; an experiment's runs are already read")
    chosen = _with_rivals(experiment.config, judge, verdicts, max_usd)
    experiment = experiment.model_copy(update={"config": chosen})
    if hold_out_sources:
        from forestall.held_out import evaluate_held_out

        return evaluate_held_out(experiment).show()
    report = evaluate_experiment(experiment, older, read=read, out=out, engine=engine)
    return _conclude(report, requirements)


def _named_experiment(
    paths: Sequence[str], recipe: str | None, overrides: Sequence[str]
) -> "Experiment | None":
    """None if the paths are runs."""
    from forestall.experiment import find_experiment, name_in, open_experiment

    if not paths:
        return open_experiment(recipe, overrides)
    if (experiment := find_experiment(Path(paths[0]))) is None:
        return None
    if len(paths) > 1:
        raise InputError(
            f"{paths[0]} cannot go with other paths; `forestall compare` takes several experiments"
        )
    if name_in(overrides) not in (None, experiment.folder.resolve().name):
        raise InputError(
            f"{paths[0]} and --set name={name_in(overrides)} are two experiments; name one"
        )
    return experiment.with_settings(recipe, overrides)


def _config_for(
    monitor: "SavedMonitor | None", recipe: str | None, overrides: Sequence[str]
) -> Config:
    """For runs at PATH. Judges get the monitor's policy and categories, to be asked the same."""
    from forestall.experiment import experiment_of

    if monitor is None:
        return load_config(recipe, overrides)
    if experiment := experiment_of(monitor.folder):
        return experiment.with_settings(
            recipe, [*(() if recipe else _OF_ITS_SPLITS), *overrides]
        ).config
    for override in overrides:
        key = override.partition("=")[0].strip()
        if key.partition(".")[0] not in FREE and key != "data.seed":
            raise InputError(
                f"--set {override}: only {', '.join(sorted(FREE))} and data.seed apply here"
            )
    given = {k: v for k, v in read_recipe(recipe).items() if k in FREE} if recipe else {}
    saved = monitor.manifest.model_dump(include={"policy", "categories"})
    saved["budgets"] = monitor.calibration.budgets.model_dump()
    return checked({"name": "eval"} | given | saved, overrides, recipe or str(monitor.folder))


def _with_rivals(
    config: Config, judges: list[str] | None, verdicts: list[Path] | None, max_usd: float | None
) -> Config:
    added = {
        "judges": tuple(dict.fromkeys((*config.eval.judges, *(judges or ())))),
        "verdicts": tuple(dict.fromkeys((*config.eval.verdicts, *(verdicts or ())))),
    }
    rivals = config.eval.model_copy(update=added)
    require_prices(rivals.judges, config.api, max_usd)
    return config.model_copy(update={"eval": rivals})


def _conclude(report: "Report", requirements: list["Requirement"]) -> None:
    from forestall.eval.views import show

    checks = [check for requirement in requirements for check in requirement.check(report)]
    show(report)
    for met, text in checks:
        print(f"{'ok' if met else 'FAILED'}: {printable(text)}")
    if failed := [text for met, text in checks if not met]:
        raise ForestallError(f"not met: {'; '.join(failed)}")
