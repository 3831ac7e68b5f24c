"""Cluster candidates into topics by the stems that they share (Bougouin et al. 2013, section 3.1).

This is exact agglomerative clustering without the full distance matrix. Only candidates with a
stem in common are similar at all, and these linkages are reducible, so every two mutual nearest
neighbours can merge in the same round.
"""

from typing import Literal

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, followers, pairs, run_starts
from topicrank.errors import TooLarge
from topicrank.graph.cooccurrence import merge_edges

Linkage = Literal["average", "single", "complete"]

MOST_PAIRS = 16_000_000
"""Pairs of candidates with a stem in common. Time and memory grow with this count."""

# Similarities are whole multiples of 1 / lcm(1..16), so sums are exact and ties are real.
_UNIT = 720_720
_TIE_BITS = 21


def similar_pairs(owners: Ints, stems: Hashes, size: int) -> tuple[Ints, Ints, Floats]:
    """Each two candidates with a stem in common, lower first, and their Jaccard index in units.

    `owners` rise, and say which candidate holds each of the `stems`.
    """
    order = stems.argsort(kind="stable")
    stems, owners = stems[order], owners[order]
    distinct = run_starts(stems + owners.view(np.uint64))
    stems, owners = stems[distinct], owners[distinct]
    counts = followers(stems)
    if (total := int(counts.sum())) > MOST_PAIRS:
        raise TooLarge(
            f"{total:,} pairs of candidate phrases share a word, and topic clustering stops at"
            f" {MOST_PAIRS:,}. Split the document, or use tfidf, singlerank or positionrank."
        )
    cells = np.concatenate([owners[:0], *(owners[a] * size + owners[b] for a, b in pairs(counts))])
    cells.sort()
    firsts = run_starts(cells)
    shared = np.append(firsts[1:], len(cells))[: len(firsts)] - firsts
    left, right = np.divmod(cells[firsts], size)
    sizes = np.bincount(owners)
    return left, right, np.rint(shared * _UNIT / (sizes[left] + sizes[right] - shared))


def cluster(
    similar: tuple[Ints, Ints, Floats], size: int, threshold: float, linkage: Linkage
) -> Ints:
    """Each candidate's topic. Topics are numbered in the order of their first candidates.

    Of two equally similar pairs, the one whose clusters' first candidates have the lower XOR
    merges first. Unlike "lowest first", this rule lets many equal pairs merge in each round.
    """
    left, right, weights = similar
    floor = int(round(threshold * _UNIT, 6) * 2**20) << _TIE_BITS
    parents, members = np.arange(size), np.ones(size)
    combine = {"average": np.add, "single": np.maximum, "complete": np.minimum}[linkage]
    while len(left):
        linked = weights / (members[left] * members[right]) if linkage == "average" else weights
        keys = (linked * 2**20).astype(np.int64)
        keys <<= _TIE_BITS
        keys += (2**_TIE_BITS - 1) - (left ^ right)
        best = np.zeros(size, dtype=np.int64)
        np.maximum.at(best, left, keys)
        np.maximum.at(best, right, keys)
        # A cluster whose nearest neighbour is too far will never merge.
        best[best < floor] = -1
        best_left, best_right = best[left], best[right]
        mutual = (keys == best_left) & (keys == best_right)
        keep, absorbed = left[mutual], right[mutual]
        parents[absorbed] = keep
        members[keep] += members[absorbed]
        alive = ((best_left | best_right) >= 0) > mutual
        del keys, linked, best_left, best_right
        left, right, weights = parents[left[alive]], parents[right[alive]], weights[alive]
        if not len(left):
            break
        left, right = np.minimum(left, right), np.maximum(left, right)
        if linkage == "complete":
            left, right, weights = _fully_linked(left, right, weights, size, keep)
        left, right, weights = merge_edges(left, right, weights, size, combine)
    while ((roots := parents[parents]) != parents).any():
        parents = roots
    topics: Ints = ((parents == np.arange(size)).cumsum() - 1)[parents]
    return topics


def _fully_linked(
    left: Ints, right: Ints, weights: Floats, size: int, merged: Ints
) -> tuple[Ints, Ints, Floats]:
    """Under complete linkage, drop two clusters' edges if any two of their parts had none."""
    parts = np.ones(size, dtype=np.intp)
    parts[merged] = 2
    _, edge, counts = np.unique(left * size + right, return_inverse=True, return_counts=True)
    whole = counts[edge] == parts[left] * parts[right]
    return left[whole], right[whole], weights[whole]
