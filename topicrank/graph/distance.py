"""The complete graph weighted by reciprocal distances (Bougouin et al. 2013, equations 1 and 2).

Its weights are `A K Aᵀ`, where `K[p, q] = 1 / |p - q|` and `A` maps positions to vertices. K is
Toeplitz, so a product with it is a convolution, and a long document's graph is never built.
"""

from collections.abc import Callable, Iterator

import numpy as np

from topicrank.arrays import Floats, Ints, followers, pairs, sums
from topicrank.graph.cooccurrence import merge_edges, symmetric_matrix
from topicrank.graph.pagerank import Graph

DIRECT_LIMIT = 256
"""Occurrences up to which weighing every pair beats convolving."""
PAIRS_PER_POSITION = 4
"""A convolution costs about as much, for each position, as weighing this many pairs."""


def distance_graph(positions: Ints, vertices: Ints, size: int, groups: Ints | None = None) -> Graph:
    """Join all vertices, or with `groups` (one for each vertex) those of different groups.

    `positions` rise strictly, and `vertices` says which vertex occurs at each.
    """
    owners = vertices if groups is None else groups[vertices]
    if len(positions) <= DIRECT_LIMIT:
        places = positions.astype(float)
        gaps = np.abs(places[:, None] - places)
        gaps[owners[:, None] == owners] = np.inf
        cells = (vertices * size)[:, None] + vertices
        weights = sums(cells.ravel(), 1 / gaps.ravel(), size * size)
        return Graph.dense(weights.reshape(size, size))
    if owners.min() == owners.max():
        return Graph(np.zeros_like, np.zeros(size))

    convolve = _convolution(positions)
    loops: Floats = np.zeros(size)
    edges: list[tuple[Ints, Ints, Floats]] = []
    for left, right, weights in _within_groups(positions, vertices, owners, convolve):
        if groups is None:
            np.add.at(loops, left, 2 * weights)
        else:
            edges.append(merge_edges(left, right, weights, size))
    inner = None
    if edges:
        left, right, weights = map(np.concatenate, zip(*edges, strict=True))
        loops = 2 * sums(left, weights * (left == right), size)
        inner = symmetric_matrix([(left, right, weights)], size)

    def inflow(sent: Floats) -> Floats:
        received: Floats = sums(vertices, convolve(sent[vertices]), size) - loops * sent
        return received if inner is None else received - inner @ sent

    return Graph(inflow, inflow(np.ones(size)))


def _convolution(positions: Ints) -> Callable[[Floats], Floats]:
    """A function from a value at each position to the sum of the others over their distances."""
    from scipy import fft  # Slow to import, and short documents never need it.

    places = positions - positions[0]
    span = int(places[-1])
    length = fft.next_fast_len(2 * span + 1, real=True)
    signal = np.zeros(length)
    signal[1 : span + 1] = 1 / np.arange(1, span + 1)
    spectrum = 2 * fft.rfft(signal).real  # That of the kernel, which is this half and its mirror.
    signal[:] = 0

    def convolve(values: Floats) -> Floats:
        signal[places] = values
        product = fft.rfft(signal)
        product *= spectrum
        totals: Floats = fft.irfft(product, length, overwrite_x=True)[places]
        return totals

    return convolve


def _within_groups(
    positions: Ints, vertices: Ints, owners: Ints, convolve: Callable[[Floats], Floats]
) -> Iterator[tuple[Ints, Ints, Floats]]:
    """The weight of the pairs of occurrences that share a group, each pair counted once."""
    occurrences = np.bincount(owners)
    _, leaders = np.unique(vertices, return_index=True)
    convolutions = (
        np.bincount(owners[leaders]) * PAIRS_PER_POSITION * (positions[-1] - positions[0])
    )
    is_crowded = occurrences * (occurrences - 1) // 2 > convolutions
    for leader in leaders[is_crowded[owners[leaders]]]:
        members = owners == owners[leader]
        near = convolve((vertices == vertices[leader]).astype(float))[members]
        weights = sums(vertices[members], near)
        others = weights.nonzero()[0]
        yield np.full(len(others), vertices[leader]), others, weights[others] / 2
    rest = (~is_crowded[owners]).nonzero()[0]
    rest = rest[owners[rest].argsort(kind="stable")]
    positions, vertices = positions[rest], vertices[rest]
    for left, right in pairs(followers(owners[rest])):
        yield vertices[left], vertices[right], 1 / (positions[right] - positions[left])
