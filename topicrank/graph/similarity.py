# cython: boundscheck=True
"""How similar candidates are: the stems that both hold, over those that either holds.

Only candidates with a stem in common are similar at all, so only those pairs are listed.
"""

from typing import NamedTuple

from topicrank import columns
from topicrank.columns import FloatColumn, IntColumn
from topicrank.errors import TooLarge
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

MOST_PAIRS = 16_000_000
"""Pairs of candidates with a stem in common. Time and memory grow with this count."""

UNIT = 720_720
"""The weight of a similarity of 1. Every number up to 16 divides it, so that weights are whole,
sums are exact and ties are real."""


class Similarities(NamedTuple):
    """A row for each candidate, which lies from its start to the next one's."""

    starts: IntColumn
    others: IntColumn
    weights: FloatColumn


class _Holdings:
    """Which candidate holds which word. An entry is one word of one candidate."""

    starts: IntColumn
    """By candidate: its first entry. There is one more, for the end."""
    words: IntColumn
    """By entry, as the next two are."""
    owners: IntColumn
    previous: IntColumn
    """The entry before it with the same word, or 0. Entry 0 is not used."""
    last: IntColumn
    """By word: its last entry."""
    pairs: int


def similarities(tokens: Tokens, candidates: Phrases) -> Similarities:
    held, size = _holdings(tokens, candidates), candidates.size
    if held.pairs > MOST_PAIRS:
        raise TooLarge(
            f"{held.pairs:,} pairs of candidate phrases share a word, and topic clustering stops at"
            f" {MOST_PAIRS:,}. Split the document, or use tfidf, singlerank or positionrank."
        )
    starts, shared = columns.ints(size + 1), columns.ints(size)
    others, weights = columns.ints(2 * held.pairs), columns.floats(2 * held.pairs)
    unit: float = UNIT
    stop: int = 0
    for candidate in range(size):
        for own in range(held.starts[candidate], held.starts[candidate + 1]):
            entry = held.last[held.words[own]]
            while entry:
                other, entry = held.owners[entry], held.previous[entry]
                if other != candidate and not shared[other]:
                    others[stop] = other
                    stop += 1
                shared[other] += 1
        for at in range(starts[candidate], stop):
            other = others[at]
            either = shared[candidate] + held.starts[other + 1] - held.starts[other] - shared[other]
            weight: int = int(unit * shared[other] / either + 0.5)
            weights[at], shared[other] = weight, 0
        starts[candidate + 1], shared[candidate] = stop, 0
    return Similarities(starts, others, weights)


def _holdings(tokens: Tokens, candidates: Phrases) -> _Holdings:
    """A candidate that repeats a stem holds it once. Sharing "of" or "2" does not count."""
    held: _Holdings = _Holdings.__new__(_Holdings)
    room: int = 1
    for candidate in range(candidates.size):
        room += candidates.main_lengths[candidate]
    held.words, held.owners = columns.ints(room), columns.ints(room)
    held.previous, held.last = columns.ints(room), columns.ints(tokens.size)
    held.starts, held.pairs = columns.ints(candidates.size + 1), 0
    holders = columns.ints(tokens.size)  # By word.
    entry: int = 1
    for candidate in range(candidates.size):
        held.starts[candidate] = entry
        first = candidates.main_firsts[candidate]
        for at in range(first, first + candidates.main_lengths[candidate]):
            word = tokens.words[at]
            if tokens.is_nominal(at) and held.last[word] < held.starts[candidate]:
                held.words[entry], held.owners[entry] = word, candidate
                held.previous[entry], held.last[word] = held.last[word], entry
                held.pairs += holders[word]
                holders[word] += 1
                entry += 1
    held.starts[candidates.size] = entry
    return held
