# cython: boundscheck=True
"""What suggests the kind of a name: its own words, and those around each mention of it.

A clue is the hash of a fact such as "the last word ends in -burg", cut down to a row of the model.
Names and their endings are the same clues in every language. Grammar is each language's own.
"""

from topicrank import columns
from topicrank.columns import Hash, IntColumn
from topicrank.text import traits
from topicrank.text.tokens import Tokens

ROW_BITS = 19
MOST_WORDS = 6
"""Of a name. A longer one is read by its first words and its last."""

_SHIFT: int = 64 - ROW_BITS
_MULTIPLIER: Hash = 0x9E3779B97F4A7C15
_ALL_BITS: Hash = 2**64 - 1
_SHAPE = traits.CAPITALISED | traits.ALL_CAPS | traits.HAS_DIGIT | traits.HYPHENATED | traits.LETTER
_LISTS = (
    traits.GIVEN_NAME | traits.STANDALONE | traits.NAME_HEAD | traits.TITLE | traits.COURTESY
    | traits.EVERYDAY | traits.VAGUE | traits.GENERIC
)  # fmt: skip


class Clues:
    """Each method fills `rows` anew. The numbers in them only keep different facts apart."""

    tokens: Tokens
    language: Hash
    rows: IntColumn
    size: int

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.language = tokens, _hash(tokens.language.code, 0, 3)
        self.rows, self.size = columns.ints(32), 0

    def of_words(self, first: int, stop: int) -> None:
        """Which words a name has. These are only of use if the model has met them."""
        self.size, last = 0, stop - 1
        whole: Hash = 0
        for at in range(first, min(stop, first + MOST_WORDS)):
            word = self._word(at)
            whole = _mix(whole, word)
            self._add(1, word)
        self._add(2, whole)
        self._add(3, _mix(whole, self.language))
        self._add(4, _hash(self.tokens.folded(last), 0, 6))  # Without a case ending.
        if last > first:
            self._add(5, self._word(first))
            self._add(6, self._word(last))

    def of_form(self, first: int, stop: int) -> None:
        """How its words are written and tagged, and which lists hold them."""
        self.size, last = 0, stop - 1
        pattern: Hash = 0
        for at in range(first, min(stop, first + 4)):
            pattern = _mix(pattern, self._shape(at))
        self._add(10, pattern)
        self._add(11, _mix(pattern, self.language))
        length: Hash = min(stop - first, 3)
        for at in (first, last):
            word: str = self.tokens.folded(at)
            side: int = 20 if at == last else 30
            self._add(side, _mix(self._class(at), length))
            self._add(side + 1, _mix(_mix(self._class(at), length), self.language))
            self._add(side + 2, _hash(word, 0, 3))
            for letters in (2, 3, 4, 6):
                self._add(side + 3, _hash(word, max(len(word) - letters, 0), len(word)) + letters)
            if last == first:
                self._add(12, _mix(self._shape(at), min(len(word), 10)))
                break

    def around(self, first: int, stop: int, length: int) -> None:
        """The neighbours of one mention. `length` is that of the name in full."""
        self.size, language = 0, self.language
        before, after = self._word(first - 1), self._word(stop)
        self._add(40, _mix(before, language))
        self._add(41, _mix(after, language))
        self._add(42, _mix(self._word(first - 2), language))
        self._add(43, _mix(self._word(stop + 1), language))
        self._add(44, _mix(before, self._word(first - 2)))
        self._add(45, _mix(after, self._word(stop + 1)))
        self._add(46, _mix(_mix(self._class(first - 1), self._shape(first)), language))
        self._add(47, _mix(_mix(self._shape(stop), self._shape(stop + 1)), language))
        self._add(48, _mix(self._shape(stop - 1), stop - first < length))

    def _add(self, fact: int, value: Hash) -> None:
        self.rows[self.size] = _mix(_mix(value, fact), 0) >> _SHIFT
        self.size += 1

    def _word(self, at: int) -> Hash:
        word: str = self.tokens.folded(at)
        return _hash(word, 0, len(word))

    def _shape(self, at: int) -> Hash:
        return _mix(self.tokens.traits[at] & _SHAPE, self.tokens.tags[at])

    def _class(self, at: int) -> Hash:
        return _mix(self._shape(at), self.tokens.traits[at] & _LISTS)


def _mix(total: Hash, value: Hash) -> Hash:
    return ((total ^ total >> 29) + value + 1) * _MULTIPLIER & _ALL_BITS


def _hash(word: str, start: int, stop: int) -> Hash:
    """Of some of a word's letters. Unlike Python's, it is the same in every process."""
    total: Hash = 0
    for at in range(start, min(stop, len(word))):
        total = _mix(total, ord(word[at]))
    return total
