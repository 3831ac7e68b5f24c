"""Phrases that would fit any text: "able", "people", "recent years"."""

import numpy as np

from topicrank.arrays import Ints, Mask, totals_before
from topicrank.text import words
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.tokens import Tokens

SHORT_TEXT = 40
"""In a text with no more nouns than this, a vague noun may be all there is to say."""
DWELT_ON, DWELT_ON_SHARE = 4, 0.02
"""In a longer one, it must occur this often, and be this share of the nouns."""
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
    is_weak = tokens.have(words.GENERIC)
    if not keep_vague and (nouns := int(np.count_nonzero(is_noun))) > SHORT_TEXT:
        is_weak[_passing_vague_words(tokens, nouns)] = True
    # "Time" in the middle of a sentence is a name, but "President" is not.
    is_weak &= (tokens.tags != Tag.PROPN.value) | tokens.have(words.TITLE)
    is_specific = (usable | inside) & ~is_weak
    is_link = tokens.have(words.ANY_LINK) & ~(usable | inside)
    points_before = totals_before(is_noun * _NOUN - is_link * _NOUN + is_specific * _SPECIFIC)
    points: Ints = points_before[firsts + lengths] - points_before[firsts]
    return points >= _ENOUGH


def _passing_vague_words(tokens: Tokens, nouns: int) -> Ints:
    """The tokens of the vague words that the text does not dwell on."""
    vague = tokens.have(words.VAGUE).nonzero()[0]
    stems = tokens.stems[vague]
    ordered = np.sort(stems)
    counts = ordered.searchsorted(stems, side="right") - ordered.searchsorted(stems)
    is_subject = counts >= max(DWELT_ON, DWELT_ON_SHARE * nouns)
    for stem in stems[(vague < TITLE_LENGTH) & (counts > 1)]:
        is_subject |= stems == stem
    return vague[~is_subject]
