"""Cluster candidates into topics by the stems that they share (Bougouin et al. 2013, section 3.1).

Agglomerative clustering starts with a cluster for each candidate, and merges the two most similar
until none are similar enough. Two shortcuts give the same result without a full matrix:

- Only candidates with a stem in common are similar at all, so similarities are a list of edges.
- Under these linkages, a merged cluster is never nearer to a third than the nearer of its parts
  was. So all clusters that are each other's nearest can merge at once, in one round.

Take "ion exchange", "model", "ion exchange resin" and "mathematical model", with a number for each
stem. The first and third share two stems of three, and the other two share one of two:

>>> owners = np.array([0, 0, 1, 2, 2, 2, 3, 3])
>>> stems = np.array([10, 20, 30, 10, 20, 40, 50, 30], np.uint64)
>>> similar = similar_pairs(owners, stems, size=4)
>>> similar.left, similar.right, (similar.weights / UNIT).round(2)
(array([0, 1]), array([2, 3]), array([0.67, 0.5 ]))
>>> cluster(similar, size=4, threshold=0.25, linkage="average")
array([0, 1, 0, 1])
>>> cluster(similar, size=4, threshold=0.6, linkage="average")
array([0, 1, 0, 2])
"""

from typing import Literal

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, Mask, followers, pairs, run_starts
from topicrank.errors import TooLarge
from topicrank.graph.edges import Edges

Linkage = Literal["average", "single", "complete"]
"""Two clusters are as similar as their candidates' average, most similar or least similar pair."""

MOST_PAIRS = 16_000_000
"""Pairs of candidates with a stem in common. Time and memory grow with this count."""

UNIT = 720_720
"""The weight of a similarity of 1. Every number up to 16 divides it, so that weights are whole,
sums are exact and ties are real."""

# An edge's priority is one integer: its similarity in fixed point, and then bits that break ties.
_FRACTION_BITS = 20
_TIE_BITS = 21

_MANY_EDGES = 10_000
"""From this many, it pays to set aside the edges that a round's merges do not move."""

# How two edges become one when their clusters merge. An average is kept as a sum.
_COMBINE: dict[Linkage, np.ufunc] = {
    "average": np.add,
    "single": np.maximum,
    "complete": np.minimum,
}


def similar_pairs(owners: Ints, stems: Hashes, size: int) -> Edges:
    """Each two of `size` candidates with a stem in common, lower first, and their similarity.

    That is the Jaccard index: the stems that both hold, over those that either holds, times `UNIT`.
    `owners` rise, and say which candidate holds each of the `stems`.
    """
    owners, stems = _sorted_by_stem(owners, stems)
    left, right, shared = _count_shared_stems(owners, stems, size)
    held = np.bincount(owners)  # By candidate.
    return Edges(left, right, np.rint(shared * UNIT / (held[left] + held[right] - shared)))


def _sorted_by_stem(owners: Ints, stems: Hashes) -> tuple[Ints, Hashes]:
    """Bring each stem's owners together. A candidate that repeats a stem holds it once."""
    order = stems.argsort(kind="stable")
    owners, stems = owners[order], stems[order]
    # Stems are 64-bit hashes, so this sum changes wherever the stem or the owner does.
    distinct = run_starts(stems + owners.view(np.uint64))
    return owners[distinct], stems[distinct]


def _count_shared_stems(owners: Ints, stems: Hashes, size: int) -> tuple[Ints, Ints, Ints]:
    """Pair the owners of each stem. Returns both candidates of each pair, and how often it came."""
    later_owners = followers(stems)
    if (total := int(later_owners.sum())) > MOST_PAIRS:
        raise TooLarge(
            f"{total:,} pairs of candidate phrases share a word, and topic clustering stops at"
            f" {MOST_PAIRS:,}. Split the document, or use tfidf, singlerank or positionrank."
        )
    # A pair is one number, its place in a flattened matrix, so that sorting gathers its repeats.
    batches = (owners[a] * size + owners[b] for a, b in pairs(later_owners))
    cells = np.concatenate([np.empty(0, owners.dtype), *batches])
    cells.sort()
    firsts = run_starts(cells)
    left, right = np.divmod(cells[firsts], size)
    return left, right, np.concatenate((firsts[1:], [len(cells)])) - firsts


