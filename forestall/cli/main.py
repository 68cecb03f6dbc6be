"""The `forestall` command: its table of commands, and how errors reach the user."""

import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from forestall.core.errors import ForestallError, InputError
from forestall.core.terminal import log, printable

if TYPE_CHECKING:
    import typer

# Each module has one function of its own name, and imports torch only inside it.
COMMANDS = (
    *("convert", "show", "review", "prepare", "train", "adapt", "eval", "compare", "score"),
    *("calibrate", "publish", "export", "check", "serve", "decisions"),
    *("download", "label", "simulate", "localize", "evidence"),
)
_SCORING = ("eval", "compare", "check", "calibrate", "adapt")
"""Under a launcher, these share their scoring between the ranks."""


def program(names: Sequence[str] = COMMANDS) -> "typer.Typer":
    """With these commands, which are the only ones that it imports."""
    from importlib import metadata

    import typer

    from forestall.cli.outputs import spares_inputs
    from forestall.cli.repeats import WithoutRepeats

    def show_version(asked: bool) -> None:
        if asked:
            print(f"forestall {metadata.version('forestall')}")
            raise typer.Exit

    def options(
        debug: Annotated[bool, typer.Option("--debug", help="Show tracebacks.")] = False,
        version: Annotated[
            bool, typer.Option("--version", callback=show_version, help="Show the version.")
        ] = False,
    ) -> None:
        """Train a small monitor that stops a tool-using agent before the harm, and measure it."""

    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(options)
    for name in names:
        command = spares_inputs(getattr(import_module(f"forestall.cli.{name}"), name))
        if name in _SCORING and int(os.environ.get("WORLD_SIZE", 1)) > 1:
            command = import_module("forestall.models.ranks").led_by_first_rank(command)
        app.command(name, cls=WithoutRepeats)(command)
    app.command("hook", help="Guard Claude Code, Codex CLI or Gemini CLI.")(lambda: None)  # listed
    return app


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = f"{record.levelname.lower()}: " if record.levelno > logging.INFO else ""
        return level + printable(record.getMessage())


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit: 0 if the job was done, 2 for bad input, 1 for any other failure."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):  # a run's text may not fit the locale
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    log.handlers, log.propagate = [handler], False
    log.setLevel(logging.INFO if os.environ.get("RANK", "0") == "0" else logging.ERROR)
    try:
        words = [word for word in arguments if word != "--debug"]
        if words[:1] == ["hook"]:  # it starts for each call of an agent, and typer is slow to load
            import_module("forestall.cli.hook").hook(words[1:])
            sys.exit(0)
        program(words[:1] if words and words[0] in COMMANDS else COMMANDS)(
            words, prog_name="forestall"
        )
    except Exception as error:
        if "--debug" in arguments:
            raise
        if isinstance(error, ForestallError | OSError):
            log.error("%s", error)
        else:
            log.error("%s: %s (--debug shows the traceback)", type(error).__name__, error)
        sys.exit(2 if isinstance(error, InputError) else 1)
