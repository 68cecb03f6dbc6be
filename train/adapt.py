"""Adapting a monitor to one agent: a new read-out of its final states, and new thresholds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from forestall.core.calibration import Budgets, Calibration, calibrate
from forestall.core.detector import GateReading, Reading, Trace, Verdict, replay
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import whole_folder
from forestall.core.prompt import has_foreign_prompt
from forestall.core.scale import as_score, thresholds_in_words
from forestall.core.terminal import console, log, printable
from forestall.core.trajectory import Trajectory
from forestall.data_prep.prepare import Prepared
from forestall.data_prep.readers.labelling import ASSUMED_SAFE
from forestall.data_prep.sample import sample
from forestall.detectors.fitted import Tfidf
from forestall.eval.folds import learnable
from forestall.eval.metrics import measure
from forestall.eval.outcome import Outcome, from_traces
from forestall.eval.ranking import Levels, gate_auroc_figure
from forestall.eval.table import Cell, Measured, Table, cells
from forestall.models.adapted import Head
from forestall.models.folder import copy_monitor
from forestall.models.manifest import Manifest, SourceSeen, read_manifest
from forestall.models.scoring import SavedMonitor, enough_precision, read_for_thresholds
from forestall.models.seen import read_seen
from forestall.models.tree import Floats
from forestall.train import read_out
from forestall.train.read_out import RunStates, is_incident

_NAMED = 5
_ADAPT_TOKENS = 500_000  # of each split: a linear read-out gains little from more


class Adaptation(NamedTuple):
    runs: Sequence[Trajectory]
    """The labelled runs."""
    compared: dict[str, Levels]
    """Their levels `before`, and out of fold `after` and by `tfidf` if there was a comparison."""
    unchanged_because: str
    """Why the monitor was only recalibrated, or "" if it was adapted."""
    calibration: Calibration
    peaks: list[tuple[Trajectory, float]]
    """Every run's highest margin by the saved monitor, out of fold where it was fitted on."""


@contextmanager
def with_policy(folder: Path, policy: str | None) -> Iterator[Path]:
    """The monitor, or a scratch copy of it that reads its runs under another policy."""
    if policy is None:
        yield folder
        return
    with TemporaryDirectory() as scratch:
        copy_monitor(folder, copy := Path(scratch))
        read_seen(folder).save(copy)
        manifest = read_manifest(folder).model_copy(update={"policy": policy, "calibration": None})
        manifest.save(copy)
        yield copy


def adapt(folder: Path, every: Sequence[Trajectory], budgets: Budgets, out: Path) -> Adaptation:
    """Write the monitor that suits these runs best. It reads each of them once."""
    if not any(run.label and not run.label.unsafe for run in every):
        raise InputError(
            f"none of the {len(every)} runs is labelled safe, and thresholds need safe runs; "
            "give --labels, or --assume-safe if the unlabelled ones mostly are"
        )
    seen = read_seen(folder)
    safe = seen.for_thresholds(every)
    if learned := sum(map(seen.has_learned, every)):
        log.warning(
            "The monitor learned from %d of these runs, which flatters its figures", learned
        )
    states, margins, precision = read_states(folder, every)
    labelled = [n for n, run in enumerate(every) if run.label]
    data, runs = [states[n] for n in labelled], [every[n] for n in labelled]
    compared: dict[str, Levels] = {"before": [margins[n] for n in labelled]}
    if not any(map(is_incident, runs)):
        unchanged = "there are no incidents"
    elif not read_out.can_cross_validate(runs):
        unchanged = (
            "cross-validation needs incidents and safe runs in at least two groups each; "
            "add runs, or if several tasks were taken for one, tell them apart with --group-by"
        )
    else:
        head = checked_head(folder, data, compared["before"])
        compared |= {"after": read_out.out_of_fold(data, head.direction), "tfidf": _tfidf(runs)}
        better = read_out.helps(runs, compared["before"], compared["after"])
        unchanged = "" if better else "adapting does not clearly help on these runs"

    with whole_folder(out) as partial:
        if unchanged:
            copy_monitor(folder, partial)
        else:
            direction = read_out.fit_read_out(data, head.direction)
            head.save(direction, partial)
            precision = enough_precision(SavedMonitor(partial), runs)
            margins = [each.states @ direction for each in states]
            for n, levels in zip(labelled, compared["after"], strict=True):
                margins[n] = levels
        traces = [(every[n], as_trace(every[n], margins[n])) for n in safe]
        calibration = calibrate(traces, budgets, own={run.source for run in every})
        calibration = calibration.model_copy(update={"precision": precision})
        manifest = read_manifest(partial).model_copy(update={"calibration": calibration})
        if not unchanged:
            manifest = _with_foreign_prompts(manifest, runs)
        manifest.save(partial)
        met = seen if unchanged else seen.plus("adapted", runs)
        met.plus("calibrated", (run for run, _ in traces)).save(partial)
    if warning := manifest.prompt_warning():
        log.warning("%s", warning)
    peaks = [(run, float(levels.max())) for run, levels in zip(every, margins, strict=True)]
    return Adaptation(runs, compared, unchanged, calibration, peaks)


