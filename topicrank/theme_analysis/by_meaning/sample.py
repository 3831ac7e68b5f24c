"""A sample of the documents' statements, of a bounded size, and the same in every run."""

import random
from collections import Counter
from typing import NamedTuple

from topicrank.theme_analysis.by_meaning.statements import Statement
from topicrank.theme_analysis.phrases import DocumentPhrases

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
        self.bare = {True: Counter[str](), False: Counter[str]()}
        """The texts that only judge, by whether they praise. They need no clustering."""
        self._documents = self._offered = 0
        self._chance = random.Random(0)

    def add(self, document: DocumentPhrases) -> None:
        self._documents += 1
        for statement in document.statements:
            text = statement.quoted_from(document.text)[:_LONGEST_TEXT]
            if statement.is_bare:
                self._count_bare(text, self.bare[statement.praises])
            else:
                self._offer(Sampled(self._documents, text, statement))

    def _count_bare(self, text: str, texts: Counter[str]) -> None:
        if text in texts or len(texts) < _MOST_BARE_TEXTS:
            texts[text] += 1

    def _offer(self, sampled: Sampled) -> None:
        """By reservoir sampling."""
        self._offered += 1
        if len(self.statements) < MOST_STATEMENTS:
            self.statements.append(sampled)
        elif (place := self._chance.randrange(self._offered)) < MOST_STATEMENTS:
            self.statements[place] = sampled
