"""`forestall calibrate`: fit a monitor's thresholds to the user's own safe runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import Budget, EngineSpec, EscalateBudget, MonitorName, budgets
from forestall.configs.sources import ReadOptions
from forestall.core import calibration
from forestall.core.errors import InputError
from forestall.core.scale import thresholds_in_words
from forestall.core.terminal import console, log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import read_runs
from forestall.models.manifest import read_manifest

if TYPE_CHECKING:
    from forestall.models.replay import Scored


@flags.reads_runs
def calibrate(
    paths: flags.Paths,
    monitor: MonitorName,
    out: Annotated[
        Path | None, typer.Option("-o", "--out", help="Write a new monitor, and leave M as it is.")
    ] = None,
    budget: Budget = None,
    escalate_budget: EscalateBudget = None,
    engine: EngineSpec = None,
    *,
    read: ReadOptions,
) -> None:
    """Fit a monitor's thresholds to your own safe runs."""
    runs = _safe(list(read_runs(paths, read, source="logs")))

    from forestall.models.folder import locate
    from forestall.models.recalibrate import check_target, save_calibration

    folder = locate(monitor, for_engine=engine is not None)
    before = read_manifest(folder).calibration
    chosen = budgets(before, budget, escalate_budget)
    check_target(folder, out)
    results, fitted_in = _scored(folder, runs, engine)
    traces = [(run, scored.trace) for run, scored in zip(runs, results, strict=True)]
    for run, trace in traces:
        if trace.error:
            log.warning("%s is left out: %s", run.id, trace.error)
    after = calibration.calibrate(traces, chosen, own={run.source for run in runs})
    after = after.model_copy(update=fitted_in)
    saved = save_calibration(folder, after, runs, out)

    screen = console()
    screen.print(printable(after.summary()), soft_wrap=True)
    peaks = [trace.peak for _, trace in traces if not trace.error]
    for when, fitted in (("before", before), ("now", after)):
        if fitted:
            blocked = sum(peak > fitted.thresholds.block for peak in peaks)
            limits = thresholds_in_words(fitted.thresholds)
            screen.print(f"{when:>6}: {limits}; {blocked} of these {len(peaks)} runs blocked")
    for warning in after.warnings():
        log.warning("%s", warning)
    log.info("saved in %s", saved)


def _scored(
    folder: Path, runs: list[Trajectory], engine: str | None
) -> tuple[list["Scored"], dict[str, Any]]:
    """The runs' scores, and what the calibration records of how they were computed."""
    if engine is None:
        from forestall.pipeline.thresholds import score_for_thresholds

        results, precision = score_for_thresholds(folder, runs)
        return results, {"precision": precision}
    from forestall.pipeline.scoring import scoring

    with scoring(folder, engine=engine) as saved:
        scorer = saved._replace(margins_only=True)
        served = scorer.monitor.engine
        assert served
        fitted_in = {"precision": served.kind, "probe_margins": served.probe_margins}
        return scorer.score_all(runs), fitted_in


def _safe(runs: list[Trajectory]) -> list[Trajectory]:
    safe = [run for run in runs if run.label and not run.label.unsafe]
    unlabelled = sum(run.label is None for run in runs)
    counts = f"{unlabelled} unlabelled and {len(runs) - len(safe) - unlabelled} unsafe runs"
    if not safe:
        raise InputError(
            f"no run is labelled safe ({counts}); give --labels, or --assume-safe if they all are"
        )
    if len(safe) < len(runs):
        log.warning("%s are left out: only runs labelled safe set a threshold", counts)
    return safe
