"""Find a document's nearest neighbours by TF-IDF cosine, and recall their words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Floats, Hashes, Ints, ranges, sums
from topicrank.profiles.frequencies import Frequencies, FrequencyCounter

Allocate = Callable[[str, int, DTypeLike], NDArray[Any]]
"""Makes a named array of a given length, in memory or in a file."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A document reduced to its candidate words."""

    positions: Ints
    stems: Hashes

    @property
    def identity(self) -> int:
        return xxh3_64_intdigest(self.stems.tobytes())

    def vector(self, frequencies: Frequencies) -> tuple[Hashes, Floats]:
        """Its distinct stems, and their TF-IDF weights scaled to unit length."""
        stems, counts = np.unique(self.stems, return_counts=True)
        weights = counts * frequencies.idf(stems)
        return stems, weights / (np.linalg.norm(weights) or 1)


@dataclass(frozen=True)
class NeighbourIndex:
    # The documents' words, end to end.
    identities: Hashes
    bounds: Ints
    positions: Ints
    words: Ints
    # For each word of the sorted vocabulary, the documents that hold it.
    vocabulary: Hashes
    posting_bounds: Ints
    postings: Ints
    weights: Floats

    @classmethod
    def build(
        cls, passages: Callable[[], Iterable[Passage]], frequencies: Frequencies, allocate: Allocate
    ) -> "NeighbourIndex":
        """Index documents in two passes, holding none of them in memory."""
        counter, tokens = FrequencyCounter(), 0
        for passage in passages():
            counter.add(passage.stems)
            tokens += len(passage.stems)
        seen = counter.total()
        entries = int(seen.counts.sum())
        index = cls(
            allocate("identities", seen.documents, np.uint64),
            allocate("bounds", seen.documents + 1, np.int64),
            allocate("positions", tokens, np.int32),
            allocate("words", tokens, np.int32),
            allocate("vocabulary", len(seen.keys), np.uint64),
            allocate("posting_bounds", len(seen.keys) + 1, np.int64),
            allocate("postings", entries, np.int32),
            allocate("weights", entries, np.float32),
        )
        index.vocabulary[:] = seen.keys
        index.posting_bounds[:] = np.append(0, seen.counts.cumsum())
        free = np.array(index.posting_bounds[:-1])
        index.bounds[0] = end = 0
        for number, passage in enumerate(passages()):
            start, end = end, end + len(passage.stems)
            index.identities[number], index.bounds[number + 1] = passage.identity, end
            index.positions[start:end] = passage.positions
            index.words[start:end] = seen.keys.searchsorted(passage.stems)
            stems, weights = passage.vector(frequencies)
            words = seen.keys.searchsorted(stems)
            index.postings[free[words]], index.weights[free[words]] = number, weights
            free[words] += 1
        return index

    def nearest(
        self, passage: Passage, frequencies: Frequencies, count: int
    ) -> Iterator[tuple[float, Passage]]:
        """The most similar other documents, each with its cosine. Earlier ones win ties."""
        stems, weights = passage.vector(frequencies)
        words = self.vocabulary.searchsorted(stems)
        starts = self.posting_bounds[words]
        sizes = self.posting_bounds[self.vocabulary.searchsorted(stems, side="right")] - starts
        entries = ranges(starts, sizes)
        products = self.weights[entries] * weights.repeat(sizes)
        cosines = sums(self.postings[entries], products, len(self.identities)).round(6)
        cosines[self.identities == np.uint64(passage.identity)] = 0
        lowest = np.partition(cosines, -count)[-count] if count < len(cosines) else 0
        close = ((cosines >= lowest) & (cosines > 0)).nonzero()[0]
        for number in close[(-cosines[close]).argsort(kind="stable")][:count]:
            part = slice(*self.bounds[number : number + 2])
            yield cosines[number], Passage(self.positions[part], self.vocabulary[self.words[part]])
