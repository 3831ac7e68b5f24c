"""The second half of an evaluation: merge the documents' counts into results."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np
from pydantic_core import from_json, to_json

from topicrank.arrays import Floats
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.evaluation.measures import Measures
from topicrank.evaluation.requests import EvaluateParameters, MethodSpec
from topicrank.evaluation.results import (
    Comparison,
    Curve,
    DocumentDetail,
    DocumentError,
    Evaluation,
    PhraseCount,
    Point,
    Result,
    Statistics,
)
from topicrank.evaluation.scoring import CURVE_DEPTH, DocumentCounts, SystemCounts
from topicrank.evaluation.significance import bootstrap_intervals, paired_t_test
from topicrank.extraction.toolkit import Toolkit

COMMONEST = 20


def summarise(
    toolkit: Toolkit,
    outcomes: Sequence[tuple[str | int, bytes]],
    parameters: EvaluateParameters,
    errors: Sequence[DocumentError] = (),
) -> bytes:
    """An `Evaluation` as JSON, from each document's id and `DocumentCounts`."""
    documents: list[DocumentCounts] = [from_json(counts) for _, counts in outcomes]
    named = [
        (id_, counts)
        for (id_, _), counts in zip(outcomes, documents, strict=True)
        if counts["references"]
    ]
    specs = {spec.title: spec for spec in parameters.method}
    labels = dict.fromkeys(
        [*specs, *(label for counts in documents for label in counts["systems"])]
    )
    if not labels:
        raise InvalidInput(
            "There is nothing to score. Name a method, or give the documents predictions."
        )
    systems = [_System(label, specs.get(label), named) for label in labels]

    cutoffs = {n: math.inf if n == "all" else n for n in parameters.n}
    f1 = {
        (system, n): system.measures.document_f1(cutoffs[n]) for system in systems for n in cutoffs
    }
    intervals = bootstrap_intervals(np.array(list(f1.values())))
    results: list[Result] = []
    for (system, n), interval in zip(f1, intervals, strict=True):
        averages = system.measures.averages(cutoffs[n])
        result: Result = {
            "method": system.spec.name if system.spec else "predictions",
            "label": system.label,
            "n": n,
            "macro": averages["macro"],
            "micro": averages["micro"],
            "map": system.measures.mean_average_precision(cutoffs[n]),
            "ndcg": system.measures.ndcg(cutoffs[n]),
            "f1_interval": interval.tolist(),
        }
        if system.bound:
            result["upper_bound"] = system.bound.averages(cutoffs[n])
        if parameters.details or parameters.common_errors:
            details = system.details(None if n == "all" else n, f1[system, n])
            if parameters.details:
                result["documents"] = details
            if parameters.common_errors:
                result["common_false_positives"] = _commonest(
                    each["false_positives"] for each in details
                )
                result["common_false_negatives"] = _commonest(each["misses"] for each in details)
        results.append(result)

    comparisons: list[Comparison] = []
    for first, second in combinations(systems, 2):
        for n in cutoffs:
            differences = f1[first, n] - f1[second, n]
            t, p_value = paired_t_test(differences)
            mean = float(differences.sum() / (len(named) or 1))
            comparisons.append(
                {
                    "first": first.label,
                    "second": second.label,
                    "n": n,
                    "difference": mean,
                    "t": t,
                    "p_value": p_value,
                }
            )
    evaluation: Evaluation = {
        "results": results,
        "comparisons": comparisons,
        "statistics": _statistics(documents),
    }
    if parameters.curves:
        evaluation["curves"] = [system.curve() for system in systems]
    if errors:
        evaluation["errors"] = list(errors)
    return to_json(evaluation)


def about_document(id_: str | int, error: TopicRankError) -> TopicRankError:
    return type(error)(f"Document {id_!r}: {error}")


class _System:
    """A method, or a caller's extractor, over the documents that have references."""

    def __init__(
        self, label: str, spec: MethodSpec | None, named: list[tuple[str | int, DocumentCounts]]
    ) -> None:
        self.label, self.spec, self._named = label, spec, named
        for id_, counts in named:
            if label not in counts["systems"]:
                lack = (
                    f"it has no predictions named {label!r}, as others do. Give [] if it"
                    " found none."
                )
                raise about_document(id_, InvalidInput(lack))
        self._counts: list[SystemCounts] = [counts["systems"][label] for _, counts in named]
        self._references = [counts["references"] for _, counts in named]
        self.measures = Measures(list(self._counts), self._references)
        bounds = [counts["bound"] for counts in self._counts if "bound" in counts]
        self.bound = Measures(bounds, self._references) if bounds else None

    def details(self, n: int | None, f1: Floats) -> list[DocumentDetail]:
        details: list[DocumentDetail] = []
        for (id_, document), counts, score in zip(
            self._named, self._counts, f1.tolist(), strict=True
        ):
            phrases = counts["phrases"][:n]
            found = {index for _, index in phrases}
            details.append(
                {
                    "id": id_,
                    "f1": score,
                    "hits": [text for text, index in phrases if index >= 0],
                    "false_positives": [text for text, index in phrases if index < 0],
                    "misses": [
                        text for i, text in enumerate(document["reference_texts"]) if i not in found
                    ],
                }
            )
        return details

    def curve(self) -> Curve:
        points: list[Point]
        if self.spec and (sweep := self.spec.options.sweep()):
            parameter, values = sweep
            steps = (
                Measures([c["sweep"][i] for c in self._counts], self._references)
                for i in range(len(values))
            )
            points = [
                {"value": value, **step.averages(math.inf)}
                for value, step in zip(values, steps, strict=True)
            ]
        else:
            parameter, deepest = "n", min(CURVE_DEPTH, max(self.measures.deepest, 1))
            points = [{"value": n, **self.measures.averages(n)} for n in range(1, deepest + 1)]
        return {
            "label": self.label,
            "parameter": parameter,
            "points": points,
            "best": max(points, key=lambda point: point["macro"]["f1"]),
            "best_micro": max(points, key=lambda point: point["micro"]["f1"]),
        }


def _commonest(documents: Iterable[list[str]]) -> list[PhraseCount]:
    counts = Counter(phrase.lower() for phrases in documents for phrase in phrases)
    return [{"text": text, "documents": count} for text, count in counts.most_common(COMMONEST)]


def _statistics(documents: list[DocumentCounts]) -> Statistics:
    sizes = np.array([counts["sizes"] for counts in documents]).reshape(-1, 5)
    tokens, words, candidates, candidate_tokens, absent = sizes.sum(axis=0).tolist()
    lengths = np.array(
        [length for counts in documents for length in counts["reference_lengths"]], dtype=int
    )
    per_document, per_reference = 1 / (len(documents) or 1), 1 / (len(lengths) or 1)
    return {
        "documents": len(documents),
        "documents_without_references": sum(not counts["references"] for counts in documents),
        "tokens_per_document": tokens * per_document,
        "candidate_words_per_document": words * per_document,
        "candidates_per_document": candidates * per_document,
        "tokens_per_candidate": candidate_tokens / (candidates or 1),
        "references": len(lengths),
        "references_per_document": len(lengths) * per_document,
        "words_per_reference": int(lengths.sum()) * per_reference,
        "reference_lengths": (
            np.bincount(np.minimum(lengths, 4), minlength=5)[1:] * per_reference
        ).tolist(),
        "absent_references": absent * per_reference,
    }
