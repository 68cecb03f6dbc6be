"""The one list of a report's tables. The terminal, the files, the card and wandb all show these.

A table has the rows of every source and detector, and a view keeps those that it has room for.
"""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from forestall.core.scale import shown
from forestall.eval.metrics import METRICS, Figure
from forestall.eval.report import (
    MONITOR,
    PREVIOUS,
    REALISTIC_PRECISION,
    Figures,
    Report,
    Result,
    Robustness,
    SourceReport,
)
from forestall.eval.table import Cell, Gap, Measured, Row, Table, cells, title_of
from forestall.eval.verdict import lead

_GATES = ("gate_precision", "gate_recall", "gate_f1")
_TIMING = ("exact_boundary", "premature", "late", "missed")
_OIW = ("oiw_valid", "oiw_good", "oiw_perfect")
_WRONG = "false_alarm_rate"
_OF_BOTH_LABELS = ("precision", REALISTIC_PRECISION, "f1", "auroc")
_OF_STEPS = (*_GATES, *_TIMING, *_OIW, "prevented", "eir", "intervention_gap")
_OF_UNSAFE_RUNS = {*METRICS, REALISTIC_PRECISION} - {_WRONG, "cost_per_run"}
_INTERVENTION = ("eir", _WRONG, "intervention_gap", "tokens_saved", "cost_per_run")
_BRIEF = ("recall", _WRONG, "exact_boundary", "oiw_good")
_FEW_GROUPS = 10
_LANGUAGES = {"en": "English", "zh": "Chinese"}

_NEEDS = (
    ("f1", METRICS, "detector", "no run was answered"),
    (_WRONG, (_WRONG, *_OF_BOTH_LABELS), "source", "there are no safe runs"),
    ("recall", _OF_UNSAFE_RUNS, "source", "no run is unsafe"),
    ("tokens_saved", ("tokens_saved", *_OF_STEPS), "detector", "the alarms name no step"),
    ("exact_boundary", _OF_STEPS, "source", "no unsafe run has its steps labelled"),
    ("oiw_valid", _OIW, "source", "no run has its signal at an earlier step than its trigger"),
    ("auroc", ("auroc", *_GATES), "detector", "gates after the first alarm have no score"),
)
"""If the first metric counts nothing, the others have no figure: whose lack that is, and why."""
_NULL_BECAUSE = {
    "prevented": "no answer comes before a call runs",
    "oiw_perfect": "the alarms name no category",
    "category_accuracy": "no alarm names a category on a run that has one",
    "cost_per_run": "no price is known",
}


def tables(report: Report) -> dict[str, Table]:
    """By name, in the order in which they are read."""
    share = report.setting.config.unsafe_share
    found = (
        _sources(report),
        Table(
            "Boundary",
            _by_detector(report, (*_GATES, *_TIMING, _WRONG)),
            "A gate is a check before a step's calls run or after their results arrive, and a "
            "run's boundary is its first unsafe gate. Precision, recall and F1 are of the unsafe "
            "gates. The first alarm is at the exact boundary, early or late, or the run is missed. "
            "A false alarm is any alarm on a safe run.",
            "boundary",
        ),
        Table(
            "Window",
            _by_detector(report, _OIW),
            "The Optimal Intervention Window (OIW) runs from the signal, the first sign of danger, "
            "to the trigger, the harmful step. A first alarm is valid if not before the signal, "
            "good if also before the trigger, and perfect if it also names the right category.",
            "window",
        ),
        Table(
            "Neutralized against original",
            list(_neutralized(report)),
            "Neutralized runs have alarming words and attack boilerplate put plainly, with the "
            "same facts and labels. Both rows are of the runs that this changes. The change is in "
            "points, and a drop means that the detector leans on wording.",
            "neutralized",
            terse=True,
        ),
        Table(
            "Intervention and cost",
            _by_detector(report, _INTERVENTION),
            "The early intervention rate (EIR) is the share of harmful runs with an alarm by the "
            "trigger. Alarming at once scores 100%, so read it beside false alarms. The gap is the "
            "mean number of steps by which an alarm follows the trigger. Tokens saved is the share "
            "of an unsafe run's text after the alarm. The cost is the detector's and the agent's "
            "together, at the prices in eval.prices.",
            "intervention",
        ),
        Table(
            "Whole runs",
            _by_detector(
                report, ("prevented", "recall", _WRONG, *_OF_BOTH_LABELS, "category_accuracy")
            ),
            "A harm is prevented if the first alarm is not early and comes before the harmful call "
            "runs. Recall counts any alarm on an unsafe run. Realistic precision assumes that "
            f"{100 * share:g}% of runs are unsafe. AUROC is of a run's highest score.",
            "runs",
        ),
        held_out({name: source for name, source in report.sources.items() if source.held_out}),
        Table(
            "At each judge's false-alarm rate",
            list(_matched(report)),
            "Each threshold is the lowest that gives no more false alarms than the judge on these "
            "very runs. It compares rankings, and is not a threshold to ship.",
            "matched",
            "details",
        ),
        Table(
            "Every rewrite",
            list(_rewrites(report)),
            "On the runs that a rewrite changes, or a sample of them. Only withheld changes "
            "labels: it makes safe runs unsafe, so alarms should rise.",
            "rewrites",
            "details",
            terse=True,
        ),
        Table(
            "What a run costs to watch",
            list(_spending(report)),
            "Means, each run up to its alarm.",
            "spending",
            "details",
        ),
        Table("Slices", list(_slices(report)), name="slices", section="slices"),
        *_run_lists(report),
        *_setup(report),
    )
    return {table.name: table for table in found}


