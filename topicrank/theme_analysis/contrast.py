"""Which themes set a group apart from the other documents.

A side's counts are of its documents that hold each theme, and its size is the sum of them all, with
one more for each document. So a group gains nothing by having longer documents.
"""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats, Ints, Mask

PRIOR_SHARE = 0.1
"""The prior is the whole set's counts, scaled by this."""
FALSE_DISCOVERY_RATE = 0.1
_SIGNIFICANCE = 0.05
FEWEST_DOCUMENTS = 3


@dataclass(frozen=True, slots=True)
class Side:
    """A group, or all the other documents."""

    counts: Ints
    """By theme."""
    documents: int

    @property
    def size(self) -> int:
        return int(self.counts.sum()) + self.documents


def log_odds_z(group: Side, rest: Side) -> Floats:
    """By theme, the z-score of its log-odds ratio under an informative Dirichlet prior.

    The method is that of Monroe, Colaresi and Quinn (2008), "Fightin' words". Thirty documents say
    more than three, at the same ratio:

    >>> group, rest = Side(np.array([30, 3]), 100), Side(np.array([100, 10]), 1000)
    >>> log_odds_z(group, rest).round(1).tolist()
    [3.8, 1.1]
    """
    prior, prior_size = (
        PRIOR_SHARE * (group.counts + rest.counts),
        PRIOR_SHARE * (group.size + rest.size),
    )
    here, there = group.counts + prior, rest.counts + prior
    odds_here = here / (group.size + prior_size - here)
    odds_there = there / (rest.size + prior_size - there)
    z: Floats = np.log(odds_here / odds_there) / np.sqrt(1 / here + 1 / there)
    return z


def beyond_chance(group: Side, rest: Side) -> Mask:
    """By theme, whether it is commoner in the group than chance explains.

    Among thousands of themes, some get a high z-score by luck, the more so in a small group. So
    each must also pass an exact binomial test: if its documents fell into the groups at random,
    would so many fall into this one?

    >>> group, rest = Side(np.array([30, 3]), 100), Side(np.array([100, 10]), 1000)
    >>> beyond_chance(group, rest).tolist()
    [True, False]
    """
    from scipy.special import bdtrc  # Slow to import.

    def p_values(expected_share: float) -> Floats:
        return np.asarray(bdtrc(group.counts - 1, group.counts + rest.counts, expected_share))

    # Long documents hold more of everything. Short ones must not stand out for being short either.
    for_its_size = p_values(group.size / (group.size + rest.size))
    for_its_documents = p_values(group.documents / (group.documents + rest.documents))
    is_clear = (for_its_documents < _SIGNIFICANCE) & (group.counts >= FEWEST_DOCUMENTS)
    return _discoveries(for_its_size) & is_clear


def _discoveries(p_values: Floats) -> Mask:
    """Benjamini and Hochberg's procedure. SciPy's is in a module that takes a second to import."""
    ordered = np.sort(p_values)
    limits = FALSE_DISCOVERY_RATE * np.arange(1, len(ordered) + 1) / len(ordered)
    passes: Mask = p_values <= ordered[ordered <= limits].max(initial=-1)
    return passes
