"""TopicRank (Bougouin, Boudin and Daille, IJCNLP 2013)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Ints, run_starts, sums
from topicrank.graph.distance import distance_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.graph.topics import Linkage, cluster, similar_pairs
from topicrank.methods.base import Damping, Options, RankedGraph, Ranking
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis

Selection = Literal["first", "frequent", "centroid"]


class ClusteringOptions(Options):
    threshold: float = Field(0.25, ge=0.01, le=1)
    """Clusters merge while the overlap of their stems is at least this (section 3.1)."""
    linkage: Linkage = "average"
    """How the overlap of two clusters follows from that of their candidates."""
    damping: Damping = 0.85


class TopicRankOptions(ClusteringOptions):
    selection: Selection = "first"
    """Whether a topic is named by its first, commonest or most central candidate (section 3.3)."""


@dataclass(frozen=True, slots=True)
class Topics:
    of_candidate: Ints
    count: int
    similar: tuple[Ints, Ints, Floats]


def find_topics(analysis: Analysis, options: ClusteringOptions) -> Topics:
    size = len(analysis.candidates)
    owners, tokens = analysis.candidates.members
    similar = similar_pairs(owners, analysis.tokens.stems[tokens], size)
    topics = cluster(similar, size, options.threshold, options.linkage)
    return Topics(topics, int(topics.max(initial=-1)) + 1, similar)


def rank_topics(
    analysis: Analysis, options: TopicRankOptions, connect: Callable[[Ints, Ints, int], Graph]
) -> Ranking:
    """Rank the topics in the graph that `connect` builds, and select a candidate from each."""
    candidates, topics = analysis.candidates, find_topics(analysis, options)
    vertices = topics.of_candidate[candidates.numbers]
    graph = connect(candidates.firsts, vertices, topics.count)
    scores = pagerank(graph, options.damping)
    return Ranking.of(
        candidates,
        scores[topics.of_candidate],
        _select(analysis, topics, options.selection),
        topics.of_candidate,
        RankedGraph(graph, scores, vertices, candidates.firsts, candidates.lengths),
    )


def first_candidates(topics: Topics) -> Ints:
    return run_starts(np.maximum.accumulate(topics.of_candidate))


def _select(analysis: Analysis, topics: Topics, selection: Selection) -> Ints:
    if selection == "first":
        return first_candidates(topics)
    topic = topics.of_candidate
    merit: Ints | Floats = analysis.candidates.frequencies
    if selection == "centroid":
        left, right, similarity = topics.similar
        inside = similarity * (topic[left] == topic[right])
        merit = sums(np.append(left, right), np.append(inside, inside), len(topic))
    order = np.lexsort((-merit, topic))
    return np.sort(order[run_starts(topic[order])])


def topicrank(analysis: Analysis, options: TopicRankOptions, background: BackgroundData) -> Ranking:
    return rank_topics(analysis, options, distance_graph)
