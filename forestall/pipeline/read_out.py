"""Choosing a read-out by cross-validation over whole groups, and whether it helps at all."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from forestall.core.trajectory import Trajectory
from forestall.eval.folds import dealt
from forestall.eval.ranking import Levels, quality
from forestall.models.tree import Floats
from forestall.train.ridge import STRENGTHS, RunStates, fit_direction

_FOLDS = 5
_NOISE = 0.01  # a gain in AUROC below this decides nothing
_NOISE_OF_ONE = 0.15  # likewise between two strengths, for a single incident
_ONE_SIDED_95 = 1.645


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
