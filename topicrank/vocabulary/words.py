"""Cut labels and documents into words, in one way for both.

Profiles store these words' hashes, so the rules must keep their results. They are coarser than the
tokenizer's: "real-time" is two words, and "of" is none.
"""

import re
from collections.abc import Callable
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
    rf"""(?x)(
      (?:[A-Z]\.){{2,9}}                          # U.S.
    | ['’][sS]\b                                  # a possessive
    | [^\W_]{{1,{LONGEST_WORD}}} (?:\+\+?|\#)?    # a word, C++, C#
    | [^\w\s'’/"“”«»-] | \n | [ ][ ] | [ ]-[ ]    # a break, which hyphens and quotes are not
    )"""
)
_BRITISH = re.compile(
    r"""(?x) (?<=..[iy]) s (?=(?:e[drs]?|ers|ing|ations?|ational)$)  # optimise
    | (?<=...) our (?=(?:s|al|ed|ing|hoods?)?$)                      # labour
    | (?<=..[bt]) re (?=s?$)                                         # centre
    | (?<=..log) ue (?=s?$) | (?<=program) me (?=s?$)                # catalogue
    | (?<=defen|offen|licen) c (?=es?$)"""
)
_AMERICAN = {"s": "z", "our": "or", "re": "er", "ue": "", "me": "", "c": "s"}
_PLURAL_OF_AL = re.compile("(?<!e)aux$")
# Bits of a piece's traits.
_BREAK, _ENDS_SENTENCE, _FUNCTION_WORD, _CAPITALISED, _CAPITALS, _LETTER = 1, 2, 4, 8, 16, 32
_pack = Struct("4Q").pack


@dataclass(frozen=True, slots=True)
class Pieces:
    """A text's words, function words and breaks. Every array is indexed by piece."""

    starts: Ints
    ends: Ints
    stems: Hashes
    """Zero for a break: a punctuation mark or a conjunction."""


@dataclass(frozen=True, slots=True)
class Words:
    """The pieces that carry meaning. Every array is indexed by word."""

    pieces: Pieces
    places: Ints
    """Its place among the pieces, of which the first and the last are breaks."""
    starts: Ints
    stems: Hashes
    """Equal for "optimise" and "optimization"."""
    forms: Hashes
    """Equal only for a word's singular and plural."""
    plain_stems: Hashes
    """As the other methods stem it, to look up its frequency."""
    clauses: Ints
    """How many breaks come before it."""
    sentences: Ints
    is_capitalised: Mask
    is_name: Mask
    """It has a capital, though it does not open a clause."""
    is_acronym: Mask
    """It is in capitals, though the text around it is not."""

    def __len__(self) -> int:
        return len(self.stems)

    def breaks(self, firsts: Ints, lasts: Ints) -> Ints:
        """How many breaks each span has."""
        return self.clauses[lasts] - self.clauses[firsts]

    def gaps(self, firsts: Ints, lasts: Ints) -> Ints:
        """How many function words and breaks each span has."""
        return self.places[lasts] - self.places[firsts] - (lasts - firsts)

    def beside(self, words: Ints, step: int) -> Hashes:
        """The stem of the piece before (-1) or after (1) each of these words."""
        return self.pieces.stems[self.places[words] + step]


def find_words(text: str, language: str) -> Words:
    """
    >>> text = "A lack of Vitamin A, in real-time"
    >>> words = find_words(text, "en")
    >>> [text[a:b] for a, b in zip(words.starts, words.pieces.ends[words.places])]
    ['lack', 'Vitamin', 'A', 'real', 'time']
    >>> words.clauses.tolist()
    [1, 1, 1, 2, 2]
    """
    parts = _PIECE.split(f"\n{text}\n")  # What lies between pieces, and the pieces, by turns.
    offsets = np.fromiter(map(len, parts), np.intp, len(parts)).cumsum() - 1
    packed = b"".join(map(_describer(language), parts[1::2]))
    stems, forms, plain_stems, traits = np.frombuffer(packed, np.uint64).reshape(-1, 4).T

    def are(trait: int) -> Mask:
        return np.asarray(traits & np.uint64(trait) != 0)

    is_break, is_capitalised, in_capitals = are(_BREAK), are(_CAPITALISED), are(_CAPITALS)
    opens_clause, closes_clause = preceding(is_break), following(is_break)
    amid_capitals = in_capitals & preceding(in_capitals) & following(in_capitals)
    is_shouted = amid_capitals | preceding(amid_capitals) | following(amid_capitals)
    is_acronym = in_capitals & ~is_shouted
    # The "UN" of "the UN" and the "a" of "vitamin a" only look like function words.
    is_disguised = np.where(are(_LETTER), closes_clause | is_acronym & ~opens_clause, is_acronym)
    places = (~is_break & (~are(_FUNCTION_WORD) | is_disguised)).nonzero()[0]
    return Words(
        pieces=Pieces(offsets[:-1:2], offsets[1::2], stems),
        places=places,
        starts=offsets[2 * places],
        stems=stems[places],
        forms=forms[places],
        plain_stems=plain_stems[places],
        clauses=is_break.cumsum()[places],
        sentences=are(_ENDS_SENTENCE).cumsum()[places],
        is_capitalised=is_capitalised[places],
        is_name=(is_capitalised & ~opens_clause & ~is_shouted)[places],
        is_acronym=is_acronym[places],
    )


@cache
def function_words(code: str) -> frozenset[str]:
    """Not those that are also nouns, such as the French "son"."""
    language = get_language(code)
    words = language.function_words & language.stop_words | language.definite_articles
    return frozenset(word.rstrip("'’") for word in words)


@cache
def _describer(language: str) -> Callable[[str], bytes]:
    return lru_cache(maxsize=30_000)(partial(_describe, language))


def _describe(code: str, piece: str) -> bytes:
    """A piece's stem, form, plain stem and traits, packed so that one join makes a table."""
    language = get_language(code)
    if piece[0] in "'’":  # A possessive.
        return _pack(0, 0, 0, _FUNCTION_WORD)
    if not piece[0].isalnum() or fold(piece) in language.conjunctions:
        return _pack(0, 0, 0, _BREAK | _ENDS_SENTENCE * (piece in ".!?;\n"))
    piece = piece.replace(".", "")
    folded, word = fold(piece), singular(piece, language)
    if code == "en":
        word = _BRITISH.sub(lambda ending: _AMERICAN[ending[0]], word)
    stem, plain_stem = stemmer(code)([without_accents(word), folded])
    if piece in language.acronyms:  # "AIDS" is no form of "aid".
        stem = piece
    # Forms are compared only where stems are equal, so the plural may be cut off roughly.
    form = without_accents(_PLURAL_OF_AL.sub("al", word).rstrip("sxeiy"))
    traits = (
        _FUNCTION_WORD * (folded in function_words(code))
        | _CAPITALISED * piece[0].isupper()
        | _CAPITALS * piece[: max(len(word), 2)].isupper()  # "CPUs" too
        | _LETTER * (len(piece) == 1)
    )
    return _pack(*(xxh3_64_intdigest(each.encode()) for each in (stem, form, plain_stem)), traits)
