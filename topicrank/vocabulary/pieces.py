# cython: boundscheck=True
"""Tokens as a vocabulary compares them: "real-time" is two pieces, and a comma is a break.

Profiles store the hashes of these pieces, so a word must keep its hashes: see `earlier_words`.
"""

import re
from collections.abc import Callable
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
_PLACES, _HASHES = 4, 3  # the fields of `Pieces` of each type

WordRule = Callable[[str, Language], tuple[str, str]]
"""Gives a word's stem and its form."""


class Reading(NamedTuple):
    """How an index's labels were read, and so how a text must be."""

    rule: WordRule
    language: Language


class Pieces(NamedTuple):
    """A text's words, function words and breaks. Every array is indexed by piece."""

    tokens: Ints
    starts: Ints
    ends: Ints
    traits: Ints
    stems: Hashes
    """The stem of its key: equal for "optimise" and "optimization", and zero for a break."""
    forms: Hashes
    """Its key."""
    plain_stems: Hashes
    """As the other methods stem it, to look up its frequency."""


class _Piece:
    """Of a word out of context. Its offsets count from the start of its token."""

    start: int
    end: int
    traits: int
    stem: Hash
    form: Hash
    plain_stem: Hash

    def __init__(self, start: int, end: int, traits: int) -> None:
        self.start, self.end, self.traits = start, end, traits
        self.stem = self.form = self.plain_stem = 0


def keyed_word(word: str, language: Language) -> tuple[str, str]:
    """The `WordRule` by which a vocabulary agrees with all else on which words are the same."""
    key = word_key(word, language)
    stem = stemmer(language.code)(without_accents(key))
    return acronym_key(word, language) or stem, key  # "AIDS" is no "aid".


def find_pieces(tokens: Tokens, reading: Reading) -> Pieces:
    """The first and the last are breaks."""
    pieces: list[_Piece] = [_EDGE]
    owners, (rule, language) = [0], reading
    for at in range(tokens.size):
        space_before = tokens.starts[at] - tokens.ends[at - 1]
        is_dash = space_before > 0 and tokens.ends[at] < tokens.starts[at + 1]
        if space_before > 1 or (is_dash and tokens.written(at) == "-"):
            pieces.append(_GAP)
        if not _ends_word(tokens, at):
            mark = tokens.written(at + 1) if _ends_word(tokens, at + 1) else ""
            pieces += _pieces_of(tokens.written(at) + mark, language, rule)
        while len(owners) < len(pieces):
            owners.append(at)
    pieces.append(_EDGE)
    owners.append(tokens.size)

    places: IntColumn = columns.ints(_PLACES * len(pieces))
    hashes: HashColumn = columns.hashes(_HASHES * len(pieces))
    owner: int
    row: int
    for number in range(len(pieces)):
        piece, owner = pieces[number], owners[number]
        row, start = _PLACES * number, tokens.starts[owner]
        places[row], places[row + 1] = owner, start + piece.start
        places[row + 2], places[row + 3] = start + piece.end, piece.traits
        row = _HASHES * number
        hashes[row], hashes[row + 1], hashes[row + 2] = piece.stem, piece.form, piece.plain_stem
    return Pieces(*np.reshape(places, (-1, _PLACES)).T, *np.reshape(hashes, (-1, _HASHES)).T)


def _ends_word(tokens: Tokens, at: int) -> bool:
    """Whether it is a mark that belongs to the word before: "Disney+" is not "Disney"."""
    touches = tokens.starts[at] == tokens.ends[at - 1]
    return touches and tokens.written(at) in ("+", "++", "#") and tokens.written(at - 1).isalnum()


@cache
def function_words(language: Language) -> frozenset[str]:
    """Not those that are also nouns, such as the French "son"."""
    words = language.function_words & language.stop_words | language.definite_articles
    return frozenset(word.rstrip("'’") for word in words)


@lru_cache(maxsize=30_000)
def _pieces_of(token: str, language: Language, rule: WordRule) -> tuple[_Piece, ...]:
    return tuple(_describe(match, language, rule) for match in _PIECE.finditer(token))


def _describe(match: re.Match[str], language: Language, rule: WordRule) -> _Piece:
    written, (start, end) = match[0], match.span()
    if written[0] in "'’":  # A possessive.
        return _Piece(start, end, FUNCTION_WORD)
    if not written[0].isalnum() or _is_conjunction(match, language):
        return _Piece(start, end, BREAK | ENDS_SENTENCE * (written in ".!?;\n"))
    written = written.replace(".", "")
    folded = fold(written)
    traits = (
        FUNCTION_WORD * (folded in function_words(language))
        | CAPITALISED * written[0].isupper()
        | CAPITALS * (written[:2] + written[2:].removesuffix("s")).isupper()  # "CPUs" too
        | LETTER * (len(written) == 1)
    )
    # An "'s" that the tokenizer has left on its word is part of it: the Dutch plural "auto's".
    piece = _Piece(start, end + 2 * (match.string[end:] in ("'s", "’s")), traits)
    piece.stem, piece.form = map(stem_hash, rule(written, language))
    piece.plain_stem = stem_hash(stemmer(language.code)(folded))
    return piece


def _is_conjunction(match: re.Match[str], language: Language) -> bool:
    """Where "e" is one, it is none in "vitamina E" or "e-mail"."""
    is_other_letter = len(match[0]) == 1 and match.string != match[0].lower()
    return fold(match[0]) in language.conjunctions and not is_other_letter


_EDGE: _Piece = _Piece(0, 0, BREAK | ENDS_SENTENCE)
_GAP: _Piece = _Piece(0, 0, BREAK)
