"""The merge's second pass: exact counts of the shortlisted themes, in each group."""

from collections.abc import Iterator

import numpy as np

from topicrank.arrays import Ints
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.shortlist import joined_up


class Tally:
    """Groups and themes go by number. The last group is for the documents that have none."""

    def __init__(self, numbers: dict[str, int], groups: int) -> None:
        self._numbers = numbers
        themes = max(numbers.values(), default=-1) + 1
        self.sizes = [0] * (groups + 1)
        """By group, its documents."""
        self.held = np.zeros((groups + 1, themes), np.int32)
        """By group and theme, the documents that mention it."""
        self.as_candidate = [0] * themes
        """By theme, the documents that have it as a candidate."""
        self.weights = [0.0] * themes
        self.keys: list[set[str]] = [set() for _ in range(themes)]

    def themes_in(self, document: DocumentPhrases) -> Iterator[tuple[int, str]]:
        """Each mention of a theme: its number, and the key that it has there."""
        for key in document.mentions:
            if (theme := self._numbers.get(joined_up(key))) is not None:
                yield theme, key

    def add(self, document: DocumentPhrases, group: int) -> None:
        self.sizes[group] += 1
        held, candidates = set(), set()
        for theme, key in self.themes_in(document):
            held.add(theme)
            if key in document.weights:
                candidates.add(theme)
                self.weights[theme] += document.weights[key]
                self.keys[theme].add(key)
        counts = self.held[group].data  # Far quicker than the array, one item at a time.
        for theme in held:
            counts[theme] += 1
        for theme in candidates:
            self.as_candidate[theme] += 1

    def totals(self) -> Ints:
        """By theme, the documents that mention it."""
        totals: Ints = self.held.sum(axis=0)
        return totals