def cluster(similar: Edges, size: int, threshold: float, linkage: Linkage) -> Ints:
    """Each candidate's topic. Topics are numbered in the order of their first candidates."""
    # A cluster goes by the number of its first candidate, which indexes these two arrays.
    merged_into, members = np.arange(size), np.ones(size)
    lowest_priority = int(round(threshold * UNIT, 6) * 2**_FRACTION_BITS) << _TIE_BITS
    edges = similar
    while len(edges.left):
        merges, waits = _choose_merges(
            edges, _priorities(edges, members, linkage), lowest_priority, size
        )
        grown, absorbed = edges.left[merges], edges.right[merges]
        merged_into[absorbed] = grown
        members[grown] += members[absorbed]
        if len(waits) < _MANY_EDGES:
            edges = _moved(edges.where(waits), merged_into, grown, linkage)
        else:
            has_merged = np.zeros(size, dtype=bool)  # By cluster.
            has_merged[grown] = has_merged[absorbed] = True
            moves = has_merged[edges.left] | has_merged[edges.right]
            moved = _moved(edges.where(waits & moves), merged_into, grown, linkage)
            edges = Edges.join((edges.where(waits & ~moves), moved))
    return _number_topics(merged_into)


def _priorities(edges: Edges, members: Floats, linkage: Linkage) -> Ints:
    """By edge: an integer that is higher for the pair of clusters that should merge sooner.

    Of two equally similar pairs, the one whose clusters' numbers have the lower XOR merges first.
    Unlike "lowest first", this rule lets many equal pairs merge in each round.
    """
    left, right, similarities = edges
    if linkage == "average":
        similarities = similarities / (members[left] * members[right])
    priorities: Ints = (similarities * 2**_FRACTION_BITS).astype(np.int64)
    priorities <<= _TIE_BITS
    priorities += (2**_TIE_BITS - 1) - (left ^ right)
    return priorities


def _choose_merges(edges: Edges, priorities: Ints, lowest: int, size: int) -> tuple[Mask, Mask]:
    """By edge: whether its clusters merge in this round, and whether it waits for a later one.

    They merge if the edge is the best of both. A cluster whose best edge is below the threshold
    will never merge, so its edges do neither.
    """
    best = np.full(size, lowest)  # By cluster. No edge's priority is exactly this.
    np.maximum.at(best, edges.left, priorities)
    np.maximum.at(best, edges.right, priorities)
    best_left, best_right = best[edges.left], best[edges.right]
    merges = priorities == np.maximum(best_left, best_right)
    both_can_merge = np.minimum(best_left, best_right) > lowest
    return merges, both_can_merge ^ merges


def _moved(edges: Edges, merged_into: Ints, grown: Ints, linkage: Linkage) -> Edges:
    """Move the ends of edges to the clusters that absorbed them, and combine those that meet.

    The lower end stays on the left.
    """
    if not len(edges.left):
        return edges
    left, right, size = merged_into[edges.left], merged_into[edges.right], len(merged_into)
    edges = Edges(np.minimum(left, right), np.maximum(left, right), edges.weights)
    if linkage == "complete":
        edges = _fully_linked(edges, grown, size)
    return edges.merged(size, _COMBINE[linkage])


def _fully_linked(edges: Edges, grown: Ints, size: int) -> Edges:
    """Drop two clusters' edges if any two of their parts had none: their least similarity is 0."""
    parts = np.ones(size, dtype=np.intp)  # By cluster: how many it was before this round.
    parts[grown] = 2
    cells = edges.left * size + edges.right
    _, pair_of_edge, edges_of_pair = np.unique(cells, return_inverse=True, return_counts=True)
    return edges.where(edges_of_pair[pair_of_edge] == parts[edges.left] * parts[edges.right])


def _number_topics(merged_into: Ints) -> Ints:
    """Follow each candidate's chain of merges to its end, and number those ends from 0."""
    while ((further := merged_into[merged_into]) != merged_into).any():
        merged_into = further
    is_end = merged_into == np.arange(len(merged_into))
    topics: Ints = (is_end.cumsum() - 1)[merged_into]
    return topics
