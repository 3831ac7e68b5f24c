"""Cut labels and documents into words, in one way for both.

Profiles store these words' hashes, so the rules must keep their results. They are coarser than the
tokenizer's: "real-time" is two words, and "of" is none.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from struct import Struct

import numpy as np
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Hashes, Ints, Mask
from topicrank.text.languages import get_language
from topicrank.text.pipelines import stemmer
from topicrank.text.tokens import following, preceding
from topicrank.text.words import LONGEST_WORD, fold, singular, without_accents

_PIECE = re.compile(
    rf"""(?x)( (?:[A-Z]\.){{2,9}} | ['’][sS]\b | [^\W_]{{1,{LONGEST_WORD}}} (?:\+\+?|\#)?
    | [^\w\s'’/"“”«»-] | \n | [ ][ ] | [ ]-[ ] )"""
)
_CONJUNCTIONS = frozenset(("and", "or", "et", "ou"))
_BRITISH = (
    (re.compile(r"(?<=..[iy])s(?=(?:e[drs]?|ers|ing|ations?|ational)$)"), "z"),
    (re.compile(r"(?<=...)our(?=(?:s|al|ed|ing|hoods?)?$)"), "or"),
    (re.compile(r"(?<=..[bt])re(?=s?$)"), "er"),
    (re.compile(r"(?<=..log)ue(?=s?$)|(?<=program)me(?=s?$)"), ""),
    (re.compile(r"(?<=defen|offen|licen)c(?=es?$)"), "s"),
)
_BREAK, _FUNCTION_WORD, _CAPITALISED, _CAPITALS, _LETTER = 1, 2, 4, 8, 16
_pack = Struct("4Q").pack


@dataclass(frozen=True, slots=True)
class Words:
    """A text's words, less its function words. Every array is indexed by word."""

    starts: Ints
    ends: Ints
    stems: Hashes
    """Equal for "optimise" and "optimization"."""
    forms: Hashes
    """Equal only for a word's singular and plural."""
    plain_stems: Hashes
    """As the other methods stem it, to look up its frequency."""
    clauses: Ints
    """How many punctuation marks and conjunctions come before it."""
    is_name: Mask
    """It has a capital, though it does not open a clause."""
    is_acronym: Mask
    """It is in capitals, though the text around it is not."""

    def __len__(self) -> int:
        return len(self.stems)


def find_words(text: str, language: str) -> Words:
    """
    >>> text = "A lack of Vitamin A, in real-time"
    >>> words = find_words(text, "en")
    >>> [text[a:b] for a, b in zip(words.starts, words.ends)], words.clauses.tolist()
    (['lack', 'Vitamin', 'A', 'real', 'time'], [0, 0, 0, 1, 1])
    """
    parts = _PIECE.split(text)  # What lies between pieces, and the pieces, by turns.
    offsets = np.fromiter(map(len, parts), np.intp, len(parts)).cumsum()
    packed = b"".join(map(_describer(language), parts[1::2]))
    stems, forms, plain_stems, traits = np.frombuffer(packed, np.uint64).reshape(-1, 4).T
    is_break, is_function_word, is_capitalised, in_capitals, is_letter = (
        traits & np.uint64(trait) != 0
        for trait in (_BREAK, _FUNCTION_WORD, _CAPITALISED, _CAPITALS, _LETTER)
    )
    opens, closes = ~preceding(~is_break), ~following(~is_break)
    amid_capitals = in_capitals & preceding(in_capitals) & following(in_capitals)
    is_shouted = amid_capitals | preceding(amid_capitals) | following(amid_capitals)
    is_acronym = in_capitals & ~is_shouted
    # The "UN" of "the UN" and the "a" of "vitamin a" only look like function words.
    is_disguised = np.where(is_letter, closes | is_acronym & ~opens, is_acronym)
    kept = (~is_break & (~is_function_word | is_disguised)).nonzero()[0]
    return Words(
        offsets[2 * kept],
        offsets[2 * kept + 1],
        stems[kept],
        forms[kept],
        plain_stems[kept],
        is_break.cumsum()[kept],
        (is_capitalised & ~opens & ~is_shouted)[kept],
        is_acronym[kept],
    )


def initials(label: str, language: str) -> str:
    """
    >>> initials("quality of real-time service", "en")
    'QRTS'
    """
    skipped = _function_words(language)
    words = re.findall(r"[^\W_]+", fold(label))
    return "".join([word[0] for word in words if word not in skipped]).upper()


@cache
def _function_words(code: str) -> frozenset[str]:
    """Not those that are also nouns, such as the French "son"."""
    language = get_language(code)
    words = language.function_words & language.stop_words | language.definite_articles
    return frozenset(word.rstrip("'’") for word in words)


@cache
def _describer(language: str) -> "partial[bytes]":
    return lru_cache(maxsize=30_000)(partial(_describe, language))  # type: ignore[return-value]


def _describe(code: str, piece: str) -> bytes:
    """A piece's stem, form, plain stem and traits."""
    language = get_language(code)
    if piece[0] in "'’":  # A possessive.
        return _pack(0, 0, 0, _FUNCTION_WORD)
    if not piece[0].isalnum() or fold(piece) in _CONJUNCTIONS:
        return _pack(0, 0, 0, _BREAK)
    piece = piece.replace(".", "")
    folded, word = fold(piece), singular(piece, language)
    for british, american in _BRITISH if code == "en" else ():
        word = british.sub(american, word)
    stem, plain_stem = stemmer(code)([without_accents(word), folded])
    if piece in language.acronyms:  # "AIDS" is no form of "aid".
        stem = piece
    # Forms are compared only where stems are equal, so the plural may be cut off roughly.
    form = without_accents(re.sub("(?<!e)aux$", "al", word).rstrip("sxeiy"))
    traits = (
        _FUNCTION_WORD * (folded in _function_words(code))
        | _CAPITALISED * piece[0].isupper()
        | _CAPITALS * piece[: max(len(word), 2)].isupper()  # "CPUs" too
        | _LETTER * (len(piece) == 1)
    )
    return _pack(*(xxh3_64_intdigest(each.encode()) for each in (stem, form, plain_stem)), traits)
