"""Graphs whose edges count how often two vertices occur near each other."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from topicrank.arrays import Floats, Ints, followers, pairs, run_starts, sums
from topicrank.graph.pagerank import DENSE_LIMIT, Graph

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Edges = tuple[Ints, Ints, Floats | None]
"""Both ends of each edge, and its weight if that is not 1. Repeated edges add up."""


def cooccurrences(positions: Ints, vertices: Ints, window: int) -> Iterable[Edges]:
    """One edge for each two occurrences that fit in a window of so many tokens."""
    return (
        (vertices[a], vertices[b], None)
        for a, b in pairs(followers(positions, window - 1), 1 << 20)
    )


def merge_edges(
    left: Ints, right: Ints, weights: Floats, size: int, combine: np.ufunc = np.add
) -> tuple[Ints, Ints, Floats]:
    """Combine repeated edges into one."""
    cells = left * size + right
    order = cells.argsort()
    firsts = run_starts(cells[order])
    kept = order[firsts]
    return left[kept], right[kept], combine.reduceat(weights[order], firsts)


def symmetric_matrix(batches: Iterable[Edges], size: int) -> "Floats | csr_array":
    """Sum undirected edges into a matrix without loops: dense if small, else sparse."""
    weighed = (
        (a, b, (a != b) * (1.0 if weights is None else weights)) for a, b, weights in batches
    )
    total: Any
    if size <= DENSE_LIMIT:
        cells = (sums(a * size + b, weights, size * size) for a, b, weights in weighed)
        total = sum(cells, np.zeros(size * size)).reshape(size, size)
    else:
        from scipy.sparse import csr_array  # Slow to import, and short documents never need it.

        parts = [csr_array((weights, (a, b)), shape=(size, size)) for a, b, weights in weighed]
        total = sum(parts[1:], parts[0])
    return total + total.T


def undirected_graph(batches: Iterable[Edges], size: int, weighted: bool = True) -> Graph:
    matrix = symmetric_matrix(batches, size)
    if not weighted:
        matrix = (matrix > 0).astype(float)
    if isinstance(matrix, np.ndarray):
        return Graph.dense(matrix)
    return Graph(matrix.__matmul__, matrix @ np.ones(size))
