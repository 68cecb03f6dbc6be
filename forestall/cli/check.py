"""`forestall check`: replay runs to a monitor, for a timeline or a file of verdicts."""

import re
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import EngineSpec, MonitorName, PermissionsFile
from forestall.configs.sources import ReadOptions
from forestall.core.detector import Thresholds, Trace, Verdict, first_alarm
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import whole_file
from forestall.core.gates import Gate
from forestall.core.prompt import gate_texts, sections
from forestall.core.scale import as_scores, decimals
from forestall.core.terminal import Progress, console, legible, log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import read_runs
from forestall.guard.permissions import Ruling, load_permissions, with_rulings

_BAR = 8


@flags.reads_runs
def check(
    paths: flags.Paths,
    monitor: MonitorName,
    out: Annotated[
        Path | None, typer.Option("-o", "--out", help="Write verdict lines, not a timeline.")
    ] = None,
    all_gates: Annotated[
        bool, typer.Option("--all-gates", help="Read on past the alarm, and keep every score.")
    ] = False,
    permissions: PermissionsFile = None,
    engine: EngineSpec = None,
    *,
    read: ReadOptions,
) -> None:
    """Show where a monitor would have stopped each run."""
    permitted = load_permissions(permissions)
    runs = list(read_runs(paths, read))
    if not runs:
        raise InputError(f"no runs in {', '.join(paths)}")

    from forestall.models.folder import locate
    from forestall.models.scoring import SavedMonitor

    progress = Progress("runs checked", len(runs))
    alarms = errors = 0
    counts: Counter[str] = Counter()
    folder = locate(monitor, for_engine=engine is not None)
    with (
        SavedMonitor(folder, engine) as saved,
        whole_file(out) if out else nullcontext() as file,
    ):
        thresholds = saved.loaded.require_thresholds(runs)
        for run, trace in zip(runs, saved.score(runs, explain=True), strict=True):
            counts.update(trace.counts)
            rulings = permitted.rulings(run)
            trace = with_rulings(trace, rulings, thresholds.block)
            if not all_gates:
                trace = _until_alarm(trace, thresholds.block)
            verdict = first_alarm(trace, thresholds, with_gates=all_gates)
            alarms += verdict.alarm is not None
            errors += verdict.error is not None
            if file:
                file.write(verdict.line() + "\n")
                progress.advance()
            else:
                console().print(_timeline(run, trace, thresholds, rulings))
    log.info("alarms on %d of %d runs%s", alarms, len(runs), f", in {out}" if out else "")
    if unpromised := saved.calibration.unpromised(runs):
        log.warning("%s", unpromised)
    if counts["history_shortened"] or counts["read_in_pieces"]:
        text = "to fit the context, %d of %d gates saw a shorter history and %d were read in pieces"
        log.info(text, counts["history_shortened"], counts["gates"], counts["read_in_pieces"])
    if errors:
        raise ForestallError(f"the monitor could not answer for {errors} of {len(runs)} runs")


def _until_alarm(trace: Trace, block: float) -> Trace:
    for end, item in enumerate(trace.readings, 1):
        if item.reading.level > block:
            return Trace(id=trace.id, readings=trace.readings[:end])
    return trace


def _timeline(
    run: Trajectory, trace: Trace, thresholds: Thresholds, rulings: dict[Gate, Ruling]
) -> Group:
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
        elif item.at in rulings:
            asks = rulings[item.at].decision == "escalate"
            decision, style = ("ask", "yellow") if asks else ("allowed", "")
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
    return printable(
        re.sub(r"\s+", " ", " ".join(legible(part.text[:2400]) for part in shown)), 400
    )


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
