"""Choose the themes of the whole set, and of each group, from the counts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats, Ints, Mask, descending
from topicrank.theme_analysis.contrast import FEWEST_DOCUMENTS, Side, beyond_chance, log_odds_z
from topicrank.theme_analysis.counts import Counts


@dataclass(frozen=True)
class Merits:
    """What a way of finding themes knows of them, beyond their counts. Arrays are by theme."""

    scores: Floats
    """How much of the set is about it."""
    focus: Floats
    """How much the documents that mention it are about it."""
    may_lead: Mask
    """Whether it may be listed just for being common."""
    may_stand_out: Mask
    choose: Callable[[list[int], Ints, int], list[int]]
    """Given themes in order, their counts and a number, it takes that many, without repeats."""


class Ranked(NamedTuple):
    theme: int
    score: float
    stands_out: bool | None = None


class Ranker:
    def __init__(self, counts: Counts, merits: Merits) -> None:
        self._counts, self._merits = counts, merits
        self._totals, self._documents = counts.totals(), sum(counts.sizes)

    def overall(self, n: int) -> list[Ranked]:
        chosen = self._merits.choose(self._commonest(self._totals), self._totals, n)
        return [Ranked(theme, float(self._merits.scores[theme])) for theme in chosen]

    def all_themes(self) -> list[Ranked]:
        scores = self._merits.scores
        themes = _best_first(np.arange(len(scores)), scores)
        return [Ranked(theme, float(scores[theme])) for theme in themes]

    def of_group(self, group: int, n: int) -> list[Ranked]:
        """First those that stand out, and then the group's own commonest."""
        held = self._counts.held[group]
        z, outstanding = self._contrast(group)
        # More may stand out than there is room for. Then take those that the documents are about.
        themes = _best_first(outstanding, z * self._merits.focus) + self._commonest(held)
        chosen = np.array(self._merits.choose(list(dict.fromkeys(themes)), held, n), np.intp)
        stands_out = np.isin(chosen, outstanding)
        ordered = _best_first(chosen[stands_out], z) + chosen[~stands_out].tolist()
        return [Ranked(each, float(z[each]), bool(each in outstanding)) for each in ordered]

    def _commonest(self, held: Ints) -> list[int]:
        """What one document holds is a theme only if nothing recurs."""
        may_lead = self._merits.may_lead
        recurs = may_lead & (held > 1)
        themes = (recurs if recurs.any() else may_lead & (held > 0)).nonzero()[0]
        return _best_first(themes, self._merits.scores * (held / np.maximum(self._totals, 1)))

    def _contrast(self, group: int) -> tuple[Floats, Ints]:
        """Each theme's z-score, which is 0 if it is too rare to test, and those beyond chance."""
        tested = (self._merits.may_stand_out & (self._totals >= FEWEST_DOCUMENTS)).nonzero()[0]
        held, size = self._counts.held[group], self._counts.sizes[group]
        z = np.zeros(len(held))
        if not len(tested) or size in (0, self._documents):
            return z, tested[:0]
        inside = Side(held[tested], size)
        rest = Side(self._totals[tested] - held[tested], self._documents - size)
        z[tested] = log_odds_z(inside, rest)
        return z, tested[beyond_chance(inside, rest)]


def _best_first(themes: Ints, scores: Floats) -> list[int]:
    ordered: list[int] = themes[descending(scores[themes])].tolist()
    return ordered
