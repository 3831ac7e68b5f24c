"""What extraction answers. These are plain dictionaries, which cost nothing to build."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict


class Occurrence(TypedDict):
    """The half-open span [start, end) in the text as sent, or else in the response's `text`."""

    start: int
    end: int


class Keyphrase(TypedDict):
    text: Annotated[str, Field(description="As first written in the document.")]
    score: Annotated[float, Field(description="Compares within one response.")]
    variants: Annotated[
        list[str], Field(description="Other written forms, and other members of its topic.")
    ]
    occurrences: list[Occurrence]


class Extraction(TypedDict):
    language: str
    method: str
    document_hash: Annotated[str, Field(description="SHA-256 of the text or file as sent.")]
    model: Annotated[str, Field(description="The pipeline and its version.")]
    keyphrases: list[Keyphrase]
    text: NotRequired[Annotated[str, Field(description="The text read from markup or a file.")]]


class Node(TypedDict):
    id: int
    label: str
    score: float
    members: list[str]


class Edge(TypedDict):
    source: int
    target: int
    weight: float


class NodeLinkGraph(TypedDict):
    """Read it with `networkx.node_link_graph`."""

    directed: bool
    multigraph: bool
    graph: dict[str, str | int]
    nodes: list[Node]
    edges: list[Edge]
