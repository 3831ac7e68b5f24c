"""Edit a text while remembering where each character came from."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Ints

Edit = tuple[int, int, str]
"""Replace `text[start:end]` with a string."""


@dataclass(frozen=True, slots=True)
class TrackedText:
    text: str
    # One table for each round of edits. Its rows: new start, new end, old start, old end.
    rounds: tuple[Ints, ...] = ()

    def edit(self, edits: Iterable[Edit]) -> "TrackedText":
        """Apply edits that come in order and do not overlap."""
        pieces: list[str] = []
        table = [-1, 0, 0, 0]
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
        for new_start, new_end, old_start, old_end in reversed(self.rounds):
            edit = new_start.searchsorted(starts, side="right") - 1
            past = starts - new_end[edit]
            starts = np.where(past < 0, old_start[edit], old_end[edit] + past)
            edit = new_start.searchsorted(ends, side="left") - 1
            ends = old_end[edit] + np.maximum(ends - new_end[edit], 0)
        return starts, ends


def to_utf16(text: str, offsets: Ints) -> Ints:
    """Count offsets in UTF-16 units, where a character beyond U+FFFF takes two."""
    if text.isascii():
        return offsets
    wide = np.flatnonzero(np.frombuffer(text.encode("utf-32-le"), dtype="<u4") > 0xFFFF)
    return offsets + wide.searchsorted(offsets)
