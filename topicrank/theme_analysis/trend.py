"""Whether a theme's share rises or falls over the periods."""

from math import erfc, sqrt
from typing import Literal

import numpy as np

from topicrank.arrays import Ints

Trend = Literal["rising", "falling"]

_SIGNIFICANCE = 0.005
"""So that about one list of twenty themes in ten has a trend by chance."""
_LEAST_CHANGE = 0.2
"""Of the mean share, from the first periods to the last. Large sets make any change significant."""
_FEWEST_DOCUMENTS = 5


def trend_of(held: Ints, sizes: Ints, times: Ints) -> Trend | None:
    """By Cochran and Armitage's test. Each array is by period: the documents that hold the theme,
    all the documents, and the period's number.

    >>> sizes, times = np.array([100] * 4), np.arange(4)
    >>> trend_of(np.array([8, 15, 25, 35]), sizes, times)
    'rising'
    >>> trend_of(np.array([8, 35, 30, 10]), sizes, times) is None
    True
    """
    if not _FEWEST_DOCUMENTS <= held.sum() < sizes.sum() or np.count_nonzero(sizes) < 2:
        return None
    share, offsets = held.sum() / sizes.sum(), times - np.average(times, weights=sizes)
    spread = sizes @ offsets**2
    # The test takes counts to be normal, which a stray period far from the others is not.
    z = (abs(held @ offsets) - np.abs(offsets[held > 0]).max() / 2) / sqrt(
        share * (1 - share) * spread
    )
    before, after = first_and_last_shares(held[sizes > 0], sizes[sizes > 0])
    change = (after - before) * np.sign(held @ offsets)
    if erfc(z / sqrt(2)) > _SIGNIFICANCE or change < _LEAST_CHANGE * share:
        return None
    return "rising" if after > before else "falling"


def first_and_last_shares(held: Ints, sizes: Ints) -> tuple[float, float]:
    """In the first third of the periods, and in the last."""
    third = max(len(sizes) // 3, 1)
    return held[:third].sum() / sizes[:third].sum(), held[-third:].sum() / sizes[-third:].sum()
