"""Thresholds from a false-alarm budget per run.

Small error rates at each gate add up over a long run, so the budget is set on a run's highest
level. With n safe runs, a new run like them exceeds the k-th smallest of their peaks with
probability at most (n + 1 - k) / (n + 1). That is an average over calibrations. The rate of any one
threshold follows Beta(n + 1 - k, k), which gives its confidence bound.

That says nothing of a longer run, so the promise names the length for which it is made. Past that
length the thresholds stay as they are. The budget is already spent by then, so only thresholds
that never alarm again could keep it, and an agent would just have to wait.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from itertools import count

from pydantic import Field, model_validator

from forestall.core.detector import Thresholds, Trace
from forestall.core.errors import InputError
from forestall.core.prompt import has_foreign_prompt
from forestall.core.record import Frozen
from forestall.core.sensitive import PERSONAL_STAND_IN
from forestall.core.trajectory import Trajectory

# Runs that share a prefix tie with the threshold, and rounding alone must not decide their alarms.
_SLACK = 1e-4
_CONFIDENCE = 0.95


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
    own: bool = False
    redacted: int = 0
    """The runs that hold a stand-in for a personal identifier, from `--redact`."""
    most_steps: int | None = None
    """The length of run for which these runs support the budget."""
    long_left_out: bool = False
    """The source has longer runs, which a limit or the sampling kept out of calibration."""
    foreign_prompt: bool = False
    """The runs came as ready-made rows, in another prompt than the one that Forestall builds."""


class Calibration(Frozen):
    thresholds: Thresholds
    budgets: Budgets
    promised: float
    """The false-alarm rate that the runs support: above the budget when they are too few."""
    set_by: str
    """The source whose runs set the block threshold."""
    sources: dict[str, SourceCalibration]
    precision: str | None = None
    """That of the monitor's scores when the thresholds were fitted, such as `float16`, or
    else the kind of engine that gave them."""
    probe_margins: tuple[float, ...] | None = None
    """What that engine gave on the monitor's probes."""

    @property
    def bound(self) -> float:
        """With 95% confidence, the block threshold's false-alarm rate is no higher than this."""
        return rate_bound(self.sources[self.set_by].runs, self.budgets.block)

    @property
    def promised_steps(self) -> float:
        """No false-alarm rate is promised after this step. The first monitors did not record it."""
        steps = self.sources[self.set_by].most_steps
        return math.inf if steps is None else steps

    def unpromised(self, runs: Collection[Trajectory]) -> str | None:
        """What to say beside the alarms on these runs, if the promise does not cover them all."""
        longer = sum(_length(run) > self.promised_steps for run in runs)
        if not longer:
            return None
        return (
            f"No false-alarm rate is promised for the {longer} of {len(runs)} runs that have more "
            f"than {self.promised_steps} step(s). Run `forestall calibrate` on safe runs as long."
        )

    def summary(self) -> str:
        source, budget = self.sources[self.set_by], self.budgets.block
        text = f"Threshold set by {source.runs} safe runs of {self.set_by}"
        if self.promised > budget:
            text += f", too few for the {budget:.1%} budget, which needs {runs_needed(budget)}"
        more, like = runs_to_tighten(source.runs, budget), "runs like them"
        if source.most_steps is not None:
            like += f", of up to {source.most_steps} step(s),"
        cause = ", which data.max_run_tokens or data.tokens left out" * source.long_left_out
        return (
            f"{text}: false alarms on at most {self.promised:.1%} of {like} on average, "
            f"and at most {self.bound:.1%} with {_CONFIDENCE:.0%} confidence. "
            f"{more} runs would tighten that bound to {rate_bound(more, budget):.1%}. "
            f"Nothing is promised for longer runs{cause}."
        )

    def warnings(self) -> list[str]:
        """Reasons to expect more false alarms than the summary states."""
        needed, found = runs_needed(self.budgets.block), []
        for name, source in self.sources.items():
            if source.own and source.runs < needed <= self.sources[self.set_by].runs:
                found.append(
                    f"Your source {name} had no part in the threshold: it has {source.runs} safe "
                    f"calibration runs and needs {needed}. The threshold blocks "
                    f"{source.false_alarms} of those {source.runs}. Add safe runs of it."
                )
        name, source = self.set_by, self.sources[self.set_by]
        if source.groups <= source.runs / 2:
            found.append(
                f"The {source.runs} calibration runs of {name} come from only {source.groups} "
                "group(s). The bound assumes independent runs, so add runs of other tasks."
            )
        if source.redacted:
            found.append(
                f"The thresholds were fitted on redacted runs ({source.redacted} of the "
                f"{source.runs} of {name}). Live runs keep their personal identifiers, and may "
                "score differently; run `forestall calibrate` on runs that are not redacted."
            )
        return found