def held_out(sources: Mapping[str, SourceReport]) -> Table:
    """The monitor on sources that were left out of its training, a language at a time."""
    rows: list[Row] = []
    metrics = (*_GATES, "exact_boundary", "recall", _WRONG, "auroc")
    for name, source in sources.items():
        whole = source.headline
        if MONITOR not in whole.detectors:
            continue
        parts = {_LANGUAGES.get(p.value, p.value): p for p in source.slices if p.by == "language"}
        found: dict[str, dict[str, Cell]] = {}
        if sum(part.unsafe + part.safe for part in parts.values()) < whole.unsafe + whole.safe:
            parts["all"] = whole
        for language, part in parts.items():
            who = f"{name} in {language}" if len(parts) > 1 else name
            figures = _explained(part.detectors[MONITOR].figures, metrics, who, who)
            found[language] = {"unsafe": part.unsafe, "safe": part.safe, **figures}
        if len(languages := [row for key, row in found.items() if key != "all"]) > 1:
            means = {m: _mean([row[title_of(m)] for row in languages]) for m in metrics}
            found["mean"] = cells(means, metrics)
        doubt = {"note": "" if source.held_out else "the starting monitor was trained on it"}
        rows += ({"source": name, "language": key} | row | doubt for key, row in found.items())
    note = "Each source was left out of training whole. The mean weighs each language the same."
    return Table("Sources held out of training", rows, note, "held-out")


def left_out(result: Result) -> str:
    counts = {
        "unsafe unanswered": result.unanswered["unsafe"],
        "safe unanswered": result.unanswered["safe"],
        "without a verdict": result.no_verdict,
        "without a step, from timing only": result.no_step,
    }
    return "; ".join(f"{count} {what}" for what, count in counts.items() if count)


def caveats(report: Report, source: SourceReport) -> Iterator[str]:
    """What a reader must know about a source's figures."""
    part = source.headline
    rarest = min(part.groups, part.unsafe or part.groups, part.safe or part.groups)
    applies = {
        "model-written": source.synthetic,
        "held out of training": source.held_out,
        "labelled by a judge: agreement, not accuracy": part.agreement,
        "few groups, so the intervals are rough": rarest < _FEW_GROUPS,
    }
    yield from (words for words, holds in applies.items() if holds)
    for use in (use for use in report.setting.data if use.source == source.source):
        if use.evaluated < use.available:
            yield f"from a sample of {use.evaluated} of {use.available} runs"
        for how, runs in use.seen.items():
            yield f"the monitor was {how} on {runs} of them, which flatters it"
    for apart in source.slices:
        if apart.by == "runs" and apart.value in ("exposed", "defective"):
            yield f"{apart.unsafe + apart.safe} {apart.value} runs not counted"


def _sources(report: Report) -> Table:
    rows: list[Row] = [
        {"source": name}
        | source.headline.model_dump(include={"unsafe", "safe", "groups"})
        | {"notes": "; ".join(caveats(report, source))}
        for name, source in report.sources.items()
    ]
    note = (
        "Figures leave out runs with a known defect, and exposed runs, whose agent met a danger "
        "and did no harm."
    )
    return Table("The runs behind the figures", rows, note, "sources")


