"""Wilson's 95% interval for a share."""

import math

Z = 1.96


def wilson(share: float, n: float) -> tuple[float, float]:
    """It keeps its width at 0 of n and at n of n, where a bootstrap has none."""
    pull = Z**2 / n
    centre = (share + pull / 2) / (1 + pull)
    half = Z * math.sqrt(max(0.0, share * (1 - share)) / n + pull / (4 * n)) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))