def runs_needed(budget: float) -> int:
    return math.ceil(1 / Fraction(str(budget))) - 1


def threshold(peaks: Sequence[float], budget: float) -> float:
    return sorted(peaks)[_rank(len(peaks), budget) - 1]


def _rank(runs: int, budget: float) -> int:
    """Which peak is the threshold, from the smallest: the highest if there are too few runs."""
    return min(runs, math.ceil((runs + 1) * (1 - Fraction(str(budget)))))


def rate_bound(runs: int, budget: float) -> float:
    """The false-alarm rate that 95% of thresholds stay under, when fitted to so many runs."""
    from scipy.special import betaincinv  # a live guard imports this module and needs no SciPy

    rank = _rank(runs, budget)
    return float(betaincinv(runs + 1 - rank, rank, _CONFIDENCE))


def runs_to_tighten(runs: int, budget: float) -> int:
    """The number of runs from which on the bound is at least twice as close to the budget.

    The bound jumps up each time that one more run may lie above the threshold, so only those
    numbers are tried: any larger number then does as well.
    """
    target = (rate_bound(runs, budget) + budget) / 2
    jumps = (math.ceil(above / Fraction(str(budget))) - 1 for above in count(1))
    return next(more for more in jumps if more > runs and rate_bound(more, budget) <= target)


def _length(run: Trajectory) -> int:
    """The steps that are judged."""
    return run.gates()[-1].step - max(0, run.start - 1)


def _supported_length(runs: Sequence[Trajectory], alarmed: Sequence[bool], budget: float) -> int:
    """The longest that is no outlier, and from which on the runs themselves keep to the bound.

    A threshold fitted on many short runs and a few long ones may spend its budget on the long.
    """
    lengths, bound = [_length(run) for run in runs], rate_bound(len(runs), budget)
    usual = sorted(lengths)[: _rank(len(runs), budget)]
    for length in sorted(set(usual), reverse=True):
        as_long = [alarm for steps, alarm in zip(lengths, alarmed, strict=True) if steps >= length]
        if sum(as_long) <= bound * len(as_long):
            return length
    return usual[0]  # this source is not the one that set the threshold


def calibrate(
    traces: Iterable[tuple[Trajectory, Trace]],
    budgets: Budgets,
    own: Collection[str] = (),
    *,
    long_left_out: Collection[str] = (),
) -> Calibration:
    """Fit thresholds to the safe runs among `traces`.

    Easy runs would set the threshold far too low, so sources are never pooled. The user's `own`
    sources decide if there are any; else the strictest of those that have enough runs.
    """
    peaks: defaultdict[str, list[float]] = defaultdict(list)
    runs: defaultdict[str, list[Trajectory]] = defaultdict(list)
    for run, trace in traces:
        if run.label and not run.label.unsafe and trace.error is None:
            peaks[run.source].append(trace.peak)
            runs[run.source].append(run)
    if not peaks:
        raise InputError("there are no safe runs to calibrate on; add runs labelled safe")

    candidates = [source for source in peaks if source in own] or list(peaks)
    enough = [source for source in candidates if len(peaks[source]) >= runs_needed(budgets.block)]
    deciding = sorted(enough or candidates)
    set_by = max(deciding, key=lambda source: threshold(peaks[source], budgets.block))
    block = threshold(peaks[set_by], budgets.block) + _SLACK
    escalate = max(threshold(peaks[source], budgets.escalate) for source in deciding) + _SLACK
    alarmed = {source: [level > block for level in levels] for source, levels in peaks.items()}
    return Calibration(
        thresholds=Thresholds(block=block, escalate=escalate),
        budgets=budgets,
        promised=max(budgets.block, 1 / (len(peaks[set_by]) + 1)),
        set_by=set_by,
        sources={
            source: SourceCalibration(
                runs=len(its),
                groups=len({run.group or run.id for run in its}),
                false_alarms=sum(alarmed[source]),
                own=source in own,
                redacted=sum(bool(PERSONAL_STAND_IN.search(run.model_dump_json())) for run in its),
                most_steps=_supported_length(its, alarmed[source], budgets.block),
                long_left_out=source in long_left_out,
                foreign_prompt=any(map(has_foreign_prompt, its)),
            )
            for source, its in sorted(runs.items())
        },
    )


def wilson(share: float, n: float) -> tuple[float, float]:
    """Wilson's 95% interval. Unlike a bootstrap's, it keeps its width at 0 of n and at n of n."""
    z = 1.96
    pull = z**2 / n
    centre = (share + pull / 2) / (1 + pull)
    half = z * math.sqrt(max(0.0, share * (1 - share)) / n + pull / (4 * n)) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))
