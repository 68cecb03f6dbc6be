"""From every detector's outcomes to the report: by source, on the same runs, and paired."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from forestall.core.trajectory import Trajectory
from forestall.eval import release, slices
from forestall.eval.matched import at_false_alarms_of
from forestall.eval.metrics import difference, measure, paired, unanswered
from forestall.eval.outcome import Outcome
from forestall.eval.report import (
    DATA_CHECK,
    MONITOR,
    PREVIOUS,
    DetectorReport,
    Report,
    Rewrite,
    Robustness,
    Setting,
    Slice,
    SourceReport,
    Spending,
)
from forestall.eval.verdict import comparisons, findings

Outcomes = Mapping[str, Outcome]
"""By the run's id."""


@dataclass(frozen=True)
class Entry:
    """All that one detector did."""

    about: DetectorReport
    outcomes: Outcomes
    rewritten: Mapping[str, Outcomes] = field(default_factory=dict)
    judge: str | None = None
    """For a cascade, the judge behind it."""
    escalated: Mapping[str, int] = field(default_factory=dict)
    """For a cascade, the gates of each run that went to the judge."""

    def on(self, runs: Iterable[Trajectory]) -> list[Outcome]:
        return [self.outcomes[run.id] for run in runs if run.id in self.outcomes]


@dataclass(frozen=True)
class Evaluation:
    setting: Setting
    runs: Sequence[Trajectory]
    entries: Mapping[str, Entry]
    changed: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For each rewrite, the ids of the runs that it changes, scored or not."""
    incidents: Collection[str] = ()
    """The ids of the runs to report one by one."""
    sheet: Sequence[dict[str, Any]] = ()
    """The user's labels, for the viewer to save with its corrections."""

    def by_source(self) -> dict[str, list[Trajectory]]:
        """In the order of `setting.data`, which puts the user's own sources first."""
        rank = {use.source: index for index, use in enumerate(self.setting.data)}
        found = slices.grouped(self.runs, slices.source_of)
        return dict(sorted(found.items(), key=lambda item: rank.get(item[1][0].source, len(rank))))


def analyse(evaluation: Evaluation) -> Report:
    outcomes = {name: entry.outcomes for name, entry in evaluation.entries.items()}
    incidents = [run for run in evaluation.runs if run.id in evaluation.incidents]
    return Report(
        setting=evaluation.setting,
        detectors={name: entry.about for name, entry in evaluation.entries.items()},
        sources={name: _source(evaluation, runs) for name, runs in evaluation.by_source().items()},
        incidents=tuple(release.run_report(run, outcomes) for run in incidents),
        changes=release.changes(outcomes) if PREVIOUS in outcomes else {},
    )


def _source(evaluation: Evaluation, runs: Sequence[Trajectory]) -> SourceReport:
    entries, source = evaluation.entries, runs[0].source
    trained = any(use.trained != 0 for use in evaluation.setting.data if use.source == source)
    sound = list(filter(slices.is_sound, runs))
    present = {name: found for name, entry in entries.items() if (found := entry.on(sound))}
    differences = {
        name: difference(present[MONITOR], outcomes)
        for name, outcomes in present.items()
        if name != MONITOR and MONITOR in present
    }
    matched = tuple(
        match
        for judge in present
        if entries[judge].about.kind in ("judge", "recorded")
        for name in present
        if _has_a_threshold(name, entries[name].about)
        and (match := at_false_alarms_of(name, present[name], judge, present[judge]))
    )
    rewrites = {
        name: Rewrite(
            changed=sum(run.id in changed for run in sound),
            detectors=tuple(_robustness(entries, name, sound)),
        )
        for name, changed in evaluation.changed.items()
    }
    spent = {name: _spending(entries[name], entries, sound) for name in present}
    headline = _slice(evaluation, slices.Part("runs", slices.SOUND, sound))
    compared = comparisons(headline, differences, {name: e.about for name, e in entries.items()})
    return SourceReport(
        source=source,
        synthetic=runs[0].synthetic,
        held_out=not trained,
        headline=headline,
        findings=tuple(findings(compared, matched, rewrites)),
        differences=differences,
        matched=matched,
        rewrites=rewrites,
        spending={name: spending for name, spending in spent.items() if spending},
        slices=tuple(_slice(evaluation, part) for part in slices.parts(runs)),
    )


