# cython: boundscheck=True
"""Hashes of 64 bits, and a table that looks them up without making a Python object of each."""

from random import getrandbits

from topicrank import columns
from topicrank.columns import Hash, HashColumn

_ALL_BITS: Hash = 2**64 - 1
_NO_LIMIT = 2**62
_SCRAMBLER: Hash = getrandbits(64) | 1  # Random, so that no text can be made to collide.


class HashTable:
    """From hashes to numbers from 0, by open addressing. It is never more than half full."""

    slots: HashColumn
    """By turns a hash and one more than its number, which is 0 in an empty slot."""
    shift: int
    """A scrambled hash, shifted by this, is its slot."""
    size: int

    def __init__(self, room: int) -> None:
        self._clear(room)

    def get(self, key: Hash) -> int:
        """Its number, or -1."""
        stored: int = self.slots[self._place(key) + 1]
        return stored - 1

    def setdefault(self, key: Hash, number: int) -> int:
        """Its number, which is this one if it is new."""
        place = self._place(key)
        stored: int = self.slots[place + 1]
        if stored:
            return stored - 1
        self.slots[place], self.slots[place + 1] = key, number + 1
        self.size += 1
        if 4 * self.size > len(self.slots):
            self._rebuild(self.size, _NO_LIMIT)
        return number

    def keep_below(self, limit: int) -> None:
        """Forget the hashes whose number is `limit` or more."""
        self._rebuild(0, limit)

    def _rebuild(self, room: int, limit: int) -> None:
        old = self.slots
        self._clear(room)
        for place in range(0, len(old), 2):
            stored: int = old[place + 1]
            if 0 < stored <= limit:
                self.setdefault(old[place], stored - 1)

    def _clear(self, room: int) -> None:
        bits: int = 2
        while 1 << bits < 2 * room:
            bits += 1
        self.slots, self.shift, self.size = columns.hashes(2 << bits), 64 - bits, 0

    def _place(self, key: Hash) -> int:
        slot: int = (key * _SCRAMBLER & _ALL_BITS) >> self.shift
        while self.slots[2 * slot + 1] and self.slots[2 * slot] != key:
            slot -= 1  # An index below 0 goes on from the end.
        return 2 * slot


def hash_of(text: str) -> Hash:
    """It differs from one process to the next, so it is never stored."""
    signed: int = hash(text)
    return signed & _ALL_BITS
