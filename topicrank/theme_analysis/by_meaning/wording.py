"""Which words each group of statements has in common.

The encoder sets most store by names, so it finds all that is said of "Instagram" alike. The words
show which groups say the same of it, and which say nothing.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from topicrank.arrays import Floats, Ints
from topicrank.theme_analysis.by_meaning.points import unit
from topicrank.theme_analysis.by_meaning.statements import Statement

_TELLING_WORDS = 3
_CLEAR_KEYWORD = 0.1


class Wording:
    """Its tables are by group and by word. A word must be in two statements."""

    def __init__(self, statements: list[Statement], groups: Sequence[Ints]) -> None:
        written = Counter(stem for statement in statements for stem in statement.stems)
        uses = Counter(stem.lower() for stem in written.elements())
        self._numbers = {stem: at for at, stem in enumerate(w for w in uses if uses[w] > 1)}
        self._uses = np.array([uses[stem] for stem in self._numbers])
        self._is_name = np.array([written[stem] < 0.7 * uses[stem] for stem in self._numbers], bool)
        self._rarities = np.log(1 + len(statements) / self._uses)
        self._counts = np.zeros((len(groups), len(self._numbers)), np.float32)
        for row, group in zip(self._counts, groups, strict=True):
            for at in group:
                row[self._words_of(statements[at])] += 1
        self._sizes = np.maximum([len(group) for group in groups], 1)

    def likeness(self) -> Floats:
        """Of each two groups, from 0 to 1."""
        weighted = unit(self._counts * self._rarities**2)
        return weighted @ weighted.T

    def clarity(self) -> Floats:
        """By group, from 0 to 1: how well a few words that are no names single it out."""
        best = np.sort(self._telling() * ~self._is_name)[:, -_TELLING_WORDS:]
        clarity: Floats = np.minimum(best.sum(axis=1), 1)
        return clarity

    def keywords(self) -> Ints:
        """By group, the word that singles it out best, but no name. Without one, it is negative."""
        telling, none = self._telling() * ~self._is_name, -1 - np.arange(len(self._sizes))
        if not telling.size:
            return none
        return np.where(telling.max(axis=1) >= _CLEAR_KEYWORD, telling.argmax(axis=1), none)

    def typicality(self, group: int, statements: list[Statement]) -> Floats:
        """By statement, from 0 to 1: how much of the group's own wording it has."""
        telling = self._telling(group)
        most = np.sort(telling)[-_TELLING_WORDS:].sum() or 1
        return np.minimum([telling[self._words_of(each)].sum() / most for each in statements], 1)

    def _telling(self, groups: int | slice = slice(None)) -> Floats:
        """The share of a group that has a word, times the share of the word's uses that it has."""
        counts = self._counts[groups]
        telling: Floats = counts / self._sizes[groups, None] * counts / self._uses
        return telling

    def _words_of(self, statement: Statement) -> list[int]:
        stems = map(str.lower, statement.stems)
        return [self._numbers[stem] for stem in stems if stem in self._numbers]
