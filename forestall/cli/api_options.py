"""The flags and the shared steps of the commands that pay for a model behind an API."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from forestall.cli.recipe_options import api_settings, require_prices
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.redact import count
from forestall.core.sensitive import CREDENTIAL_KINDS
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import Tally, read_runs
from forestall.data_prep.sources import taken_names
from forestall.detectors.api.client import Client, open_clients

if TYPE_CHECKING:
    from forestall.configs.schema import Config

SPEC_HELP = "openai:MODEL, anthropic:MODEL or openai:MODEL@URL."

Out = Annotated[
    Path, typer.Option("-o", "--out", dir_okay=False, help="The JSON Lines file to write.")
]
Model = Annotated[str, typer.Option("--model", metavar="SPEC", help=SPEC_HELP)]
Estimate = Annotated[
    bool, typer.Option("--estimate", help="Show what the job would cost, and send nothing.")
]


def open_job(
    specs: Sequence[str],
    recipe: str | None,
    settings: list[str] | None,
    prices: list[str] | None,
    max_usd: float | None,
) -> tuple["Config", list[Client]]:
    """The recipe, for its policy, categories and seed, and a client for each spec."""
    from forestall.configs.recipes import load_config

    config = load_config(recipe, [*(settings or ()), *api_settings(prices, max_usd)])
    require_prices(specs, config.api, max_usd)
    return config, list(open_clients(specs, config.api).values())


def all_runs(paths: list[str], options: ReadOptions, out: Path) -> list[Trajectory]:
    """Read everything first, so that a bad record stops the job before it has cost anything."""
    tally, rejects = Tally(), out.with_suffix(".rejects.jsonl")
    runs = list(read_runs(paths, options, taken=taken_names(paths), tally=tally))
    tally.report()
    if options.skip_bad:
        tally.write_rejects(rejects)
    if not runs:
        raise InputError(f"no runs in {', '.join(paths)}")
    return runs


def warn_of_personal_identifiers(runs: Iterable[Trajectory]) -> None:
    if holding := sum(bool(count(run).keys() - CREDENTIAL_KINDS) for run in runs):
        log.warning("%d runs to be sent hold personal identifiers; --redact hides them", holding)
