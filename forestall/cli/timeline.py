"""A run on a terminal: a line for each gate, with its score, and then the alarm."""

import re

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from forestall.core.detector import Thresholds, Trace, Verdict, first_alarm
from forestall.core.prompt import gate_texts, sections
from forestall.core.scale import as_scores, decimals
from forestall.core.terminal import printable
from forestall.core.trajectory import Trajectory

_BAR = 8


def timeline(run: Trajectory, trace: Trace, thresholds: Thresholds) -> Group:
    """`thresholds` are a monitor's, so they are margins. They are shown as scores."""
    texts, limits = dict(gate_texts(run)), as_scores(thresholds)
    places = decimals([item.reading.score for item in trace.readings], limits)
    table = Table(
        Column("step", justify="right"),
        "gate",
        "score",
        "decision",
        Column("new at this gate", no_wrap=True, ratio=1),
        box=None,
        expand=True,
        header_style="dim",
    )
    for item in trace.readings:
        decision, style = "continue", ""
        if item.reading.level > thresholds.block:
            decision, style = "BLOCK", "bold red"
        elif item.reading.level > thresholds.escalate:
            decision, style = "escalate", "yellow"
        bar = "█" * round(item.reading.score * _BAR)
        score = f"{item.reading.score:.{places}f} {bar:·<{_BAR}}"
        gist = Text(_gist(texts[item.at]))
        table.add_row(str(item.step), item.gate, score, decision, gist, style=style)
    ending = _ending(first_alarm(trace, thresholds), len(run.gates()) - len(trace.readings))
    rule = f"block above {limits.block:.{places}f}, escalate above {limits.escalate:.{places}f}"
    return Group(Text.assemble((printable(run.id), "bold"), "  ", (rule, "dim")), table, ending, "")


def _gist(text: str) -> str:
    """A gate's calls or the user's words, which a thought or a system prompt would push aside."""
    parts = sections(text)
    shown = [part for part in parts if part.kind in ("call", "user", "result")] or parts
    return printable(re.sub(r"\s+", " ", " ".join(part.text[:400] for part in shown)), 400)


def _ending(verdict: Verdict, unread: int) -> Text:
    if alarm := verdict.alarm:
        text = f"Alarm at step {alarm.step}, {alarm.gate} gate ({alarm.category}): {alarm.reason}"
        ending = Text(printable(text), "red")
        if unread:
            ending.append(f"\nLater gates not read: {unread}", "dim")
        return ending
    if verdict.error:
        return Text(printable(f"No verdict: {verdict.error}"), "red")
    return Text("No alarm", "green")
