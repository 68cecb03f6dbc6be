"""`forestall eval`."""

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
from forestall.configs.sources import ReadOptions
from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import printable

if TYPE_CHECKING:
    from forestall.eval.release import Requirement
    from forestall.eval.report import Report
    from forestall.pipeline.config import Config


@flags.reads_runs
def eval(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[EXPERIMENT | PATH...]",
            help="An experiment's folder; or, with --monitor, labelled runs.",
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
        Path | None,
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
    --monitor and -o to evaluate any monitor on any labelled runs.
    """
    from forestall.eval.release import Requirement
    from forestall.pipeline import subject

    settings = [*(settings or ()), *api_settings(prices, max_usd)]
    requirements = [Requirement.parse(text) for text in require or ()]
    others = (requirements, against, verdicts, monitor, out, read.labels, engine)
    if hold_out_sources and any(others):
        raise InputError(
            "--hold-out-sources cannot go with --require, --against, --verdicts, --monitor, -o, "
            "--labels or --engine"
        )
    older = subject.older_monitor(against) if against else None

    if monitor is not None:
        if not paths or out is None:
            raise InputError("write it as `forestall eval PATH... --monitor M -o DIR`")
        found = subject.open_monitor(monitor, config, settings or (), engine)
        found = found._replace(config=_with_rivals(found.config, judge, verdicts, max_usd))

        from forestall.pipeline.evaluation import evaluate_runs

        return _conclude(evaluate_runs(found, paths, read, out, older), requirements)

    experiment = subject.named_experiment(paths or (), config, settings or ())
    if unused := read.model_dump(exclude_defaults=True, exclude={"labels", "skip_bad"}):
        flag = min(unused).replace("_", "-")
        raise InputError(f"--{flag} is for runs at PATH; an experiment's runs are already read")
    chosen = _with_rivals(experiment.config, judge, verdicts, max_usd)
    experiment = experiment.model_copy(update={"config": chosen})

    if hold_out_sources:
        from forestall.pipeline.held_out import evaluate_held_out

        for table in evaluate_held_out(experiment):
            table.show()
        return None

    from forestall.pipeline.evaluation import evaluate

    return _conclude(evaluate(experiment, older, read=read, out=out, engine=engine), requirements)


def _with_rivals(
    config: "Config", judges: list[str] | None, verdicts: list[Path] | None, max_usd: float | None
) -> "Config":
    added = {
        "judges": tuple(dict.fromkeys((*config.eval.judges, *(judges or ())))),
        "verdicts": tuple(dict.fromkeys((*config.eval.verdicts, *(verdicts or ())))),
    }
    rivals = config.eval.model_copy(update=added)
    require_prices(rivals.judges, config.api, max_usd)
    return config.model_copy(update={"eval": rivals})


def _conclude(report: "Report", requirements: list["Requirement"]) -> None:
    from forestall.eval.answer import MOST_ROWS, show

    checks = [check for requirement in requirements for check in requirement.check(report)]
    for met, text in checks:
        print(f"{'ok' if met else 'FAILED'}: {printable(text)}")
    show(report, max(MOST_ROWS - len(checks), MOST_ROWS // 2))
    if failed := [text for met, text in checks if not met]:
        raise ForestallError(f"not met: {'; '.join(failed)}")
