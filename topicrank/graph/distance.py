# cython: boundscheck=True
"""The complete graph weighted by reciprocal distances (Bougouin et al. 2013, equations 1 and 2).

The edge between two vertices weighs the sum of 1 / distance, in tokens, over every two of their
occurrences. A short document's pairs are all weighed. A long one has too many, so its graph is
never built: PageRank needs only what each vertex receives when each sends some amount. Put those
amounts at the positions where the vertices occur, and what each position receives is their
convolution with 1 / distance, which `multipole` computes in linear time. That also counts the pairs
that have no edge, those within one vertex or one group, so their part is then subtracted.

Throughout, `positions`, `vertices` and `groups` are indexed by occurrence.
"""

from collections.abc import Callable, Iterator

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats, Ints, Mask, followers, pairs, sums
from topicrank.columns import IntColumn
from topicrank.graph import multipole
from topicrank.graph.edges import Edges, symmetric_matrix
from topicrank.graph.pagerank import Graph

DIRECT_LIMIT = 320
"""Occurrences up to which weighing every pair beats convolving."""
PAIRS_PER_POSITION = 2
"""A convolution costs about as much, for each position, as weighing this many pairs."""

_Flow = Callable[[Floats], Floats]
"""From what each one sends to what each one receives."""


def distance_graph(
    positions: Ints, vertices: Ints, size: int, group_of_vertex: Ints | None = None
) -> Graph:
    """Join all `size` vertices or, if they are grouped, those of different groups.

    `positions` rise strictly, and `vertices` says which vertex occurs at each. With vertex 0 at
    tokens 0 and 6, and vertex 1 at token 2, their edge weighs 1/2 + 1/4:

    >>> distance_graph(np.array([0, 2, 6]), np.array([0, 1, 0]), size=2).matrix
    array([[0.  , 0.75],
           [0.75, 0.  ]])
    """
    groups = vertices if group_of_vertex is None else group_of_vertex[vertices]
    if len(positions) <= DIRECT_LIMIT:
        return Graph.dense(
            _weigh_every_pair(columns.of(positions), columns.of(vertices), columns.of(groups), size)
        )
    if groups.min() == groups.max():  # One group has no edges.
        return Graph(np.zeros_like, np.zeros(size))

    convolve = _convolution(positions)
    loops, siblings = _loops(positions, vertices, size, convolve), None
    if group_of_vertex is not None:
        batches = _pairs_within_groups(positions, vertices, groups, convolve)
        siblings = symmetric_matrix([Edges.join(each.merged(size) for each in batches)], size)

    def inflow(sent: Floats) -> Floats:
        received: Floats = sums(vertices, convolve(sent[vertices]), size) - loops * sent
        return received if siblings is None else received - siblings @ sent

    return Graph(inflow, inflow(np.ones(size)))


def _weigh_every_pair(
    positions: IntColumn, vertices: IntColumn, groups: IntColumn, size: int
) -> Floats:
    """The graph's matrix."""
    weights = columns.floats(size * size)  # From each vertex to those that occur after it.
    for earlier in range(len(positions)):
        position, row, group = positions[earlier], vertices[earlier] * size, groups[earlier]
        for later in range(earlier + 1, len(positions)):
            if groups[later] != group:
                weights[row + vertices[later]] += 1 / (positions[later] - position)
    forward = np.asarray(weights).reshape(size, size)
    matrix: Floats = forward + forward.T
    return matrix


def _convolution(positions: Ints) -> _Flow:
    """By occurrence: each receives what every other sends, divided by their distance."""
    places = positions - positions[0]  # What precedes the first occurrence costs nothing.
    by_token = np.zeros(places[-1] + 1)

    def convolve(sent: Floats) -> Floats:
        by_token[places] = sent
        received: Floats = multipole.convolve(by_token)[places]
        return received

    return convolve


def _loops(positions: Ints, vertices: Ints, size: int, convolve: _Flow) -> Floats:
    """Each vertex's weight with itself. A pair counts twice, since each end sends to the other."""
    places: IntColumn = columns.of(positions[vertices.argsort(kind="stable")])
    counts: IntColumn = columns.of(np.bincount(vertices, minlength=size))
    convolving_cost: int = PAIRS_PER_POSITION * (positions[-1] - positions[0])
    loops = columns.floats(size)
    stop: int = 0
    for vertex in range(size):
        start, stop = stop, stop + counts[vertex]
        if counts[vertex] * (counts[vertex] - 1) // 2 > convolving_cost:
            is_here = vertices == vertex
            loops[vertex] = convolve(is_here.astype(float))[is_here].sum()
            continue
        total = 0.0
        for earlier in range(start, stop):
            for later in range(earlier + 1, stop):
                total += 2 / (places[later] - places[earlier])
        loops[vertex] = total
    return np.asarray(loops)


def _pairs_within_groups(
    positions: Ints, vertices: Ints, groups: Ints, convolve: _Flow
) -> Iterator[Edges]:
    """The weights of the pairs of occurrences that share a group, each pair counted once.

    Most groups' pairs are listed. A crowded group, one with so many pairs that a convolution for
    each of its vertices costs less, is convolved instead.
    """
    distinct_vertices, first_occurrences = np.unique(vertices, return_index=True)
    their_groups = groups[first_occurrences]
    # By group.
    occurrences = np.bincount(groups)
    listing_cost = occurrences * (occurrences - 1) // 2
    convolving_cost = (
        np.bincount(their_groups) * PAIRS_PER_POSITION * (positions[-1] - positions[0])
    )
    is_crowded = listing_cost > convolving_cost

    convolved = is_crowded[their_groups]
    for vertex, group in zip(distinct_vertices[convolved], their_groups[convolved], strict=True):
        yield _convolved_pairs(vertex, vertices, groups == group, convolve)
    listed = ~is_crowded[groups]
    yield from _listed_pairs(positions[listed], vertices[listed], groups[listed])


def _convolved_pairs(vertex: int, vertices: Ints, in_group: Mask, convolve: _Flow) -> Edges:
    """A vertex's edges within its group, halved because each pair is met from both its ends."""
    received = convolve((vertices == vertex).astype(float))
    weights = sums(vertices[in_group], received[in_group])
    others = weights.nonzero()[0]
    return Edges(np.full(len(others), vertex), others, weights[others] / 2)


def _listed_pairs(positions: Ints, vertices: Ints, groups: Ints) -> Iterator[Edges]:
    by_group = groups.argsort(kind="stable")
    positions, vertices = positions[by_group], vertices[by_group]
    for earlier, later in pairs(followers(groups[by_group])):
        yield Edges(vertices[earlier], vertices[later], 1 / (positions[later] - positions[earlier]))
