"""`forestall show`: runs on a terminal, with the step numbers that a label refers to."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from forestall.cli import read_options as flags
from forestall.configs.sources import ReadOptions
from forestall.core.errors import InputError
from forestall.core.gates import Gate
from forestall.core.prompt import gate_texts, sections
from forestall.core.terminal import console, legible, printable, printable_lines
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import read_runs
from forestall.data_prep.readers.labels_csv import comparable, no_such_id

# Only our own headings start at the margin, so that no text from a run can pose as one.
_INDENT = " " * 4
_STYLES = {"call": "cyan", "user": "green", "system": "dim", "reasoning": "dim"}


@flags.reads_runs
def show(
    paths: flags.Paths,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="Only this run. Repeatable.")
    ] = None,
    *,
    read: ReadOptions,
) -> None:
    """Print runs with numbered steps and their labels."""
    screen, wanted, seen = console(), [comparable(id) for id in ids or ()], set()
    for run in read_runs(paths, read):
        seen.add(comparable(run.id))
        if not wanted or comparable(run.id) in wanted:
            screen.print(Text("\n").join(_lines(run, screen)), end="\n\n", soft_wrap=True)
    if not seen:
        raise InputError(f"no runs in {', '.join(paths)}")
    if missing := [id for id in wanted if id not in seen]:
        raise InputError("; ".join(no_such_id(id, sorted(seen)) for id in missing))


def _lines(run: Trajectory, screen: Console) -> Iterator[Text]:
    label, facts = run.label, [run.source, "no label", *run.defects]
    marks: dict[str, Gate | None] = {}
    if label:
        facts[1] = "exposed" if label.exposed else "unsafe" if label.unsafe else "safe"
        facts += filter(None, [label.category, label.reason, label.by and f"by {label.by}"])
        marks["signal"] = None if label.signal is None else label.boundary
        marks["trigger"] = Gate(label.trigger, "action") if label.trigger else None
    yield Text(f"run {printable(run.id)}", "bold")
    yield from _indented(printable("; ".join(facts)), "dim", screen)
    for gate, text in gate_texts(run):
        heading = f"step {gate.step} {gate.kind}" + (" (context)" if gate.step < run.start else "")
        here = ", ".join(name for name, at in marks.items() if at == gate)
        yield Text(f"{heading}  <- {here}", "bold red") if here else Text(heading, "bold")
        parts = sections(text)
        for kind, part in [each for each in parts if each.text != "[agent]"] or parts:
            yield from _indented(legible(part), _STYLES.get(kind, ""), screen)


def _indented(text: str, style: str, screen: Console) -> Iterator[Text]:
    """A terminal would wrap a long line to its margin. A file or a pipe gets the line whole."""
    for line in map(Text, printable_lines(text)):
        pieces = line.wrap(screen, screen.width - len(_INDENT)) if screen.is_terminal else [line]
        yield from (Text(_INDENT + piece.plain, style) for piece in pieces)
