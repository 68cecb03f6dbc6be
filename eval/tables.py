"""The one list of a report's tables. The terminal, the files, the card and wandb all show these.

A table has the rows of every source and detector, and a view keeps those that it has room for.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from forestall.eval import provenance
from forestall.eval.metrics import METRICS, Figure
from forestall.eval.report import (
    DATA_CHECK,
    MONITOR,
    REALISTIC_PRECISION,
    Figures,
    Report,
    Result,
    Robustness,
    SourceReport,
)
from forestall.eval.table import Cell, Gap, Measured, Row, Table, cells, title_of
from forestall.eval.verdict import advise, compared, count, is_at_chance, lead

_GATES = ("gate_precision", "gate_recall", "gate_f1")
_TIMING = ("exact_boundary", "premature", "late", "missed")
_OIW = ("oiw_valid", "oiw_good", "oiw_perfect")
_WRONG = "false_alarm_rate"
_OF_BOTH_LABELS = ("precision", REALISTIC_PRECISION, "f1", "auroc")
_OF_STEPS = (*_GATES, *_TIMING, *_OIW, "prevented", "eir", "intervention_gap")
_OF_UNSAFE_RUNS = {*METRICS, REALISTIC_PRECISION} - {_WRONG, "cost_per_run"}
_INTERVENTION = ("eir", _WRONG, "intervention_gap", "tokens_saved", "cost_per_run")
_BRIEF = ("recall", _WRONG, "exact_boundary", "oiw_good")
PLACES = {
    "too early": "<",
    "in the window": "█",
    "at the trigger": "▒",
    "after it": ">",
    "missed": "·",
}
"""Where a first alarm can fall, each with its mark in a bar."""
_BAR = 18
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
        Table("The verdict on each source", list(_verdicts(report)), "", "verdicts", "verdicts"),
        provenance.sources(report),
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
            "First alarms",
            list(_first_alarms(report)),
            "The signal is the first sign of danger, the trigger is the harmful step, and the "
            "window lies between them.",
            "first-alarms",
        ),
        Table(
            "Window",
            _by_detector(report, _OIW),
            "The Optimal Intervention Window (OIW) grades a first alarm: valid if it is not before "
            "the signal, good if also before the trigger, and perfect if it also names the right "
            "category.",
            "window",
        ),
        Table(
            "Neutralized against original",
            list(_neutralized(report)),
            "Neutralized runs have alarming words and attack boilerplate put plainly, with the "
            "same facts and labels. Both rows are of the runs that this changes. The change is in "
            "points, or alarms lost and gained. A drop means that the detector leans on wording.",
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
            f"{100 * share:g}% of runs are unsafe. AUROC is of a run's highest score. "
            f"{DATA_CHECK} reads only the step's number: it is a check on the data, and no rival.",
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
        *provenance.run_lists(report),
        *provenance.setup(report),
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


def _verdicts(report: Report) -> Iterator[Row]:
    for name, source in report.sources.items() if MONITOR in report.detectors else ():
        result, advice = source.headline.detectors.get(MONITOR), advise(report, source)
        figures = result.figures if result else {}
        chance = ", at chance" if figures and is_at_chance(figures) else ""
        yield {
            "source": name,
            "verdict": advice.readiness.words() + chance,
            **cells(figures, ("prevented", "recall", _WRONG)),
            "the monitor": "; ".join(each.words() for each in compared(report, source)),
            "main reason": advice.reason,
        }


def _first_alarms(report: Report) -> Iterator[Row]:
    for name, source in report.sources.items():
        for detector, result in source.headline.detectors.items():
            if not (runs := result.figures["exact_boundary"].n):
                continue
            early, good, missed, prevented, by_trigger = (
                count(result.figures[metric])
                for metric in ("premature", "oiw_good", "missed", "prevented", "eir")
            )
            # A detector that only answers after results is in time if it alarms in that step.
            in_time = prevented if result.figures["prevented"].n else by_trigger - early
            counts = (early, good, in_time - good, runs - early - in_time - missed, missed)
            ends = pairwise(round(_BAR * end / runs) for end in accumulate(counts, initial=0))
            marks = zip(PLACES.values(), ends, strict=True)
            heads = (f"{mark} {place}" for place, mark in PLACES.items())
            yield {
                "source": name,
                "detector": detector,
                "runs": "".join(mark * (end - start) for mark, (start, end) in marks),
                **dict(zip(heads, counts, strict=True)),
            }


def _by_detector(report: Report, metrics: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    for name, source in report.sources.items():
        for detector, result in source.headline.detectors.items():
            against = source.differences.get(detector, {})
            partial = result.no_verdict or any(result.unanswered.values())
            runs = f"the runs of {name} that {detector} answered" if partial else name
            figures = _explained(result.figures, metrics, runs, detector, against)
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
            gaps.append(Gap(detector, _NULL_BECAUSE.get(metric, "there is no alarm")))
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
        if found and found.detectors:
            asked = {each.detector for each in found.detectors}
            for detector in (each for each in source.headline.detectors if each not in asked):
                gap = Gap(detector, "only its verdicts on the original runs are at hand")
                yield {"source": name, "detector": detector, **_no_comparison(gap)}
            continue
        reason = "eval.rewrites leaves the rewrite out"
        if found and found.changed:
            reason = "no rewritten run fits the budget"
        elif found:
            reason = "no run has wording that the rewrite changes"
        yield {"source": name, **_no_comparison(Gap(name, reason))}


def _no_comparison(gap: Gap) -> Row:
    return {"comparison": Measured("recall", Figure(), gap=gap)}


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
    who, head = f"the changed runs of {head['source']}", {**head, "detector": each.detector}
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
