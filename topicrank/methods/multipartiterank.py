"""MultipartiteRank (Boudin, NAACL 2018)."""

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, sums
from topicrank.graph.distance import distance_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.methods.base import RankedGraph, Ranking
from topicrank.methods.topicrank import ClusteringOptions, find_topics, first_candidates
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis


class MultipartiteRankOptions(ClusteringOptions):
    alpha: float = Field(1.1, ge=0, le=100)
    """How strongly each topic's first candidate is promoted."""


def multipartiterank(
    analysis: Analysis, options: MultipartiteRankOptions, background: BackgroundData
) -> Ranking:
    """Rank candidates, joined only across topics, in favour of each topic's first.

    The edge from v to a topic's first candidate, at position p, gains α e^(1/p) times the
    weight between v and the topic's other candidates.
    """
    candidates, topics = analysis.candidates, find_topics(analysis, options)
    topic, leaders = topics.of_candidate, first_candidates(topics)
    plain = distance_graph(candidates.firsts, candidates.numbers, len(candidates), topic)
    positions = candidates.firsts[candidates.first_occurrences[leaders]] + 1
    passed_on = (options.alpha * np.exp(1 / positions))[topic]
    passed_on[leaders] = 0

    def inflow(sent: Floats) -> Floats:
        received = plain.inflow(sent)
        received[leaders] += sums(topic, received * passed_on)
        return received

    graph = Graph(inflow, plain.inflow(1 + passed_on)) if len(candidates) else plain
    scores = pagerank(graph, options.damping)
    spans = candidates.numbers, candidates.firsts, candidates.lengths
    return Ranking.of(candidates, scores, graph=RankedGraph(graph, scores, *spans, directed=True))
