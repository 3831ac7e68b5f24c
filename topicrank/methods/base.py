"""What a method takes and what it gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from topicrank.arrays import Floats, Ints, descending
from topicrank.columns import IntColumn
from topicrank.graph.pagerank import Graph
from topicrank.profiles.background import BackgroundData
from topicrank.schema import Input
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases

DECIMALS = 8
"""Scores are rounded before sorting, or floating-point noise would decide ties."""

Damping = Annotated[float, Field(ge=0, le=0.99, description="PageRank's damping factor, λ.")]
Window = Annotated[
    int, Field(ge=2, le=100, description="Two words co-occur if they fit in this many tokens.")
]


class Options(Input):
    def sweep(self) -> tuple[str, list[float]] | None:
        """The option that draws a precision-recall curve, and its values. Otherwise N does."""
        return None


@dataclass(frozen=True, slots=True)
class RankedGraph:
    """The graph behind a ranking, and the spans of tokens at which its vertices occur."""

    graph: Graph
    scores: Floats
    """By vertex."""
    vertices: Ints
    """By span: the vertex that occurs there."""
    firsts: Ints | IntColumn
    """By span: its first token."""
    lengths: IntColumn | None = None
    """By span. None when each is one word."""


@dataclass(frozen=True, slots=True)
class Ranking:
    phrases: Phrases
    """All that the method considered."""
    order: Ints
    """The numbers of the chosen phrases, best first."""
    scores: Floats
    """In the same order."""
    topics: Ints | None = None
    """Each phrase's topic, if a chosen phrase stands for its whole topic."""
    graph: RankedGraph | None = None

    @classmethod
    def of(
        cls,
        phrases: Phrases,
        scores: Floats,
        chosen: Ints | None = None,
        topics: Ints | None = None,
        graph: RankedGraph | None = None,
    ) -> "Ranking":
        """Order all phrases by their scores, or only the `chosen` ones, which must rise.

        `scores` is indexed by phrase. Of equal scores, the phrase that occurs first wins.
        """
        scores = (scores if chosen is None else scores[chosen]).round(DECIMALS)
        order = descending(scores)
        return cls(
            phrases, order if chosen is None else chosen[order], scores[order], topics, graph
        )


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A concept of a vocabulary. Unlike a ranked phrase, it need not be in the text."""

    id: str
    label: str
    score: float
    spans: list[tuple[int, int]]
    """Where it occurs in the cleaned text."""


@dataclass(frozen=True)
class Method:
    """A way to rank phrases or concepts, with its options and what else it `needs`."""

    name: str
    summary: str
    options: type[Options]
    rank: Callable[[Analysis, Any, BackgroundData], Ranking | Iterator[Suggestion]]
    needs: Literal["nothing", "frequencies", "neighbours", "ranker", "vocabulary"] = "nothing"
    has_graph: bool = True
    has_probabilities: bool = False
    """Whether its scores are. Then its options have `min_score`, and it takes `n: "auto"`."""
    slowness: int = 1
    """About how many times as long as TopicRank it takes, so that work can be shared fairly."""
