"""The pieces of labels and documents that carry meaning: "of" is none."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Hashes, Ints, Mask
from topicrank.text.tokens import Tokens
from topicrank.vocabulary import pieces as kinds
from topicrank.vocabulary.pieces import Pieces, Reading, find_pieces


@dataclass(frozen=True, slots=True)
class ContentWords:
    """Every array is indexed by word."""

    pieces: Pieces
    places: Ints
    """Its place among the pieces."""
    starts: Ints
    stems: Hashes
    """Its piece's, as `forms` are."""
    forms: Hashes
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

    @property
    def plain_stems(self) -> Hashes:
        """As the other methods stem them, to look up their frequency."""
        return self.pieces.plain_stems[self.places]

    def breaks(self, firsts: Ints, lasts: Ints) -> Ints:
        """How many breaks each span has."""
        return self.clauses[lasts] - self.clauses[firsts]

    def gaps(self, firsts: Ints, lasts: Ints) -> Ints:
        """How many function words and breaks each span has."""
        return self.places[lasts] - self.places[firsts] - (lasts - firsts)

    def beside(self, words: Ints, step: int) -> Hashes:
        """The stem of the piece before (-1) or after (1) each of these words."""
        return self.pieces.stems[self.places[words] + step]


def content_words(tokens: Tokens, reading: Reading) -> ContentWords:
    """Of "A lack of Vitamin A, in real-time": lack, Vitamin, A, real and time."""
    pieces = find_pieces(tokens, reading)

    def are(trait: int) -> Mask:
        return np.asarray(pieces.traits & trait != 0)

    is_break, is_capitalised = are(kinds.BREAK), are(kinds.CAPITALISED)
    in_capitals = are(kinds.CAPITALS)
    opens_clause, closes_clause = _beside(is_break)
    # Where every noun has a capital, it also shows one after a comma: "Lehren und Lernen".
    opens_sentence, _ = _beside(are(kinds.ENDS_SENTENCE))
    needs_capital = opens_sentence if reading.language.capitalises_nouns else opens_clause
    amid_capitals = in_capitals & np.logical_and(*_beside(in_capitals))
    is_shouted = amid_capitals | np.logical_or(*_beside(amid_capitals))
    is_acronym = in_capitals & ~is_shouted
    # The "UN" of "the UN" and the "a" of "vitamin a" only look like function words.
    is_word_letter = closes_clause | is_acronym & ~opens_clause
    is_disguised = np.where(are(kinds.LETTER), is_word_letter, is_acronym)
    places = (~is_break & (~are(kinds.FUNCTION_WORD) | is_disguised)).nonzero()[0]
    return ContentWords(
        pieces=pieces,
        places=places,
        starts=pieces.starts[places],
        stems=pieces.stems[places],
        forms=pieces.forms[places],
        clauses=is_break.cumsum()[places],
        sentences=are(kinds.ENDS_SENTENCE).cumsum()[places],
        is_capitalised=is_capitalised[places],
        is_name=(is_capitalised & ~needs_capital & ~is_shouted)[places],
        is_acronym=is_acronym[places],
    )


def _beside(mask: Mask) -> tuple[Mask, Mask]:
    """By piece: whether the mask holds for the one before, and for the one after."""
    padded = np.concatenate(([False], mask, [False]))
    return padded[:-2], padded[2:]
