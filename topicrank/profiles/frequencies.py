"""In how many documents each stem or phrase occurs."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, look_up, run_starts


@dataclass(frozen=True)
class Frequencies:
    """A table from a key, the hash of a stem or a phrase, to the number of documents that hold it.

    >>> counter = FrequencyCounter()
    >>> counter.add(np.array([7, 3, 7], np.uint64))
    >>> counter.add(np.array([7], np.uint64))
    >>> counter.total().count(np.array([3, 5, 7], np.uint64)).tolist()
    [1, 0, 2]
    """

    documents: int
    keys: Hashes
    """Sorted."""
    counts: Ints
    """One for each key."""

    def count(self, keys: Hashes) -> Ints:
        return look_up(self.keys, self.counts, keys)

    def idf(self, keys: Hashes) -> Floats:
        """Inverse document frequency: log(documents / count). An unseen key counts as seen once."""
        return np.log(self.documents / np.maximum(self.count(keys), 1))

    def without(self, part: "Frequencies") -> "Frequencies":
        """As if some of the documents had never been counted."""
        return Frequencies(
            self.documents - part.documents, self.keys, self.counts - part.count(self.keys)
        )

    def pruned(self, fewest: int) -> "Frequencies":
        """Only the keys that at least `fewest` documents hold."""
        kept = self.counts >= fewest
        return Frequencies(self.documents, self.keys[kept], self.counts[kept])


NO_DOCUMENTS = Frequencies(0, np.empty(0, np.uint64), np.empty(0, np.int32))


class FrequencyCounter:
    """Counts documents as they stream by, in memory that grows only with the vocabulary."""

    _BUFFER = 1_000_000
    """Keys that may wait before they are merged into the total."""
    _ARRAY_OVERHEAD = 16
    """The memory that an array itself takes, counted in keys."""

    def __init__(self, start: Frequencies = NO_DOCUMENTS) -> None:
        self._total = start
        self._waiting: list[Hashes] = []
        self._buffered = 0

    def add(self, keys: Hashes) -> None:
        """Count one document. A key that it repeats counts once."""
        ordered = np.sort(keys)
        self._waiting.append(ordered[run_starts(ordered)])
        self._buffered += len(self._waiting[-1]) + self._ARRAY_OVERHEAD
        if self._buffered > self._BUFFER:
            self.total()

    def total(self) -> Frequencies:
        """Merge the waiting documents into the table, and return it."""
        before = self._total
        keys = np.concatenate([before.keys, *self._waiting])
        counts = np.append(before.counts, np.ones(len(keys) - len(before.keys), np.int32))
        order = keys.argsort()
        firsts = run_starts(keys[order])
        counts = np.add.reduceat(counts[order], firsts, dtype=np.int32)
        self._total = Frequencies(
            before.documents + len(self._waiting), keys[order[firsts]], counts
        )
        self._waiting, self._buffered = [], 0
        return self._total
