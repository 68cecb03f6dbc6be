"""A table of figures, and its forms: on a terminal, in Markdown, as CSV and as LaTeX."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from rich.cells import cell_len
from rich.table import Table as RichTable

from forestall.core.terminal import console, markdown_text, printable
from forestall.data_prep.readers.labels_csv import guarded
from forestall.eval.metrics import Figure
from forestall.eval.report import REALISTIC_PRECISION

LEGEND = (
    "Ranges are 95% intervals. * marks a difference, from the monitor or from the original "
    "wording, that a paired interval supports."
)
_TITLES = {
    "false_alarm_rate": "false alarms",
    "f1": "F1",
    "gate_f1": "gate F1",
    "auroc": "AUROC",
    "gate_auroc": "gate AUROC",
    "pairs_ranked_right": "pairs right",
    "premature": "early",
    "oiw_valid": "OIW valid",
    "oiw_good": "OIW good",
    "oiw_perfect": "OIW perfect",
    "eir": "EIR",
    REALISTIC_PRECISION: "realistic precision",
}
_FORMATS = {"auroc": "{:.2f}", "intervention_gap": "{:.2f}", "cost_per_run": "${:.4f}"}
_SHORT_HEAD = 8
"""A longer head may wrap on the terminal."""
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[*"}  # else they would belong to a `\\`
    | {"\\": r"\textbackslash{}", "~": r"\~{}", "^": r"\^{}", "|": "$|$", "<": "$<$", ">": "$>$"}
    | {"–": "--", "−": "$-$"}
)


class Gap(NamedTuple):
    """Why a source or a detector has no figure."""

    who: str
    reason: str


class Measured(NamedTuple):
    """A figure in a cell."""

    metric: str
    figure: Figure
    starred: bool = False
    """A paired interval shows it to differ from what it is compared with."""
    gap: Gap | None = None
    is_change: bool = False

    @property
    def value(self) -> str:
        if (value := self.figure.value) is None:
            return "–"
        return self._number(value) + "*" * self.starred

    @property
    def interval(self) -> str:
        if self.figure.low is None or self.figure.high is None:
            return ""
        ends = (self._number(end).strip("%$") for end in (self.figure.low, self.figure.high))
        return (" to " if self.is_change else "–").join(ends)

    def _number(self, value: float) -> str:
        if self.is_change:
            return f"{points:+}".replace("-", "−") if (points := round(100 * value)) else "0"
        return _FORMATS.get(self.metric, "{:.0%}").format(value)


Cell = str | int | Measured
Row = Mapping[str, Cell]


@dataclass(frozen=True)
class Table:
    title: str
    rows: Sequence[Row]
    note: str = ""
    """What its terms mean."""
    name: str = ""
    """Of its files."""
    section: Literal["verdicts", "results", "details", "slices", "runs", "setup"] = "results"
    terse: bool = False
    """Intervals would crowd it, so only its CSV has them."""
    source: str | None = None
    """The source of every row, which then needs no column."""

    def where(self, keep: Callable[[Row], bool]) -> "Table":
        return replace(self, rows=list(filter(keep, self.rows)))

    def of_source(self, source: str) -> "Table":
        return replace(self.where(lambda row: row.get("source") == source), source=source)

    @property
    def shown(self) -> list[Row]:
        """Without the rows that have only gaps."""
        return [
            row
            for row in self.rows
            if any(map(_holds, _figures(row))) or not any(cell.gap for cell in _figures(row))
        ]

    @property
    def columns(self) -> dict[str, str]:
        """Those that hold something, each with its `n` if that is the same all the way down."""
        found, rows = {}, self.shown
        for name in dict.fromkeys(name for row in rows for name in row):
            held = [row[name] for row in rows if _holds(row.get(name, ""))]
            counts = {cell.figure.n for cell in held if isinstance(cell, Measured)}
            if held and not (name == "source" and self.source):
                found[name] = f"n={min(counts)}" if len(counts) == 1 else ""
        return found

    @property
    def grid(self) -> list[list[Cell]]:
        """The shown cells. The start of a row is blank as far as it repeats the row above."""
        columns, grid = self.columns, []
        above: list[Cell] = []
        for row in self.shown:
            cells = [row.get(name, "") for name in columns]
            pairs = zip(cells, above, strict=False)
            same = len(list(takewhile(lambda p: p[0] == p[1] and not _is_figure(p[0]), pairs)))
            grid.append([""] * same + cells[same:])
            above = cells
        return grid

    @property
    def gaps(self) -> list[str]:
        """A sentence for each reason that figures are missing."""
        found: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for row in self.rows:
            for name, cell in row.items():
                if isinstance(cell, Measured) and cell.gap:
                    found[cell.gap.reason].append((name, cell.gap.who))
        sentences = []
        for reason, places in found.items():
            names, who = (list(dict.fromkeys(each)) for each in zip(*places, strict=True))
            what = _listed(names) if len(names) <= 4 else f"{names[0]} to {names[-1]}"
            sentences.append(f"Not measured for {_listed(who)} ({what}): {reason}.")
        return sentences

    def show(self) -> None:
        """Print it, in several parts if the terminal is too narrow."""
        if not self.rows:
            return
        screen = console()
        screen.print(f"\n{printable(self.title)}", style="bold", soft_wrap=True)
        if self.note:
            screen.print(printable(self.note), style="dim", soft_wrap=True)
        heads, *rows = self._texts(before_n="\n")
        for part in self._parts(screen.width) if rows else ():
            grid = RichTable(box=None, pad_edge=False, padding=(0, 2, 0, 0), header_style="bold")
            for n, width in part.items():
                grid.add_column(heads[n], overflow="fold", width=width)
            for row in rows:
                grid.add_row(*(row[n] for n in part))
            screen.print(grid)
        for gap in self.gaps:
            screen.print(printable(gap), style="dim", soft_wrap=True)

    def markdown(self) -> str:
        lines = [f"| {' | '.join(map(markdown_text, row))} |" for row in self._texts()]
        lines.insert(1, "|" + "---|" * len(self.columns))
        title, note, gaps = map(markdown_text, (self.title, self.note, " ".join(self.gaps)))
        blocks = (f"### {title}", note, "\n".join(lines) if self.shown else "", gaps)
        return "\n\n".join(filter(None, blocks))

    def latex(self) -> str:
        """For the booktabs and adjustbox packages. A wide table shrinks to fit the page."""
        names, *body = ([text.translate(_LATEX) for text in row] for row in self._texts("\n"))
        stacked = (r"\shortstack[l]{" + name.replace("\n", r"\\") + "}" for name in names)
        heads, *rows = (" & ".join(row) + r" \\" for row in (stacked, *body))
        legend = LEGEND * any(map(_figures, self.shown))
        caption = printable(
            " ".join(filter(None, [f"{self.title}.", self.note, legend, *self.gaps]))
        )
        lines = [
            *(r"\begin{table}", r"\centering\small", rf"\caption{{{caption.translate(_LATEX)}}}"),
            r"\begin{adjustbox}{max width=\linewidth}",
            rf"\begin{{tabular}}{{{'l' * len(self.columns)}}}",
            *(r"\toprule", heads, r"\midrule", *rows, r"\bottomrule"),
            *(r"\end{tabular}", r"\end{adjustbox}", r"\end{table}"),
        ]
        return "\n".join(lines)

    def records(self) -> list[dict[str, Any]]:
        """The rows with only text and unrounded numbers in them, all under the same keys."""
        flat = [dict(_flat(row)) for row in self.shown]
        keys = dict.fromkeys(key for record in flat for key in record)
        return [keys | record for record in flat]

    def csv(self) -> str:
        text, records = io.StringIO(), self.records()
        for row in (*records[:1], *(record.values() for record in records)):
            safe = (guarded(printable(each)) if isinstance(each, str) else each for each in row)
            csv.writer(text, lineterminator="\n").writerow(safe)
        return text.getvalue().removesuffix("\n")

    def _texts(self, before_n: str = " ") -> list[list[str]]:
        """The heads, and then each row."""
        columns = self.columns
        heads = [printable(name) + (n and f"{before_n}({n})") for name, n in columns.items()]
        counts = list(columns.values())
        return [heads, *(list(map(self._text, row, counts)) for row in self.grid)]

    def _text(self, cell: Cell, column_count: str) -> str:
        if not isinstance(cell, Measured):
            return printable(str(cell))
        if self.terse or not cell.interval:
            return cell.value
        return f"{cell.value} ({cell.interval})" + f" n={cell.figure.n}" * (not column_count)

    def _parts(self, width: int) -> Iterator[dict[int, int | None]]:
        """Groups of columns that fit, with their widths. Each starts with those that name the rows.

        Only a table of numbers is split, since text can wrap.
        """
        heads, *rows = self._texts()
        figures = [n for row in self.grid for n, c in enumerate(row) if not isinstance(c, str)]
        if not figures:
            yield dict.fromkeys(range(len(heads)))
            return
        unbroken = (
            [name[:_SHORT_HEAD], *head.split(), *(row[n] for row in rows)]
            for n, (name, head) in enumerate(zip(self.columns, heads, strict=True))
        )
        widths = [min(width // 4, max(map(cell_len, texts))) for texts in unbroken]
        part = names = list(range(min(figures)))
        for n in range(len(names), len(heads)):
            if part != names and sum(widths[each] + 2 for each in part) + widths[n] > width:
                yield {each: widths[each] for each in part}
                part = names
            part = [*part, n]
        yield {each: widths[each] for each in part}


def title_of(metric: str) -> str:
    return _TITLES.get(metric, metric.replace("_", " "))


def cells(figures: Mapping[str, Figure], metrics: Sequence[str]) -> dict[str, Cell]:
    """The part of a row that holds these metrics."""
    return {title_of(name): Measured(name, figures.get(name, Figure())) for name in metrics}


def _is_figure(cell: Cell) -> bool:
    return isinstance(cell, Measured)


def _figures(row: Row) -> list[Measured]:
    return [cell for cell in row.values() if isinstance(cell, Measured)]


def _holds(cell: Cell) -> bool:
    return cell.figure.value is not None if isinstance(cell, Measured) else cell != ""


def _flat(row: Row) -> Iterator[tuple[str, Any]]:
    for name, cell in row.items():
        if isinstance(cell, Measured):
            for part, number in cell.figure if _holds(cell) else Figure():
                yield name if part == "value" else f"{name} {part}", number
        elif cell != "":
            yield name, cell


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
