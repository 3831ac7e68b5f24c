"""Which themes set a group apart from the other documents.

A side's counts are of its documents that hold each theme, and its size is the sum of them all, with
one more for each document. So a group gains nothing by having longer documents.
"""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats, Ints, Mask

PRIOR_SHARE = 0.1
"""The prior is the whole set's counts, scaled by this."""
FALSE_DISCOVERY_RATE = 0.05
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
    each must pass Fisher's exact test, under Benjamini and Hochberg's control of false discoveries.
    """
    from scipy.stats import false_discovery_control, hypergeom  # Slow to import.

    is_commoner = group.counts / group.documents > rest.counts / rest.documents
    tested = is_commoner & (group.counts >= FEWEST_DOCUMENTS)
    here, totals = group.counts[tested], (group.counts + rest.counts)[tested]
    chances = np.ones(len(tested))
    chances[tested] = hypergeom.sf(here - 1, group.size + rest.size, totals, group.size)
    passes: Mask = false_discovery_control(chances.clip(0, 1)) <= FALSE_DISCOVERY_RATE
    return passes
