"""The step on one document: which phrases it mentions, and how much it is about each.

Of "Great sound quality, but it is not reliable and it crashes":

    mentions    great, great sound, great sound quality, sound, sound quality, quality,
                not reliable, crashes
    weights     great sound quality, sound quality, not reliable, crashes

Only a phrase that has a weight in some documents can be a theme. Its mentions are then all counted.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from topicrank.arrays import ranges
from topicrank.documents.formats.reading import ReadingWarning
from topicrank.documents.source import DocumentId
from topicrank.errors import InvalidInput
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.profiles.background import BackgroundData
from topicrank.schema import OmittedIfEmpty
from topicrank.text.analysis import Analysis
from topicrank.theme_analysis.candidates import core_of, find_predicates, find_terms
from topicrank.theme_analysis.negation import Negations, find_negations
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.tokens import LONGEST, PlainTokens, Span

_RAREST = 6.0
"""An inverse document frequency past which a word is no more telling, and may be a typo."""
_OPENING = 15
"""The tokens that a title, or else a first sentence, is taken to have."""

# Factors of a candidate's weight, chosen on the training splits of stackexchange and guardian.
_IN_OPENING = 2.0
_SEVERAL_WORDS = 1.4
_PREDICATE = 0.6
_VAGUE = 0.35


@dataclass(slots=True)
class DocumentPhrases:
    """All that the merge needs of a document. Phrases go by their keys."""

    id: DocumentId | None
    group: str | None
    language: str
    text: str
    """Cleaned."""
    mentions: dict[str, Span]
    """Where in the text each phrase stands, once."""
    weights: dict[str, float]
    """How much the document is about each of its candidates."""
    predicates: set[str]
    """The candidates that are only a verb or an adjective here."""
    full_names: dict[str, str]
    """What each acronym or surname stands for here."""
    warnings: OmittedIfEmpty[ReadingWarning] = field(default_factory=list)

    def written(self, key: str) -> str:
        start, end = self.mentions[key]
        return self.text[start:end]


class _Occurrence(NamedTuple):
    """Of a candidate."""

    key: str
    tokens: Span
    written: Span
    """The same tokens, and any negator."""
    is_predicate: bool = False


def find_phrases(
    document: AnalysedDocument, parameters: ThemesParameters, background: BackgroundData
) -> DocumentPhrases:
    tokens = PlainTokens(analysis := document.analysis)
    terms = find_terms(tokens)
    negations = find_negations(tokens, terms)
    counts, firsts = Counter[str](), dict[str, _Occurrence]()
    for occurrence in _occurrences(tokens, terms, negations):
        counts[occurrence.key] += 1
        firsts.setdefault(occurrence.key, occurrence)

    rarities, most = _rarities(analysis, background), max(counts.values(), default=1)
    return DocumentPhrases(
        document.source.id,
        document.source.group,
        analysis.language,
        analysis.tokens.source.text,
        mentions=_runs(tokens, negations.tokens)
        | {key: tokens.characters(*first.written) for key, first in firsts.items()},
        weights={
            key: round(_weight(first, counts[key] / most, tokens, rarities), 3)
            for key, first in firsts.items()
        },
        predicates={key for key, first in firsts.items() if first.is_predicate},
        full_names={
            tokens.key(*term): tokens.key(*main)
            for term, main in terms.items()
            if term[1] - term[0] == 1 < main[1] - main[0]
        },
        warnings=document.warnings,
    )


def _occurrences(
    tokens: PlainTokens, terms: dict[Span, Span], negations: Negations
) -> Iterator[_Occurrence]:
    """Predicates come last. A short name occurs as its full one."""
    for term, main in terms.items():
        if negations.tokens.isdisjoint(range(*term)):
            yield _Occurrence(tokens.key(*main), main, main)
        if (core := core_of(term, tokens)) and negations.tokens.isdisjoint(range(*core)):
            yield _Occurrence(tokens.key(*core), core, core)
    for phrase in negations.phrases:
        yield _Occurrence(*phrase)
    for at in find_predicates(tokens, terms):
        if at not in negations.tokens:
            yield _Occurrence(tokens.keys_alone[at], (at, at + 1), (at, at + 1), is_predicate=True)


def _weight(
    candidate: _Occurrence, frequency: float, tokens: PlainTokens, rarities: list[float]
) -> float:
    """How much a document is about a candidate. `frequency` is 1 for its commonest."""
    first, stop = candidate.tokens
    weight = frequency**2 * max(rarities[first:stop])
    if first < _OPENING:
        weight *= _IN_OPENING
    if candidate.is_predicate:
        return weight * _PREDICATE
    if tokens.is_vague(*candidate.written):
        return weight * _VAGUE
    return weight * _SEVERAL_WORDS if candidate.written[1] - candidate.written[0] > 1 else weight


def _rarities(analysis: Analysis, background: BackgroundData) -> list[float]:
    """By token, from 0 to 1: how seldom other texts hold its word."""
    try:
        frequencies = background.collection.words
    except InvalidInput:  # The language has none, so no word is known to be common.
        return [1.0] * len(analysis.tokens)
    rarities: list[float] = np.minimum(frequencies.idf(analysis.tokens.stems) / _RAREST, 1).tolist()
    return rarities


def _runs(tokens: PlainTokens, negated: set[int]) -> dict[str, Span]:
    """Every run of words that a theme could be, also inside a longer one or wrongly tagged."""
    analysis, keys = tokens.analysis, tokens.keys
    # By token, whether a run may hold it: a content word, or a link or number inside a term.
    is_inner = np.array(tokens.is_content, dtype=bool)
    if analysis.terms:
        is_inner |= analysis.terms.inside
    if len(analysis.bridges[0]):
        is_inner[ranges(*analysis.bridges)] = True
    if negated:
        is_inner[list(negated)] = False
    goes_on = [*(is_inner & analysis.joined).tolist(), False]

    runs: dict[str, Span] = {}
    for first in is_inner.nonzero()[0].tolist():
        start, key = tokens.starts[first], keys[first]
        runs.setdefault(tokens.keys_alone[first], (start, tokens.ends[first]))
        for last in range(first + 1, first + LONGEST):
            if not goes_on[last]:
                break
            if keys[last]:
                key = f"{key} {keys[last]}"
                runs.setdefault(key, (start, tokens.ends[last]))
    return runs
