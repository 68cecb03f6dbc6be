"""`forestall prepare`: audit runs, split them, and unroll them into training rows."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.cli.recipe_options import Recipe, Settings
from forestall.configs.schema import SPLITS, Config
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.rows import Row
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.data_prep.audit.report import Audit

_HUGE_BYTES = 2**30


@flags.reads_runs
def prepare(
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="The folder to write.")],
    paths: flags.OptionalPaths = None,
    config: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Audit and split runs, and unroll them into ShareGPT rows.

    With --config, these are the very rows that `train` uses with the same arguments. Without, they
    are all the rows of the runs at PATH.
    """
    from forestall.configs.recipes import load_config
    from forestall.data_prep import prepare as preparing
    from forestall.data_prep.audit.report import show
    from forestall.data_prep.unroll import unroll

    if not paths and not config:
        raise InputError("name runs at PATH, or a recipe with --config")
    recipe = load_config(config, [*(() if config else ["data.sources=[]"]), *(settings or ())])
    flagged = read.model_dump(exclude_defaults=True)
    read = recipe.data.read.model_copy(update=flagged).passing_over(read.outputs)
    recipe = recipe.model_copy(update={"data": recipe.data.model_copy(update={"read": read})})
    data = preparing.prepare(recipe, paths or (), out)
    _announce_size(data.audit)

    whole = partial(unroll, policy=recipe.policy, options=recipe.prompt)
    fitted = (_as_in_training(recipe) if config else None) or whole
    rows = {
        split: chain.from_iterable(
            map(fitted if split in ("train", "validation") else whole, data.with_rows(split))
        )
        for split in SPLITS
    }
    counts = preparing.write_rows(rows, out)
    show(data.audit)
    log.info("%d training rows in %s", counts["train"], out / "train.sharegpt.jsonl")


def _as_in_training(recipe: Config) -> Callable[[Trajectory], Iterator[Row]] | None:
    """Training fits each row to the context, which takes the base's tokenizer."""
    from forestall.models.base import load_tokenizer
    from forestall.models.tokens import Tokens
    from forestall.train.examples import Encoder

    try:
        tokenizer = load_tokenizer(recipe.model)
    except InputError as error:
        log.warning("%s. So long rows are written whole, where training shortens them", error)
        return None
    return Encoder(Tokens(tokenizer), recipe).rows


def _announce_size(audit: Audit) -> None:
    size = sum(split.row_bytes for split in audit.splits.values())
    own_size = 4 * sum(split.tokens for split in audit.splits.values())
    if size > min(_HUGE_BYTES, max(_HUGE_BYTES / 64, 50 * own_size)):
        log.warning(
            "The ShareGPT rows will be huge, about %d MB, since each repeats its run's history. "
            "`forestall train` needs no rows; data.max_run_tokens leaves long runs out",
            size // 10**6,
        )
