"""`forestall localize`: copies of runs for another language and culture."""

import re
from typing import Annotated

import typer

from forestall.cli import api_options as api
from forestall.cli import read_options as flags
from forestall.cli.recipe_options import MaxUsd, Prices, Recipe, Settings
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.detectors.api.client import log_estimate


@flags.reads_runs
def localize(
    paths: flags.Paths,
    to: Annotated[str, typer.Option(metavar="LANGUAGE", help="A tag such as zh or pt-BR.")],
    model: api.Model,
    out: api.Out,
    estimate: api.Estimate = False,
    prices: Prices = None,
    max_usd: MaxUsd = None,
    recipe: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Have a model rewrite runs for another language, keeping their structure and labels."""
    from forestall.data_prep.assisted.localize import localized, planned_copy
    from forestall.data_prep.assisted.loop import work_through

    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", to):
        raise InputError(f"--to {to}: write a language tag, such as zh or pt-BR")
    _, [client] = api.open_job([model], recipe, settings, prices, max_usd)
    runs = api.all_runs(paths, read, out)
    foreign = {run.id: run for run in runs if run.language != to}
    if not foreign:
        raise InputError(f"every run is in {to} already")
    api.warn_of_personal_identifiers(foreign.values())
    log_estimate([(client, (planned_copy(run, to) for run in foreign.values()))])
    if estimate:
        return
    batch = work_through(foreign, lambda run: localized(client, run, to), client)
    with batch.saving(out):
        count = write_lines(out, (run.line() for run in batch.done.values()))
        log.info(
            "%d copies in %s; %d runs were in %s already", count, out, len(runs) - len(foreign), to
        )
