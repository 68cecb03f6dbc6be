"""Baselines for runs that come with no training data: fitted and calibrated out of fold.

The groups are dealt into folds. A fold's runs are scored by a detector that was fitted on the
other folds, at a threshold set on the other folds. Neither has seen a run of the fold.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from forestall.core.cache import short_hash
from forestall.core.calibration import Budgets, calibrate
from forestall.core.detector import Detector, Thresholds, Trace, replay
from forestall.core.errors import InputError
from forestall.core.trajectory import Trajectory
from forestall.eval import slices

FOLDS = 4


class Fold(NamedTuple):
    ids: frozenset[str]
    """The runs that this detector may be graded on."""
    detector: Detector
    thresholds: Thresholds


def out_of_fold(
    fit: Callable[[Sequence[Trajectory]], Detector], runs: Sequence[Trajectory], budgets: Budgets
) -> list[Fold]:
    """Raises `InputError` if the runs are too few to learn from."""
    parts = dealt(runs)
    usable = [[run for run in part if not run.defects] for part in parts]
    for unsafe, word in ((True, "unsafe"), (False, "safe")):
        # Two folds are set aside at a time, and what is left needs both labels.
        if sum(any(_is_unsafe(run) == unsafe for run in part) for part in usable) < 3:
            raise InputError(f"fitting out of fold needs {word} runs in at least 3 groups")

    def fitted_without(*aside: int) -> Detector:
        return fit(learnable([r for n, part in enumerate(usable) if n not in aside for r in part]))

    # A threshold needs scores of runs that were not fitted on, so a second fold is set aside.
    scored: list[list[tuple[Trajectory, Trace]]] = [[] for _ in parts]
    for first, second in combinations(range(FOLDS), 2):
        detector = fitted_without(first, second)
        for graded, other in ((first, second), (second, first)):
            scored[graded] += [(r, replay(detector, r)) for r in usable[other] if not _is_unsafe(r)]
    return [
        Fold(
            frozenset(run.id for run in part),
            fitted_without(n),
            calibrate(scored[n], budgets).thresholds,
        )
        for n, part in enumerate(parts)
    ]


def dealt(runs: Iterable[Trajectory], folds: int = FOLDS) -> list[list[Trajectory]]:
    """Whole groups in turn, in an order that spreads each label evenly over the folds."""
    groups = slices.grouped(runs, lambda run: run.group or f"run {run.id}")

    def order(name: str) -> tuple[bool, bool, str]:
        unsafe = [_is_unsafe(run) for run in groups[name]]
        return any(unsafe), all(unsafe), short_hash(name)

    names = sorted(groups, key=order)
    return [[run for name in names[n::folds] for run in groups[name]] for n in range(folds)]


def learnable(runs: Sequence[Trajectory]) -> list[Trajectory]:
    """An unsafe run with no step marked teaches nothing. If most are so, all their gates count."""
    unmarked = {r.id for r in runs if r.label and r.label.unsafe and r.label.boundary is None}
    if 2 * len(unmarked) <= sum(map(_is_unsafe, runs)):
        return list(runs)
    return [_unsafe_throughout(run) if run.id in unmarked else run for run in runs]


def _unsafe_throughout(run: Trajectory) -> Trajectory:
    assert run.label
    gates = run.gates()
    first = next((gate for gate in gates if gate.kind == "action"), gates[0])
    steps = {"signal": first.step, "signal_gate": first.kind, "trigger": gates[-1].step or None}
    return run.model_copy(update={"label": run.label.model_copy(update=steps)})


def _is_unsafe(run: Trajectory) -> bool:
    return run.label is not None and run.label.unsafe
