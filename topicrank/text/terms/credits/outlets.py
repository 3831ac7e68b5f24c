# cython: boundscheck=True
"""What looks like the name of an outlet: "Reuters", "the Daily Bugle", "Radio Bremen"."""

import re

from topicrank.text import pos, traits
from topicrank.text.capitals import has_capital
from topicrank.text.tokens import Tokens

LONGEST_NAME: int = 5  # tokens
_OTHER_NAME = traits.GIVEN_NAME | traits.TITLE | traits.COURTESY | traits.DATE
_SITE = re.compile(r"[a-z][a-z\d-]{2,}\.(?:com|net|org|info|[a-z]{2})")


def is_name_word(tokens: Tokens, at: int) -> bool:
    """Where all nouns have a capital, the one in "der Sender Phoenix" only describes."""
    if tokens.has(at, traits.CAPITALISED):
        return not tokens.has(at, traits.FUNCTION_WORD) or tokens.has(at, traits.ALL_CAPS)
    if is_outlet(tokens, at):
        return True
    return tokens.has(at - 1, traits.QUOTE) and is_capitalised(tokens, at)


def end_of_run(tokens: Tokens, first: int) -> int:
    """A speaker's name may follow at once: "a dit à l'AFP Claire Dumont"."""
    stop = first + 1
    while stop - first < LONGEST_NAME and tokens.joined[stop]:
        if tokens.has(stop, _OTHER_NAME):
            break
        if not (is_name_word(tokens, stop) or _is_outlet_word(tokens, stop)):
            break
        stop += 1
    return stop


def end_of_outlet(tokens: Tokens, first: int, run: int) -> int:
    """Of the name that a run of words begins with, if it looks like one. Otherwise `first`."""
    stop = first
    for at in range(first, run):
        if is_outlet(tokens, at) or _is_outlet_word(tokens, at):
            stop = at + 1
        elif stop > first:
            break
    if stop != first + 1 or is_outlet(tokens, first):
        return stop
    is_linked = tokens.has(stop, traits.LINK | traits.LOOSE_LINK)
    if is_linked and tokens.is_name(stop + 1) and not tokens.has(stop + 1, traits.GIVEN_NAME):
        return stop + 2  # "Corriere della Sera"
    if tokens.folded(first) in tokens.language.credit_words.media and stop < run:
        return stop + 1  # "Radio Bremen"
    if stop < run and not tokens.language.adjectives_follow_nouns:
        return first  # "Sun Microsystems"
    is_only_medium = tokens.folded(first) in tokens.language.credit_words.media and not (
        tokens.folded(first) in tokens.language.credit_words.outlet_words
        or tokens.has(stop, traits.NUMBER)
    )
    return first if is_only_medium else stop


def end_of_tail(tokens: Tokens, stop: int) -> int:
    """What may follow an outlet's name: "Channel 4", "Zeta radio", "BBC's Newsnight"."""
    stop += tokens.has(stop, traits.NUMBER) and len(tokens.written(stop)) <= 2
    if tokens.has(stop, traits.POSSESSIVE) and is_capitalised(tokens, stop + 1):
        return stop if tokens.has(stop + 1, _OTHER_NAME) else end_of_run(tokens, stop + 1)
    return stop + (
        tokens.folded(stop) in tokens.language.credit_words.media and tokens.tags[stop] == pos.NOUN
    )


def holds_outlet(tokens: Tokens, first: int, stop: int) -> bool:
    return any([is_outlet(tokens, at) or _is_outlet_word(tokens, at) for at in range(first, stop)])


def is_outlet(tokens: Tokens, at: int) -> bool:
    """Whether this word is a whole name."""
    word: str = tokens.written(at)
    if "/" in word:
        return not tokens.language.credit_words.outlets.isdisjoint(word.lower().split("/"))
    return tokens.folded(at) in tokens.language.credit_words.outlets or (
        "." in word and _SITE.fullmatch(word) is not None
    )


def _is_outlet_word(tokens: Tokens, at: int) -> bool:
    if not is_capitalised(tokens, at):
        return False
    word: str = tokens.folded(at).rpartition("-")[2]
    words = tokens.language.credit_words
    return word in words.outlet_words or word in words.media or word.endswith(words.outlet_endings)


def may_be_outlet(tokens: Tokens, first: int, stop: int) -> bool:
    """Whether a name is not known to be a person's, a place's or a public body's."""
    if tokens.any_has(first, stop, _OTHER_NAME | traits.NAME_HEAD):
        return False
    if stop - first == 1 and tokens.has(first, traits.STANDALONE):
        return False
    for at in range(first, stop):
        if tokens.folded(at) in tokens.language.credit_words.audiences:
            return False
    goes_on = tokens.has(stop, traits.POSSESSIVE | traits.LINK) or is_capitalised(tokens, stop)
    return tokens.tags[stop - 1] == pos.PROPN and not goes_on


def is_capitalised(tokens: Tokens, at: int) -> bool:
    """As written, since a German noun has lost its trait."""
    return tokens.has(at, traits.CAPITALISED) or has_capital(tokens, at)
