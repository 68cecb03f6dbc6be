"""Scores and thresholds on one scale, from 0 to 1, for wherever a person sees them together."""

import math
from collections.abc import Collection

from forestall.core.detector import Thresholds

_MOST_DECIMALS = 15


def as_score(margin: float) -> float:
    """The score that a margin gives: its sigmoid."""
    odds = math.exp(-abs(margin))
    return (1 if margin >= 0 else odds) / (1 + odds)


def as_scores(margins: Thresholds) -> Thresholds:
    return Thresholds(block=as_score(margins.block), escalate=as_score(margins.escalate))


def decimals(scores: Collection[float], thresholds: Thresholds, fewest: int = 3) -> int:
    """The decimals needed for every score above a threshold to look so, and no threshold 0 or 1."""
    limits = (thresholds.block, thresholds.escalate)
    pairs = [(limit, score) for limit in limits for score in (*scores, 1) if score > limit]
    pairs += [(0, limit) for limit in limits]
    # Saturated scores are the same at any length, and are no reason for a longer one.
    apart = [(low, high) for low, high in pairs if high - low > 10**-_MOST_DECIMALS]
    return next(
        (
            places
            for places in range(fewest, _MOST_DECIMALS)
            if all(round(low, places) < round(high, places) for low, high in apart)
        ),
        _MOST_DECIMALS,
    )


def shown(limits: Thresholds) -> dict[str, str]:
    """Each threshold on the scale of scores, with the decimals that keep it from 0 and 1."""
    places = decimals((), limits)
    return {name: f"{limit:.{places}f}" for name, limit in limits}


def thresholds_in_words(margins: Thresholds) -> str:
    return "block above score {block}, escalate above {escalate}".format(
        **shown(as_scores(margins))
    )
