"""Choose the themes of the whole set, and of each group, from the tally."""

from collections import Counter

import numpy as np

from topicrank.arrays import Floats, Ints, Mask
from topicrank.theme_analysis.contrast import FEWEST_DOCUMENTS, Side, beyond_chance, log_odds_z
from topicrank.theme_analysis.phrases import NEGATED
from topicrank.theme_analysis.tally import Tally

Ranking = dict[int, float]
"""Each chosen theme's score, best first."""

MOST_WITH_ONE_WORD = 3
_CANDIDATE_SHARE = 0.3
"""A theme is a candidate in this share of its documents. Else it is mostly a verb or a fragment."""
_SAME_DOCUMENTS = 0.75
"""A phrase and a part of it are one finding, if the phrase has this share of the part's count."""


class Ranker:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._totals = tally, tally.totals()
        self._documents = sum(tally.sizes)
        as_candidate = np.array(tally.as_candidate)
        self._is_theme: Mask = as_candidate >= np.maximum(_CANDIDATE_SHARE * self._totals, 1)

    def overall(self, n: int) -> Ranking:
        """By mean weight. What only one document holds is a theme only if nothing recurs."""
        recurs = self._is_theme & (self._totals > 1)
        themes = (recurs if recurs.any() else self._is_theme).nonzero()[0]
        scores = np.array(self._tally.weights)[themes] / max(self._documents, 1)
        return self._varied(themes, scores, self._totals, n)

    def of_group(self, group: int, n: int) -> Ranking:
        themes = (self._is_theme & (self._totals >= FEWEST_DOCUMENTS)).nonzero()[0]
        held, size = self._tally.held[group], self._tally.sizes[group]
        if not len(themes) or size == self._documents:
            return {}
        inside = Side(held[themes], size)
        rest = Side(self._totals[themes] - held[themes], self._documents - size)
        scores, stands_out = log_odds_z(inside, rest), beyond_chance(inside, rest)
        return self._varied(themes[stands_out], scores[stands_out], held, n)

    def _varied(self, themes: Ints, scores: Floats, counts: Ints, n: int) -> Ranking:
        """The best, without repeats of a better one or too many compounds of one word."""
        chosen: Ranking = {}
        words_of: dict[int, set[str]] = {}
        uses = Counter[str]()
        for at in np.argsort(-scores, kind="stable").tolist():
            theme = int(themes[at])
            words = self._words(theme)
            is_repeat = any(
                _repeats(words, counts[theme], words_of[other], counts[other]) for other in chosen
            )
            if is_repeat or any(uses[word] >= MOST_WITH_ONE_WORD for word in words):
                continue
            chosen[theme], words_of[theme] = float(scores[at]), words
            uses.update(word for word in words if len(word) > 2)  # Not links, such as "of".
            if len(chosen) == n:
                break
        return chosen

    def _words(self, theme: int) -> set[str]:
        """Those of its longest key. A negated theme is no compound of what it negates."""
        key = max(sorted(self._tally.keys[theme]), key=len)
        return {key} if key.startswith(NEGATED) else set(key.split())


def _repeats(words: set[str], count: int, other_words: set[str], other_count: int) -> bool:
    is_nested = words <= other_words or other_words <= words
    return is_nested and min(count, other_count) >= _SAME_DOCUMENTS * max(count, other_count)