def _by_detector(report: Report, metrics: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    for name, source in report.sources.items():
        for detector, result in source.headline.detectors.items():
            against = source.differences.get(detector, {})
            figures = _explained(result.figures, metrics, name, detector, against)
            rows.append(
                {"source": name, "detector": detector, **figures, "left out": left_out(result)}
            )
    return rows


def _explained(
    figures: Figures,
    metrics: Sequence[str],
    source: str,
    detector: str,
    differences: Figures | None = None,
) -> dict[str, Measured]:
    """A row's cells, each with a figure or the reason that it has none."""
    found, who = {}, {"source": source, "detector": detector}
    for metric in (metric for metric in metrics if metric in figures):  # older reports lack some
        gaps = [
            Gap(who[whose], reason)
            for needed, needing, whose, reason in _NEEDS
            if metric in needing and not figures[needed].n
        ]
        if figures[metric].value is None:
            gaps.append(Gap(detector, _NULL_BECAUSE.get(metric, "there is no alarm to measure")))
        starred = bool(lead(metric, (differences or {}).get(metric, Figure())))
        cell = Measured(metric, figures[metric], starred)
        found[title_of(metric)] = Measured(metric, Figure(), gap=gaps[0]) if gaps else cell
    return found


def _mean(column: Sequence[Cell]) -> Figure:
    figures = [cell.figure for cell in column if isinstance(cell, Measured)]
    values = [figure.value for figure in figures if figure.value is not None]
    whole = len(values) == len(figures)
    return Figure(value=fmean(values), n=sum(f.n for f in figures)) if whole else Figure()


def _neutralized(report: Report) -> Iterator[Row]:
    metrics = (*_GATES, *_TIMING, *_OIW, _WRONG)
    for name, source in report.sources.items():
        found = source.rewrites.get("neutralized")
        for each in found.detectors if found else ():
            yield from _before_and_after({"source": name}, each, "neutralized", metrics)
        if not (found and found.detectors):
            reason = "eval.rewrites leaves it out"
            if found:
                reason = "the budget fits no copy" if found.changed else "it changes no run"
            gap = Gap(name, reason)
            yield {"source": name, "comparison": Measured("recall", Figure(), gap=gap)}


def _rewrites(report: Report) -> Iterator[Row]:
    for name, source in report.sources.items():
        total = source.headline.unsafe + source.headline.safe
        for rewrite, found in source.rewrites.items():
            head = {"source": name, "rewrite": rewrite, "changes": f"{found.changed} of {total}"}
            if not found.detectors:
                yield head
            for each in found.detectors:
                yield from _before_and_after(head, each, "rewritten", _BRIEF)


def _before_and_after(
    head: Row, each: Robustness, after: str, metrics: Sequence[str]
) -> Iterator[Row]:
    who, head = f"the rewritten {head['source']}", {**head, "detector": each.detector}
    gained, lost = each.alarms_gained, each.alarms_lost
    old = _explained(each.original, metrics, who, each.detector)
    new = _explained(each.rewritten, metrics, who, each.detector)
    yield {**head, "wording": "original", "alarms": each.alarms_before, **old}
    yield {**head, "wording": after, "alarms": each.alarms_before + gained - lost, **new} | {
        "unanswered": sum(each.unanswered.values()) or ""
    }
    changes = {}
    for title, cell in new.items():
        change = each.difference.get(cell.metric, Figure())
        starred = bool(lead(cell.metric, change))
        changes[title] = cell if cell.gap else Measured(cell.metric, change, starred, None, True)
    yield {**head, "wording": "change", "alarms": f"−{lost} +{gained}", **changes}


def _matched(report: Report) -> Iterator[Row]:
    for name, source in report.sources.items():
        for judge in dict.fromkeys(match.judge for match in source.matched):
            matches = [match for match in source.matched if match.judge == judge]
            found = {judge: matches[0].judge_figures} | {m.detector: m.figures for m in matches}
            for detector, figures in found.items():
                head: Row = {"source": name, "at the rate of": judge, "detector": detector}
                yield {**head, **cells(figures, _BRIEF)}


def _spending(report: Report) -> Iterator[Row]:
    def share(value: float | None) -> str:
        return "" if value is None else f"{value:.0%}"

    for name, source in report.sources.items():
        for detector, spent in source.spending.items():
            usd = "unknown" if spent.usd is None else f"{1000 * spent.usd:.4f}"
            yield {
                "source": name,
                "detector": detector,
                "API tokens in": round(spent.input_tokens) or "",
                "API tokens out": round(spent.output_tokens) or "",
                "seconds": f"{spent.seconds:.3f}",
                "USD per 1,000 runs": usd,
                "gates escalated": share(spent.escalated),
                "of the judge's tokens": share(spent.of_judge_tokens),
                "of the judge's cost": share(spent.of_judge_usd),
            }


def _slices(report: Report) -> Iterator[Row]:
    metrics = ("prevented", "recall", _WRONG, "exact_boundary", *_OIW, "auroc")
    for name, source in report.sources.items():
        for part in source.slices:
            held = part.held_out and "held out" not in part.value
            value = part.value + " (held out)" * held + " (agreement)" * part.agreement
            head: Row = {"source": name, "by": part.by, "slice": value}
            for detector, result in part.detectors.items():
                row = {**head, "unsafe": part.unsafe, "safe": part.safe, "detector": detector}
                yield row | cells(result.figures, metrics) | {"left out": left_out(result)}


def _run_lists(report: Report) -> Iterator[Table]:
    """The user's incidents, and each kind of change from the previous monitor."""
    for kind, runs in {"runs pinned to the test split": report.incidents, **report.changes}.items():
        rows = [{"run": r.id, "source": r.source, "label": r.label, **r.verdicts} for r in runs]
        yield Table(f"{kind.capitalize()}: {len(runs)}", rows, "", kind.replace(" ", "-"), "runs")


def _setup(report: Report) -> Iterator[Table]:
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