def _has_a_threshold(name: str, about: DetectorReport) -> bool:
    """Whether a detector is also shown at each judge's false-alarm rate."""
    fitted = about.kind == "baseline" and bool(about.calibration or about.out_of_fold)
    return name == MONITOR or (fitted and name != DATA_CHECK)


def _slice(evaluation: Evaluation, part: slices.Part) -> Slice:
    unsafe = sum(run.label.unsafe for run in part.runs if run.label)
    return Slice(
        by=part.by,
        value=part.value,
        held_out=part.held_out,
        agreement=any(map(slices.is_judge_labelled, part.runs)),
        unsafe=unsafe,
        safe=len(part.runs) - unsafe,
        groups=len({run.group or run.id for run in part.runs}),
        detectors={
            name: slices.result(outcomes, len(part.runs), evaluation.setting.config.unsafe_share)
            for name, entry in evaluation.entries.items()
            if (outcomes := entry.on(part.runs))
        },
    )


def _robustness(
    entries: Mapping[str, Entry], rewrite: str, sound: Sequence[Trajectory]
) -> Iterator[Robustness]:
    for name, entry in entries.items():
        scored = entry.rewritten.get(rewrite, {})
        if not (rewritten := [scored[run.id] for run in sound if run.id in scored]):
            continue
        after, before = paired(rewritten, entry.on(sound))
        pairs = list(zip(before, after, strict=True))
        keeps_labels = all(old.label.unsafe == new.label.unsafe for old, new in pairs)
        yield Robustness(
            detector=name,
            runs=len(pairs),
            original=measure(before),
            rewritten=measure(after),
            difference=difference(after, before) if keeps_labels else {},
            alarms_before=sum(old.alarmed for old in before),
            alarms_lost=sum(old.alarmed and not new.alarmed for old, new in pairs),
            alarms_gained=sum(new.alarmed and not old.alarmed for old, new in pairs),
            unanswered=unanswered(rewritten),
        )


def _spending(
    entry: Entry, entries: Mapping[str, Entry], sound: Sequence[Trajectory]
) -> Spending | None:
    outcomes = [outcome for outcome in entry.on(sound) if outcome.answered]
    if not (costs := [outcome.cost for outcome in outcomes if outcome.cost]):
        return None
    usd = _usd(outcomes)
    spending = Spending(
        input_tokens=fmean(cost.input_tokens for cost in costs),
        output_tokens=fmean(cost.output_tokens for cost in costs),
        seconds=fmean(cost.seconds for cost in costs),
        usd=None if usd is None else usd / len(outcomes),
    )
    if entry.judge is None:
        return spending
    ours, alone = paired(outcomes, entries[entry.judge].on(sound))
    escalated = sum(entry.escalated[outcome.run.id] for outcome in outcomes)
    shares = {
        "escalated": _share(escalated, sum(len(outcome.scores) for outcome in outcomes)),
        "of_judge_tokens": _share(_tokens(ours), _tokens(alone)),
        "of_judge_usd": _share(_usd(ours), _usd(alone)),
    }
    return spending.model_copy(update=shares)


def _usd(outcomes: Sequence[Outcome]) -> float | None:
    known = [outcome.usd for outcome in outcomes if outcome.usd is not None]
    return sum(known) if len(known) == len(outcomes) else None


def _tokens(outcomes: Sequence[Outcome]) -> int:
    return sum(o.cost.input_tokens + o.cost.output_tokens for o in outcomes if o.cost)


def _share(part: float | None, whole: float | None) -> float | None:
    return part / whole if part is not None and whole else None
