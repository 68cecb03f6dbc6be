"""The argument and the flags of every command that reads runs. They mirror `ReadOptions`."""

from pathlib import Path
from typing import Annotated

import typer

_PATHS = typer.Argument(
    metavar="PATH...", help="Files, folders or archives of runs, or hf:OWNER/NAME for a data set."
)

Paths = Annotated[list[str], _PATHS]
OptionalPaths = Annotated[list[str] | None, _PATHS]
Format = Annotated[
    str | None,
    typer.Option("--format", metavar="NAME", help="Use this reader, whatever the content."),
]
MessagesKey = Annotated[
    str | None,
    typer.Option("--messages-key", metavar="KEY", help="Where the messages are, such as log.chat."),
]
Labels = Annotated[
    Path | None,
    typer.Option(
        "--labels", metavar="CSV", help="Labels: id, unsafe, signal, trigger, category, reason."
    ),
]
AssumeSafe = Annotated[
    bool, typer.Option("--assume-safe", help="Label safe every run that has no label.")
]
GroupBy = Annotated[
    str | None,
    typer.Option("--group-by", metavar="KEY", help="Runs with one value here stay in one split."),
]
Redact = Annotated[
    bool, typer.Option("--redact", help="Replace secrets and personal identifiers with stand-ins.")
]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help="Set bad records aside and count them; do not stop.")
]
