"""95% intervals from a bootstrap that resamples whole groups, widened where the groups are few.

A statistic is computed on every resample at once: it gets a matrix with one row for each
resample, holding how often each run was drawn.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaincinv, stdtrit

from forestall.core.calibration import wilson

Array = NDArray[np.float64]
Statistic = Callable[[Array], Array]
"""From weights (resamples × runs) to values (resamples × figures), NaN where undefined."""

_RESAMPLES = 1000
_CELLS = 2_000_000
"""The most weights held at once."""
_FEW = 3
_SIGN_TEST = 5
"""Five groups that all favour one detector can still be chance at the 5% level; six cannot."""


class Estimate(NamedTuple):
    """A figure, with the percentile interval and the variance of its resamples."""

    value: float
    low: float
    high: float
    variance: float

    @property
    def constant(self) -> bool:
        return math.isclose(self.low, self.high, rel_tol=1e-9)

    def covering(self, low: float, high: float) -> "Estimate":
        return self._replace(low=min(self.low, low), high=max(self.high, high))

    def within(self, least: float, most: float) -> "Estimate":
        return self._replace(low=max(self.low, least), high=min(self.high, most))


class Support(NamedTuple):
    """The runs that a figure rests on, and the groups that they come from."""

    runs: int
    groups: int


def bootstrap(statistic: Statistic, groups: Sequence[str]) -> list[Estimate]:
    """An estimate of each figure. Its value is NaN where the figure is undefined."""
    names, group_of = np.unique(groups, return_inverse=True)
    random = np.random.default_rng(0)
    block = max(1, min(_RESAMPLES, _CELLS // len(groups)))
    draws = np.concatenate(
        [
            statistic(_times_drawn(random, len(names), block)[:, group_of])
            for _ in range(math.ceil(_RESAMPLES / block))
        ]
    )
    value = statistic(np.ones((1, len(groups))))[0]
    low, high, variance = value.copy(), value.copy(), np.zeros_like(value)
    defined = ~np.isnan(draws).all(axis=0)
    if defined.any():
        low[defined], high[defined] = np.nanpercentile(draws[:, defined], [2.5, 97.5], axis=0)
        variance[defined] = np.nanvar(draws[:, defined], axis=0)
    columns = np.stack([value, np.minimum(low, value), np.maximum(high, value), variance], axis=1)
    return [Estimate(*column) for column in columns.tolist()]


def _times_drawn(random: np.random.Generator, groups: int, resamples: int) -> Array:
    """How often each resample draws each group."""
    cells = (
        random.integers(groups, size=(resamples, groups)) + groups * np.arange(resamples)[:, None]
    )
    return np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)


def of_share(estimate: Estimate, support: Support) -> Estimate:
    """At least Wilson's interval at the effective sample size, after Korn and Graubard."""
    share, (runs, groups) = estimate.value, support
    if estimate.constant or groups == 1:
        # Resampling cannot show what never happened. Take each group as one observation.
        return estimate.covering(*_binomial(share, groups))
    effective = min(runs, share * (1 - share) / estimate.variance) if 0 < share < 1 else groups
    effective *= (_student(runs) / _student(groups)) ** 2
    return estimate.covering(*_binomial(share, max(1, effective)))


def _binomial(share: float, n: float) -> tuple[float, float]:
    """Wilson's interval, which for a count of three or less is too short on the side of zero.

    There it takes Poisson's bound, after Brown, Cai and DasGupta.
    """
    low, high = wilson(share, n)
    if 0 < (count := share * n) <= _FEW:
        low = min(low, float(gammaincinv(count, 0.05)) / n)
    if 0 < (count := (1 - share) * n) <= _FEW:
        high = max(high, 1 - float(gammaincinv(count, 0.05)) / n)
    return low, high


def of_mean(estimate: Estimate, support: Support, most: float) -> Estimate:
    """For a mean of values from 0 to about `most`, which may be skewed."""
    value, spread = estimate.value, _spread(estimate, support)
    # So large a share of runs can be at either extreme and yet be in none of the groups.
    _, unseen = wilson(0, support.groups)
    widened = estimate.covering(value - unseen * value, value + unseen * (most - value))
    return widened.covering(value - spread, value + spread).within(0, max(most, estimate.high))


def of_difference(estimate: Estimate, support: Support, most: float) -> Estimate:
    """For a paired difference between two figures that lie between 0 and `most`."""
    spread = max(_spread(estimate, support), most * _SIGN_TEST / support.groups)
    return estimate.covering(estimate.value - spread, estimate.value + spread).within(-most, most)


def _spread(estimate: Estimate, support: Support) -> float:
    """Half of Student's interval. A bootstrap's variance is too small by (G - 1) / G."""
    if (groups := support.groups) == 1:
        return math.inf
    return _student(groups) * math.sqrt(estimate.variance * groups / (groups - 1))


def _student(observations: int) -> float:
    return float(stdtrit(observations - 1, 0.975))


def ratio(numerator: Array, denominator: Array) -> Array:
    return np.divide(
        numerator, denominator, out=np.full_like(numerator, np.nan), where=denominator > 0
    )


def auroc(weights: Array, levels: Array, unsafe: NDArray[np.bool_]) -> Array:
    """The chance that an unsafe run outscores a safe one, with ties counting half."""
    order = np.argsort(levels[~unsafe])
    safe_levels = levels[~unsafe][order]
    safe_below = np.pad(weights[:, ~unsafe][:, order].cumsum(axis=1), ((0, 0), (1, 0)))
    beaten = safe_below[:, np.searchsorted(safe_levels, levels[unsafe], "left")]
    beaten_or_tied = safe_below[:, np.searchsorted(safe_levels, levels[unsafe], "right")]
    wins = (weights[:, unsafe] * (beaten + beaten_or_tied) / 2).sum(axis=1)
    return ratio(wins, weights[:, unsafe].sum(axis=1) * safe_below[:, -1])
