# cython: boundscheck=True
"""The one rule for "the same word" and "the same phrase".

A key joins inflections, case and regional spellings, and nothing else. Each language says what
those are. A hyphen is a space, and a possessive or a dot is nothing.
"""

import re

from topicrank.languages import Language, get_language
from topicrank.text import tokenizer

_SEPARATOR = re.compile(r"['’][sS]\b|[\s'’-]+|^,$")


def word_key(word: str, language: Language) -> str:
    """The key of one token, within a phrase."""
    if word.isalnum():
        return _part_key(word, language)
    if word.endswith("."):  # "U.S.", "Ph.D.", "St."
        word = word.replace(".", "")
    keys = [_part_key(part, language) for part in _SEPARATOR.split(word)]
    return " ".join(filter(None, keys))


def _part_key(part: str, language: Language) -> str:
    """Only its case shows that "GPs" is a plural, and "GPS" is none."""
    is_plural_acronym = part.endswith("s") and len(part) > 2 and part[:-1].isupper()
    return language.key(part[:-1] if is_plural_acronym else part)


def acronym_key(word: str, language: Language) -> str:
    """On its own, an acronym that spells another word keeps its capitals. Any other gives ""."""
    letters = word.replace(".", "")
    return letters if letters in language.acronyms else ""


def key_of(phrase: str, code: str) -> str:
    """The key that a phrase would have in a document.

    >>> key_of("Real-Time Systems", "en"), key_of("ÉNERGIES RENOUVELABLES", "fr")
    ('real time system', 'energie renouvelable')
    >>> key_of("AIDS", "en"), key_of("aids", "en"), key_of("HEARING AIDS", "en")
    ('AIDS', 'aid', 'hearing aid')
    """
    language = get_language(code)
    keys = [word_key(word, language) for word in tokenizer.tokenize(phrase, code)]
    return acronym_key(phrase, language) or " ".join(filter(None, keys))