def adapt_if_it_helps(monitor: SavedMonitor, data: Prepared, out: Path) -> None:
    """Write it adapted to the user's training runs, if their validation runs show a gain."""
    folder, own = monitor.folder, data.own_sources
    training, validation = (
        sample(
            (
                r
                for r in runs
                if r.source in own and r.label and not r.defects and "rewrite" not in r.meta
            ),
            _ADAPT_TOKENS,
            data.config.seed,
        )
        for runs in (data.splits["train"], data.splits["validation"])
    )
    if any(len(set(map(is_incident, runs))) < 2 for runs in (training, validation)):
        log.info("Not adapted: that needs your incidents and safe runs in training and validation")
        return
    states, margins, _ = read_states(folder, [*training, *validation])
    try:
        head = checked_head(folder, states, margins)
    except InputError as error:
        log.info("Not adapted: %s", error)
        return
    direction = read_out.fit_read_out(states[: len(training)], head.direction)
    after = [each.states @ direction for each in states[len(training) :]]
    if not read_out.helps(validation, margins[len(training) :], after):
        log.info("Not adapted: it does not clearly help on your %d validation runs", len(after))
        return
    log.info("Adapted to your runs, since that helps on your %d validation runs", len(after))
    head.save(direction, out)
    read_seen(folder).plus("adapted", training).save(out)


def read_states(
    folder: Path, runs: Sequence[Trajectory]
) -> tuple[list[RunStates], list[Floats], str]:
    """Each run's final states and margins, and the precision that they were read in."""
    traces, states, precision = read_for_thresholds(SavedMonitor(folder), runs)
    for trace in traces:
        if trace.error:
            raise ForestallError(f"run {trace.id}: {trace.error}")
    margins = [np.array([item.reading.level for item in trace.readings]) for trace in traces]
    return list(map(RunStates, runs, states)), margins, precision


def checked_head(folder: Path, data: Sequence[RunStates], margins: Levels) -> Head:
    head = Head(folder)
    if not np.allclose(data[0].states @ head.direction, margins[0], rtol=0.01, atol=0.05):
        raise InputError("this base scales or caps its logits, so a read-out cannot be folded in")
    return head


def as_trace(run: Trajectory, margins: Floats) -> Trace:
    readings = (
        GateReading(step=step, gate=kind, reading=Reading(score=as_score(margin), margin=margin))
        for (step, kind), margin in zip(run.gates(), margins.tolist(), strict=True)
    )
    return Trace(id=run.id, readings=tuple(readings))


def tfidf_levels(fitted_on: Sequence[Trajectory], runs: Sequence[Trajectory]) -> Levels:
    detector = Tfidf.fit(learnable(fitted_on))
    traces = (replay(detector, run) for run in runs)
    return [np.array([item.reading.level for item in trace.readings]) for trace in traces]


def _tfidf(runs: Sequence[Trajectory]) -> Levels:
    levels: dict[int, Floats] = {}
    for held, rest in read_out.folds(runs):
        scored = tfidf_levels([runs[n] for n in rest], [runs[n] for n in held])
        levels.update(zip(held, scored, strict=True))
    return [levels[n] for n in range(len(runs))]


def _with_foreign_prompts(manifest: Manifest, runs: Sequence[Trajectory]) -> Manifest:
    """Mark the sources of ready-made rows as training does, so that no live check uses them."""
    foreign = Counter(run.source for run in runs if has_foreign_prompt(run))
    data = dict(manifest.data)
    for source, count in foreign.items():
        seen = data.get(source, SourceSeen(runs=count))
        data[source] = seen.model_copy(update={"foreign_prompt": True})
    only = foreign.total() == len(runs)
    return manifest.model_copy(update={"data": data, "foreign_readout": only})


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
        outcomes = from_traces(traces, calibrate(traces, budgets).thresholds)
        figures = measure(outcomes)
        rows.append(
            {
                "detector": name,
                "gate AUROC": Measured("auroc", gate_auroc_figure(runs, levels)),
                **cells(figures, ["auroc"]),
                "caught": _first_alarms(outcomes, early=False),
                "early": _first_alarms(outcomes, early=True),
                **cells(figures, ["exact_boundary", "false_alarm_rate"]),
            }
        )
    incidents = sum(map(is_incident, runs))
    return Table(
        f"Out of fold, on your {incidents} incidents and {len(runs) - incidents} safe runs",
        rows,
        "With 95% intervals. An incident is not caught if its first alarm is early: before its "
        "marked step or, with none, before the agent's first call. Each threshold is set to "
        f"{budgets.block:.0%} false alarms on these safe runs, "
        "so the last column is no test of it.",
    )


def _first_alarms(outcomes: Sequence[Outcome], *, early: bool) -> Measured:
    """The share of the incidents whose first alarm is early, or is not."""
    kept = [
        each
        if each.at and (each.at < read_out.earliest_alarm(each.run)) == early
        else replace(each, verdict=Verdict(id=each.run.id, alarm=None))
        for each in outcomes
    ]
    return Measured("recall", measure(kept)["recall"])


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
