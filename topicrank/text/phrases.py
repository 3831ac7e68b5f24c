"""Spans of tokens, grouped into phrases by their stems."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from topicrank.arrays import Hashes, Ints, Mask, number_by_appearance, ranges

LONGEST_PHRASE = 64
"""Tokens. No method returns a longer phrase."""

_MULTIPLIERS = np.full(LONGEST_PHRASE, 0x9E3779B97F4A7C15, dtype=np.uint64).cumprod()


def span_keys(stems: Hashes, firsts: Ints, lengths: Ints) -> Hashes:
    """A 64-bit key for each span, equal for equal stems in any document."""
    ends = lengths.cumsum()
    begins = ends - lengths
    place = np.arange(ends[-1] if len(ends) else 0) - begins.repeat(lengths)
    return np.add.reduceat(stems[firsts.repeat(lengths) + place] * _MULTIPLIERS[place], begins)


def phrase_key(stems: Hashes) -> int:
    return int((stems * _MULTIPLIERS[: len(stems)]).sum())


def longest_runs(included: Mask, joined: Mask) -> tuple[Ints, Ints]:
    """First token and length of each run of included tokens, each joined to the one before."""
    continues = np.zeros(len(included) + 1, dtype=bool)
    np.logical_and(included[1:], included[:-1], out=continues[1:-1])
    continues[:-1] &= joined
    firsts = (included > continues[:-1]).nonzero()[0]
    lasts = (included > continues[1:]).nonzero()[0]
    return firsts, lasts - firsts + 1


@dataclass(frozen=True)
class Phrases:
    """Occurrences in document order. Phrases are numbered in order of first occurrence."""

    firsts: Ints
    """Each occurrence's first token."""
    lengths: Ints
    numbers: Ints
    """Each occurrence's phrase."""
    first_occurrences: Ints
    """Each phrase's first occurrence."""
    keys: Hashes
    """Each phrase's key."""

    @classmethod
    def group(cls, firsts: Ints, lengths: Ints, keys: Hashes) -> "Phrases":
        numbers, first_occurrences = number_by_appearance(keys)
        return cls(firsts, lengths, numbers, first_occurrences, keys[first_occurrences])

    def __len__(self) -> int:
        return len(self.first_occurrences)

    @cached_property
    def frequencies(self) -> Ints:
        return np.bincount(self.numbers)

    @cached_property
    def members(self) -> tuple[Ints, Ints]:
        """Each token of each phrase's first occurrence: the phrase, and the token."""
        lengths = self.lengths[self.first_occurrences]
        return np.arange(len(lengths)).repeat(lengths), ranges(
            self.firsts[self.first_occurrences], lengths
        )
