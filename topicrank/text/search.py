# cython: boundscheck=True
"""Look for known phrases in a document, in any inflection: stop phrases, compounds, long forms."""

from collections.abc import Iterable

from topicrank import columns
from topicrank.columns import FlagColumn, Hash
from topicrank.languages.spelling import fold, stemmer
from topicrank.text.lexeme import stem_hash
from topicrank.text.tokenizer import tokenize
from topicrank.text.tokens import Span, Tokens

Stems = tuple[Hash, ...]

_SLOTS = 4096


class StemPhrases:
    phrases: set[Stems]
    lengths: dict[Hash, list[int]]
    """By stem: those of the phrases that start with it."""
    may_start: FlagColumn
    """By the remainder of a stem. It rules out most tokens sooner than `lengths` can."""

    def __init__(self, phrases: Iterable[Stems]) -> None:
        self.phrases, self.lengths = set(filter(None, phrases)), {}
        self.may_start = columns.flags(_SLOTS)
        for stem, length in sorted({(phrase[0], len(phrase)) for phrase in self.phrases}):
            self.lengths.setdefault(stem, []).append(length)
            self.may_start[stem % _SLOTS] = True

    def find(self, tokens: Tokens) -> list[Span]:
        """Every occurrence, in order. They may overlap."""
        found: list[Span] = []
        length: int
        for first in range(tokens.size):
            if self.may_start[tokens.stems[first] % _SLOTS]:
                for length in self.lengths.get(tokens.stems[first], ()):
                    stop = first + length
                    if stop <= tokens.size and tokens.stems_of(first, stop) in self.phrases:
                        found.append((first, stop))
        return found


def stems_of(phrase: str, language: str) -> Stems:
    """Those that a clean phrase would have in a document."""
    stem = stemmer(language)
    return tuple([stem_hash(stem(fold(word))) for word in tokenize(phrase, language)])
