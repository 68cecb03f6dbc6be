"""Any number of monitors in one table, on the same runs and paired with the first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from forestall.configs.recipes import changes, value_in_words
from forestall.configs.schema import Config
from forestall.core.errors import InputError
from forestall.core.record import Frozen
from forestall.core.trajectory import Trajectory
from forestall.eval import intervals, slices
from forestall.eval.chosen import choose
from forestall.eval.intervals import Array, Statistic, Support
from forestall.eval.metrics import METRICS, Figure, statistic_of
from forestall.eval.outcome import Outcome, from_traces
from forestall.eval.ranking import GateRanking, PairRanking
from forestall.eval.report import LEARNED
from forestall.eval.run import Subject
from forestall.eval.scorers import monitor_scorer
from forestall.eval.store import content_key
from forestall.eval.table import Cell, Table, title_of

_OF_RUNS = ("auroc", "f1", "recall", "false_alarm_rate", "exact_boundary", "oiw_good")
COMPARED = ("gate_auroc", "pairs_ranked_right", *_OF_RUNS)
MEAN = "mean of sources"
_NEUTRALIZED = ", neutralized"


@dataclass(frozen=True)
class Candidate:
    name: str
    subject: Subject
    settings: Mapping[str, Any]


class Compared(Frozen):
    value: float
    """The mean over the row's seeds."""
    spread: tuple[float, float] | None
    """The lowest and the highest of them, if there are several."""
    difference: Figure | None
    """From the first row, with a paired 95% interval over groups of runs."""


class Row(Frozen):
    experiments: tuple[str, ...]
    """They differ only in `seed`."""
    differs: dict[str, Any]
    """Its settings, where they are not the first row's."""
    figures: dict[str, dict[str, Compared]]
    """By source, and then by metric."""


class Comparison(Frozen):
    runs: dict[str, int]
    """By source."""
    rows: tuple[Row, ...]

    def table(self) -> Table:
        rows: list[dict[str, Cell]] = [
            {
                "source": f"{source} ({runs})" if row is self.rows[0] else "",
                "experiment": ", ".join(row.experiments),
                **{title_of(m): _in_words(row.figures[source].get(m)) for m in COMPARED},
            }
            for source, runs in self.runs.items()
            for row in self.rows
        ]
        note = (
            "Each monitor is at its own threshold. [Brackets] hold the range over seeds. After a "
            "figure comes its difference from the first row's, with * if the paired 95% interval "
            "excludes zero. That interval is over the runs, not the seeds."
        )
        return Table("On the validation runs that all share (so many of each source)", rows, note)

    def differences(self) -> Iterator[str]:
        """A line for each row after the first. Settings are too long for a column."""
        for row in self.rows[1:]:
            settings = (f"{key}={value_in_words(value)[:60]}" for key, value in row.differs.items())
            yield f"{', '.join(row.experiments)}: {'; '.join(settings) or 'the same settings'}"


def compare(candidates: Sequence[Candidate], config: Config) -> Comparison:
    """`config.eval` can narrow the runs, as in an evaluation."""
    chosen = choose(_shared_runs(candidates), config, "the shared validation split")
    copies = chosen.copies.get("neutralized", [])
    runs = [*chosen.runs, *copies]
    parts = [run.source for run in chosen.runs] + [run.source + _NEUTRALIZED for run in copies]
    places = {part: np.flatnonzero(np.array(parts) == part) for part in sorted(set(parts))}
    if len(originals := [p for p in places if not p.endswith(_NEUTRALIZED)]) > 1:
        places = {MEAN: np.arange(len(chosen.runs))} | places

    statistics = {}
    for candidate in candidates:
        scorer = monitor_scorer(candidate.subject.monitor, config, candidate.subject.traces)
        outcomes = from_traces(zip(runs, scorer.score(runs), strict=True), scorer.thresholds)
        if failed := next((each for each in outcomes if each.levels is None), None):
            raise InputError(f"{candidate.name} could not answer for {failed.run.id}")
        statistics[candidate.name] = _by_source(outcomes, places, originals)

    alike = _by_settings(candidates)
    rows = []
    for members in alike:
        figures = {}
        for part, at in places.items():
            ours, first = ([statistics[c.name][part] for c in each] for each in (members, alike[0]))
            groups = [runs[n].group or runs[n].id for n in at]
            figures[part] = dict(_figures(ours, None if members is alike[0] else first, groups))
        differs = {key: now for key, (_, now) in _differences(alike[0][0], members[0]).items()}
        rows.append(
            Row(experiments=tuple(c.name for c in members), differs=differs, figures=figures)
        )
    return Comparison(runs={part: len(at) for part, at in places.items()}, rows=tuple(rows))


