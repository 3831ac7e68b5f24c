"""Cut a document into clauses, each of which says one thing.

    The food was cold, | but the crew was kind. | My bag is lost. So sad.

A part that cannot stand alone leans on its neighbour, and stays with it.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import pairwise

from topicrank.text import pos, traits
from topicrank.text.tokens import Span, Tokens
from topicrank.theme_analysis.sentences import sentence_end
from topicrank.theme_analysis.words import is_telling

LONGEST_CLAUSE = 48  # tokens
_NOUNS, _VERBS = (pos.NOUN, pos.PROPN), (pos.VERB, pos.PARTICIPLE)
_PREDICATES = (*_VERBS, pos.ADJ, pos.AUX)


def find_clauses(tokens: Tokens) -> list[Span]:
    """As spans of tokens. Together they hold all of its words."""
    cutter = _Cutter(tokens)
    trimmed = (cutter.trimmed(*clause) for clause in cutter.clauses())
    return [(first, stop) for first, stop in trimmed if first < stop]


class _Cutter:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens, self._tags = tokens, list(tokens.tags[: tokens.size])

    def clauses(self) -> Iterator[Span]:
        for first, stop in _joined(self._sentences(), self._is_statement):
            for clause in _joined(self._parts(first, stop), self._is_clause):
                yield from _evenly_cut(*clause)

    def trimmed(self, first: int, stop: int) -> Span:
        """Without the marks and conjunctions that joined it to others."""
        while first < stop and self._is_joint(first):
            first += 1
        while first < stop and self._is_joint(stop - 1):
            stop -= 1
        has_word = any(self._tokens.written(at)[:1].isalpha() for at in range(first, stop))
        return first, stop if has_word else first

    def _sentences(self) -> list[Span]:
        tokens = self._tokens
        starts = list(tokens.starts[: tokens.size])
        ends = sentence_end(tokens.language.code).finditer(tokens.source.text)
        cuts = {bisect_left(starts, end.end()) for end in ends}
        return list(pairwise(sorted({0, *cuts, tokens.size})))

    def _parts(self, first: int, stop: int) -> list[Span]:
        cuts = [at for at in range(first + 1, stop) if self._may_part(at)]
        return list(pairwise([first, *cuts, stop]))

    def _may_part(self, at: int) -> bool:
        return self._tags[at] == pos.CCONJ or self._tokens.written(at) in (",", ";")

    def _is_joint(self, at: int) -> bool:
        return self._may_part(at) or self._tokens.has(at, traits.DOT | traits.LINE_BREAK)

    def _is_statement(self, first: int, stop: int) -> bool:
        """Whether a sentence names a thing or an action: "It crashes", but not "So slow"."""
        return self._has(_NOUNS + _VERBS, first, stop)

    def _is_clause(self, first: int, stop: int) -> bool:
        has_predicate = any(tag in _PREDICATES for tag in self._tags[first:stop])
        return has_predicate and self._has(_NOUNS, first, stop)

    def _has(self, tags: tuple[int, ...], first: int, stop: int) -> bool:
        """Whether it has such a word that says something."""
        return any(
            self._tags[at] in tags and is_telling(self._tokens, at) for at in range(first, stop)
        )


def _joined(parts: list[Span], stands_alone: Callable[[int, int], bool]) -> list[Span]:
    joined: list[Span] = []
    is_open = False  # Whether the last one still lacks something.
    for first, stop in parts:
        is_complete = stands_alone(first, stop)
        if joined and (is_open or not is_complete):
            joined[-1], is_open = (joined[-1][0], stop), is_open and not is_complete
        else:
            joined.append((first, stop))
            is_open = not is_complete
    return joined


def _evenly_cut(first: int, stop: int) -> Iterator[Span]:
    """The encoder's time grows with the square of a clause's length."""
    count = -(-(stop - first) // LONGEST_CLAUSE)
    return pairwise(first + (stop - first) * part // count for part in range(count + 1))
