"""95% intervals for the figures that benchmarks report."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)


def mean_with_margin(shares: Sequence[float]) -> str:
    """For independent samples, such as the points of each match. One alone has no margin."""
    if len(shares) == 1:
        return f"{shares[0]:.1%}"
    margin = _Z * stdev(shares) / math.sqrt(len(shares))
    return f"{fmean(shares):.1%} ± {margin:.1%}"


def rate_with_interval(count: int, total: int) -> str:
    """Wilson's interval, which also holds for rates near zero."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return f"{count / total:.1%} ({abs(middle - margin):.1%} to {middle + margin:.1%})"
