# cython: boundscheck=True
"""Tokens as a vocabulary compares them: "real-time" is two pieces, and a comma is a break.

Profiles store the hashes of these pieces, so a word must keep its hashes.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from topicrank import columns
from topicrank.arrays import Hashes, Ints
from topicrank.columns import Hash, HashColumn, IntColumn
from topicrank.languages import Language
from topicrank.languages.spelling import fold, stemmer, without_accents
from topicrank.text.keys import acronym_key, word_key
from topicrank.text.lexeme import LONGEST_WORD, stem_hash
from topicrank.text.tokens import Tokens

_PIECE = re.compile(
    rf"""(?x) (?:[A-Z]\.){{2,9}}                  # U.S.
    | ['’][sS]\b                                  # a possessive
    | [^\W_]{{1,{LONGEST_WORD}}} (?:\+\+?|\#)?    # a word, C++, C#
    | [^\w\s'’/"“”«»-] | \n                       # a break, which hyphens and quotes are not"""
)
# Bits of a piece's traits.
BREAK, ENDS_SENTENCE, FUNCTION_WORD, CAPITALISED, CAPITALS, LETTER = 1, 2, 4, 8, 16, 32
_FIELDS = 4


class Pieces(NamedTuple):
    """A text's words, function words and breaks. Every array is indexed by piece."""

    tokens: Ints
    starts: Ints
    ends: Ints
    traits: Ints
    stems: Hashes
    """The stem of its key: equal for "optimise" and "optimization", and zero for a break."""
    forms: Hashes
    """Among equal stems, equal only for one word's keys."""
    plain_stems: Hashes
    """The same two for the word as it is spelt."""
    plain_forms: Hashes


class _Piece:
    """Of a word out of context. Its offsets count from the start of its token."""

    start: int
    end: int
    traits: int
    stem: Hash
    form: Hash
    plain_stem: Hash
    plain_form: Hash

    def __init__(self, start: int, end: int, traits: int) -> None:
        self.start, self.end, self.traits = start, end, traits
        self.stem = self.form = self.plain_stem = self.plain_form = 0


def find_pieces(tokens: Tokens) -> Pieces:
    """The first and the last are breaks."""
    pieces: list[_Piece] = [_EDGE]
    owners = [0]
    for at in range(tokens.size):
        space_before = tokens.starts[at] - tokens.ends[at - 1]
        is_dash = space_before > 0 and tokens.ends[at] < tokens.starts[at + 1]
        if space_before > 1 or (is_dash and tokens.written(at) == "-"):
            pieces.append(_GAP)
        pieces += _pieces_of(tokens.written(at), tokens.language)
        while len(owners) < len(pieces):
            owners.append(at)
    pieces.append(_EDGE)
    owners.append(tokens.size)

    places: IntColumn = columns.ints(_FIELDS * len(pieces))
    hashes: HashColumn = columns.hashes(_FIELDS * len(pieces))
    row: int = 0
    owner: int
    for owner in owners:
        piece, start = pieces[row // _FIELDS], tokens.starts[owner]
        places[row], places[row + 1] = owner, start + piece.start
        places[row + 2], places[row + 3] = start + piece.end, piece.traits
        hashes[row], hashes[row + 1] = piece.stem, piece.form
        hashes[row + 2], hashes[row + 3] = piece.plain_stem, piece.plain_form
        row += _FIELDS
    return Pieces(*np.reshape(places, (-1, _FIELDS)).T, *np.reshape(hashes, (-1, _FIELDS)).T)


@cache
def function_words(language: Language) -> frozenset[str]:
    """Not those that are also nouns, such as the French "son"."""
    words = language.function_words & language.stop_words | language.definite_articles
    return frozenset(word.rstrip("'’") for word in words)


@lru_cache(maxsize=30_000)
def _pieces_of(token: str, language: Language) -> tuple[_Piece, ...]:
    return tuple(_describe(match, language) for match in _PIECE.finditer(token))


def _describe(match: re.Match[str], language: Language) -> _Piece:
    written, (start, end) = match[0], match.span()
    if written[0] in "'’":  # A possessive.
        return _Piece(start, end, FUNCTION_WORD)
    if not written[0].isalnum() or fold(written) in language.conjunctions:
        return _Piece(start, end, BREAK | ENDS_SENTENCE * (written in ".!?;\n"))
    written = written.replace(".", "")
    folded, key = fold(written), without_accents(word_key(written, language))
    traits = (
        FUNCTION_WORD * (folded in function_words(language))
        | CAPITALISED * written[0].isupper()
        | CAPITALS * (written[:2] + written[2:].removesuffix("s")).isupper()  # "CPUs" too
        | LETTER * (len(written) == 1)
    )
    piece, stem = _Piece(start, end, traits), stemmer(language.code)
    piece.stem = stem_hash(acronym_key(written, language) or stem(key))  # "AIDS" is no "aid".
    piece.plain_stem = stem_hash(stem(folded))
    piece.form, piece.plain_form = _form(key), _form(folded)
    return piece


def _form(word: str) -> Hash:
    """Forms are compared only where stems are equal, so the ending may be cut off roughly."""
    return stem_hash(word.rstrip("sxeiy"))


_EDGE: _Piece = _Piece(0, 0, BREAK | ENDS_SENTENCE)
_GAP: _Piece = _Piece(0, 0, BREAK)
