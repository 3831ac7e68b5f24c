"""The merge's second pass: exact counts of the shortlisted themes, in each group."""

from collections import defaultdict

import numpy as np

from topicrank.arrays import Ints
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.shortlist import Shortlisted


class Tally:
    """Groups and themes go by number. The last group is for the documents that have none."""

    def __init__(self, shortlisted: list[Shortlisted], groups: int) -> None:
        self._numbers = {key: at for at, theme in enumerate(shortlisted) for key in theme.keys}
        themes = len(shortlisted)
        self.shortlisted = shortlisted
        """By theme."""
        self.sizes = [0] * (groups + 1)
        """By group, its documents."""
        self.held = np.zeros((groups + 1, themes), np.int32)
        """By group and theme, the documents that mention it."""
        self.as_candidate = [0] * themes
        """By theme, the documents that have it as a candidate."""
        self.as_term = [0] * themes
        """The same, but not as a mere verb or adjective."""
        self.weights = [0.0] * themes
        """By theme, the sum of its weights in the documents."""

    def themes_in(self, document: DocumentPhrases) -> dict[int, list[str]]:
        """Each theme that a document mentions, and the keys that it has there."""
        found = defaultdict(list)
        for key in document.mentions:
            if key in self._numbers:
                found[self._numbers[key]].append(key)
        return found

    def add(self, document: DocumentPhrases, group: int) -> None:
        self.sizes[group] += 1
        held = self.held[group].data  # Far quicker than the array, one item at a time.
        for theme, keys in self.themes_in(document).items():
            held[theme] += 1
            if candidates := [key for key in keys if key in document.weights]:
                key = max(candidates, key=document.weights.__getitem__)
                self.weights[theme] += document.weights[key]
                self.as_candidate[theme] += 1
                self.as_term[theme] += key not in document.predicates

    def totals(self) -> Ints:
        """By theme, the documents that mention it."""
        totals: Ints = self.held.sum(axis=0)
        return totals
