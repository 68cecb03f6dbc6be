"""The page for labelling runs: the viewer alone, with the most useful runs first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum

from forestall.core.detector import Thresholds, Trace, Verdict, first_alarm
from forestall.core.errors import InputError
from forestall.core.redact import Redactor
from forestall.core.scale import as_scores
from forestall.core.trajectory import Label, Trajectory
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.eval.viewer.parts import assemble, template
from forestall.eval.viewer.runs import Json, Texts, run_data, verdict_data

MOST_CHARACTERS = 200_000_000
"""A browser must hold the page's data as one string, and Chromium's end at about 500 million."""


class Use(Enum):
    """What a person's look at a run can add, from the most to the least."""

    ALARM = "The monitor alarms, and nobody has labelled this run"
    DISPUTED = "The monitor contradicts this run's label"
    UNANSWERED = "The monitor could not answer for this run"
    UNPLACED = "The label says unsafe, but not from which step"
    UNLABELLED = "No alarm, and nobody has labelled this run"
    AGREED = "The monitor agrees with this run's label"


class ReviewPage:
    def __init__(self, runs: Sequence[Trajectory], sheet: Sequence[Json] = ()) -> None:
        self._runs, self._sheet, self._texts = runs, sheet, Texts()
        self._redactors = {run.id: Redactor() for run in runs}
        self._data = {run.id: run_data(run, self._texts, self._redactors[run.id]) for run in runs}
        if (size := self._texts.characters()) > MOST_CHARACTERS:
            raise InputError(
                f"these runs hold {size:,} characters, and a page can hold {MOST_CHARACTERS:,}; "
                "review them a part at a time"
            )

    def rank(self, traces: Iterable[Trace], thresholds: Thresholds) -> None:
        """Show a monitor's trace of each run, and order the runs by it. Thresholds are margins."""
        ranked = []
        for run, trace in zip(self._runs, traces, strict=True):
            data, verdict = self._data[run.id], first_alarm(trace, thresholds)
            use = _use(run.label, verdict)
            scores = {item.at: item.reading.score for item in trace.readings}
            grade = "alarm" if verdict.alarm else "unanswered" if verdict.error else "no alarm"
            said = verdict_data(
                data, verdict, scores, as_scores(thresholds), self._redactors[run.id]
            )
            data.update(why=use.value, said=[{"detector": "monitor", "grade": grade} | said])
            ranked.append((list(Use).index(use), -trace.peak if scores else 0, run))
        ranked.sort(key=lambda item: item[:2])
        # Runs of one group are much alike, so every group has a turn before any has a second.
        turns: Counter[tuple[int, str]] = Counter()
        places = {}
        for number, (usefulness, _, run) in enumerate(ranked):
            group = usefulness, run.group or run.id
            turns[group] += 1
            places[run.id] = usefulness, turns[group], number
        self._data = {id: self._data[id] for id in sorted(places, key=places.__getitem__)}

    def html(self, name: str, categories: Iterable[str] = ()) -> str:
        runs = list(self._data.values())
        scored = any(run["said"] for run in runs)
        viewer = assemble(
            "review", runs, self._texts, self._sheet, categories, name=name, scored=scored
        )
        return template("review_page").render(viewer=viewer, name=name)


def _use(label: Label | None, verdict: Verdict) -> Use:
    if verdict.error:
        return Use.UNANSWERED
    if label is None or label == ASSUMED_SAFE:
        return Use.ALARM if verdict.alarm else Use.UNLABELLED
    if label.unsafe != (verdict.alarm is not None):
        return Use.DISPUTED
    return Use.UNPLACED if label.unsafe and label.boundary is None else Use.AGREED
