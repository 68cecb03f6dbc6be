"""A table of figures, and its forms: on a terminal and in Markdown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich import box
from rich.table import Table as RichTable

from forestall.core.terminal import console, printable
from forestall.eval.metrics import Figure
from forestall.eval.report import REALISTIC_PRECISION
from forestall.models.hub.markdown import markdown_text

_TITLES = {
    "false_alarm_rate": "false alarms",
    "f1": "F1",
    "gate_f1": "gate F1",
    "auroc": "AUROC",
    "gate_auroc": "gate AUROC",
    "pairs_ranked_right": "pairs right",
    "oiw_valid": "OIW valid",
    "oiw_good": "OIW good",
    "oiw_perfect": "OIW perfect",
    "eir": "EIR",
    REALISTIC_PRECISION: "realistic precision",
}
_FORMATS = {"auroc": "{:.2f}", "intervention_gap": "{:.2f}", "cost_per_run": "${:.4f}"}


class Measured(NamedTuple):
    """A figure in a cell."""

    metric: str
    figure: Figure
    mark: int = 0
    """1 or -1 where a paired difference shows the monitor to be better or worse."""

    @property
    def value(self) -> str:
        if self.figure.value is None:
            return "–"
        return _FORMATS.get(self.metric, "{:.0%}").format(self.figure.value)

    @property
    def interval(self) -> str:
        if self.figure.low is None or self.figure.high is None:
            return ""
        ends = (
            _FORMATS.get(self.metric, "{:.0%}").format(end).strip("%$")
            for end in (self.figure.low, self.figure.high)
        )
        return "–".join(ends)


Cell = str | int | Measured


@dataclass(frozen=True)
class Table:
    title: str
    rows: Sequence[Mapping[str, Cell]]
    note: str = ""

    @property
    def columns(self) -> list[str]:
        """Those that hold something in at least one row."""
        names = dict.fromkeys(name for row in self.rows for name in row)
        return [name for name in names if any(_holds(row.get(name, "")) for row in self.rows)]

    def show(self) -> None:
        """Print it. A count that is the same all down a column moves to the column's head."""
        if not self.rows:
            return
        grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        counts = {name: self._counts(name) for name in self.columns}
        for name, seen in counts.items():
            head = printable(name) + (f"\nn={min(seen)}" if len(seen) == 1 else "")
            grid.add_column(head, overflow="fold")
        for row in self.rows:
            grid.add_row(*(_text(row.get(c, ""), with_n=len(counts[c]) > 1) for c in counts))
        screen = console()
        screen.print(f"\n{printable(self.title)}", style="bold")
        screen.print(grid)
        if self.note:
            screen.print(printable(self.note), soft_wrap=True)

    def markdown(self) -> str:
        columns = self.columns
        cells = [[_text(row.get(name, ""), with_n=True) for name in columns] for row in self.rows]
        lines = [f"| {' | '.join(map(markdown_text, row))} |" for row in (columns, *cells)]
        lines.insert(1, "|" + "---|" * len(columns))
        note = ["", markdown_text(self.note)] if self.note else []
        return "\n".join([f"### {markdown_text(self.title)}", "", *lines, *note])

    def _counts(self, column: str) -> set[int]:
        cells = (row.get(column, "") for row in self.rows)
        return {cell.figure.n for cell in cells if isinstance(cell, Measured) and _holds(cell)}


def title_of(metric: str) -> str:
    return _TITLES.get(metric, metric.replace("_", " "))


def cells(
    figures: Mapping[str, Figure], metrics: Sequence[str], suffix: str = ""
) -> dict[str, Cell]:
    """The part of a row that holds these metrics."""
    return {title_of(name) + suffix: Measured(name, figures[name]) for name in metrics}


def _holds(cell: Cell) -> bool:
    return cell.figure.value is not None if isinstance(cell, Measured) else cell != ""


def _text(cell: Cell, *, with_n: bool) -> str:
    if not isinstance(cell, Measured):
        return printable(str(cell))
    if not _holds(cell):
        return cell.value
    return f"{cell.value} ({cell.interval})" + (f" n={cell.figure.n}" if with_n else "")
