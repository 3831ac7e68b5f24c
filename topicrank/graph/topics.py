# cython: boundscheck=True
"""Cluster candidates into topics by the stems that they share (Bougouin et al. 2013, section 3.1).

Agglomerative clustering starts with a cluster for each candidate, and merges the two most similar
until none are similar enough. Under these linkages, a merged cluster is never nearer to a third
than the nearer of its parts was. So two clusters that are each other's nearest can merge at once,
and the result is the same. Such a pair lies at the end of any chain of nearest neighbours.
"""

from typing import Literal, NamedTuple

import numpy as np

from topicrank import columns
from topicrank.arrays import Ints
from topicrank.columns import FlagColumn, FloatColumn, IntColumn
from topicrank.graph.similarity import UNIT, Similarities

Linkage = Literal["average", "single", "complete"]
"""Two clusters are as similar as their candidates' average, most similar or least similar pair."""


class Topics(NamedTuple):
    """They are numbered in the order of their first candidates."""

    of_candidate: Ints
    first_candidates: Ints


def cluster(similar: Similarities, threshold: float, linkage: Linkage) -> Topics:
    """The rows of `similar` are used up."""
    clusters = _Clusters(similar, round(threshold * UNIT, 6), linkage == "complete")
    if linkage == "single":
        clusters.merge_all_similar()
    else:
        clusters.merge_along_chains()
    topics, firsts = columns.ints(clusters.size), columns.ints(clusters.size)
    count: int = 0
    for candidate in range(clusters.size):
        first = clusters.cluster_of(candidate)
        if first == candidate:
            topics[first], firsts[count] = count, first
            count += 1
        topics[candidate] = topics[first]
    return Topics(np.asarray(topics), np.asarray(firsts)[:count])


class _Clusters:
    """A cluster goes by the number of its first candidate. Its edges are in its members' rows."""

    size: int
    threshold: float
    is_complete: bool
    # By edge.
    others: IntColumn
    weights: FloatColumn
    """The sum of the similarities that it stands for or, under complete linkage, the least."""
    extra_pairs: IntColumn
    """Under complete linkage, how many more than one those are."""
    # By candidate.
    starts: IntColumn
    stops: IntColumn
    merged_into: IntColumn
    next_member: IntColumn
    """A cluster's members form a ring."""
    # By cluster.
    members: IntColumn
    is_finished: FlagColumn
    """Whether nothing is similar enough to it, as then nothing will ever be."""
    # One cluster's edges while they are added up: its neighbours, and by cluster their totals.
    neighbours: IntColumn
    total_weights: FloatColumn
    total_pairs: IntColumn

    def __init__(self, similar: Similarities, threshold: float, is_complete: bool) -> None:
        self.starts, self.others, self.weights = similar
        self.size = size = len(self.starts) - 1
        self.threshold, self.is_complete = threshold, is_complete
        self.extra_pairs = columns.ints(len(self.others) if is_complete else 0)
        self.stops, self.members = columns.ints(size), columns.ints(size)
        self.merged_into, self.next_member = columns.ints(size), columns.ints(size)
        self.is_finished, self.neighbours = columns.flags(size), columns.ints(size)
        self.total_weights, self.total_pairs = columns.floats(size), columns.ints(size)
        for each in range(self.size):
            self.merged_into[each] = self.next_member[each] = each
            self.stops[each], self.members[each] = self.starts[each + 1], 1

    def cluster_of(self, candidate: int) -> int:
        while self.merged_into[candidate] != candidate:
            candidate_above = self.merged_into[candidate]
            self.merged_into[candidate] = self.merged_into[candidate_above]  # Shorten the way.
            candidate = candidate_above
        return candidate

    def merge_all_similar(self) -> None:
        """Under single linkage one similar pair joins two clusters, in whatever order."""
        for candidate in range(self.size):
            for edge in range(self.starts[candidate], self.stops[candidate]):
                if self.weights[edge] >= self.threshold:
                    self._merge(self.cluster_of(candidate), self.cluster_of(self.others[edge]))

    def merge_along_chains(self) -> None:
        chain = columns.ints(self.size)
        length: int = 0
        for start in range(self.size):
            while length or (self.merged_into[start] == start and not self.is_finished[start]):
                if not length:
                    chain[0], length = start, 1
                last = chain[length - 1]
                nearest = self._nearest(last)
                if nearest < 0:
                    self.is_finished[last] = True
                    length -= 1
                elif length > 1 and nearest == chain[length - 2]:
                    self._merge(last, nearest)
                    length -= 2
                else:
                    chain[length] = nearest
                    length += 1

    def _merge(self, one: int, other: int) -> None:
        if one != other:
            first, second = min(one, other), max(one, other)
            self.merged_into[second] = first
            self.members[first] += self.members[second]
            after_first = self.next_member[first]
            self.next_member[first] = self.next_member[second]
            self.next_member[second] = after_first

    def _nearest(self, own: int) -> int:
        """The most similar cluster, if one is similar enough, or else -1.

        Of two that are equally similar, the one whose number has the lower XOR with its own wins.
        Unlike "lowest first", that rule merges equals in balanced halves.
        """
        nearest: int = -1
        best, row = self.threshold, own
        for place in range(self._add_up_edges(own)):
            other = self.neighbours[place]
            weight, pairs = self.total_weights[other], self.total_pairs[other]
            self.total_pairs[other] = 0
            # Write the sum back, so that the rows stay as short as the list of neighbours.
            while self.stops[row] == self.starts[row + 1]:
                row = self.next_member[row]
            edge = self.stops[row]
            self.others[edge], self.weights[edge], self.stops[row] = other, weight, edge + 1
            all_pairs = self.members[own] * self.members[other]
            if self.is_complete:
                self.extra_pairs[edge] = pairs - 1
                similarity = weight if pairs == all_pairs else 0.0
            else:
                similarity = weight / all_pairs
            if similarity > best or (
                similarity == best and (nearest < 0 or own ^ other < own ^ nearest)
            ):
                nearest, best = other, similarity
        return nearest

    def _add_up_edges(self, own: int) -> int:
        """Empty a cluster's rows into the totals. Says how many neighbours it has."""
        count: int = 0
        row = own
        for _ in range(self.members[own]):
            for edge in range(self.starts[row], self.stops[row]):
                other, weight = self.cluster_of(self.others[edge]), self.weights[edge]
                if other == own or self.is_finished[other]:
                    continue
                if not self.total_pairs[other]:
                    self.neighbours[count], self.total_weights[other] = other, weight
                    count += 1
                elif self.is_complete:
                    self.total_weights[other] = min(self.total_weights[other], weight)
                else:
                    self.total_weights[other] += weight
                self.total_pairs[other] += 1 + (self.extra_pairs[edge] if self.is_complete else 0)
            self.stops[row] = self.starts[row]
            row = self.next_member[row]
        return count
