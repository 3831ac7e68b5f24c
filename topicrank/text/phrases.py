"""Spans of tokens, grouped into phrases by their stems.

A span is a first token and a length. Each span in the text is an occurrence, and the occurrences
with the same stems are one phrase:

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

from topicrank.arrays import Hashes, Ints, Mask, number_by_appearance, ranges
from topicrank.text.tokens import following, preceding

LONGEST_PHRASE = 64
"""Tokens. No method returns a longer phrase."""

_MULTIPLIERS = np.full(LONGEST_PHRASE, 0x9E3779B97F4A7C15, dtype=np.uint64).cumprod()


def span_keys(stems: Hashes, firsts: Ints, lengths: Ints) -> Hashes:
    """A 64-bit key for each span, equal for equal stems in any document.

    It is the sum of the span's stems, each times a multiplier for its place in the span.
    """
    # The spans' tokens are laid end to end. `begins` is where each span starts among them.
    ends = lengths.cumsum()
    begins = ends - lengths
    places = np.arange(ends[-1] if len(ends) else 0) - begins.repeat(lengths)
    tokens = firsts.repeat(lengths) + places
    return np.add.reduceat(stems[tokens] * _MULTIPLIERS[places], begins)


def phrase_key(stems: Hashes) -> int:
    """The key of one span, from its stems."""
    return int((stems * _MULTIPLIERS[: len(stems)]).sum())


def longest_runs(included: Mask, joined: Mask) -> tuple[Ints, Ints]:
    """First token and length of each run of included tokens, each joined to the one before."""
    continues_run = included & joined & preceding(included)
    firsts = (included & ~continues_run).nonzero()[0]
    lasts = (included & ~following(continues_run)).nonzero()[0]
    return firsts, lasts - firsts + 1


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
    """Each phrase's key."""

    @classmethod
    def group(
        cls, firsts: Ints, lengths: Ints, keys: Hashes, is_alias: Mask | None = None
    ) -> "Phrases":
        """All arguments are indexed by occurrence."""
        numbers, first_occurrences = number_by_appearance(keys)
        main = first_occurrences
        if is_alias is not None:
            main = first_occurrences.copy()
            in_full = (~is_alias).nonzero()[0][::-1]
            main[numbers[in_full]] = in_full  # The last assignment, the earliest, holds.
        return cls(firsts, lengths, numbers, first_occurrences, main, keys[first_occurrences])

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
