"""`forestall check`: replay runs to a monitor, for a timeline or a file of verdicts."""

from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import EngineSpec, MonitorName
from forestall.cli.timeline import timeline
from forestall.configs.sources import ReadOptions
from forestall.core.detector import Trace, first_alarm
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import whole_file
from forestall.core.terminal import Progress, console, log
from forestall.data_prep.readers import read_runs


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
    engine: EngineSpec = None,
    *,
    read: ReadOptions,
) -> None:
    """Show where a monitor would have stopped each run."""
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
        thresholds = saved.loaded.require_thresholds()
        for run, trace in zip(runs, saved.score(runs, explain=True), strict=True):
            counts.update(trace.counts)
            if not all_gates:
                trace = _until_alarm(trace, thresholds.block)
            verdict = first_alarm(trace, thresholds, with_gates=all_gates)
            alarms += verdict.alarm is not None
            errors += verdict.error is not None
            if file:
                file.write(verdict.line() + "\n")
                progress.advance()
            else:
                console().print(timeline(run, trace, thresholds))
    log.info("alarms on %d of %d runs%s", alarms, len(runs), f", in {out}" if out else "")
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
