"""PageRank on a weighted graph, however the graph is stored."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats
from topicrank.errors import NotConverged

DENSE_LIMIT = 128
"""Vertices up to which solving the linear system beats iterating."""

_TOLERANCE = 1e-6
_MOST_STEPS = 500  # An undirected graph takes about 150 at the highest damping allowed.


@dataclass(frozen=True, slots=True)
class Graph:
    """A weighted graph, known by what flows into each vertex when each sends a given amount.

    That is all that PageRank needs, so a large graph's edges need never be listed. Every array is
    indexed by vertex.
    """

    inflow: Callable[[Floats], Floats]
    """The product with the matrix whose entry [i, j] weighs the edge from j to i."""
    degrees: Floats
    """The weight of each vertex's outgoing edges."""
    matrix: Floats | None = None
    """That matrix, when it is small enough to hold."""
    directed: bool = False

    @classmethod
    def dense(cls, matrix: Floats) -> "Graph":
        return cls(matrix.dot, np.add.reduce(matrix), matrix)


def pagerank(graph: Graph, damping: float, restart: Floats | None = None) -> Floats:
    """Solve S(i) = (1 - d) r(i) + d Σ w(j, i) S(j) / Σ w(j, ·), and scale S to sum to 1.

    This is equation 3 of Bougouin et al. (2013) when r, the `restart` weights, are equal. S is the
    share of its time that a walker spends at each vertex, if at each step it follows an edge with
    probability d, the `damping`, and otherwise restarts. A vertex without edges is treated as in
    networkx: its walker restarts.

    The middle of a path of three vertices scores highest:

    >>> path = Graph.dense(np.array([[0.0, 1, 0], [1, 0, 1], [0, 1, 0]]))
    >>> pagerank(path, damping=0.85).round(3)
    array([0.257, 0.486, 0.257])

    Raises `NotConverged` rather than return scores that have not settled.
    """
    size = len(graph.degrees)
    restart = np.ones(size) if restart is None else restart
    has_edges = graph.degrees > 0
    # By vertex: the share of its score that it sends along an edge of weight 1.
    share = damping / np.where(has_edges, graph.degrees, np.inf)
    if graph.matrix is not None and size <= DENSE_LIMIT:
        system = np.multiply(graph.matrix, -share, order="C")
        system.ravel()[:: size + 1] += 1  # The diagonal.
        scores = np.linalg.solve(system, restart)
    else:
        # In these units an undirected graph's system is symmetric, and converges soonest.
        unit = np.sqrt(np.where(has_edges, graph.degrees, 1))
        sent, target = unit * share, restart / unit
        enough = _TOLERANCE**2 * target.dot(target)
        # There, the part of the scores that follows the degrees is known, and is the slowest.
        steady = unit * has_edges * (not graph.directed)
        known = steady * (steady.dot(target) / (steady.dot(steady) or 1))
        rest = _solve(lambda x: x - graph.inflow(x * sent) / unit, target - known, enough)
        scores = unit * (known / (1 - damping) + rest)
    scaled: Floats = scores / (np.add.reduce(scores) or 1)
    return scaled


def _solve(product: Callable[[Floats], Floats], target: Floats, enough: float) -> Floats:
    """Find x such that `product(x)` is `target`, by generalised conjugate residuals.

    The residual is what the solution still lacks, and its square must fall to `enough`. Each step
    moves along it, less the part that earlier steps have covered. That takes GMRES's few products,
    without SciPy's cost for each step.
    """
    solution, residual = np.zeros(len(target)), target.copy()
    # A row for each step: its direction, and that direction's product. The images are orthonormal.
    directions, images = np.empty((2, 16, len(target)))
    for step in range(_MOST_STEPS):
        if residual.dot(residual) <= enough:
            return solution
        if step == len(images):  # Double the room.
            directions, images = np.tile(directions, (2, 1)), np.tile(images, (2, 1))
        image = product(residual)
        overlap = images[:step].dot(image)
        image -= overlap.dot(images[:step])
        scale = image.dot(image) ** -0.5
        images[step] = image * scale
        directions[step] = (residual - overlap.dot(directions[:step])) * scale
        stride = images[step].dot(residual)
        solution += stride * directions[step]
        residual -= stride * images[step]
    raise NotConverged(
        f"PageRank did not converge in {_MOST_STEPS} steps on a graph of {len(target):,} vertices."
        " Use a lower damping."
    )
