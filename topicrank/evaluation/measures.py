"""Precision, recall, F, MAP and nDCG, from the ranks of the hits."""

from collections.abc import Sequence

import numpy as np

from topicrank.arrays import Floats, ranges, sums
from topicrank.evaluation.counts import Tally
from topicrank.evaluation.results import Averages, Scores


def _ratio(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, 1)


def _scores(correct: Floats, returned: Floats, expected: Floats) -> tuple[Floats, Floats, Floats]:
    return (
        _ratio(correct, returned),
        _ratio(correct, expected),
        _ratio(2 * correct, returned + expected),
    )


class Measures:
    """One system over the documents that have references.

    A row is one document against one set of references. A document's rows share its weight.
    """

    def __init__(self, tallies: Sequence[Tally], references: list[list[int]]) -> None:
        sets = np.array(list(map(len, references)), dtype=np.intp)
        self._documents = np.arange(len(sets)).repeat(sets)
        self._weights = 1 / sets.repeat(sets)
        self._expected = np.array([size for sizes in references for size in sizes], dtype=float)
        self._returned = np.array([tally.returned for tally in tallies], dtype=float).repeat(sets)
        rows = [ranks for tally in tallies for ranks in tally.hits]
        hits = np.array(list(map(len, rows)), dtype=np.intp)
        self._rows = np.arange(len(rows)).repeat(hits)
        self._ranks = np.array([rank + 1 for ranks in rows for rank in ranks], dtype=float)
        self._hits_so_far = ranges(np.ones_like(hits), hits)

    @property
    def deepest(self) -> int:
        return int(self._returned.max(initial=0))

    @property
    def mean_returned(self) -> float:
        return self._mean(self._returned)

    def averages(self, n: float) -> Averages:
        counts = self._counts(n)
        totals = (count @ self._weights for count in counts)
        return Averages(
            macro=Scores(*map(self._mean, _scores(*counts))),
            micro=Scores(*map(float, _scores(*totals))),
        )

    def document_f1(self, n: float) -> Floats:
        return sums(self._documents, _scores(*self._counts(n))[2] * self._weights)

    def mean_average_precision(self, n: float) -> float:
        return self._mean(self._sum_over_hits(self._hits_so_far / self._ranks, n) / self._expected)

    def ndcg(self, n: float) -> float:
        best = np.minimum(self._expected, n).astype(np.intp)
        ideal = (1 / np.log2(np.arange(best.max(initial=0)) + 2)).cumsum()[best - 1]
        return self._mean(self._sum_over_hits(1 / np.log2(self._ranks + 1), n) / ideal)

    def _counts(self, n: float) -> tuple[Floats, Floats, Floats]:
        return self._sum_over_hits(1.0, n), np.minimum(self._returned, n), self._expected

    def _sum_over_hits(self, values: Floats | float, n: float) -> Floats:
        return sums(self._rows, values * (self._ranks <= n), len(self._expected))

    def _mean(self, values: Floats) -> float:
        return float(values @ self._weights / (self._weights.sum() or 1))
