"""What an acronym or a surname stands for, in the documents that do not spell it out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import combinations, product
from math import log, sqrt
from statistics import fmean

from topicrank.theme_analysis.phrases import DocumentPhrases

Context = tuple[str, ...]
"""The keys of what a document is most about."""

MOST_CONTEXTS = 20
_CONTEXT_KEYS = 8
_AGREEMENT = 0.75
"""The share of the documents that spell a short name out, which must agree on its full name."""
_LIKENESS = 0.4
_FEWEST_CONTEXTS = 3


@dataclass(slots=True)
class Name:
    """What is known of a candidate's uses."""

    documents: int = 0
    in_capitals: int = 0
    """The documents that write it as an acronym."""
    contexts: list[Context] = field(default_factory=list)
    """Of its first documents, if it may be an acronym or a full name."""


def context_of(document: DocumentPhrases) -> Context:
    return tuple(nlargest(_CONTEXT_KEYS, document.weights, key=document.weights.__getitem__))


def full_names(
    definitions: Counter[tuple[str, str]], names: Mapping[str, Name], documents: int
) -> dict[str, str]:
    """`definitions` has, by short and full name, the documents that use one for the other.

    One definition is enough for an acronym, unless its other documents are about something else. A
    surname must come with its full name in most of its documents.
    """
    defined = Counter[str]()
    for (short, _), count in definitions.items():
        defined[short] += count
    found = {}
    for (short, full), count in definitions.items():
        alone = names.get(short, Name())
        if count < _AGREEMENT * defined[short]:
            continue
        if count > alone.documents or (
            alone.in_capitals > alone.documents / 2 and not _differ(short, full, names, documents)
        ):
            found[short] = full
    return found


def _differ(short: str, full: str, names: Mapping[str, Name], documents: int) -> bool:
    """Whether those about a "PC" are far more like each other than like a Parish Council's."""
    own_words = {short, *full.split()}

    def vector(context: Context) -> dict[str, float]:
        weights = {
            key: log(1 + documents / names[key].documents)
            for key in context
            if key in names and own_words.isdisjoint(key.split())
        }
        length = sqrt(sum(weight**2 for weight in weights.values()))
        return {key: weight / length for key, weight in weights.items()}

    def likeness(one: dict[str, float], other: dict[str, float]) -> float:
        return sum(weight * other.get(key, 0) for key, weight in one.items())

    of_short, of_full = (
        list(filter(None, map(vector, names.get(key, Name()).contexts))) for key in (short, full)
    )
    if len(of_short) < _FEWEST_CONTEXTS or not of_full:
        return False
    within = [*combinations(of_short, 2), *combinations(of_full, 2)]
    between = product(of_short, of_full)
    return fmean(likeness(*pair) for pair in between) < _LIKENESS * fmean(
        likeness(*pair) for pair in within
    )
