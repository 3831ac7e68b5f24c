"""What the encoder reads: the opening of a text, as pieces of words, cut into windows.

piece       0     1       2     3   4   5   6      7
            Sol   ar   panels  cut  the  bill  for  panels

candidate        firsts      lasts
"Solar panels"   0 0 0 0     2 2 2 2
"panels"         2 7 2 7     2 7 2 7      its two occurrences, repeated to fill the row
"""

from math import ceil
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from topicrank.arrays import Ints, Mask, Segments
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

if TYPE_CHECKING:
    from sentencepiece import SentencePieceProcessor

WINDOW = 254
"""Pieces that the encoder sees together, between a start mark and an end mark."""
MOST_WINDOWS = 3
OCCURRENCES = 4
"""How many of a candidate's occurrences describe it."""

_CHARACTERS_PER_PIECE = 8  # Twice the usual. It bounds the text that is cut into pieces.


class Windows(NamedTuple):
    pieces: Ints
    """By window and place."""
    firsts: Ints
    """By candidate and occurrence: its first piece, counted over all windows, without the marks."""
    lasts: Ints
    is_read: Mask
    """By candidate: whether it occurs in the windows. If not, its features alone describe it."""


def cut_windows(
    tokenizer: "SentencePieceProcessor", tokens: Tokens, phrases: Phrases, most: int = MOST_WINDOWS
) -> Windows:
    limit = most * WINDOW
    opening = tokens.source.text[: limit * _CHARACTERS_PER_PIECE]
    found = tokenizer.encode(opening, return_type="offset_mapping")
    pieces = found["ids"][:limit] or [tokenizer.unk_id()]
    piece_ends = np.array([end for _, end in found["offsets"][:limit]], dtype=np.intp)

    # By occurrence. One that goes past the windows gets a piece that is past them too.
    firsts = piece_ends.searchsorted(
        np.asarray(tokens.starts)[np.asarray(phrases.firsts)], side="right"
    )
    lasts = piece_ends.searchsorted(
        np.take(tokens.ends, np.add(phrases.firsts, phrases.lengths) - 1)
    )
    chosen, is_read = _early_occurrences(phrases, lasts < len(piece_ends))
    firsts, lasts = (places[chosen] * is_read[:, None] for places in (firsts, lasts))
    return Windows(_in_equal_windows(tokenizer, pieces), firsts, lasts, is_read)


def _early_occurrences(phrases: Phrases, is_inside: Mask) -> tuple[Ints, Mask]:
    """By phrase: a row of its first occurrences that are inside, and whether it has any."""
    numbers, frequencies = np.asarray(phrases.numbers), np.asarray(phrases.frequencies)
    by_phrase = np.lexsort((~is_inside, numbers))
    counts = np.bincount(numbers[is_inside], minlength=len(phrases))
    places = np.arange(OCCURRENCES) % np.maximum(counts, 1)[:, None]
    return by_phrase[Segments(frequencies).firsts[:, None] + places], counts > 0


def _in_equal_windows(tokenizer: "SentencePieceProcessor", pieces: list[int]) -> Ints:
    """Windows of one length need no padding, but for an end mark or two in the last."""
    count = ceil(len(pieces) / WINDOW)
    size = ceil(len(pieces) / count)
    windows = np.full((count, size + 2), tokenizer.eos_id(), dtype=np.int64)
    windows[:, 0] = tokenizer.bos_id()
    windows[:, 1:-1].flat[: len(pieces)] = pieces
    return windows
