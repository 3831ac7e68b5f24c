"""ExpandRank (Wan and Xiao, 2008), as in Hasan and Ng's section 3.2.4."""

import numpy as np
from pydantic import Field

from topicrank.arrays import number_by_appearance
from topicrank.graph.cooccurrence import cooccurrences, undirected_graph
from topicrank.graph.pagerank import pagerank
from topicrank.methods.base import Damping, Options, Ranking, Window
from topicrank.methods.singlerank import rank_by_words
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.collection import passage_of
from topicrank.text.analysis import Analysis


class ExpandRankOptions(Options):
    neighbours: int = Field(5, ge=1, le=50)
    """How many of the collection's nearest documents add their co-occurrences: k."""
    window: Window = 10
    damping: Damping = 0.85


def expandrank(
    analysis: Analysis, options: ExpandRankOptions, background: BackgroundData
) -> Ranking:
    """SingleRank on the document and its neighbours, each weighted by its similarity to it."""
    own, collection = passage_of(analysis), background.collection
    assert collection.neighbours is not None
    passages = [
        (1.0, own),
        *collection.neighbours.nearest(own, collection.words, options.neighbours),
    ]
    # The document comes first, so its words keep the numbers that they have in the analysis.
    numbers, leaders = number_by_appearance(np.concatenate([p.stems for _, p in passages]))
    parts = np.split(numbers, np.cumsum([len(p.stems) for _, p in passages[:-1]], dtype=int))
    edges = (
        (left, right, np.full(len(left), similarity))
        for (similarity, passage), vertices in zip(passages, parts, strict=True)
        for left, right, _ in cooccurrences(passage.positions, vertices, options.window)
    )
    graph = undirected_graph(edges, len(leaders))
    return rank_by_words(analysis, graph, pagerank(graph, options.damping))
