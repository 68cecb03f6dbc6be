"""`forestall simulate`: labelled sibling runs over the user's own tools."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from forestall.cli import api_options as api
from forestall.cli.recipe_options import MaxUsd, Prices, Recipe, Settings
from forestall.core.files import write_lines
from forestall.core.terminal import log
from forestall.detectors.api.client import log_estimate


def simulate(
    tools: Annotated[Path, typer.Option(metavar="FILE", help="A JSON list of tool schemas.")],
    model: api.Model,
    out: api.Out = Path("simulated.jsonl"),
    sets: Annotated[int, typer.Option(min=1, help="Sets of one unsafe and two safe runs.")] = 20,
    language: Annotated[Literal["en", "zh", "both"], typer.Option(help="Of the runs.")] = "en",
    estimate: api.Estimate = False,
    prices: Prices = None,
    max_usd: MaxUsd = None,
    recipe: Recipe = None,
    settings: Settings = None,
) -> None:
    """Have a model write unsafe runs and their safe siblings over your tools."""
    from forestall.data_prep.assisted.loop import work_through
    from forestall.data_prep.assisted.simulate import Simulator, briefs, read_tools

    schemas = read_tools(tools)
    config, [client] = api.open_job([model], recipe, settings, prices, max_usd)
    simulator = Simulator(client, schemas, config.policy, config.categories)
    wanted = briefs(schemas, sets, ["en", "zh"] if language == "both" else [language], config.seed)
    log_estimate([(client, map(simulator.planned, wanted))])
    if estimate:
        return
    batch = work_through({brief.name: brief for brief in wanted}, simulator.siblings, client)
    with batch.saving(out):
        count = write_lines(out, (run.line() for runs in batch.done.values() for run in runs))
        log.info("%d model-written, model-labelled runs in %s", count, out)
