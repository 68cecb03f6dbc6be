"""A report's tables in Markdown, and for a tracker."""

from typing import Any

from forestall.core.terminal import markdown_text
from forestall.eval.answer import answer
from forestall.eval.report import MONITOR, Report
from forestall.eval.tables import tables

LEGEND = (
    "Ranges are 95% intervals over whole groups of related runs. * marks a paired difference, "
    "from the monitor or from the original wording, whose interval excludes zero."
)


def other_notes(report: Report) -> list[str]:
    """The notes that the answer does not hold."""
    said = " ".join(line.text for line in answer(report))
    return [note for note in report.setting.notes if note not in said]


def markdown(report: Report) -> str:
    blocks = [f"# {markdown_text(report.setting.experiment)}"]
    items = ("  " * (n.kind == "detail") + f"- {markdown_text(n.text)}" for n in answer(report))
    blocks.append("\n".join(items))
    blocks += map(markdown_text, (*other_notes(report), LEGEND))
    for table in tables(report).values():
        if table.section == "slices":
            table = table.where(lambda row: row["detector"] == MONITOR)
        blocks += [table.markdown()] if table.rows else []
    found = (f"{name}: {each}" for name, s in report.sources.items() for each in s.findings)
    blocks.append("\n".join(f"- {markdown_text(finding)}" for finding in found))
    return "\n\n".join(filter(None, blocks))


def tracked(report: Report) -> dict[str, list[dict[str, Any]]]:
    """The tables that may leave the machine. The others name runs, or quote their fields."""
    return {
        name: table.records()
        for name, table in tables(report).items()
        if table.section in ("results", "details") and table.shown
    }
