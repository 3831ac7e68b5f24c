# cython: boundscheck=True
"""Phrases that would fit any text: "able", "people", "recent years"."""

from topicrank import columns
from topicrank.columns import FlagColumn
from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens

_SHORT_TEXT = 40
"""In a text with no more nouns than this, any of them may be all there is to say."""
_DWELT_ON = 6
_DWELT_ON_SHARE: float = 0.03
"""In a longer one, a vague noun must occur this often, and be this share of the nouns."""
_TITLE_LENGTH = 15
"""Or else it must recur after standing among this many tokens at the start."""


def says_something(tokens: Tokens, is_passing: FlagColumn, first: int, stop: int) -> bool:
    """Whether a span is more than filler.

    A specific noun is enough. A weak one needs another noun or a specific modifier beside it, as
    in "case study" and "leap year". Modifiers alone are not enough, and nor are weak nouns
    that a link joins: "lots of things".
    """
    nouns: int = 0
    links: int = 0
    has_specific_word = False
    for at in range(first, stop):
        if tokens.usable[at] or tokens.is_in_term(at):
            nouns += tokens.is_noun(at)
            is_generic = tokens.has(at, traits.GENERIC) and not _is_proper_name(tokens, at)
            has_specific_word = has_specific_word or not (is_generic or is_passing[at])
        else:
            links += tokens.has(at, traits.ANY_LINK)
    return nouns > links + 1 or (nouns > links and has_specific_word)


def passing_nouns(tokens: Tokens) -> FlagColumn:
    """By token: a vague noun that the text does not dwell on, or an everyday one used once."""
    is_passing = columns.flags(tokens.size)
    nouns: list[int] = [at for at in range(tokens.size) if tokens.is_noun(at)]
    if len(nouns) <= _SHORT_TEXT:
        return is_passing
    counts, is_in_title = columns.ints(tokens.size), columns.flags(tokens.size)  # By word.
    for at in nouns:
        counts[tokens.words[at]] += 1
        if at < _TITLE_LENGTH:
            is_in_title[tokens.words[at]] = True
    dwelt_on: float = max(_DWELT_ON, _DWELT_ON_SHARE * len(nouns))
    for at in nouns:
        word = tokens.words[at]
        if tokens.has(at, traits.VAGUE) and not _is_proper_name(tokens, at):
            is_passing[at] = counts[word] < (2 if is_in_title[word] else dwelt_on)
        elif tokens.has(at, traits.EVERYDAY) and not tokens.has(at, traits.STANDALONE):
            is_passing[at] = counts[word] == 1 and not is_in_title[word]
    return is_passing


def _is_proper_name(tokens: Tokens, at: int) -> bool:
    """In the middle of a sentence "Time" is one, but "President" is not."""
    return tokens.tags[at] == pos.PROPN and not tokens.has(at, traits.TITLE)
