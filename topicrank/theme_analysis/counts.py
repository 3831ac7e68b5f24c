"""How many documents of each group hold each theme."""

from collections.abc import Iterable

import numpy as np

from topicrank.arrays import Ints


class Counts:
    """Groups and themes go by number. The last group is for the documents that have none."""

    def __init__(self, groups: int, themes: int) -> None:
        self.sizes = [0] * (groups + 1)
        """By group, its documents."""
        self.held = np.zeros((groups + 1, themes), np.int32)
        """By group and theme, the documents that mention it."""

    def add(self, group: int, themes: Iterable[int]) -> None:
        """One document's, each once."""
        self.sizes[group] += 1
        held = self.held[group].data  # Far quicker than the array, one item at a time.
        for theme in themes:
            held[theme] += 1

    def totals(self) -> Ints:
        """By theme, the documents that mention it."""
        totals: Ints = self.held.sum(axis=0)
        return totals
