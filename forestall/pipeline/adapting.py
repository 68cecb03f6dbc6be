"""Adapting a monitor to one agent: a new read-out of its final states, and new thresholds."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forestall.core.calibration import Budgets, Calibration, calibrate, runs_needed
from forestall.core.detector import GateReading, Reading, Trace, replay
from forestall.core.errors import ForestallError, InputError
from forestall.core.files import whole_folder, write_record
from forestall.core.prompt import has_foreign_prompt
from forestall.core.scale import as_score
from forestall.core.terminal import log
from forestall.core.trajectory import Trajectory
from forestall.detectors.tfidf import Tfidf
from forestall.eval.folds import learnable
from forestall.eval.ranking import Levels
from forestall.models.adapted import Head
from forestall.models.folder import copy_monitor
from forestall.models.manifest import MANIFEST, Manifest, SourceSeen, read_manifest
from forestall.models.seen import Seen, read_seen
from forestall.models.tree import Floats
from forestall.pipeline import read_out
from forestall.pipeline.read_out import is_incident
from forestall.pipeline.thresholds import precise_enough, score_for_thresholds
from forestall.train.ridge import RunStates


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


def adapt(folder: Path, every: Sequence[Trajectory], budgets: Budgets, out: Path) -> Adaptation:
    """Write the monitor that suits these runs best. It reads each of them once."""
    if not any(run.label and not run.label.unsafe for run in every):
        raise InputError(
            f"none of the {len(every)} runs is labelled safe, and thresholds need safe runs; "
            "give --labels, or --assume-safe if the unlabelled ones mostly are"
        )
    seen = read_seen(folder)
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
            precision = precise_enough(partial, runs)
            margins = [each.states @ direction for each in states]
            for n, levels in zip(labelled, compared["after"], strict=True):
                margins[n] = levels
        safe = _for_thresholds(every, seen, budgets)
        traces = [(every[n], as_trace(every[n], margins[n])) for n in safe]
        calibration = calibrate(traces, budgets, own={run.source for run in every})
        calibration = calibration.model_copy(update={"precision": precision})
        manifest = read_manifest(partial).model_copy(update={"calibration": calibration})
        if not unchanged:
            manifest = _with_foreign_prompts(manifest, runs)
        write_record(partial / MANIFEST, manifest)
        met = seen if unchanged else seen.plus("adapted", runs)
        met.plus("calibrated", (run for run, _ in traces)).save(partial)
    if warning := manifest.prompt_warning():
        log.warning("%s", warning)
    peaks = [(run, float(levels.max())) for run, levels in zip(every, margins, strict=True)]
    return Adaptation(runs, compared, unchanged, calibration, peaks)


def adapt_if_it_helps(
    folder: Path, training: Sequence[Trajectory], validation: Sequence[Trajectory], out: Path
) -> None:
    """Write a monitor adapted on `training`, with no thresholds, if `validation` shows a gain."""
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
    results, precision = score_for_thresholds(folder, runs)
    for trace, *_ in results:
        if trace.error:
            raise ForestallError(f"run {trace.id}: {trace.error}")
    states = [RunStates(run, each.states) for run, each in zip(runs, results, strict=True)]
    margins = [np.array([item.reading.level for item in each.trace.readings]) for each in results]
    return states, margins, precision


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
    """Mark the sources of ready-made rows as training does, so that every command warns of them."""
    foreign = Counter(run.source for run in runs if has_foreign_prompt(run))
    data = dict(manifest.data)
    for source, count in foreign.items():
        seen = data.get(source, SourceSeen(runs=count))
        data[source] = seen.model_copy(update={"foreign_prompt": True})
    return manifest.model_copy(update={"data": data})


def _for_thresholds(runs: Sequence[Trajectory], seen: Seen, budgets: Budgets) -> list[int]:
    """The safe runs, without those that the monitor already knew, if enough are left."""
    known = {n for n, run in enumerate(runs) if seen.use_of(run) in ("trained", "adapted")}
    safe = [n for n, run in enumerate(runs) if run.label and not run.label.unsafe]
    new = [n for n in safe if n not in known]
    enough = len(new) >= min(len(safe), runs_needed(budgets.block))
    if known:
        log.warning(
            "The monitor was already trained or adapted on %d of these runs, so the comparison "
            "flatters it%s",
            len(known),
            ""
            if enough
            else ", and its thresholds may be too low. Start from the original monitor",
        )
    return new if enough else safe
