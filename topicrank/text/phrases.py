"""Spans of tokens, grouped into phrases.

A span is a first token and a length. Each span in the text is an occurrence, and the occurrences
with the same key, or under the papers' rule the same stems, are one phrase:

    token     0     1      2      3     4 5   6   7    8   9 10    11    12
              Solar panels reduce bills , and the roof has a solar panel .

    by occurrence   firsts              0  3  7  10
                    lengths             2  1  1   2
                    numbers             0  1  2   0     "solar panel" is phrase 0 again

    by phrase       first_occurrences   0  1  2
                    main_occurrences    0  1  2
                    frequencies         2  1  1

    members         phrase              0  0  1  2
                    token               0  1  3  7
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from topicrank.arrays import Hashes, Ints, Mask, ranges

LONGEST_PHRASE = 64
"""Tokens. No method returns a longer phrase."""


@dataclass(frozen=True)
class Phrases:
    """Occurrences in document order. Phrases are numbered in order of first occurrence."""

    firsts: Ints
    """Each occurrence's first token."""
    lengths: Ints
    """Each occurrence's length in tokens."""
    numbers: Ints
    """Each occurrence's phrase."""
    first_occurrences: Ints
    """Each phrase's first occurrence."""
    main_occurrences: Ints
    """The occurrence that names each phrase: its first that is not an alias, such as a surname."""
    keys: Hashes
    """Each phrase's `Tokens.stem_key`, under which profiles count it."""

    def select(self, is_kept: Mask) -> "Phrases":
        """Only some of the phrases, numbered anew."""
        kept = is_kept[self.numbers]  # By occurrence.
        new_number, new_occurrence = is_kept.cumsum() - 1, kept.cumsum() - 1
        return Phrases(
            self.firsts[kept],
            self.lengths[kept],
            new_number[self.numbers[kept]],
            new_occurrence[self.first_occurrences[is_kept]],
            new_occurrence[self.main_occurrences[is_kept]],
            self.keys[is_kept],
        )

    def __len__(self) -> int:
        return len(self.first_occurrences)

    @cached_property
    def frequencies(self) -> Ints:
        """Each phrase's number of occurrences."""
        return np.bincount(self.numbers)

    @cached_property
    def main_spans(self) -> tuple[Ints, Ints]:
        """The first token and length of each phrase's main occurrence."""
        return self.firsts[self.main_occurrences], self.lengths[self.main_occurrences]

    @cached_property
    def members(self) -> tuple[Ints, Ints]:
        """Each token of each phrase's main occurrence: the phrase, and the token."""
        firsts, lengths = self.main_spans
        return np.arange(len(lengths)).repeat(lengths), ranges(firsts, lengths)
