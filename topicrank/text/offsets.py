# cython: boundscheck=True
"""Edit a text while remembering where each character came from."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

Edit = tuple[int, int, str]
"""Replace `text[start:end]` with a string."""

GAP = "\ufffc"
"""What an edit leaves in place of something that ends a phrase, but not the sentence."""

_WIDE = re.compile("[\U00010000-\U0010ffff]")


class Moves(NamedTuple):
    """Where each edit that moves offsets lies, after it and before it."""

    new_starts: "array[int]"
    new_ends: "array[int]"
    old_starts: "array[int]"
    old_ends: "array[int]"


@dataclass(frozen=True, slots=True)
class TrackedText:
    text: str
    rounds: tuple[Moves, ...] = ()
    """One for each round of edits."""

    def edit(self, edits: Iterable[Edit]) -> "TrackedText":
        """Apply edits that come in order and do not overlap."""
        pieces: list[str] = []
        table = [-1, 0, 0, 0]  # An empty edit, so that every offset has one before it.
        done = shift = 0
        for start, end, replacement in edits:
            pieces += self.text[done:start], replacement
            if not end - start == len(replacement) == 1:
                table += start + shift, start + shift + len(replacement), start, end
                shift += len(replacement) - (end - start)
            done = end
        if not pieces:
            return self
        text = "".join(pieces) + self.text[done:]
        if len(table) == 4:
            return TrackedText(text, self.rounds)
        moves = Moves(*(array("q", table[column::4]) for column in range(4)))
        return TrackedText(text, (*self.rounds, moves))

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of this text lay before any edit."""
        for new_starts, new_ends, old_starts, old_ends in reversed(self.rounds):
            # An offset keeps its distance from the last edit before it. One inside an edit's
            # replacement moves outwards, so that the span covers all that was replaced.
            edit = bisect_right(new_starts, start) - 1
            distance = start - new_ends[edit]
            start = old_starts[edit] if distance < 0 else old_ends[edit] + distance
            edit = bisect_left(new_starts, end) - 1
            end = old_ends[edit] + max(end - new_ends[edit], 0)
        return start, end


def wide_characters(text: str) -> list[int]:
    """The offsets of those that take two units in UTF-16."""
    return [] if text.isascii() else [match.start() for match in _WIDE.finditer(text)]
