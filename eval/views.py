"""A report on the terminal, in Markdown, and for a tracker."""

from typing import Any

from forestall.core.terminal import console, markdown_text, printable
from forestall.eval.answer import answer
from forestall.eval.report import Report
from forestall.eval.table import LEGEND
from forestall.eval.tables import tables

FOR_SCALE = (
    "For scale, on other data, so not to be compared with these figures: PROACT-Agent reports an "
    "unsafe-class F1 of 91.46 and an exact boundary of 90.63%, with the source held out. The best "
    "of 16 LLMs on PASTABench has 69.71% valid and 40.74% optimally timed alarms. StepShield "
    "reports an EIR of 0.59 for its LLM judge and 0.26 for static rules."
)


def other_notes(report: Report) -> list[str]:
    return [note for note in report.setting.notes if note not in report.setting.warnings]


def show(report: Report) -> None:
    """Print the first screen. The verdict follows the tables, so that it cannot scroll away."""
    screen, first = console(), answer(report, tables(report))

    def say(*texts: str, style: str | None = None) -> None:
        for text in filter(None, texts):
            screen.print(printable(text), style=style, soft_wrap=True)

    say(f"{report.setting.experiment}. {first.scope} {LEGEND}")
    for table in first.tables:
        table.show()
    screen.print()
    say(first.verdict, style="bold")
    say(first.grounds)
    say(first.terms, style="dim")
    say(*(f"! {text}" for text in (*first.limits, *first.warnings)), *first.remarks)
    say(first.next, style="bold")
    say(f"The rest is in {report.setting.folder}/report.html")


def markdown(report: Report) -> str:
    every = tables(report)
    first, subject = answer(report, every), next(iter(report.detectors))
    every["slices"] = every["slices"].where(lambda row: row["detector"] == subject)
    found = (f"{name}: {each}" for name, s in report.sources.items() for each in s.findings)
    blocks = [
        f"# {markdown_text(report.setting.experiment)}",
        f"**{markdown_text(first.verdict)}** {markdown_text(first.grounds)}",
        *map(markdown_text, (first.terms, f"{first.scope} {LEGEND}")),
        *(table.markdown() for table in first.tables),
        "## Warnings and notes",
        _items(
            *(*first.limits, *first.warnings, *first.remarks),
            *(first.next, *other_notes(report), FOR_SCALE),
        ),
        "## Every source and detector",
        *(table.markdown() for table in every.values() if table.rows),
        _items(*found),
    ]
    return "\n\n".join(filter(None, blocks))


def tracked(report: Report) -> dict[str, list[dict[str, Any]]]:
    """The tables that may leave the machine. The others name runs, or quote their fields."""
    return {
        name: table.records()
        for name, table in tables(report).items()
        if table.section in ("results", "details") and table.shown
    }


def _items(*texts: str) -> str:
    return "\n".join(f"- {markdown_text(text)}" for text in texts)
