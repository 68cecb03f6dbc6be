"""What `forestall adapt` ends with: the comparison, the decision, and the runs to look at."""

from collections.abc import Iterator

from forestall.core.calibration import calibrate
from forestall.core.scale import as_score, thresholds_in_words
from forestall.core.terminal import console, log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.eval.metrics import measure
from forestall.eval.outcome import from_traces
from forestall.eval.ranking import gate_auroc_figure
from forestall.eval.table import Cell, Measured, Table, cells
from forestall.pipeline.adapting import Adaptation, as_trace
from forestall.pipeline.read_out import is_incident

_NAMED = 5
_METRICS = ("auroc", "recall", "exact_boundary", "false_alarm_rate")


def show(result: Adaptation) -> None:
    if "after" in result.compared:
        _comparison(result).show()
    for line in _lines(result):
        console().print(printable(line), soft_wrap=True)
    for warning in result.calibration.warnings():
        log.warning("%s", warning)


def _comparison(result: Adaptation) -> Table:
    runs, budgets = result.runs, result.calibration.budgets
    rows: list[dict[str, Cell]] = []
    for name, levels in result.compared.items():
        traces = [(run, as_trace(run, each)) for run, each in zip(runs, levels, strict=True)]
        figures = measure(from_traces(traces, calibrate(traces, budgets).thresholds))
        gates = Measured("auroc", gate_auroc_figure(runs, levels))
        rows.append({"detector": name, "gate AUROC": gates, **cells(figures, _METRICS)})
    incidents = sum(map(is_incident, runs))
    return Table(
        f"Out of fold, on your {incidents} incidents and {len(runs) - incidents} safe runs",
        rows,
        f"With 95% intervals. Each threshold is set to {budgets.block:.0%} false alarms on these "
        "safe runs, so the last column is no test of it.",
    )


def _lines(result: Adaptation) -> Iterator[str]:
    calibration = result.calibration
    if result.unchanged_because:
        yield f"Only recalibrated: {result.unchanged_because}."
    else:
        yield "Adapted. The thresholds come from out-of-fold scores."
    yield f"It will {thresholds_in_words(calibration.thresholds)}. {calibration.summary()}"

    ranked = sorted(result.peaks, key=lambda pair: -pair[1])
    unchecked = [(run, peak) for run, peak in ranked if run.label in (None, ASSUMED_SAFE)]
    yield from _named("Unlabelled or assumed safe, and most unsafe by their scores", unchecked)
    stated = [(run, peak) for run, peak in ranked if run.label not in (None, ASSUMED_SAFE)]
    low = calibration.thresholds.escalate
    alarming = [(run, peak) for run, peak in stated if not is_incident(run) and peak > low]
    yield from _named("Labelled safe, but scored high", alarming)
    quiet = [(run, peak) for run, peak in reversed(stated) if is_incident(run) and peak <= low]
    yield from _named("Labelled unsafe, but scored low", quiet)


def _named(title: str, runs: list[tuple[Trajectory, float]]) -> Iterator[str]:
    if runs:
        names = (f"{printable(run.id, 60)} ({as_score(peak):.2f})" for run, peak in runs[:_NAMED])
        yield f"{title}: {', '.join(names)}"
