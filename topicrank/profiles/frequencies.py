"""In how many documents each stem or phrase occurs."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, look_up, run_starts


@dataclass(frozen=True)
class Frequencies:
    documents: int
    keys: Hashes
    """Sorted."""
    counts: Ints

    def count(self, keys: Hashes) -> Ints:
        return look_up(self.keys, self.counts, keys)

    def idf(self, keys: Hashes) -> Floats:
        """log(D / Dt), with an unseen key counted as seen once."""
        return np.log(self.documents / np.maximum(self.count(keys), 1))

    def without(self, part: "Frequencies") -> "Frequencies":
        """As if some of the documents had never been counted."""
        return Frequencies(
            self.documents - part.documents, self.keys, self.counts - part.count(self.keys)
        )

    def pruned(self, fewest: int) -> "Frequencies":
        kept = self.counts >= fewest
        return Frequencies(self.documents, self.keys[kept], self.counts[kept])


NO_DOCUMENTS = Frequencies(0, np.empty(0, np.uint64), np.empty(0, np.int32))


class FrequencyCounter:
    """Counts documents as they stream by, in memory that grows only with the vocabulary."""

    _BUFFER = 1_000_000

    def __init__(self, start: Frequencies = NO_DOCUMENTS) -> None:
        self._total = start
        self._waiting: list[Hashes] = []
        self._buffered = 0

    def add(self, keys: Hashes) -> None:
        ordered = np.sort(keys)
        self._waiting.append(ordered[run_starts(ordered)])
        self._buffered += len(self._waiting[-1]) + 16
        if self._buffered > self._BUFFER:
            self.total()

    def total(self) -> Frequencies:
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
