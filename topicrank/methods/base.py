"""What a method takes and what it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from topicrank.arrays import Floats, Ints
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
    vertices: Ints
    firsts: Ints
    lengths: Ints | None = None
    """None when each span is one word."""
    directed: bool = False


@dataclass(frozen=True, slots=True)
class Ranking:
    phrases: Phrases
    order: Ints
    """The chosen phrases, best first."""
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
        """Order all phrases by their scores, or only the `chosen` ones, which must rise."""
        scores = (scores if chosen is None else scores[chosen]).round(DECIMALS)
        order = (-scores).argsort(kind="stable")
        return cls(
            phrases, order if chosen is None else chosen[order], scores[order], topics, graph
        )


@dataclass(frozen=True)
class Method:
    name: str
    summary: str
    options: type[Options]
    rank: Callable[[Analysis, Any, BackgroundData], Ranking]
    needs: Literal["nothing", "frequencies", "neighbours", "ranker"] = "nothing"
    has_graph: bool = True
