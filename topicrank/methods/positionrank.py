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
    """The graph of the candidate words, and each word's score."""
    words = analysis.words
    graph = undirected_graph(
        cooccurrences(words.positions, words.numbers, options.window), len(words)
    )
    restart = sums(words.numbers, 1 / (words.positions + 1))
    return graph, pagerank(graph, options.damping, restart)


def positionrank(
    analysis: Analysis, options: PositionRankOptions, background: BackgroundData
) -> Ranking:
    """SingleRank, with a walk that restarts at each word in proportion to its sum of 1 / position.

    A word at tokens 2 and 10, counted from 1, has 1/2 + 1/10. `window` and `damping` are
    SingleRank's.
    """
    return rank_by_words(analysis, *score_words(analysis, options))
