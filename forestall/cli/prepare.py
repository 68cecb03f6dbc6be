"""`forestall prepare`: audit runs, split them, and unroll them into training rows."""

from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.cli.recipe_options import Recipe, Settings
from forestall.configs.sources import ReadOptions


@flags.reads_runs
def prepare(
    paths: flags.Paths,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="The folder to write.")],
    config: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Audit and split the runs at these paths, and unroll them into ShareGPT rows.

    Nothing is sampled unless --config or --set gives a token budget.
    """
    from forestall.data_prep import prepare as preparing
    from forestall.data_prep.audit.summary import show
    from forestall.pipeline.config import checked, read_recipe

    given = read_recipe(config) if config else {"name": "prepare"}
    recipe = checked(given, settings or (), config or "the defaults")
    flagged = read.model_dump(exclude_defaults=True)
    read = recipe.data.read.model_copy(update=flagged).passing_over(read.outputs)
    data = recipe.data.model_copy(update={"read": read, "sources": ()})
    show(
        preparing.prepare(
            paths, out, data, policy=recipe.policy, categories=recipe.categories, seed=recipe.seed
        )
    )
