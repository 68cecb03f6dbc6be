"""`forestall label`: labels from API judges, and the way back for a person's corrections."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import api_options as api
from forestall.cli import read_options as flags
from forestall.cli.recipe_options import MaxUsd, Prices, Recipe, Settings
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.assisted import review
from forestall.data_prep.assisted.label import Finding, Panel, needs_label, queue
from forestall.data_prep.assisted.loop import work_through
from forestall.data_prep.assisted.rationale import planned_rationales, with_rationales
from forestall.detectors.api.client import Client, Planned, log_estimate


@flags.reads_runs
def label(
    paths: flags.Paths,
    out: api.Out,
    judges: Annotated[
        list[str] | None,
        typer.Option("--judge", metavar="SPEC", help=f"{api.SPEC_HELP} Repeat it for a vote."),
    ] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Label only this many runs.")] = None,
    rank_by: Annotated[
        Path | None,
        typer.Option(metavar="VERDICTS", help="Label the most suspect first."),
    ] = None,
    infer_reasoning: Annotated[
        bool, typer.Option("--infer-reasoning", help="Guess a rationale for silent steps.")
    ] = False,
    review_sample: Annotated[
        int, typer.Option(min=0, help="Unanimous labels to draw for review.")
    ] = 50,
    estimate: api.Estimate = False,
    prices: Prices = None,
    max_usd: MaxUsd = None,
    recipe: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Have API judges label runs, or feed back a reviewed CSV with --labels."""
    if not judges and not read.labels:
        raise InputError("name a judge with --judge, or a reviewed CSV with --labels")
    config, clients = api.open_job(judges or (), recipe, settings, prices, max_usd)
    runs = api.all_runs(paths, read, out)
    if read.labels:
        _show_agreement(runs)
    chosen = queue(runs, rank_by, config.seed)[:sample] if clients else []
    if not chosen:
        if not estimate:
            _write(out, runs)
        return

    panel = Panel(clients, config.policy, config.categories)
    narrator = clients[0] if infer_reasoning else None

    def planned(client: Client, run: Trajectory) -> list[Planned]:
        return [*panel.planned(run), *(planned_rationales(run) if client is narrator else ())]

    def work(run: Trajectory) -> Finding:
        return panel.label(with_rationales(narrator, run) if narrator else run)

    api.warn_of_personal_identifiers(chosen)
    log_estimate((each, (p for run in chosen for p in planned(each, run))) for each in clients)
    if estimate:
        return
    batch = work_through({run.id: run for run in chosen}, work, clients[0])
    with batch.saving(out):
        findings = list(batch.done.values())
        labelled = review.labelled(findings, review_sample, config.seed)
        unsafe = sum(finding.label.unsafe for finding in findings)
        log.info("%d runs model-labelled, %d of them unsafe", len(findings), unsafe)
        _write(out, [labelled.get(run.id, run) for run in runs])
        review.write_sheet(out.with_suffix(".review.csv"), findings, labelled)


def _write(out: Path, runs: list[Trajectory]) -> None:
    write_lines(out, (run.line() for run in runs))
    log.info("%d runs in %s; %d still need a label", len(runs), out, sum(map(needs_label, runs)))


def _show_agreement(runs: list[Trajectory]) -> None:
    figures = review.agreement(runs)
    if not figures:
        log.info("No run of a random review sample was reviewed, so there is no agreement figure")
    for name, figure in figures.items():
        print(f"Agreement on {name}: {figure}")
