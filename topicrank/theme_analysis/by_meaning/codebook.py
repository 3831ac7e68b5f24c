"""Find which of a codebook's themes each statement is of."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats, Ints
from topicrank.meaning.encoder import meaning_of
from topicrank.theme_analysis.by_meaning import clustering
from topicrank.theme_analysis.by_meaning.points import WIDTH, is_bare, point_of, sureness, unit
from topicrank.theme_analysis.by_meaning.statements import Statement, points_of, reads_better_whole
from topicrank.theme_analysis.keys import key_of_name
from topicrank.theme_analysis.results import CodebookEntry
from topicrank.theme_analysis.sentences import tidy

SENSE_EXAMPLES = 20
"""A theme has a sense for about every so many examples, and for each set of unrelated ones."""
NO_THEME = -1
_LEAST_FIT = 0.52
_ONE_TONE = 0.9


class Mention(NamedTuple):
    statement: Statement
    fit: float
    """About its cosine with the middle of the theme's nearest sense."""


class _Sense(NamedTuple):
    """Some of a theme's examples that say the same."""

    theme: int
    examples: int
    mean: Floats
    blames: bool
    """Whether nearly all of them do."""
    praises: bool


class Codebook:
    """Only its examples decide what it finds, so counts from different sets compare."""

    def __init__(self, entries: list[CodebookEntry]) -> None:
        self.entries = _with_namesakes_merged(entries)
        senses = [sense for each in enumerate(self.entries) for sense in _senses(*each)]
        self._themes = np.array([sense.theme for sense in senses], np.intp)
        self._sureness = sureness(np.array([max(sense.examples, 2) for sense in senses]))
        self._blames = np.array([sense.blames for sense in senses], bool)
        self._praises = np.array([sense.praises for sense in senses], bool)
        means = np.array([sense.mean for sense in senses], np.float32).reshape(-1, WIDTH)
        self._middles, self._common = unit(means), clustering.common_part(means)
        self._centred = clustering.centred(means)

    def nearest(self, statements: list[Statement]) -> tuple[Ints, Floats]:
        """By statement, its theme or `NO_THEME`, and how well it fits the nearest.

        Praise is never of a sense that only blames, however alike the words, nor the reverse.
        """
        if not self.entries:
            return np.full(len(statements), NO_THEME), np.zeros(len(statements))
        points, rows = points_of(statements), np.arange(len(statements))
        is_opposed = np.outer([each.praises for each in statements], self._blames) + np.outer(
            [each.complains for each in statements], self._praises
        )
        nearness = (points - self._common) @ self._centred.T / self._sureness
        senses = np.where(is_opposed, -np.inf, nearness).argmax(axis=1)
        fits = (points * self._middles[senses]).sum(axis=1) / self._sureness[senses]
        fits[is_opposed[rows, senses] > 0] = 0
        return np.where(fits >= _LEAST_FIT, self._themes[senses], NO_THEME), fits

    def mentions(self, statements: list[Statement]) -> dict[int, Mention]:
        """One document's best for each of its themes. The main theme is first, and bare ones last.

        The whole of a short document leads, unless each of its clauses fits much better.
        """
        if not statements:
            return {}
        themes, fits = (each.tolist() for each in self.nearest(statements))
        found = list(zip(themes, map(Mention, statements, fits), strict=True))
        if statements[-1].is_whole and not reads_better_whole(fits[-1], min(fits[:-1])):
            found.pop()
        found.sort(key=lambda each: _precedence(each[1]))
        best: dict[int, Mention] = {}
        for theme, mention in found:
            if theme != NO_THEME and (theme not in best or best[theme].statement.is_whole):
                best[theme] = mention
        return best


def _precedence(mention: Mention) -> tuple[bool, bool, float]:
    return mention.statement.is_bare, not mention.statement.is_whole, -mention.fit


def _with_namesakes_merged(entries: list[CodebookEntry]) -> list[CodebookEntry]:
    merged: dict[str, CodebookEntry] = {}
    for entry in entries:
        first = merged.setdefault(key_of_name(entry["name"]), {**entry, "examples": []})
        first["examples"] += entry["examples"]
    return list(merged.values())


def _senses(theme: int, entry: CodebookEntry) -> Iterator[_Sense]:
    """Without examples, the name is one. A lone one may be a heading, and so sets no tone."""
    meanings = [meaning_of(tidy(text)) for text in entry["examples"] or [entry["name"]]]
    # One stray "Great!" must not bring all bare praise into a theme about prices.
    are_bare = 2 * sum(map(is_bare, meanings)) > len(meanings) and bool(entry["examples"])
    points = unit(np.array([point_of(each, are_bare) for each in meanings]))
    tones = np.array([(each.complains, each.praises) for each in meanings])
    for part in clustering.related_parts(points):
        for chosen in clustering.by_ward(points[part], max(round(len(part) / SENSE_EXAMPLES), 1)):
            its = part[chosen]
            blames, praises = (tones[its].mean(axis=0) >= _ONE_TONE) & (len(its) > 1)
            yield _Sense(theme, len(its), points[its].mean(axis=0), blames, praises)
