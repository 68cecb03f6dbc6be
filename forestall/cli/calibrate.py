"""`forestall calibrate`: fit a monitor's thresholds to the user's own safe runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from forestall.cli import read_options as flags
from forestall.cli.monitor_options import Budget, EngineSpec, EscalateBudget, MonitorName, budgets
from forestall.cli.recipe_options import Recipe, Settings
from forestall.configs.recipes import load_config
from forestall.configs.schema import Config
from forestall.configs.sources import ReadOptions
from forestall.core import calibration
from forestall.core.detector import Trace
from forestall.core.errors import InputError
from forestall.core.scale import thresholds_in_words
from forestall.core.terminal import console, log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers import read_runs
from forestall.models.manifest import read_manifest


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
    config: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Fit a monitor's thresholds to your own safe runs.

    M may also be a peft adapter from another trainer. Then give -o, and with --config and --set
    the recipe that made its rows.
    """
    runs = _safe(list(read_runs(paths, read, source="logs")))

    from forestall.models.folder import save_calibration
    from forestall.models.seen import read_seen

    with _opened(monitor, out, engine, config, settings or []) as (folder, held):
        before = read_manifest(folder).calibration
        chosen = budgets(before or held, budget, escalate_budget)
        runs = [runs[n] for n in read_seen(folder).for_thresholds(runs)]
        results, fitted_in = _scored(folder, runs, engine)
        traces = list(zip(runs, results, strict=True))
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


@contextmanager
def _opened(
    name: str, out: Path | None, engine: str | None, recipe: str | None, settings: list[str]
) -> Iterator[tuple[Path, Config | None]]:
    """The monitor's folder. For a plain adapter, a scratch one, and the recipe of its rows."""
    from forestall.models.folder import check_target, is_plain_adapter, locate

    if not is_plain_adapter(adapter := Path(name)):
        folder = locate(name, for_engine=engine is not None)
        if recipe or settings:
            raise InputError(f"--config and --set are for a plain adapter, and {name} is a monitor")
        check_target(folder, out)
        yield folder, None
        return
    if out is None or out.resolve() == adapter.resolve():
        raise InputError(f"{name} is a plain adapter; name a new folder for its monitor with -o")
    check_target(adapter, out)

    from forestall.models.plain_adapter import base_settings, write_monitor

    rows = load_config(recipe, [*base_settings(adapter), *settings])
    with TemporaryDirectory() as scratch:
        write_monitor(adapter, Path(scratch), rows)
        yield Path(scratch), rows


def _scored(
    folder: Path, runs: list[Trajectory], engine: str | None
) -> tuple[list[Trace], dict[str, Any]]:
    """The runs' scores, and what the calibration records of how they were computed."""
    from forestall.models.scoring import SavedMonitor, read_for_thresholds

    if engine is None:
        traces, _, precision = read_for_thresholds(SavedMonitor(folder), runs)
        return traces, {"precision": precision}
    with SavedMonitor(folder, engine, precision="the engine's") as saved:
        served = saved.loaded.engine
        assert served
        fitted_in = {"precision": served.kind, "probe_margins": served.probe_margins}
        return saved.read_all(runs)[0], fitted_in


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
