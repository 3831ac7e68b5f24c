"""What a set of documents in one language teaches the methods."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from topicrank.arrays import Hashes
from topicrank.profiles.frequencies import Frequencies, FrequencyCounter
from topicrank.profiles.neighbours import Allocate, NeighbourIndex, Passage
from topicrank.text.analysis import Analysis
from topicrank.text.traits import USABLE


@dataclass(frozen=True, slots=True)
class Summary:
    """All that a collection needs of a document."""

    stems: Hashes
    passage: Passage

    @classmethod
    def of(cls, analysis: Analysis) -> "Summary":
        tokens = analysis.tokens
        counted = np.asarray(tokens.usable)
        if analysis.has_terms:  # The counts also serve `candidates: paper`, which keeps "Monday".
            counted = counted | (np.asarray(tokens.traits) & USABLE != 0)
        return cls(np.asarray(tokens.stems)[counted], passage_of(analysis))


def passage_of(analysis: Analysis) -> Passage:
    positions = analysis.nominal.nonzero()[0]
    return Passage(positions, np.asarray(analysis.tokens.stems)[positions])


@dataclass(frozen=True)
class Collection:
    words: Frequencies
    neighbours: NeighbourIndex | None = None

    @classmethod
    def build(
        cls, summaries: Callable[[], Iterable[Summary]], index: Allocate | None = None
    ) -> "Collection":
        """Count the documents and, given somewhere to put it, build their neighbour index."""
        words = FrequencyCounter()
        for summary in summaries():
            words.add(summary.stems)
        frequencies = words.total()
        neighbours = index and NeighbourIndex.build(
            lambda: (summary.passage for summary in summaries()), frequencies, index
        )
        # A key seen once weighs the same as one never seen, so it need not be stored.
        return cls(frequencies.pruned(2), neighbours)


def in_memory(name: str, length: int, dtype: DTypeLike) -> NDArray[Any]:
    return np.empty(length, dtype)
