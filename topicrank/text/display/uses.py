# cython: boundscheck=True
"""Where else a document has a word."""

from topicrank import columns
from topicrank.columns import IntColumn
from topicrank.text.tokens import Tokens

_MOST = 24  # of one word, so that a long document takes no longer


class Uses:
    """Nothing is indexed until it is asked for, since most documents never need it."""

    tokens: Tokens
    is_indexed: bool
    chain: IntColumn
    """By token, the next with its stem. Then by stem, its first token. All count from 1."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.is_indexed = tokens, False

    def others(self, at: int) -> list[int]:
        """The first other tokens with the key of this one."""
        tokens = self.tokens
        found: list[int] = []
        if tokens.uses(at) == 1:
            return found
        if not self.is_indexed:
            self._index()
        other = self.chain[tokens.size + tokens.words[at]] - 1
        while other >= 0 and len(found) < _MOST:
            if other != at and tokens.lexemes[other].key_hash == tokens.lexemes[at].key_hash:
                found.append(other)
            other = self.chain[other] - 1
        return found

    def has_spelling(self, word: str) -> bool:
        for form in range(len(self.tokens.distinct)):
            if self.tokens.distinct[form].text == word:
                return True
        return False

    def _index(self) -> None:
        size, words = self.tokens.size, self.tokens.words
        chain: IntColumn = columns.ints(size + len(self.tokens.uses_of_word))
        for at in range(size - 1, -1, -1):
            head = size + words[at]
            chain[at], chain[head] = chain[head], at + 1
        self.chain, self.is_indexed = chain, True
