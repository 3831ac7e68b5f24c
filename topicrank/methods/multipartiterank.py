"""MultipartiteRank (Boudin, NAACL 2018)."""

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Ints, sums
from topicrank.graph.distance import distance_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.methods.base import RankedGraph, Ranking
from topicrank.methods.topicrank import ClusteringOptions, find_topics
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis


class MultipartiteRankOptions(ClusteringOptions):
    alpha: float = Field(
        1.1, ge=0, le=100, description="How strongly each topic's first candidate is promoted."
    )


def multipartiterank(
    analysis: Analysis, options: MultipartiteRankOptions, background: BackgroundData
) -> Ranking:
    """Rank candidates, joined only across topics, in favour of each topic's first.

    The options:

    - `alpha` is the paper's α. The edge from v to a topic's first candidate, at position p counted
      from 1, gains α e^(1/p) times the weight between v and the topic's other candidates.
    - `threshold`, `linkage` and `damping` are TopicRank's.
    """
    candidates, topics = analysis.candidates, find_topics(analysis, options)
    firsts, numbers = np.asarray(candidates.firsts), np.asarray(candidates.numbers)
    graph = distance_graph(firsts, numbers, len(candidates), topics.of_candidate)
    promoted = topics.first_candidates
    positions = candidates.first_tokens()[promoted] + 1
    graph = _promote(graph, topics.of_candidate, promoted, options.alpha * np.exp(1 / positions))
    scores = pagerank(graph, options.damping)
    spans = numbers, firsts, candidates.lengths
    return Ranking.of(candidates, scores, graph=RankedGraph(graph, scores, *spans))


def _promote(graph: Graph, topic_of_candidate: Ints, promoted: Ints, gains: Floats) -> Graph:
    """Let each topic's promoted candidate also receive its gain times what the others receive.

    `promoted` and `gains` are indexed by topic.
    """
    passed_on = gains[topic_of_candidate]
    passed_on[promoted] = 0

    def inflow(sent: Floats) -> Floats:
        received = graph.inflow(sent)
        received[promoted] += sums(topic_of_candidate, received * passed_on)
        return received

    # An edge to a candidate now counts 1 + passed_on times. `graph` is symmetric, so its inflow
    # also sums each vertex's outgoing edges.
    return Graph(inflow, degrees=graph.inflow(1 + passed_on), directed=True)
