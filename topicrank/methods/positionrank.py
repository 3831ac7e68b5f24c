"""PositionRank (Florescu and Caragea, ACL 2017)."""

from topicrank.arrays import Floats, sums
from topicrank.graph.cooccurrence import cooccurrences, undirected_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.methods.base import Damping, Options, Ranking, Window
from topicrank.methods.singlerank import rank_by_words
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis


class PositionRankOptions(Options):
    window: Window = 10
    damping: Damping = 0.85


def score_words(analysis: Analysis, options: PositionRankOptions) -> tuple[Graph, Floats]:
    """SingleRank's walk, restarting at each word in proportion to the sum of 1 / position."""
    words = analysis.words
    graph = undirected_graph(
        cooccurrences(words.positions, words.numbers, options.window), len(words)
    )
    return graph, pagerank(graph, options.damping, sums(words.numbers, 1 / (words.positions + 1)))


def positionrank(
    analysis: Analysis, options: PositionRankOptions, background: BackgroundData
) -> Ranking:
    return rank_by_words(analysis, *score_words(analysis, options))
