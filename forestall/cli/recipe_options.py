"""The flags that choose a recipe and change it."""

from typing import Annotated

import typer

Recipe = Annotated[
    str | None,
    typer.Option(
        "--config",
        metavar="NAME_OR_FILE",
        help="quick, cpu, gpu, gpu-small, reference, a YAML file or an experiment.",
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one key of the recipe. Repeatable."),
]
