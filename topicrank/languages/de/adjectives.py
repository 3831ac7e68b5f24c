# cython: boundscheck=True
"""The endings of German adjectives."""

from functools import lru_cache

from topicrank.languages.base import word_set
from topicrank.languages.de import inflections

_ENDINGS = ("en", "er", "es", "em", "e")
_UNINFLECTED = word_set(
    """offen eigen eben selten trocken golden zufrieden sicher bitter locker sauber teuer finster
    lecker heiter schwer leer quer wider super besser weniger stärker extrem bequem online offline
    live open free single large native remote orange beige"""
)


def case_ending(adjective: str) -> str:
    if len(adjective) > 3 and adjective not in _UNINFLECTED:
        for ending in _ENDINGS:
            if adjective.endswith(ending):
                return ending
    return ""


@lru_cache(maxsize=4096)
def is_adjective(word: str) -> bool:
    """By its stem. "Berliner" is none, since it never changes."""
    stem: str = word[: len(word) - len(case_ending(word))]
    return inflections.key(f"{stem}er") == inflections.key(f"{stem}e") or stem.endswith("eint")


def is_of_a_place(word: str) -> bool:
    """Such an adjective always has a capital and never changes: "Berliner"."""
    word = word.lower()
    if word.endswith(("ziger", "schweiger", "schleswiger")):
        return True
    if case_ending(word) != "er":
        return False
    return not (is_adjective(word) or word.endswith(("erer", "ender")))
