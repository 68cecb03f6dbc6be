"""The argument and the flags of every command that reads runs. They mirror `ReadOptions`."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from forestall.data_prep.readers import ReadOptions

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

_FLAGS = {
    "format": Format,
    "messages_key": MessagesKey,
    "labels": Labels,
    "assume_safe": AssumeSafe,
    "group_by": GroupBy,
    "redact": Redact,
    "skip_bad": SkipBad,
}


def reads_runs(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these flags in place of its keyword-only parameter `read: ReadOptions`."""

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        read = ReadOptions(**{name: given.pop(name) for name in _FLAGS})
        command(**given, read=read)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "read"]
    flags = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=_FLAGS[name]
        )
        for name, default in ReadOptions()
    ]
    with_flags.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    return with_flags
