"""`forestall eval`."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli.recipe_options import Recipe, Settings
from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import printable


def eval(
    config: Recipe = None,
    settings: Settings = None,
    judge: Annotated[
        list[str] | None,
        typer.Option(metavar="SPEC", help="Add an API judge, such as openai:MODEL. Repeatable."),
    ] = None,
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
        typer.Option(metavar="EXPERIMENT", help="List the runs on which an older one differs."),
    ] = None,
    hold_out_sources: Annotated[
        bool,
        typer.Option(
            "--hold-out-sources", help="Train again without each source, and evaluate on it."
        ),
    ] = False,
) -> None:
    """Compare an experiment's monitor with judges and baselines, and write its report."""
    from forestall.eval.release import Requirement
    from forestall.pipeline.experiment import OUTPUTS, open_experiment

    requirements = [Requirement.parse(text) for text in require or ()]
    if hold_out_sources and (requirements or against or verdicts):
        raise InputError("--hold-out-sources cannot go with --require, --against or --verdicts")
    if against and not (against / "monitor").is_dir():
        if not (OUTPUTS / against / "monitor").is_dir():
            raise InputError(f"--against {against}: name an experiment that has a monitor")
        against = OUTPUTS / against

    experiment = open_experiment(config, settings or ())
    section = experiment.config.eval
    added = {
        "judges": tuple(dict.fromkeys((*section.judges, *(judge or ())))),
        "verdicts": tuple(dict.fromkeys((*section.verdicts, *(verdicts or ())))),
    }
    chosen = experiment.config.model_copy(update={"eval": section.model_copy(update=added)})
    experiment = experiment.model_copy(update={"config": chosen})

    if hold_out_sources:
        from forestall.pipeline.held_out import evaluate_held_out

        for table in evaluate_held_out(experiment):
            table.show()
        return

    from forestall.eval.summary import show
    from forestall.pipeline.evaluation import evaluate

    report = evaluate(experiment, against)
    show(report)
    checks = [check for requirement in requirements for check in requirement.check(report)]
    if checks:
        print("", *(f"{'ok' if met else 'FAILED'}: {printable(s)}" for met, s in checks), sep="\n")
    if failed := [text for met, text in checks if not met]:
        raise ForestallError(f"not met: {'; '.join(failed)}")
