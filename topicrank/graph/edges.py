"""Lists of weighted edges, and the matrix that they add up to."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from topicrank.arrays import Floats, Ints, run_starts, sums
from topicrank.graph.pagerank import DENSE_LIMIT

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_SMALLEST_BATCH = 30_000  # edges


class Edges(NamedTuple):
    """Each array is indexed by edge: its two vertices, and its weight. An edge may be repeated."""

    left: Ints
    right: Ints
    weights: Floats

    @classmethod
    def join(cls, parts: Iterable[tuple[Ints, Ints, Floats]]) -> "Edges":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def merged(self, size: int) -> "Edges":
        """Combine repeated edges into one, in a graph of `size` vertices.

        >>> Edges(np.array([0, 1, 0]), np.array([2, 2, 2]), np.array([1.0, 5.0, 3.0])).merged(3)
        Edges(left=array([0, 1]), right=array([2, 2]), weights=array([4., 5.]))
        """
        cells = self.left * size + self.right  # Each edge's place in the flattened matrix.
        order = cells.argsort(kind="stable")  # Quick on edges that are mostly in order already.
        firsts = run_starts(cells[order])
        kept = order[firsts]
        weights = np.add.reduceat(self.weights[order], firsts)
        return Edges(self.left[kept], self.right[kept], weights)


Batch = tuple[Ints, Ints, Floats | float]
"""Some of a graph's edges: `Edges`, or the same with one weight for all."""


def symmetric_matrix(batches: Iterable[Batch], size: int) -> "Floats | csr_array":
    """Sum undirected edges into a matrix without loops: dense if small, else sparse."""
    without_loops = ((left, right, (left != right) * weights) for left, right, weights in batches)
    total: Any
    if size <= DENSE_LIMIT:
        cells = (sums(a * size + b, weights, size * size) for a, b, weights in without_loops)
        total = sum(cells, np.zeros(size * size)).reshape(size, size)
    else:
        from scipy.sparse import csr_array  # Slow to import, and short documents never need it.

        first, *others = (
            csr_array((weights, (a, b)), shape=(size, size))
            for a, b, weights in _joined(without_loops)
        )
        total = sum(others, first)
    return total + total.T


def _joined(batches: Iterable[tuple[Ints, Ints, Floats]]) -> Iterator[Edges]:
    """Put small batches together, since each sparse matrix has a high fixed cost."""
    waiting, edges = [], 0
    for batch in batches:
        waiting.append(batch)
        if (edges := edges + len(batch[0])) >= _SMALLEST_BATCH:
            yield Edges.join(waiting)
            waiting, edges = [], 0
    if waiting:
        yield Edges.join(waiting)
