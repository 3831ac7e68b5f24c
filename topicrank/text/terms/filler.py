"""Phrases that would fit any text: "able", "people", "recent years"."""

import numpy as np

from topicrank.arrays import Ints, Mask, count_in, totals_before
from topicrank.text import words
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.tokens import Tokens

SHORT_TEXT = 40
"""In a text with no more nouns than this, any of them may be all there is to say."""
DWELT_ON, DWELT_ON_SHARE = 6, 0.03
"""In a longer one, a vague noun must occur this often, and be this share of the nouns."""
TITLE_LENGTH = 15
"""Or else it must recur after standing among this many tokens at the start."""

# A span's points are the sum of its tokens', and it needs `_ENOUGH` to be more than filler.
_NOUN, _SPECIFIC = 100, 1
_ENOUGH = _NOUN + _SPECIFIC


def says_something(
    tokens: Tokens, usable: Mask, inside: Mask, firsts: Ints, lengths: Ints, keep_vague: bool
) -> Mask:
    """By span: whether it is more than filler. `inside` marks the tokens of whole terms.

    A specific noun is enough. A weak one needs another noun or a specific modifier beside it, as
    in "case study" and "leap year". Modifiers alone are not enough, and nor are weak nouns
    that a link joins: "lots of things".
    """
    is_noun = usable & (tokens.tags <= LAST_NOUN)
    # "Time" in the middle of a sentence is a name, but "President" is not.
    is_name = (tokens.tags == Tag.PROPN.value) & ~tokens.have(words.TITLE)
    is_weak = tokens.have(words.GENERIC) & ~is_name
    if not keep_vague and len(nouns := is_noun.nonzero()[0]) > SHORT_TEXT:
        is_weak[_passing_nouns(tokens, nouns, is_name[nouns])] = True
    is_specific = (usable | inside) & ~is_weak
    is_link = tokens.have(words.ANY_LINK) & ~(usable | inside)
    points_before = totals_before(is_noun * _NOUN - is_link * _NOUN + is_specific * _SPECIFIC)
    points: Ints = points_before[firsts + lengths] - points_before[firsts]
    return points >= _ENOUGH


def _passing_nouns(tokens: Tokens, nouns: Ints, is_name: Mask) -> Ints:
    """The vague nouns that the text does not dwell on, and the everyday ones that it uses once.

    `nouns` holds tokens, and the other arrays are indexed like it.
    """
    stems, traits = tokens.stems[nouns], tokens.traits[nouns]
    counts = count_in(stems, stems)
    is_in_title = np.zeros(len(nouns), dtype=bool)
    for stem in stems[nouns < TITLE_LENGTH]:
        is_in_title |= stems == stem
    dwelt_on = np.where(is_in_title, 2, max(DWELT_ON, DWELT_ON_SHARE * len(nouns)))
    is_vague = (traits & words.VAGUE != 0) & ~is_name
    is_everyday = traits & (words.EVERYDAY | words.STANDALONE) == words.EVERYDAY
    is_passing: Mask = (is_vague & (counts < dwelt_on)) | (
        is_everyday & (counts == 1) & ~is_in_title
    )
    return nouns[is_passing]
