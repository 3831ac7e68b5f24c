"""When two words are one theme: they differ only in inflection, spelling, capitals or accents.

A keyphrase's `key` is too coarse for that. Its stems make one word of "customer" and "custom",
which seldom meet in one document, but do in thousands.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from topicrank.text.keys import key_of
from topicrank.text.languages import get_language
from topicrank.text.languages.base import Rewrites
from topicrank.text.words import fold, singular, without_accents

NO, NOT = "no:", "not:"
"""How the key of a negated thing starts, and that of a negated quality or action."""

_BREAK = re.compile(r"['’][sS]\b|['’-]")


class Word(NamedTuple):
    folded: str
    key: str
    """Within a phrase. It has spaces for hyphens, and is empty for a possessive's "'s"."""
    key_alone: str
    """As a phrase by itself, where "US" is not "us"."""


@lru_cache(maxsize=50_000)
def describe(word: str, language: str) -> Word:
    """
    >>> [describe(word, "en").key for word in ("Colours", "colored", "customers", "custom")]
    ['color', 'color', 'customer', 'custom']
    """
    folded = fold(word)
    if word.isdigit() or folded in get_language(language).themes.casual_acronyms:
        return Word(folded, folded, folded)
    if (stems := key_of(word, language)).isupper():  # An acronym that spells another word.
        return Word(folded, stems.lower(), stems)
    key = " ".join(_without_inflection(part, language) for part in _BREAK.split(word) if part)
    return Word(folded, key, key)


def is_negated(key: str) -> bool:
    return key.startswith((NO, NOT))


def public_key(key: str, written: str, language: str) -> str:
    """The `key` that /extract gives a phrase. It gives no negated one, so that has ours."""
    if not is_negated(key):
        return key_of(written, language)
    negator, _, negated = key.partition(":")
    return f"{negator} {negated}"


def key_as_one_word(phrase: str, language: str) -> str:
    """The key that "web site" and "e-mail" have when people write "website" and "email"."""
    return describe(re.sub(r"[\s-]", "", phrase), language).key


def _without_inflection(word: str, language: str) -> str:
    """Its stem, or more of it where the stemmer would take more than an inflection."""
    lists = get_language(language).themes
    base = lists.irregular_verbs.get(fold(word)) or singular(word, get_language(language))
    spelt = _rewritten(base, lists.spellings)
    stem = key_of(word if spelt == fold(word) else spelt, language).lower()
    if not lists.inflections:
        return stem
    return max(stem, _rewritten(without_accents(spelt), lists.inflections), key=len)


def _rewritten(word: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        word = pattern.sub(replacement, word)
    return word
