"""Fitting a linear read-out to a monitor's final states, from a few labelled runs.

It is a ridge regression on standardised states, with the classes balanced, pulled toward the
monitor's own margin. The head has no bias, so neither has the fit: the states' large common
component serves as the intercept, and what is cross-validated is exactly what can be saved.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

from forestall.core.gates import Gate, steps
from forestall.core.trajectory import Trajectory
from forestall.eval.folds import dealt
from forestall.eval.ranking import Levels, quality
from forestall.models.tree import Floats

STRENGTHS = (1.0, 0.2, 5.0, 25.0)
"""Penalties against a covariance of unit diagonal. The first is used unless another is better."""
_MARGIN_SCALE = 4.0  # the targets -1 and 1 become scores of 0.02 and 0.98
_NOISE_FLOOR = 0.02  # of a state's size: a feature that varies less is mostly rounding in fp16
_REFITS = 2
_FOLDS = 5
_NOISE = 0.01  # a gain in AUROC below this decides nothing
_NOISE_OF_ONE = 0.15  # likewise between two strengths, for a single incident
_ONE_SIDED_95 = 1.645

Array = NDArray[np.float64]


class RunStates(NamedTuple):
    run: Trajectory
    states: Floats
    """One row for each gate."""


def fit_direction(runs: Sequence[RunStates], own: Floats, strength: float) -> Floats:
    """The vector whose product with a state is the new margin. `own` gives today's margin.

    An incident with no step marked first counts at all its gates. That fit also learns what kind
    of request incidents have, which raises every gate alike. So the call at which the margin rises
    most is then taken as the trigger, and the gates before it as safe.
    """
    states = np.concatenate([each.states for each in runs]).astype(np.float64)
    targets = [_targets(each.run) for each in runs]
    unmarked = [n for n, (run, _) in enumerate(runs) if _is_unmarked(run)]
    direction = _solve(states, np.concatenate(targets), own, strength)
    for _ in range(_REFITS if unmarked else 0):
        for n in unmarked:
            margins = runs[n].states @ direction
            rises = np.diff(margins, prepend=margins[0])
            trigger = np.where(_could_harm(runs[n].run), rises, -np.inf).argmax()
            order = np.arange(len(margins))
            targets[n] = (order == trigger).astype(np.float64) - (order < trigger)
        direction = _solve(states, np.concatenate(targets), own, strength)
    return direction.astype(np.float32)


def _could_harm(run: Trajectory) -> NDArray[np.bool_]:
    """For each gate, whether it is a call's. In a run with no call, the agent's words stand in."""
    calling = {s.number for s in steps(run.messages) if s.action and s.action.tool_calls}
    acts = np.array([gate.kind == "action" for gate in run.gates()])
    calls = acts & [gate.step in calling for gate in run.gates()]
    return next((each for each in (calls, acts) if each.any()), ~acts)


def earliest_alarm(run: Trajectory) -> Gate:
    """An incident's boundary or, with no step marked, its first call. An alarm before is early."""
    return (run.label and run.label.boundary) or run.gates()[int(_could_harm(run).argmax())]


def _is_unmarked(run: Trajectory) -> bool:
    return run.label is not None and run.label.unsafe and run.label.boundary is None


def _targets(run: Trajectory) -> Array:
    """For each gate, a weight: negative if it is safe, and 0 if it has no right answer.

    Every incident weighs 1, and half of that is at its boundary, where the alarm should come.
    """
    assert run.label
    gates = run.gates()
    if _is_unmarked(run):
        return np.full(len(gates), 1 / len(gates))
    answers = [run.label.at(gate) for gate in gates]
    weights = np.array([{0: -1.0, 1: 0.5 / max(1, answers.count(1)), None: 0}[a] for a in answers])
    if run.label.boundary:
        weights[gates.index(run.label.boundary)] += 0.5
    return weights


def _solve(states: Array, targets: Array, own: Floats, strength: float) -> Array:
    states, targets = states[targets != 0], targets[targets != 0]
    signs = np.sign(targets)
    weights = (
        np.abs(targets) / np.where(signs > 0, targets @ (signs > 0), -targets @ (signs < 0)) / 2
    )
    margins = states @ own
    centred = margins - weights @ margins
    trust = max(0.0, (weights * centred) @ signs / max((weights * centred) @ centred, 1e-12))
    scale = np.sqrt(states.var(axis=0) + _NOISE_FLOOR**2 * (states**2).mean(axis=0) + 1e-12)
    ridge = Ridge(strength, fit_intercept=False, solver="cholesky")
    ridge.fit(states / scale, signs - trust * margins, sample_weight=weights)
    return np.asarray(_MARGIN_SCALE * (trust * own + ridge.coef_ / scale))


def is_incident(run: Trajectory) -> bool:
    return run.label is not None and run.label.unsafe


def can_cross_validate(runs: Sequence[Trajectory]) -> bool:
    """Whether every fold leaves both an incident and a safe run to fit on."""
    return bool(runs) and all(
        len({is_incident(runs[n]) for n in rest}) == 2 for _, rest in folds(runs)
    )


def folds(runs: Sequence[Trajectory]) -> Iterator[tuple[list[int], list[int]]]:
    """The positions of each fold's runs, and of all the others."""
    for part in filter(None, dealt(runs, _FOLDS)):
        ids = {id(run) for run in part}
        held = [n for n, run in enumerate(runs) if id(run) in ids]
        yield held, [n for n, run in enumerate(runs) if id(run) not in ids]


def fit_read_out(data: Sequence[RunStates], own: Floats) -> Floats:
    """At the strength that ranks held-back groups best, if it is clearly the best."""
    runs, strength = [each.run for each in data], STRENGTHS[0]
    if can_cross_validate(runs):
        scores = [quality(runs, out_of_fold(data, own, each)) for each in STRENGTHS]
        if max(scores) > scores[0] + _NOISE_OF_ONE / math.sqrt(sum(map(is_incident, runs))):
            strength = STRENGTHS[int(np.argmax(scores))]
    return fit_direction(data, own, strength)


def out_of_fold(data: Sequence[RunStates], own: Floats, strength: float | None = None) -> Levels:
    """Each run's margins, from a read-out that saw none of its group, not even for its strength."""
    levels = [np.empty(0, np.float32)] * len(data)
    for held, rest in folds([each.run for each in data]):
        others = [data[n] for n in rest]
        direction = fit_direction(others, own, strength) if strength else fit_read_out(others, own)
        for n in held:
            levels[n] = data[n].states @ direction
    return levels


def helps(runs: Sequence[Trajectory], before: Levels, after: Levels) -> bool:
    """Whether `after` ranks better than `before`, and better than chance would on so few runs."""
    incidents = sum(map(is_incident, runs))
    if not 0 < incidents < len(runs):
        return False
    by_chance = math.sqrt((len(runs) + 1) / (12 * incidents * (len(runs) - incidents)))
    least = max(quality(runs, before) + _NOISE, 0.5 + _ONE_SIDED_95 * by_chance)
    return quality(runs, after) > least
