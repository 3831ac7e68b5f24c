# cython: boundscheck=True
"""The step on one document: which phrases it mentions, and how much it is about each.

Of "Great sound quality, but it is not reliable and it crashes":

    mentions    great, great sound, great sound quality, sound, sound quality, quality,
                not reliable, crashes
    weights     great sound quality, sound quality, not reliable, crashes

Only a phrase that has a weight in some documents can be a theme. Its mentions are then all counted.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from topicrank import columns
from topicrank.documents.formats.reading import ReadingWarning
from topicrank.documents.source import DocumentId
from topicrank.errors import InvalidInput
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.profiles.background import BackgroundData
from topicrank.schema import OmittedIfEmpty
from topicrank.text.analysis import Analysis
from topicrank.text.tokens import Span, Tokens
from topicrank.theme_analysis import words
from topicrank.theme_analysis.by_meaning.statements import Statement, find_statements
from topicrank.theme_analysis.candidates import (
    core_of,
    find_predicates,
    term_occurrences,
    tokens_of,
)
from topicrank.theme_analysis.keys import is_negated
from topicrank.theme_analysis.negation import Negations, find_negations
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.words import LONGEST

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
    base_keys: dict[str, str] = field(default_factory=dict)
    """Of the candidates that are another's form here: "crash" for "crashed"."""
    statements: OmittedIfEmpty[Statement] = field(default_factory=list)
    """Only for a merge by meaning."""

    def written(self, key: str) -> str:
        start, end = self.mentions[key]
        return self.text[start:end]


class _Occurrence(NamedTuple):
    """Of a candidate."""

    place: int
    """Its first token. Those below are its full name's, if it is a short one."""
    key: str
    tokens: Span
    written: Span
    """The same tokens, and any negator."""
    is_predicate: bool = False


def find_phrases(
    document: AnalysedDocument, parameters: ThemesParameters, background: BackgroundData
) -> DocumentPhrases:
    analysis = document.analysis
    tokens: Tokens = analysis.tokens
    terms = term_occurrences(analysis)
    negations = find_negations(analysis, terms)
    counts, firsts = Counter[str](), dict[str, _Occurrence]()
    occurrences = _occurrences(analysis, terms, negations)
    for occurrence in occurrences:
        counts[occurrence.key] += 1
        firsts.setdefault(occurrence.key, occurrence)

    rarities, most = _rarities(analysis, background), max(counts.values(), default=1)
    return DocumentPhrases(
        document.source.id,
        document.source.group,
        analysis.language,
        analysis.tokens.source.text,
        mentions=_runs(analysis, negations.tokens)
        | {
            key: (tokens.starts[first.written[0]], tokens.ends[first.written[1] - 1])
            for key, first in firsts.items()
        },
        weights={
            key: round(_weight(first, counts[key] / most, tokens, rarities), 3)
            for key, first in firsts.items()
        },
        predicates={key for key, first in firsts.items() if first.is_predicate},
        full_names={
            _key(tokens, term): _key(tokens, main)
            for term, main in terms.items()
            if term[1] - term[0] == 1 < main[1] - main[0]
        },
        warnings=document.warnings,
        base_keys={
            key: base
            for key, first in firsts.items()
            if not is_negated(key)
            and (base := words.base_key(tokens, first.tokens[0], first.tokens[1])) != key
        },
        statements=find_statements(analysis, [(each.place, each.key) for each in occurrences])
        if parameters.merge == "meaning"
        else [],
    )


def _occurrences(
    analysis: Analysis, terms: dict[Span, Span], negations: Negations
) -> list[_Occurrence]:
    """Predicates come last. A short name occurs as its full one."""
    spans: list[tuple[int, Span]] = []
    for term, main in terms.items():
        if negations.tokens.isdisjoint(range(*term)):
            spans.append((term[0], main))
        if (core := core_of(term, analysis)) and negations.tokens.isdisjoint(range(*core)):
            spans.append((core[0], core))
    found = [_Occurrence(at, _key(analysis.tokens, span), span, span) for at, span in spans]
    found += [_Occurrence(phrase.negated[0], *phrase) for phrase in negations.phrases]
    for at in find_predicates(analysis, terms):
        if at not in negations.tokens:
            span = at, at + 1
            found.append(_Occurrence(at, _key(analysis.tokens, span), span, span, True))
    return found


def _key(tokens: Tokens, span: Span) -> str:
    return tokens.key(span[0], span[1])


def _weight(
    candidate: _Occurrence, frequency: float, tokens: Tokens, rarities: list[float]
) -> float:
    """How much a document is about a candidate. `frequency` is 1 for its commonest."""
    first, stop = candidate.tokens
    weight = frequency**2 * max(rarities[first:stop])
    if first < _OPENING:
        weight *= _IN_OPENING
    if candidate.is_predicate:
        return weight * _PREDICATE
    if words.is_vague(tokens, candidate.written[0], candidate.written[1]):
        return weight * _VAGUE
    return weight * _SEVERAL_WORDS if candidate.written[1] - candidate.written[0] > 1 else weight


def _rarities(analysis: Analysis, background: BackgroundData) -> list[float]:
    """By token, from 0 to 1: how seldom other texts hold its word."""
    try:
        frequencies = background.collection.words
    except InvalidInput:  # The language has none, so no word is known to be common.
        return [1.0] * len(analysis.tokens)
    rarities: list[float] = np.minimum(
        frequencies.idf(np.asarray(analysis.tokens.stems)) / _RAREST, 1
    ).tolist()
    return rarities


def _runs(analysis: Analysis, negated: set[int]) -> dict[str, Span]:
    """Every run of words that a theme could be, also inside a longer one or wrongly tagged."""
    tokens: Tokens = analysis.tokens
    # By token, whether a run may hold it: a content word, or a link or number inside a term.
    is_inner, linked = columns.flags(tokens.size + 1), tokens_of(analysis.links)
    for at in range(tokens.size):
        may_be_inner = words.is_content(tokens, at) or tokens.is_in_term(at) or at in linked
        is_inner[at] = may_be_inner and at not in negated
    runs: dict[str, Span] = {}
    longest: int = LONGEST
    for first in range(tokens.size):
        for last in range(first, first + longest):
            if not (is_inner[last] and (last == first or tokens.joined[last])):
                break
            runs.setdefault(tokens.key(first, last + 1), (tokens.starts[first], tokens.ends[last]))
    return runs
