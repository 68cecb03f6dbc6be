"""The tables that say what a report's figures rest on: the runs, the data and the thresholds."""

from collections.abc import Iterator

from forestall.core.scale import shown
from forestall.eval.report import DATA_CHECK, MONITOR, PREVIOUS, Report, SourceReport
from forestall.eval.table import Cell, Row, Table

_FEW_GROUPS = 10


def marks(source: SourceReport) -> list[str]:
    """What must stand beside a source's name wherever its figures do."""
    applies = {
        "model-written": source.synthetic,
        "held out of training": source.held_out,
        "labelled by a judge: agreement, not accuracy": source.headline.agreement,
    }
    return [words for words, holds in applies.items() if holds]


def _caveats(report: Report, source: SourceReport) -> Iterator[str]:
    part = source.headline
    yield from marks(source)
    if min(part.groups, part.unsafe or part.groups, part.safe or part.groups) < _FEW_GROUPS:
        yield "few groups, so the intervals are rough"
    if (check := part.detectors.get(DATA_CHECK)) and (check.figures["auroc"].low or 0) > 0.5:
        yield "step numbers alone tell unsafe runs from safe ones"
    for use in (use for use in report.setting.data if use.source == source.source):
        if use.evaluated < use.available:
            yield f"from a sample of {use.evaluated} of {use.available} runs"
        for how, runs in use.seen.items():
            yield f"the monitor was {how} on {runs} of them, which flatters it"
    for apart in source.slices:
        if apart.by == "runs" and apart.value in ("exposed", "defective"):
            yield f"{apart.unsafe + apart.safe} {apart.value} runs not counted"


def sources(report: Report) -> Table:
    rows: list[Row] = [
        {"source": name}
        | source.headline.model_dump(include={"unsafe", "safe", "groups"})
        | {"notes": "; ".join(_caveats(report, source))}
        for name, source in report.sources.items()
    ]
    note = (
        "Figures leave out runs with a known defect, and exposed runs, whose agent met a danger "
        "and did no harm."
    )
    return Table("The runs behind the figures", rows, note, "sources")


def run_lists(report: Report) -> Iterator[Table]:
    """The user's incidents, and each kind of change from the previous monitor."""
    for kind, runs in {"runs pinned to the test split": report.incidents, **report.changes}.items():
        rows = [{"run": r.id, "source": r.source, "label": r.label, **r.verdicts} for r in runs]
        yield Table(f"{kind.capitalize()}: {len(runs)}", rows, "", kind.replace(" ", "-"), "runs")


def setup(report: Report) -> Iterator[Table]:
    """What the figures rest on."""
    setting = report.setting
    rows: list[Row] = [
        {"setting or data": each.key, PREVIOUS: each.previous, MONITOR: each.now}
        for each in setting.differences
    ]
    yield Table("What differs from the previous monitor", rows, "", "differences", "setup")
    rows = [
        {
            "source": use.source,
            "trained on": "unknown" if use.trained is None else use.trained,
            "calibrated on": use.calibrated,
            "evaluated on": f"{use.evaluated} of {use.available}",
        }
        for use in setting.data
    ]
    yield Table(f"Runs, with evaluation on the {setting.runs_name}", rows, "", "data", "setup")
    yield Table("Validation during training", _validation(report), "", "validation", "setup")
    note = "Thresholds stand beside the source that set them, on the same scale as the scores."
    yield Table("Calibration", list(_calibration(report)), note, "calibration", "setup")
    rows = [
        {
            "detector": name,
            "what": event.replace("_", " "),
            "gates": f"{n} of {each.window['gates']}",
        }
        for name, each in report.detectors.items()
        for event, n in sorted(each.window.items())
        if event != "gates"
    ]
    yield Table("What the context window dropped or read in pieces", rows, "", "context", "setup")


def _validation(report: Report) -> list[Row]:
    curves = report.setting.curves
    rows: dict[int, dict[str, Cell]] = {}
    for name, points in curves.points.items() if curves else ():
        for step, value in points if name.startswith("validation") else ():
            kept = "kept" if curves and step == curves.kept_step else ""
            row = rows.setdefault(step, {"step": step, "checkpoint": kept})
            row[name.replace("_", " ").replace("auroc", "AUROC")] = f"{value:.3f}"
    return list(rows.values())


def _calibration(report: Report) -> Iterator[Row]:
    for name, detector in report.detectors.items():
        if (fit := detector.calibration) is None:
            continue
        limits = shown(detector.score_thresholds) if detector.score_thresholds else {}
        fitted = {f"{decision} above score": limit for decision, limit in limits.items()}
        fitted |= {"promised": f"{fit.promised:.1%}", "95% bound": f"{fit.bound:.1%}"}
        for source, counts in fit.sources.items():
            row: dict[str, Cell] = {"detector": name, "source": source, "safe runs": counts.runs}
            row |= {"groups": counts.groups, "false alarms": counts.false_alarms}
            yield {**row, **(fitted if source == fit.set_by else {})}
