"""Graphs whose edges count how often two vertices occur near each other."""

from collections.abc import Iterable, Iterator

import numpy as np

from topicrank.arrays import Ints, followers, pairs
from topicrank.graph.edges import Batch, symmetric_matrix
from topicrank.graph.pagerank import Graph


def cooccurrences(
    positions: Ints, vertices: Ints, window: int, weight: float = 1.0
) -> Iterator[Batch]:
    """One edge for each two occurrences that fit in a window of so many tokens.

    Both arrays are indexed by occurrence: its token, which rises, and the vertex that occurs there.
    In "ion exchange and ion flow", with a window of 3, "exchange" (1) meets "ion" (0) twice and
    never meets "flow" (2):

    >>> edges = cooccurrences(np.array([0, 1, 3, 4]), np.array([0, 1, 0, 2]), window=3)
    >>> undirected_graph(edges, size=3).matrix
    array([[0., 2., 1.],
           [2., 0., 0.],
           [1., 0., 0.]])
    """
    for earlier, later in pairs(followers(positions, window - 1), batch=1 << 20):
        yield vertices[earlier], vertices[later], weight


def undirected_graph(batches: Iterable[Batch], size: int, weighted: bool = True) -> Graph:
    """The graph in which repeated edges add up or, if it is not `weighted`, every edge weighs 1."""
    matrix = symmetric_matrix(batches, size)
    if not weighted:
        matrix = (matrix > 0).astype(float)
    if isinstance(matrix, np.ndarray):
        return Graph.dense(matrix)
    return Graph(matrix.__matmul__, matrix @ np.ones(size))
