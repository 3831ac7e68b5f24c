"""ExpandRank (Wan and Xiao, 2008), as in Hasan and Ng's section 3.2.4."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from pydantic import Field

from topicrank.arrays import Ints, number_by_appearance
from topicrank.graph.cooccurrence import cooccurrences, undirected_graph
from topicrank.graph.pagerank import pagerank
from topicrank.methods.base import Damping, Options, Ranking, Window
from topicrank.methods.singlerank import rank_by_words
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.collection import passage_of
from topicrank.profiles.neighbours import Passage
from topicrank.text.analysis import Analysis


class ExpandRankOptions(Options):
    neighbours: int = Field(
        5,
        ge=1,
        le=50,
        description="How many of the collection's nearest documents add their co-occurrences: k.",
    )
    window: Window = 10
    damping: Damping = 0.85


def expandrank(
    analysis: Analysis, options: ExpandRankOptions, background: BackgroundData
) -> Ranking:
    """SingleRank on the document and its neighbours, each weighted by its similarity to it.

    The options, in Hasan and Ng's terms:

    - `neighbours` is k, the number of nearest documents by cosine.
    - `window` is W, and `damping` is d, as in SingleRank.
    """
    own, collection = passage_of(analysis), background.collection
    assert collection.neighbours is not None
    nearest = collection.neighbours.nearest(own, collection.words, options.neighbours)
    # The document comes first, so its words keep the numbers that they have in the analysis.
    similarities, passages = zip((1.0, own), *nearest, strict=True)
    numbered, size = _number_words(passages)
    edges = chain.from_iterable(
        cooccurrences(passage.positions, vertices, options.window, similarity)
        for passage, vertices, similarity in zip(passages, numbered, similarities, strict=True)
    )
    graph = undirected_graph(edges, size)
    return rank_by_words(analysis, graph, pagerank(graph, options.damping))


def _number_words(passages: Sequence[Passage]) -> tuple[list[Ints], int]:
    """Each passage's words as numbers that all passages share, and how many numbers there are."""
    stems = [passage.stems for passage in passages]
    numbers, distinct = number_by_appearance(np.concatenate(stems))
    cuts = np.cumsum(list(map(len, stems[:-1])), dtype=int)
    return np.split(numbers, cuts), len(distinct)
