"""The argument and the flags of every command that reads runs. They mirror `ReadOptions`."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from forestall.cli.outputs import to_pass_over
from forestall.configs.sources import ReadOptions

_PATHS = typer.Argument(
    metavar="PATH...", help="Files, folders or archives of runs, or hf:OWNER/NAME for a data set."
)

Paths = Annotated[list[str], _PATHS]
OptionalPaths = Annotated[list[str] | None, _PATHS]

_FLAGS = {  # for each field of `ReadOptions`, its value's name and its help
    "format": ("NAME", "Use this reader, whatever the content."),
    "messages_key": ("KEY", "Where the messages are, such as log.chat."),
    "labels": ("FILE", "A CSV of id, unsafe, signal, trigger and so on, or verdicts."),
    "label_key": ("KEY[=UNSAFE[:SAFE]]", "The column that holds the label, and its values."),
    "assume_safe": (None, "Label safe every run that has no label."),
    "group_by": ("KEY", "Runs with one value here stay in one split."),
    "keep_splits": (None, "Keep the data's own splits. The default, if it has train and test."),
    "redact": (None, "Replace personal identifiers, as well as credentials, with stand-ins."),
    "skip_bad": (None, "Set bad records aside and count them; do not stop."),
}


def reads_runs(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these flags in place of its keyword-only parameter `read: ReadOptions`."""

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        read = ReadOptions(**{name: given.pop(name) for name in _FLAGS})
        command(**given, read=read.passing_over(to_pass_over(command.__name__, given)))

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "read"]
    signature = inspect.Signature([*own, *map(_flag, ReadOptions.model_fields)])
    with_flags.__signature__ = signature  # type: ignore[attr-defined]
    return with_flags


def _flag(name: str) -> inspect.Parameter:
    field, (metavar, text) = ReadOptions.model_fields[name], _FLAGS[name]
    flag = name.replace("_", "-")
    has_opposite = field.annotation == bool | None
    option = typer.Option(f"--{flag}" + f"/--no-{flag}" * has_opposite, metavar=metavar, help=text)
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=field.default,
        annotation=Annotated[field.annotation, option],
    )
