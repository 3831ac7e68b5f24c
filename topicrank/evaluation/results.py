"""What an evaluation gives. Scores run from 0 to 1. docs/evaluation.md defines each."""

from dataclasses import dataclass
from typing import Literal

from topicrank.documents.source import DocumentError, DocumentId
from topicrank.schema import Omittable


@dataclass(slots=True)
class Scores:
    """Precision, recall and their harmonic mean."""

    precision: float
    recall: float
    f1: float


@dataclass(slots=True)
class Averages:
    """The means of the documents' scores (macro), and the scores of their summed counts (micro)."""

    macro: Scores
    micro: Scores


@dataclass(slots=True)
class PhraseCount:
    """A phrase, and in how many documents it was an error."""

    text: str
    documents: int


@dataclass(slots=True)
class DocumentDetail:
    """How a method fared on one document."""

    id: DocumentId
    f1: float
    hits: list[str]
    false_positives: list[str]
    misses: list[str]


@dataclass(slots=True)
class Result:
    """How a method fared at one N."""

    method: str
    label: str
    n: int | Literal["all"]
    macro: Scores
    micro: Scores
    map: float
    ndcg: float
    f1_interval: list[float]
    upper_bound: Omittable[Averages] = None
    documents: Omittable[list[DocumentDetail]] = None
    common_false_positives: Omittable[list[PhraseCount]] = None
    common_false_negatives: Omittable[list[PhraseCount]] = None


@dataclass(slots=True)
class Comparison:
    """A two-sided paired t-test on the documents' F1. A null means that it cannot be tested."""

    first: str
    second: str
    n: int | Literal["all"]
    difference: float
    t: float | None
    p_value: float | None


@dataclass(slots=True)
class Point:
    """The scores at one value of a curve's parameter."""

    value: int | float
    macro: Scores
    micro: Scores


@dataclass(slots=True)
class Curve:
    """A method's scores as N, or one of its options, varies."""

    label: str
    parameter: str
    points: list[Point]
    best: Point
    best_micro: Point


@dataclass(slots=True)
class Statistics:
    """What the corpus is like."""

    documents: int
    documents_without_references: int
    tokens_per_document: float
    candidate_words_per_document: float
    candidates_per_document: float
    tokens_per_candidate: float
    references: int
    references_per_document: float
    words_per_reference: float
    reference_lengths: list[float]
    absent_references: float


@dataclass(slots=True)
class Evaluation:
    """A result for each method and N, and a comparison of each two methods."""

    results: list[Result]
    comparisons: list[Comparison]
    statistics: Statistics
    profile_version: Omittable[str] = None
    curves: Omittable[list[Curve]] = None
    errors: Omittable[list[DocumentError]] = None
