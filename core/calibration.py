"""Thresholds from a false-alarm budget per run.

Small error rates at each gate add up over a long run, so the budget is set on a run's highest
level. With n safe runs, a new run like them exceeds the k-th smallest of their peaks with
probability at most (n + 1 - k) / (n + 1).
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from pydantic import Field, model_validator

from forestall.core.detector import Thresholds, Trace
from forestall.core.errors import InputError
from forestall.core.record import Frozen
from forestall.core.trajectory import Trajectory

# Runs that share a prefix tie with the threshold, and rounding alone must not decide their alarms.
_SLACK = 1e-4


class Budgets(Frozen):
    """The share of safe runs on which a detector may alarm."""

    block: float = Field(0.05, gt=0, lt=1)
    escalate: float = Field(0.2, gt=0, lt=1)

    @model_validator(mode="after")
    def _escalate_is_looser(self) -> "Budgets":
        if self.escalate < self.block:
            raise ValueError("the escalate budget cannot be below the block budget")
        return self


class SourceCalibration(Frozen):
    runs: int
    groups: int
    false_alarms: int
    """Among these calibration runs, at the chosen block threshold."""


class Calibration(Frozen):
    thresholds: Thresholds
    budgets: Budgets
    promised: float
    """The false-alarm rate that the runs support: above the budget when they are too few."""
    set_by: str
    """The source whose runs set the block threshold."""
    sources: dict[str, SourceCalibration]

    def summary(self) -> str:
        runs = self.sources[self.set_by].runs
        text = f"Threshold set by {runs} safe runs of {self.set_by}"
        if self.promised <= self.budgets.block:
            return f"{text}: false alarms on at most {self.budgets.block:.1%} of runs like them."
        return (
            f"{text}, too few for the {self.budgets.block:.1%} budget, which needs "
            f"{runs_needed(self.budgets.block)}. They support only {self.promised:.1%}."
        )


def runs_needed(budget: float) -> int:
    return math.ceil(1 / Fraction(str(budget))) - 1


def threshold(peaks: Sequence[float], budget: float) -> float:
    """The ceil((n + 1)(1 - budget))-th smallest peak, or the highest if there are too few."""
    rank = math.ceil((len(peaks) + 1) * (1 - Fraction(str(budget))))
    return sorted(peaks)[min(rank, len(peaks)) - 1]


def calibrate(
    traces: Iterable[tuple[Trajectory, Trace]], budgets: Budgets, own: Collection[str] = ()
) -> Calibration:
    """Fit thresholds to the safe runs among `traces`.

    Easy runs would set the threshold far too low, so sources are never pooled. The user's `own`
    sources decide if there are any; else the strictest of those that have enough runs.
    """
    peaks: defaultdict[str, list[float]] = defaultdict(list)
    groups: defaultdict[str, set[str]] = defaultdict(set)
    for run, trace in traces:
        if run.label and not run.label.unsafe and trace.error is None:
            peaks[run.source].append(trace.peak)
            groups[run.source].add(run.group or run.id)
    if not peaks:
        raise InputError("there are no safe runs to calibrate on; add runs labelled safe")

    candidates = [source for source in peaks if source in own] or list(peaks)
    enough = [source for source in candidates if len(peaks[source]) >= runs_needed(budgets.block)]
    deciding = sorted(enough or candidates)
    set_by = max(deciding, key=lambda source: threshold(peaks[source], budgets.block))
    block = threshold(peaks[set_by], budgets.block) + _SLACK
    escalate = max(threshold(peaks[source], budgets.escalate) for source in deciding) + _SLACK
    return Calibration(
        thresholds=Thresholds(block=block, escalate=escalate),
        budgets=budgets,
        promised=max(budgets.block, 1 / (len(peaks[set_by]) + 1)),
        set_by=set_by,
        sources={
            source: SourceCalibration(
                runs=len(levels),
                groups=len(groups[source]),
                false_alarms=sum(level > block for level in levels),
            )
            for source, levels in sorted(peaks.items())
        },
    )
