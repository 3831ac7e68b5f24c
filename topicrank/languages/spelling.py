# cython: boundscheck=True
"""What can be done to a word of any language."""

import unicodedata
from collections.abc import Callable

import Stemmer


def fold(word: str) -> str:
    """A word without its capitals and typography. Lists of words are in this form."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'").replace("œ", "oe")


def without_accents(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFD", word).translate(_ACCENTS)


_ACCENTS = dict.fromkeys(range(0x300, 0x370))  # Unicode's combining marks.


def stemmer(language: str) -> Callable[[str], str]:
    """Snowball's stemmer for a language or algorithm. Without one, a word is its own stem.

    Threads cannot share one.
    """
    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(language, 0).stemWord
    except KeyError:
        return str
    return stem
