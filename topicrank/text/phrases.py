# cython: boundscheck=True
"""Spans of tokens, grouped into phrases.

A span is a first token and a length. Each span in the text is an occurrence, and the occurrences
with the same key, or under the papers' rule the same stems, are one phrase:

    token     0     1      2      3     4 5   6   7    8   9 10    11    12
              Solar panels reduce bills , and the roof has a solar panel .

    by occurrence   firsts              0  3  7  10
                    lengths             2  1  1   2
                    numbers             0  1  2   0     "solar panel" is phrase 0 again

    by phrase       main_firsts         0  3  7
                    main_lengths        2  1  1
                    frequencies         2  1  1

    members         phrase              0  0  1  2
                    token               0  1  3  7
"""

from typing import Any

import numpy as np

from topicrank import columns
from topicrank.arrays import Ints, ranges
from topicrank.columns import FlagColumn, Hash, HashColumn, IntColumn

LONGEST_PHRASE = 64
"""Tokens. No method returns a longer phrase."""


class Phrases:
    """Occurrences in document order. Phrases are numbered in order of first occurrence."""

    # By occurrence.
    firsts: IntColumn
    lengths: IntColumn
    numbers: IntColumn
    """Its phrase."""
    # By phrase.
    frequencies: IntColumn
    main_firsts: IntColumn
    """Of the occurrence that names it: its first that is not an alias, such as a surname."""
    main_lengths: IntColumn
    keys: HashColumn
    """Its `Tokens.stem_key`, under which profiles count it."""
    size: int
    """How many phrases there are."""
    occurrences: int

    def __init__(self, room: int) -> None:
        """Empty, with room for so many occurrences. `add` them in order, and then `close`."""
        self.firsts, self.lengths = columns.ints(room), columns.ints(room)
        self.numbers, self.frequencies = columns.ints(room), columns.ints(room)
        self.main_firsts, self.main_lengths = columns.ints(room), columns.ints(room)
        self.keys, self.size, self.occurrences = columns.hashes(room), 0, 0

    def __len__(self) -> int:
        return self.size

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickled, ({name: np.asarray(getattr(self, name)) for name in _COLUMNS},)

    def add_phrase(self, key: Hash, first: int, length: int) -> None:
        self.main_firsts[self.size], self.main_lengths[self.size] = first, length
        self.keys[self.size] = key
        self.size += 1

    def add(self, first: int, length: int, number: int) -> None:
        at = self.occurrences
        self.firsts[at], self.lengths[at], self.numbers[at] = first, length, number
        self.frequencies[number] += 1
        self.occurrences += 1

    def close(self) -> None:
        size, occurrences = self.size, self.occurrences
        self.firsts, self.lengths = self.firsts[:occurrences], self.lengths[:occurrences]
        self.numbers, self.frequencies = self.numbers[:occurrences], self.frequencies[:size]
        self.main_firsts, self.main_lengths = self.main_firsts[:size], self.main_lengths[:size]
        self.keys = self.keys[:size]

    def select(self, is_kept: FlagColumn) -> "Phrases":
        """Only some of the phrases, numbered anew."""
        kept, new_numbers = Phrases(self.occurrences), columns.ints(self.size)
        for number in range(self.size):
            if is_kept[number]:
                new_numbers[number] = kept.size
                kept.add_phrase(
                    self.keys[number], self.main_firsts[number], self.main_lengths[number]
                )
        for at in range(self.occurrences):
            if is_kept[self.numbers[at]]:
                kept.add(self.firsts[at], self.lengths[at], new_numbers[self.numbers[at]])
        kept.close()
        return kept

    def members(self) -> tuple[Ints, Ints]:
        """Each token of each phrase's main occurrence: the phrase, and the token."""
        firsts, lengths = np.asarray(self.main_firsts), np.asarray(self.main_lengths)
        return np.arange(self.size).repeat(lengths), ranges(firsts, lengths)

    def first_tokens(self) -> Ints:
        """By phrase: where it first occurs, perhaps as an alias."""
        firsts = columns.ints(self.size)
        for at in range(self.occurrences - 1, -1, -1):
            firsts[self.numbers[at]] = self.firsts[at]
        return np.asarray(firsts)


_COLUMNS = ("firsts", "lengths", "numbers", "frequencies", "main_firsts", "main_lengths", "keys")


def unpickled(arrays: dict[str, Any]) -> Phrases:
    phrases = Phrases(0)
    for name, array in arrays.items():
        setattr(phrases, name, columns.of(array))
    phrases.size, phrases.occurrences = len(phrases.keys), len(phrases.firsts)
    return phrases
