"""The step on one document, by meaning: what each of its clauses says."""

from base64 import b64decode, b64encode
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats
from topicrank.languages.spelling import stemmer
from topicrank.meaning.encoder import meaning_of
from topicrank.text.analysis import Analysis
from topicrank.text.tokens import Span
from topicrank.theme_analysis import words
from topicrank.theme_analysis.by_meaning.clauses import LONGEST_CLAUSE, find_clauses
from topicrank.theme_analysis.by_meaning.points import BARE_PRAISE, WIDTH, Bytes, point_of, unit
from topicrank.theme_analysis.sentences import tidy

_FOR_WHOLES, _CLEAR_FIT = 0.1, 0.85
_STEM_LETTERS = 5
"""So that "glitchy" is "glitch"."""


@dataclass(slots=True)
class Statement:
    """A clause, or all of a short document that has several."""

    span: Span
    """Of the cleaned text."""
    is_whole: bool
    encoded_point: str
    complains: bool
    praises: bool
    stems: list[str]
    """Of the words that say something. A name's starts with a capital."""
    phrases: list[str]
    """The keys of the candidates in it."""

    @property
    def point(self) -> Bytes:
        return np.frombuffer(b64decode(self.encoded_point), np.int8)

    @property
    def is_bare(self) -> bool:
        return bool(self.point[BARE_PRAISE:].any())

    def quoted_from(self, text: str) -> str:
        return tidy(text[slice(*self.span)])


def points_of(statements: list[Statement]) -> Floats:
    return unit(np.array([each.point for each in statements], np.int8).reshape(-1, WIDTH))


def reads_better_whole(whole: float, weakest_clause: float) -> bool:
    """Given how well a short document fits something whole, and how well its clauses do apart."""
    return weakest_clause < min(whole + _FOR_WHOLES, _CLEAR_FIT)


def find_statements(analysis: Analysis, candidates: list[tuple[int, str]]) -> list[Statement]:
    """`candidates` has each one's first token and its key. A whole comes after its clauses.

    The sentences of a short request often make sense only together: "I paid. Where is it?"
    """
    clauses, candidates = find_clauses(analysis.tokens), sorted(candidates)
    statements = [_statement(analysis, clause, candidates, False) for clause in clauses]
    is_short = len(clauses) > 1 and clauses[-1][1] - clauses[0][0] <= LONGEST_CLAUSE
    pointed = [each for each in statements if not each.is_bare]
    is_mixed = any(each.praises for each in pointed) and any(each.complains for each in pointed)
    if is_short and not is_mixed:
        statements.append(_statement(analysis, (clauses[0][0], clauses[-1][1]), candidates, True))
    return statements


def _statement(
    analysis: Analysis, clause: Span, candidates: list[tuple[int, str]], is_whole: bool
) -> Statement:
    tokens, (first, stop) = analysis.tokens, clause
    meaning = meaning_of(tidy(tokens.text(first, stop)))
    inside = candidates[bisect_left(candidates, (first, "")) : bisect_left(candidates, (stop, ""))]
    return Statement(
        (tokens.starts[first], tokens.ends[stop - 1]),
        is_whole,
        b64encode(point_of(meaning).tobytes()).decode(),
        meaning.complains,
        meaning.praises,
        _stems(analysis, first, stop),
        list(dict.fromkeys(key for _, key in inside)),
    )


def _stems(analysis: Analysis, first: int, stop: int) -> list[str]:
    tokens, stem, stems = analysis.tokens, stemmer(analysis.language), {}
    for at in range(first, stop):
        if words.is_content(tokens, at) and words.is_telling(tokens, at):
            short = stem(tokens.folded(at))[:_STEM_LETTERS]
            stems[short] = short.capitalize() if tokens.is_name(at) else short
    return list(stems.values())
