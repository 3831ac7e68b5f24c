"""Find a document's nearest neighbours by TF-IDF cosine, and recall their words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Floats, Hashes, Ints, descending, ranges, sums, totals_before
from topicrank.profiles.frequencies import Frequencies, FrequencyCounter

Allocate = Callable[[str, int, DTypeLike], NDArray[Any]]
"""Makes a named array of a given length, in memory or in a file."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A document reduced to its candidate words."""

    positions: Ints
    """The token at which each word occurs."""
    stems: Hashes
    """The stem at each of those positions."""

    @property
    def identity(self) -> int:
        """A hash of its words, so that a document is never its own neighbour."""
        return xxh3_64_intdigest(self.stems.tobytes())

    def vector(self, frequencies: Frequencies) -> tuple[Hashes, Floats]:
        """Its distinct stems, and their TF-IDF weights scaled to unit length."""
        stems, counts = np.unique(self.stems, return_counts=True)
        weights = counts * frequencies.idf(stems)
        return stems, weights / (np.linalg.norm(weights) or 1)


@dataclass(frozen=True)
class NeighbourIndex:
    """A collection's passages, and an inverted index from each word to the documents that hold it.

    Lists of varying length lie end to end in one array, and list i runs from `bounds[i]` to
    `bounds[i + 1]`. For the documents "b a b" and "b c":

        vocabulary      a b c           bounds  0 3 5
        posting_bounds  0 1 3 4         words   1 0 1 | 1 2
        postings        0 | 0 1 | 1

    A stored profile names its files after these fields.
    """

    identities: Hashes
    """By document."""
    bounds: Ints
    """By document: where its part of `positions` and `words` starts."""
    positions: Ints
    """By occurrence of a word: its token in its document."""
    words: Ints
    """By occurrence of a word: its index in `vocabulary`."""
    vocabulary: Hashes
    """By word: its stem. Sorted."""
    posting_bounds: Ints
    """By word: where its part of `postings` and `weights` starts."""
    postings: Ints
    """By posting: a document that holds the word."""
    weights: Floats
    """By posting: the word's weight in that document's vector."""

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
        index.posting_bounds[:] = totals_before(seen.counts)
        index._fill(passages(), frequencies)
        return index

    def _fill(self, passages: Iterable[Passage], frequencies: Frequencies) -> None:
        next_posting = np.array(self.posting_bounds[:-1])  # By word.
        self.bounds[0] = end = 0
        for document, passage in enumerate(passages):
            start, end = end, end + len(passage.stems)
            self.identities[document], self.bounds[document + 1] = passage.identity, end
            self.positions[start:end] = passage.positions
            self.words[start:end] = self.vocabulary.searchsorted(passage.stems)
            stems, weights = passage.vector(frequencies)
            words = self.vocabulary.searchsorted(stems)
            self.postings[next_posting[words]] = document
            self.weights[next_posting[words]] = weights
            next_posting[words] += 1

    def nearest(
        self, passage: Passage, frequencies: Frequencies, count: int
    ) -> Iterator[tuple[float, Passage]]:
        """The most similar other documents, each with its cosine. Earlier ones win ties."""
        cosines = self._cosines(*passage.vector(frequencies))
        cosines[self.identities == np.uint64(passage.identity)] = 0
        # Sorting only the closest spares sorting the whole collection.
        lowest = np.partition(cosines, -count)[-count] if count < len(cosines) else 0
        close = ((cosines >= lowest) & (cosines > 0)).nonzero()[0]
        for document in close[descending(cosines[close])][:count]:
            yield cosines[document], self._passage(document)

    def _cosines(self, stems: Hashes, weights: Floats) -> Floats:
        """By document: its cosine with a vector. Only the postings of these stems are read."""
        # For a stem that is not in the vocabulary, the start and the stop are the same.
        starts = self.posting_bounds[self.vocabulary.searchsorted(stems, side="left")]
        stops = self.posting_bounds[self.vocabulary.searchsorted(stems, side="right")]
        entries = ranges(starts, stops - starts)
        products = self.weights[entries] * weights.repeat(stops - starts)
        return sums(self.postings[entries], products, len(self.identities)).round(6)

    def _passage(self, document: int) -> Passage:
        part = slice(self.bounds[document], self.bounds[document + 1])
        return Passage(self.positions[part], self.vocabulary[self.words[part]])
