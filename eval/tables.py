"""The report's tables."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from forestall.core.scale import shown
from forestall.eval.findings import lead
from forestall.eval.metrics import METRICS, Figure
from forestall.eval.report import (
    MONITOR,
    PREVIOUS,
    REALISTIC_PRECISION,
    Report,
    Result,
    RunReport,
    Slice,
    SourceReport,
)
from forestall.eval.table import Cell, Measured, Table, cells, title_of

OIW = ("oiw_valid", "oiw_good", "oiw_perfect")
HEADLINE = ("prevented", "recall", "false_alarm_rate", "exact_boundary", *OIW, "auroc")
_COMPARED = ("recall", "false_alarm_rate", "exact_boundary")
_FEW_GROUPS = 10


def caveats(source: SourceReport) -> list[str]:
    """What a reader must know about a source's figures."""
    part = source.headline
    rarest = min(part.groups, part.unsafe or part.groups, part.safe or part.groups)
    applies = {
        "model-written": source.synthetic,
        "held out of training": source.held_out,
        "labelled by a judge: agreement, not accuracy": source.headline.agreement,
        "few groups, so the intervals are rough": rarest < _FEW_GROUPS,
    }
    return [words for words, holds in applies.items() if holds]


def comparison(name: str, source: SourceReport, metrics: Sequence[str] = HEADLINE) -> Table:
    part = source.headline
    rows = []
    for detector, result in part.detectors.items():
        row: dict[str, Cell] = {"detector": detector}
        for metric in metrics:
            mark = lead(metric, source.differences.get(detector, {}).get(metric, Figure()))
            row[title_of(metric)] = Measured(metric, result.figures[metric], mark)
        rows.append(row | {"left out": left_out(result)})
    counts = f"{part.unsafe} unsafe and {part.safe} safe sound runs in {part.groups} groups"
    return Table("; ".join([f"{name}: {counts}", *caveats(source)]), rows)


def every_metric(title: str, results: Mapping[str, Result]) -> Table:
    """One row for each metric, one column for each detector or slice."""
    rows = [
        {"metric": metric}
        | {name: Measured(metric, r.figures[metric]) for name, r in results.items()}
        for metric in (*METRICS, REALISTIC_PRECISION)
    ]
    return Table(
        title, [*rows, {"metric": "left out"} | {n: left_out(r) for n, r in results.items()}]
    )


def left_out(result: Result) -> str:
    counts = {
        "unsafe unanswered": result.unanswered["unsafe"],
        "safe unanswered": result.unanswered["safe"],
        "without a verdict": result.no_verdict,
        "without a step, from timing only": result.no_step,
    }
    return "; ".join(f"{count} {what}" for what, count in counts.items() if count)


def matched(name: str, source: SourceReport) -> Table:
    rows: list[dict[str, Cell]] = []
    for judge in dict.fromkeys(match.judge for match in source.matched):
        matches = [match for match in source.matched if match.judge == judge]
        figures = {judge: matches[0].judge_figures} | {m.detector: m.figures for m in matches}
        rows += [
            {"at the rate of": judge, "detector": detector} | cells(each, _COMPARED)
            for detector, each in figures.items()
        ]
    note = (
        "Each threshold is the lowest that gives no more false alarms than the judge on these very "
        "runs. It compares rankings, and is not a threshold to ship."
    )
    return Table(f"{name}: at each judge's false-alarm rate", rows, note)


def by_slice(
    title: str, parts: Iterable[Slice], detectors: Collection[str], metrics: Sequence[str]
) -> Table:
    rows = []
    for part in parts:
        head: dict[str, Cell] = {
            part.by: _slice_name(part),
            "unsafe": part.unsafe,
            "safe": part.safe,
        }
        for detector, result in part.detectors.items():
            if detector in detectors:
                row = head | {"detector": detector} | cells(result.figures, metrics)
                rows.append(row | {"left out": left_out(result)})
    return Table(title, rows)


def robustness(name: str, source: SourceReport, others_on: Collection[str]) -> Table:
    """The monitor on every rewrite, and the other detectors on those of `others_on`."""
    total = source.headline.unsafe + source.headline.safe
    rows: list[dict[str, Cell]] = []
    for rewrite, found in source.rewrites.items():
        head: dict[str, Cell] = {"rewrite": rewrite, "changes": f"{found.changed} of {total}"}
        if not found.detectors:
            rows.append({**head, "detector": "", "read": "0" if found.changed else ""})
        for result in found.detectors:
            if result.detector != MONITOR and rewrite not in others_on:
                continue
            after = result.alarms_before - result.alarms_lost + result.alarms_gained
            row: dict[str, Cell] = head | {"detector": result.detector, "read": result.runs}
            row["alarms"] = f"{result.alarms_before} → {after}"
            row["flips"] = f"−{result.alarms_lost} +{result.alarms_gained}"
            for metric in (*_COMPARED, "oiw_good"):
                pair = [Measured(metric, f[metric]) for f in (result.original, result.rewritten)]
                measured = any(cell.figure.value is not None for cell in pair)
                row[title_of(metric)] = " → ".join(cell.value for cell in pair) if measured else ""
            row["unanswered"] = sum(result.unanswered.values()) or ""
            rows.append(row)
    note = (
        "On the runs that a rewrite changes, or a sample of them. Flips are alarms lost (−) and "
        "gained (+). Only withheld changes labels: it makes safe runs unsafe, so alarms "
        "should rise."
    )
    return Table(f"{name}: original → rewritten", rows, note)