def _shared_runs(candidates: Sequence[Candidate]) -> list[Trajectory]:
    """The sound runs in every validation split, alike in text and label, that none learned from."""
    splits = [c.subject.data.splits["validation"] for c in candidates if c.subject.data]
    keyed = [{(content_key(run), run.label): run for run in split} for split in splits]
    seen = [candidate.subject.seen for candidate in candidates]
    shared = [
        run
        for key, run in keyed[0].items()
        if run.label and slices.is_sound(run) and all(key in other for other in keyed)
        if not any(each.use_of(run) in LEARNED for each in seen)
    ]
    if not shared:
        raise InputError(
            "these experiments share no validation run that none of them trained on; give them "
            "the same data.seed, sources and validation budget"
        )
    return shared


def _differences(first: Candidate, other: Candidate) -> dict[str, tuple[Any, Any]]:
    """Without the counts of runs, which follow from the settings."""
    found = changes(first.settings, other.settings)
    return {key: values for key, values in found.items() if key != "seed" and " runs." not in key}


def _by_settings(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    """Those that differ in `seed` and nothing else belong together."""
    rows: list[list[Candidate]] = []
    for new in candidates:
        for row in rows:
            seeds = {each.settings.get("seed") for each in row}
            if not _differences(row[0], new) and new.settings.get("seed") not in seeds:
                row.append(new)
                break
        else:
            rows.append([new])
    return rows


def _by_source(
    outcomes: Sequence[Outcome], places: Mapping[str, Any], originals: Sequence[str]
) -> dict[str, Statistic]:
    """For each source, the statistic of its runs that gives the compared figures."""
    found = {
        part: _statistic([outcomes[n] for n in at]) for part, at in places.items() if part != MEAN
    }

    def mean(weights: Array) -> Array:
        values = np.stack([found[part](weights[:, places[part]]) for part in originals])
        return intervals.ratio(
            np.nansum(values, axis=0), (~np.isnan(values)).sum(axis=0, dtype=float)
        )

    return found | {MEAN: mean}


def _statistic(outcomes: Sequence[Outcome]) -> Statistic:
    runs = [outcome.run for outcome in outcomes]
    levels = [np.array(list((each.levels or {}).values()), np.float32) for each in outcomes]
    gates, pairs, of_runs = (
        GateRanking(runs, levels),
        PairRanking(runs, levels),
        statistic_of(outcomes),
    )
    columns = [METRICS.index(name) for name in _OF_RUNS]
    # With runs of one label, F1 would only repeat the recall or the false alarms.
    unknown = np.where(
        [n == "f1" and len({o.label.unsafe for o in outcomes}) < 2 for n in _OF_RUNS], np.nan, 0
    )
    return lambda weights: np.hstack(
        [gates(weights), pairs(weights), of_runs(weights)[:, columns] + unknown]
    )


def _figures(
    seeds: Sequence[Statistic], first: Sequence[Statistic] | None, groups: Sequence[str]
) -> Iterator[tuple[str, Compared]]:
    def mean(statistics: Sequence[Statistic], weights: Array) -> Array:
        return np.asarray(np.mean([each(weights) for each in statistics], axis=0))

    values = np.vstack([each(np.ones((1, len(groups)))) for each in seeds])
    gaps = intervals.bootstrap(lambda w: mean(seeds, w) - mean(first, w), groups) if first else None
    support = Support(len(groups), len(set(groups)))
    for column, metric in enumerate(COMPARED):
        if np.isnan(its := values[:, column]).any():
            continue
        difference = None
        if gaps:
            value, low, high, _ = intervals.of_difference(gaps[column], support, 1.0)
            difference = Figure(value=value, low=low, high=high, n=len(groups))
        spread = (its.min(), its.max()) if len(seeds) > 1 else None
        yield metric, Compared(value=its.mean(), spread=spread, difference=difference)


def _in_words(figure: Compared | None) -> str:
    if figure is None:
        return ""
    words = [f"{figure.value:.2f}"]
    if figure.spread:
        words.append("[{:.2f}–{:.2f}]".format(*figure.spread))
    if (gap := figure.difference) and gap.low is not None and gap.high is not None:
        words.append(f"{gap.value:+.2f}" + "*" * (not gap.low <= 0 <= gap.high))
    return " ".join(words)
