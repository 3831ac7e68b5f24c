"""TopicRank (Bougouin, Boudin and Daille, IJCNLP 2013)."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Ints, best_of_each, sums
from topicrank.graph.distance import distance_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.graph.similarity import similarities
from topicrank.graph.topics import Linkage, Topics, cluster
from topicrank.methods.base import Damping, Options, RankedGraph, Ranking
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis

Selection = Literal["first", "frequent", "centroid"]


class ClusteringOptions(Options):
    threshold: float = Field(
        0.25,
        ge=0.01,
        le=1,
        description="Clusters merge while the overlap of their stems is at least this (section"
        " 3.1).",
    )
    linkage: Linkage = Field(
        "average",
        description="How the overlap of two clusters follows from that of their candidates.",
    )
    damping: Damping = 0.85


class TopicRankOptions(ClusteringOptions):
    selection: Selection = Field(
        "first",
        description="Whether a topic is named by its first, commonest or most central candidate"
        " (section 3.3).",
    )


def topicrank(analysis: Analysis, options: TopicRankOptions, background: BackgroundData) -> Ranking:
    """Cluster candidates into topics, rank the topics, and give one candidate for each.

    The options, in the paper's terms:

    - `threshold` is the overlap of stems that makes candidates similar, 25% (section 3.1).
    - `linkage` is the clustering strategy. The paper takes the average (section 3.1).
    - `damping` is λ in the ranking (section 3.2, equation 3).
    - `selection` is the strategy that picks a topic's keyphrase (section 3.3).
    """
    return rank_topics(analysis, options, distance_graph)


def find_topics(analysis: Analysis, options: ClusteringOptions) -> Topics:
    similar = similarities(analysis.tokens, analysis.candidates)
    return cluster(similar, options.threshold, options.linkage)


def rank_topics(
    analysis: Analysis, options: TopicRankOptions, connect: Callable[[Ints, Ints, int], Graph]
) -> Ranking:
    """Rank the topics in the graph that `connect` builds, and select a candidate from each."""
    candidates, topics = analysis.candidates, find_topics(analysis, options)
    vertices = topics.of_candidate[np.asarray(candidates.numbers)]  # By occurrence.
    graph = connect(np.asarray(candidates.firsts), vertices, len(topics.first_candidates))
    scores = pagerank(graph, options.damping)
    return Ranking.of(
        candidates,
        scores[topics.of_candidate],
        _select(analysis, topics, options.selection),
        topics.of_candidate,
        RankedGraph(graph, scores, vertices, candidates.firsts, candidates.lengths),
    )


def _select(analysis: Analysis, topics: Topics, selection: Selection) -> Ints:
    """One candidate from each topic, in rising order."""
    if selection == "first":
        return topics.first_candidates
    if selection == "frequent":
        return best_of_each(topics.of_candidate, np.asarray(analysis.candidates.frequencies))
    return best_of_each(topics.of_candidate, _centrality(analysis, topics))


def _centrality(analysis: Analysis, topics: Topics) -> Floats:
    """By candidate: the sum of its similarities to the others of its topic."""
    topic = topics.of_candidate
    starts, others, weights = map(np.asarray, similarities(analysis.tokens, analysis.candidates))
    owners = np.arange(len(topic)).repeat(np.diff(starts))
    is_inside = topic[owners] == topic[others[: len(owners)]]
    return sums(owners, weights[: len(owners)] * is_inside, len(topic))
