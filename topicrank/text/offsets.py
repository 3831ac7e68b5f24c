"""Edit a text while remembering where each character came from."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Ints

Edit = tuple[int, int, str]
"""Replace `text[start:end]` with a string."""

GAP = "\ufffc"
"""What an edit leaves in place of something that ends a phrase, but not the sentence."""


@dataclass(frozen=True, slots=True)
class TrackedText:
    text: str
    rounds: tuple[Ints, ...] = ()
    """A table for each round of edits, with a column for each edit that moves offsets. Its rows
    are the new start, new end, old start and old end."""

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
        return TrackedText(text, (*self.rounds, np.array(table).reshape(-1, 4).T.copy()))

    def original_spans(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """Where spans of this text lay before any edit."""
        for new_starts, new_ends, old_starts, old_ends in reversed(self.rounds):
            # An offset keeps its distance from the last edit before it. One inside an edit's
            # replacement moves outwards, so that the span covers all that was replaced.
            edits = new_starts.searchsorted(starts, side="right") - 1
            distances = starts - new_ends[edits]
            starts = np.where(distances < 0, old_starts[edits], old_ends[edits] + distances)
            edits = new_starts.searchsorted(ends, side="left") - 1
            ends = old_ends[edits] + np.maximum(ends - new_ends[edits], 0)
        return starts, ends


def to_utf16(text: str, offsets: Ints) -> Ints:
    """Count offsets in UTF-16 units, where a character beyond U+FFFF takes two."""
    if text.isascii():
        return offsets
    wide = np.flatnonzero(np.frombuffer(text.encode("utf-32-le"), dtype="<u4") > 0xFFFF)
    return offsets + wide.searchsorted(offsets)
