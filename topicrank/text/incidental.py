"""Nouns that are no part of the subject where they stand: "Fig. 3", "4 janvier", "en effet"."""

import numpy as np

from topicrank.arrays import Ints
from topicrank.text import words
from topicrank.text.languages import LANGUAGES
from topicrank.text.tokens import Tokens

_SET_PHRASES = frozenset(
    tuple(phrase.lower().split())
    for language in LANGUAGES.values()
    for phrase in language.set_phrases.split(",")
)


def incidental_words(tokens: Tokens) -> Ints:
    """The tokens of cross-references, dates and set phrases."""
    suspects = tokens.have(words.INCIDENTAL).nonzero()[0]
    if not len(suspects):
        return suspects
    return suspects[[_is_incidental(*window) for window in _windows(tokens, suspects)]]


def _windows(tokens: Tokens, centres: Ints) -> list[list[str]]:
    """Five folded words around each centre. Those past either end of the text are empty."""
    positions = centres[:, None] + np.arange(-2, 3)  # by centre and place in the window
    is_inside = (positions >= 0) & (positions < len(tokens))
    starts = tokens.starts.take(positions, mode="clip")
    ends = np.where(is_inside, tokens.ends.take(positions, mode="clip"), 0)
    text = tokens.source.text
    return [
        [words.fold(text[start:end]) for start, end in zip(*spans, strict=True)]
        for spans in zip(starts.tolist(), ends.tolist(), strict=True)
    ]


def _is_incidental(earlier: str, before: str, word: str, after: str, later: str) -> bool:
    if word in words.LABELS:
        number = later if after == "." and word in words.ABBREVIATED_LABELS else after
        return number[:1].isdigit()
    if word in words.MONTHS:
        return after[:1].isdigit() or before[:1].isdigit()
    if word in words.WEEKDAYS:
        return after[:1].isdigit()
    return not _SET_PHRASES.isdisjoint(
        [(before, word), (word, after), (earlier, before, word), (before, word, after)]
    )
