"""One module for each bundled language. To add one, write its `Language` and list it here."""

from collections.abc import Callable

from topicrank.text.languages.base import Language, WordSet, word_set
from topicrank.text.languages.en import ENGLISH
from topicrank.text.languages.fr import FRENCH

__all__ = ["LANGUAGES", "Language", "get_language", "in_any_language"]

LANGUAGES = {
    "en": ENGLISH,
    "fr": FRENCH,
    # These need a user's pipeline, and are neutral but for their links.
    "es": Language(links=word_set("de")),
    "it": Language(links=word_set("di")),
    "pt": Language(links=word_set("de")),
}
_NEUTRAL = Language()


def get_language(code: str) -> Language:
    return LANGUAGES.get(code, _NEUTRAL)


def in_any_language(words_of: Callable[[Language], WordSet]) -> WordSet:
    """Pool a list over the languages, since a paper in one cites and is summarised in another."""
    return frozenset[str]().union(*map(words_of, LANGUAGES.values()))
