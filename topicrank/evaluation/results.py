"""What an evaluation answers. Scores run from 0 to 1. docs/evaluation.md defines each."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Scores(TypedDict):
    precision: float
    recall: float
    f1: float


class Averages(TypedDict):
    macro: Scores
    micro: Scores


class PhraseCount(TypedDict):
    text: str
    documents: int


class DocumentDetail(TypedDict):
    id: str | int
    f1: float
    hits: list[str]
    false_positives: list[str]
    misses: list[str]


class Result(Averages):
    method: str
    label: str
    n: int | Literal["all"]
    map: float
    ndcg: float
    f1_interval: list[float]
    upper_bound: NotRequired[Averages]
    documents: NotRequired[list[DocumentDetail]]
    common_false_positives: NotRequired[list[PhraseCount]]
    common_false_negatives: NotRequired[list[PhraseCount]]


class Comparison(TypedDict):
    """A two-sided paired t-test on the documents' F1."""

    first: str
    second: str
    n: int | Literal["all"]
    difference: float
    t: float | None
    p_value: float | None


class Point(Averages):
    value: float


class Curve(TypedDict):
    label: str
    parameter: str
    points: list[Point]
    best: Point
    best_micro: Point


class Statistics(TypedDict):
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


class DocumentError(TypedDict):
    id: str | int
    status: int
    detail: str


class Evaluation(TypedDict):
    results: list[Result]
    comparisons: list[Comparison]
    statistics: Statistics
    curves: NotRequired[list[Curve]]
    errors: NotRequired[list[DocumentError]]