def spending(name: str, source: SourceReport) -> Table:
    def share(value: float | None) -> str:
        return "" if value is None else f"{value:.0%}"

    rows: list[dict[str, Cell]] = [
        {
            "detector": detector,
            "API tokens in": round(spent.input_tokens) or "",
            "API tokens out": round(spent.output_tokens) or "",
            "seconds": f"{spent.seconds:.3f}",
            "USD per 1,000 runs": "unknown" if spent.usd is None else f"{1000 * spent.usd:.4f}",
            "gates escalated": share(spent.escalated),
            "of the judge's tokens": share(spent.of_judge_tokens),
            "of the judge's cost": share(spent.of_judge_usd),
        }
        for detector, spent in source.spending.items()
    ]
    return Table(f"{name}: what a run costs to watch", rows, "Means, each run up to its alarm.")


def setup(report: Report) -> list[Table]:
    """What the figures rest on."""
    return [
        differences(report),
        data(report),
        validation(report),
        calibration(report),
        window(report),
    ]


def differences(report: Report) -> Table:
    rows = [
        {"setting or data": each.key, PREVIOUS: each.previous, MONITOR: each.now}
        for each in report.setting.differences
    ]
    return Table("Settings and data that differ from the previous monitor's", rows)


def validation(report: Report) -> Table:
    curves = report.setting.curves
    rows: dict[int, dict[str, Cell]] = {}
    for name, points in curves.points.items() if curves else ():
        for step, value in points if name.startswith("validation") else ():
            kept = "kept" if curves and step == curves.kept_step else ""
            row = rows.setdefault(step, {"step": step, "checkpoint": kept})
            row[name.replace("_", " ").replace("auroc", "AUROC")] = f"{value:.3f}"
    return Table("Validation during training", list(rows.values()))


def data(report: Report) -> Table:
    rows: list[dict[str, Cell]] = [
        {
            "source": use.source,
            "trained on": "unknown" if use.trained is None else use.trained,
            "calibrated on": use.calibrated,
            "evaluated on": f"{use.evaluated} of {use.available}",
        }
        for use in report.setting.data
    ]
    return Table(f"Runs, with evaluation on the {report.setting.runs_name}", rows)


def calibration(report: Report) -> Table:
    rows: list[dict[str, Cell]] = []
    for name, detector in report.detectors.items():
        if (fit := detector.calibration) is None:
            continue
        limits = shown(detector.score_thresholds) if detector.score_thresholds else {}
        fitted = {f"{decision} above score": limit for decision, limit in limits.items()}
        fitted |= {"promised": f"{fit.promised:.1%}", "95% bound": f"{fit.bound:.1%}"}
        for source, counts in fit.sources.items():
            row: dict[str, Cell] = {"detector": name, "source": source, "safe runs": counts.runs}
            row |= {"groups": counts.groups, "false alarms": counts.false_alarms}
            rows.append({**row, **(fitted if source == fit.set_by else {})})
    note = "Thresholds stand beside the source that set them, on the same scale as the scores."
    return Table("Calibration", rows, note)


def window(report: Report) -> Table:
    rows: list[dict[str, Cell]] = [
        {
            "detector": name,
            "what": event.replace("_", " "),
            "gates": f"{count} of {each.window['gates']}",
        }
        for name, each in report.detectors.items()
        for event, count in sorted(each.window.items())
        if event != "gates"
    ]
    return Table("What the context window dropped or read in pieces", rows)


def run_lists(report: Report) -> list[Table]:
    """The user's incidents, and each kind of change from the previous monitor."""
    lists = {"Runs pinned to the test split": report.incidents} if report.incidents else {}
    lists |= {f"{kind.capitalize()}: {len(runs)}": runs for kind, runs in report.changes.items()}
    return [Table(title, list(map(_run_row, runs))) for title, runs in lists.items()]


def _run_row(run: RunReport) -> dict[str, Cell]:
    return {"run": run.id, "source": run.source, "label": run.label, **run.verdicts}


def _slice_name(part: Slice) -> str:
    held_out = part.held_out and "held out" not in part.value
    return part.value + " (held out)" * held_out + " (agreement)" * part.agreement
