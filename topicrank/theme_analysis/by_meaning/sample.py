"""A sample of the documents' statements, of a bounded size, and the same in every run."""

import random
from collections import Counter
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats
from topicrank.theme_analysis.by_meaning.points import BARE_BLAME, BARE_PRAISE, WIDTH, unit
from topicrank.theme_analysis.by_meaning.statements import Statement
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.sentences import tidy

MOST_STATEMENTS = 5000
"""Clustering takes time and memory in the square of this."""
_MOST_BARE_TEXTS = 1000
_LONGEST_TEXT = 1000
"""It may become an example, which a request limits."""


class Sampled(NamedTuple):
    document: int
    text: str
    statement: Statement


class Sample:
    def __init__(self) -> None:
        self.statements: list[Sampled] = []
        self.bare = {BARE_PRAISE: Counter[str](), BARE_BLAME: Counter[str]()}
        """The texts of each kind. They need no clustering, so they take no room in the sample."""
        self._documents = self._offered = 0
        self._chance = random.Random(0)

    def add(self, document: DocumentPhrases) -> None:
        """By reservoir sampling."""
        self._documents += 1
        for statement in document.statements:
            text = tidy(document.text[slice(*statement.span)])[:_LONGEST_TEXT]
            point = statement.point
            if kinds := [texts for kind, texts in self.bare.items() if point[kind]]:
                if text in kinds[0] or len(kinds[0]) < _MOST_BARE_TEXTS:
                    kinds[0][text] += 1
                continue
            self._offered += 1
            if len(self.statements) < MOST_STATEMENTS:
                self.statements.append(Sampled(self._documents, text, statement))
            elif (place := self._chance.randrange(self._offered)) < MOST_STATEMENTS:
                self.statements[place] = Sampled(self._documents, text, statement)


def points_of(statements: list[Statement]) -> Floats:
    return unit(np.array([each.point for each in statements], np.int8).reshape(-1, WIDTH))
