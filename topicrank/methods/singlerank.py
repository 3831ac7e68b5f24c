"""SingleRank (Wan and Xiao, 2008), with both papers' ablations of it as options."""

from typing import Literal, Self

import numpy as np
from pydantic import Field, model_validator

from topicrank.arrays import Floats, Ints, descending
from topicrank.graph.cooccurrence import cooccurrences, undirected_graph
from topicrank.graph.distance import distance_graph
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.methods.base import DECIMALS, Damping, Options, RankedGraph, Ranking, Window
from topicrank.methods.topicrank import TopicRankOptions, rank_topics
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases


class SingleRankOptions(Options):
    vertices: Literal["words", "phrases", "topics"] = Field(
        "words", description="What is ranked (Bougouin et al., Table 3)."
    )
    graph: Literal["window", "complete"] = Field(
        "window",
        description="Co-occurrences in a window, or TopicRank's complete graph of reciprocal"
        " distances.",
    )
    window: Window = 10
    weighted: bool = Field(
        True, description="Whether an edge of the window graph weighs its co-occurrences, or 1."
    )
    phrases: Literal["candidates", "top_words"] = Field(
        "candidates",
        description="Score every candidate by its words, or join the best words where they touch.",
    )
    top_share: float = Field(
        0.33,
        gt=0,
        le=1,
        description="With `top_words` phrases, the share of the words that is kept: Hasan and"
        " Ng's T.",
    )
    top_count: int | None = Field(
        None, ge=1, le=1_000_000, description="Keep this many words instead, as Bougouin et al. do."
    )
    damping: Damping = 0.85

    @model_validator(mode="after")
    def _refuse_idle_options(self) -> Self:
        on_window, on_words = self.graph == "window", self.vertices == "words"
        on_top_words = on_words and self.phrases == "top_words"
        conditions = {
            "window": (on_window, "graph is window"),
            "weighted": (on_window, "graph is window"),
            "phrases": (on_words, "vertices is words"),
            "top_count": (on_top_words, "phrases is top_words"),
            "top_share": (
                on_top_words and not self.top_count,
                "phrases is top_words, without top_count",
            ),
        }
        for name, (holds, condition) in conditions.items():
            if not holds and getattr(self, name) != type(self).model_fields[name].default:
                raise ValueError(f"{name} has an effect only when {condition}")
        return self

    def sweep(self) -> tuple[str, list[float]] | None:
        by_share = self.vertices == "words" and self.phrases == "top_words" and not self.top_count
        return ("top_share", [step / 20 for step in range(1, 21)]) if by_share else None

    def connect(self, positions: Ints, vertices: Ints, size: int) -> Graph:
        """The chosen kind of graph, from the position and the vertex of each occurrence."""
        if self.graph == "complete":
            return distance_graph(positions, vertices, size)
        return undirected_graph(
            cooccurrences(positions, vertices, self.window), size, self.weighted
        )


def singlerank(
    analysis: Analysis, options: SingleRankOptions, background: BackgroundData
) -> Ranking:
    """Run PageRank on the words that occur near each other, and sum each candidate's words.

    The options of Hasan and Ng (sections 3.2.2 and 3.2.3), of which the first three are all that
    tells SingleRank from TextRank:

    - `window` is W.
    - `weighted` makes an edge weigh its co-occurrences.
    - `phrases` is the way of forming phrases. With `top_words`, `top_share` is T.
    - `damping` is d.

    Those of Bougouin et al.:

    - `vertices` and `graph` each swap in one part of TopicRank (Table 3).
    - `top_count` is the number of words that their TextRank keeps.
    """
    if options.vertices == "topics":
        return rank_topics(analysis, TopicRankOptions(damping=options.damping), options.connect)
    if options.vertices == "phrases":
        phrases = analysis.candidates
        firsts, numbers = np.asarray(phrases.firsts), np.asarray(phrases.numbers)
        graph = options.connect(firsts, numbers, len(phrases))
        scores = pagerank(graph, options.damping)
        ranked = RankedGraph(graph, scores, numbers, firsts, phrases.lengths)
        return Ranking.of(phrases, scores, graph=ranked)
    words = analysis.words
    graph = options.connect(words.positions, words.numbers, len(words))
    scores = pagerank(graph, options.damping)
    if options.phrases == "candidates":
        return rank_by_words(analysis, graph, scores)
    count = options.top_count or int(np.ceil(round(options.top_share * len(words), 6)))
    return rank_by_words(analysis, graph, scores, _join_top_words(analysis, scores, count))


def _join_top_words(analysis: Analysis, scores: Floats, count: int) -> Phrases:
    """The longest runs of the `count` best words. `scores` is indexed by word."""
    words = analysis.words
    is_top = np.zeros(len(words), dtype=bool)
    is_top[descending(scores.round(DECIMALS))[:count]] = True
    included = analysis.nominal.copy()  # By token.
    included[words.positions] = is_top[words.numbers]
    return analysis.phrases(analysis.runs(included))


def rank_by_words(
    analysis: Analysis, graph: Graph, scores: Floats, phrases: Phrases | None = None
) -> Ranking:
    """Rank phrases, by default the candidates, by the sum of their words' scores in a graph."""
    phrases = analysis.candidates if phrases is None else phrases
    ranked = RankedGraph(graph, scores, analysis.words.numbers, analysis.words.positions)
    return Ranking.of(phrases, analysis.sum_over(phrases, scores), graph=ranked)
