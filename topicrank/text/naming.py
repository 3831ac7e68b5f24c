# cython: boundscheck=True
"""Tell what a phrase stands for: a linear model adds up the clues in all of its mentions."""

from functools import cache
from pathlib import Path

import numpy as np

from topicrank import columns
from topicrank.columns import ByteColumn, FloatColumn
from topicrank.text import kinds, pos, traits
from topicrank.text.clues import Clues
from topicrank.text.tokens import Span, Tokens

BUNDLED_KINDS = Path(__file__).parents[1] / "models" / "kinds.npy"
"""A weight for each row of `clues` and each kind, in one byte."""
MOST_MENTIONS = 6

_KINDS: int = len(kinds.KINDS)


def may_be_name(tokens: Tokens, first: int, stop: int) -> bool:
    for at in range(first, stop):
        if tokens.lexemes[at].traits & traits.CAPITALISED or tokens.tags[at] == pos.PROPN:
            return True
    return False


def _is_mostly_common(tokens: Tokens, mentions: list[Span]) -> bool:
    """Whether most mentions have no proper noun, and no capital that its place does not explain."""
    common: int = 0
    for mention in mentions[:MOST_MENTIONS]:
        common += _is_common(tokens, mention[0], mention[1])
    return 2 * common > min(len(mentions), MOST_MENTIONS)


def _is_common(tokens: Tokens, first: int, stop: int) -> bool:
    for at in range(first, stop):
        if tokens.tags[at] == pos.PROPN:
            return False
        if tokens.has(at, traits.CAPITALISED) and tokens.language.capital_marks_name(tokens, at):
            return False
    return True


class KindFinder:
    """For the phrases of one document."""

    clues: Clues
    weights: ByteColumn
    scores: FloatColumn
    """By kind."""

    def __init__(self, tokens: Tokens) -> None:
        self.clues, self.weights, self.scores = Clues(tokens), _weights(), columns.floats(_KINDS)

    def kind(self, first: int, stop: int, mentions: list[Span]) -> int:
        """Of the phrase that this span writes in full."""
        tokens = self.clues.tokens
        if not may_be_name(tokens, first, stop) or _is_mostly_common(tokens, mentions):
            return kinds.TERM
        for kind in range(_KINDS):
            self.scores[kind] = 0
        self.clues.of_words(first, stop)
        self._weigh(1)
        self.clues.of_form(first, stop)
        self._weigh(1)
        count: int = min(len(mentions), MOST_MENTIONS)
        for mention in mentions[:count]:
            self.clues.around(mention[0], mention[1], stop - first)
            self._weigh(mention_weight(count))
        best: int = 0
        for kind in range(1, _KINDS):
            if self.scores[kind] > self.scores[best]:
                best = kind
        return best

    def _weigh(self, factor: float) -> None:
        for clue in range(self.clues.size):
            row = self.clues.rows[clue] * _KINDS
            for kind in range(_KINDS):
                self.scores[kind] += factor * self.weights[row + kind]


def mention_weight(mentions: int) -> float:
    """Several mentions say more than one, but they repeat each other."""
    return 2 / (mentions + 1)


@cache
def _weights() -> ByteColumn:
    """Mapped from the file, so all workers share them."""
    weights: ByteColumn = columns.of(np.asarray(np.load(BUNDLED_KINDS, mmap_mode="c")).ravel())
    return weights
