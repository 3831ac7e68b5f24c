"""Which phrases deserve a place in a list."""

from collections import Counter
from functools import partial

import numpy as np

from topicrank.arrays import Ints
from topicrank.theme_analysis.by_words.shortlist import Shortlisted
from topicrank.theme_analysis.by_words.tally import Tally
from topicrank.theme_analysis.counts import Counts
from topicrank.theme_analysis.ranking import Merits

_MOST_WITH_ONE_WORD = 3
_PRIOR_DOCUMENTS = 10
"""Added to a theme's own, so that two or three that dwell on it prove little."""
_CANDIDATE_SHARE = 0.3
"""A theme is a candidate in this share of its documents. Else it is mostly a fragment."""
_SAME_DOCUMENTS = 0.75
"""A phrase and a part of it are one finding, if the phrase has this share of the part's count."""


def merits_of(tally: Tally, counts: Counts) -> Merits:
    """A verb or an adjective can only stand out: "declined" and "pending" tell two groups apart."""
    totals, weights = counts.totals(), np.array(tally.weights)
    enough = np.maximum(_CANDIDATE_SHARE * totals, 1)
    # Many documents name "London" in passing, but few "Ukraine".
    focus = weights / (totals + _PRIOR_DOCUMENTS)
    certainty = totals / (totals + _PRIOR_DOCUMENTS)
    return Merits(
        scores=weights / sum(counts.sizes) * np.sqrt(focus * certainty),
        focus=focus,
        may_lead=np.array(tally.as_term) >= enough,
        may_stand_out=np.array(tally.as_candidate) >= enough,
        choose=partial(_varied, tally.shortlisted),
    )


def _varied(shortlisted: list[Shortlisted], themes: list[int], counts: Ints, n: int) -> list[int]:
    """The first `n`, without repeats of an earlier one or too many compounds of one word."""
    chosen: dict[int, set[str]] = {}  # Each with its words.
    uses = Counter[str]()
    for theme in themes:
        words = shortlisted[theme].stems
        if any(uses[word] >= _MOST_WITH_ONE_WORD for word in words) or any(
            _repeats(words, counts[theme], chosen[other], counts[other]) for other in chosen
        ):
            continue
        chosen[theme] = words
        uses.update(shortlisted[theme].content_stems)
        if len(chosen) == n:
            break
    return list(chosen)


def _repeats(words: set[str], count: int, other_words: set[str], other_count: int) -> bool:
    """Whether two themes say the same: "encrypt" and "encryption", "Prime" and "Prime Day"."""
    if words < other_words:
        return other_count >= _SAME_DOCUMENTS * count
    if other_words < words:
        return count >= _SAME_DOCUMENTS * other_count
    return words == other_words
