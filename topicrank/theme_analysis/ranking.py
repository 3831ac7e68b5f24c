"""Choose the themes of the whole set, and of each group, from the tally."""

from collections import Counter

import numpy as np

from topicrank.arrays import Floats, Ints, Mask
from topicrank.theme_analysis.contrast import FEWEST_DOCUMENTS, Side, beyond_chance, log_odds_z
from topicrank.theme_analysis.tally import Tally

Ranking = dict[int, float]
"""Each chosen theme's score, best first."""

_MOST_WITH_ONE_WORD = 3
_PRIOR_DOCUMENTS = 10
"""Added to a theme's own, so that two or three that dwell on it prove little."""
_CANDIDATE_SHARE = 0.3
"""A theme is a candidate in this share of its documents. Else it is mostly a fragment."""
_SAME_DOCUMENTS = 0.75
"""A phrase and a part of it are one finding, if the phrase has this share of the part's count."""


class Ranker:
    """Its arrays are indexed by theme."""

    def __init__(self, tally: Tally) -> None:
        self._tally, self._totals = tally, tally.totals()
        self._documents = sum(tally.sizes)
        enough = np.maximum(_CANDIDATE_SHARE * self._totals, 1)
        self._is_term: Mask = np.array(tally.as_term) >= enough
        self._is_candidate: Mask = np.array(tally.as_candidate) >= enough
        self._weights: Floats = np.array(tally.weights)
        self._focus: Floats = self._weights / (self._totals + _PRIOR_DOCUMENTS)
        """How much the documents that mention a theme are about it. Many name "London" in passing,
        but few "Ukraine"."""

    def overall(self, n: int) -> Ranking:
        """Terms only. What one document holds is a theme only if nothing recurs."""
        recurs = self._is_term & (self._totals > 1)
        themes = (recurs if recurs.any() else self._is_term).nonzero()[0]
        certainty = self._totals / (self._totals + _PRIOR_DOCUMENTS)
        scores = self._weights / self._documents * np.sqrt(self._focus * certainty)
        chosen = self._varied(_best_first(themes, scores), self._totals, n)
        return {theme: float(scores[theme]) for theme in chosen}

    def of_group(self, group: int, n: int) -> Ranking:
        """Predicates count too, since "declined" and "pending" are what tells two groups apart."""
        tested = (self._is_candidate & (self._totals >= FEWEST_DOCUMENTS)).nonzero()[0]
        held, size = self._tally.held[group], self._tally.sizes[group]
        if not len(tested) or size == self._documents:
            return {}
        inside = Side(held[tested], size)
        rest = Side(self._totals[tested] - held[tested], self._documents - size)
        z = np.zeros(len(held))
        z[tested] = log_odds_z(inside, rest)
        # More may stand out than there is room for. Then take those that the documents are about.
        themes = _best_first(tested[beyond_chance(inside, rest)], z * self._focus)
        chosen = np.array(self._varied(themes, held, n), dtype=np.intp)
        return {theme: float(z[theme]) for theme in _best_first(chosen, z)}

    def _varied(self, themes: list[int], counts: Ints, n: int) -> list[int]:
        """The first `n`, without repeats of an earlier one or too many compounds of one word."""
        chosen: dict[int, set[str]] = {}  # Each with its words.
        uses = Counter[str]()
        for theme in themes:
            words = self._tally.shortlisted[theme].stems
            if any(uses[word] >= _MOST_WITH_ONE_WORD for word in words) or any(
                _repeats(words, counts[theme], chosen[other], counts[other]) for other in chosen
            ):
                continue
            chosen[theme] = words
            uses.update(self._tally.shortlisted[theme].content_stems)
            if len(chosen) == n:
                break
        return list(chosen)


def _best_first(themes: Ints, scores: Floats) -> list[int]:
    ordered: list[int] = themes[np.argsort(-scores[themes], kind="stable")].tolist()
    return ordered


def _repeats(words: set[str], count: int, other_words: set[str], other_count: int) -> bool:
    """Whether two themes say the same: "encrypt" and "encryption", "Prime" and "Prime Day"."""
    if words < other_words:
        return other_count >= _SAME_DOCUMENTS * count
    if other_words < words:
        return count >= _SAME_DOCUMENTS * other_count
    return words == other_words
