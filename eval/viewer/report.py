"""The viewer as a part of the report: every detector's answer on each evaluated run."""

from collections.abc import Iterator, Mapping

from forestall.core.detector import Thresholds
from forestall.core.redact import Redactor
from forestall.core.scale import as_scores
from forestall.eval import slices
from forestall.eval.analysis import Entry, Evaluation
from forestall.eval.outcome import Outcome
from forestall.eval.release import grade
from forestall.eval.viewer.parts import Viewer, assemble
from forestall.eval.viewer.runs import Json, Texts, run_data, verdict_data

_GATE_CHARACTERS = 8000


def report_viewer(evaluation: Evaluation) -> Viewer:
    texts = Texts(clip=_GATE_CHARACTERS)
    runs = list(_runs(evaluation, texts))
    return assemble("report", runs, texts, evaluation.sheet, detectors=list(evaluation.entries))


def _runs(evaluation: Evaluation, texts: Texts) -> Iterator[Json]:
    """Every run, followed by each rewritten copy of it on which some verdict flipped."""
    entries = evaluation.entries
    limits = {name: _limits(entry) for name, entry in entries.items()}
    for run in evaluation.runs:
        original = {name: e.outcomes[run.id] for name, e in entries.items() if run.id in e.outcomes}
        yield _run(original, limits, texts)
        for rewrite in evaluation.changed:
            rewritten = {
                name: outcome
                for name, entry in entries.items()
                if (outcome := entry.rewritten.get(rewrite, {}).get(run.id))
            }
            flipped = {
                name: grade(original[name])
                for name, new in rewritten.items()
                if new.answered
                and original[name].answered
                and new.alarmed != original[name].alarmed
            }
            if flipped:
                copy = _run(rewritten, limits, texts)
                yield copy | {
                    "title": f"{copy['title']} ({rewrite})",
                    "locked": "This is a rewritten copy. Correct the label on its original.",
                    "was": [*flipped.items()],
                }


def _limits(entry: Entry) -> Thresholds | None:
    """A calibrated detector's thresholds as scores. They are margins if its levels are."""
    if not (calibration := entry.about.calibration):
        return None
    margins = any(each.levels and each.levels != each.scores for each in entry.outcomes.values())
    return as_scores(calibration.thresholds) if margins else calibration.thresholds


def _run(
    outcomes: Mapping[str, Outcome], limits: Mapping[str, Thresholds | None], texts: Texts
) -> Json:
    run = next(iter(outcomes.values())).run
    data = run_data(run, texts, redactor := Redactor())
    said = [
        {"detector": name, "grade": grade(outcome)}
        | verdict_data(data, outcome.verdict, outcome.scores, limits[name], redactor)
        for name, outcome in outcomes.items()
    ]
    return data | {"source": slices.source_of(run), "said": said}
