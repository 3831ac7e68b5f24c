"""The `key` of a keyphrase: the same for the same phrase in any document."""

import re
from functools import lru_cache

from topicrank.text.languages import get_language
from topicrank.text.pipelines import stemmer
from topicrank.text.words import singular, without_accents

_DOTTED = re.compile(r"(?:[A-Z]\.){2,}")
_SEPARATOR = re.compile(r"['’]s\b|[\s'’-]+", re.IGNORECASE)


@lru_cache(maxsize=256)  # A result asks twice for each of its phrases.
def key_of(phrase: str, language: str) -> str:
    """Its stems, without capitals, accents or hyphens.

    >>> key_of("Real-Time Systems", "en"), key_of("ÉNERGIES RENOUVELABLES", "fr")
    ('real time system', 'energ renouvel')

    An acronym that spells another word keeps its capitals.

    >>> key_of("AIDS", "en"), key_of("aids", "en"), key_of("HEARING AIDS", "en")
    ('AIDS', 'aid', 'hear aid')
    """
    if _DOTTED.fullmatch(phrase):
        phrase = phrase.replace(".", "")
    if phrase in get_language(language).acronyms:
        return phrase
    return " ".join([_word_key(word, language) for word in _SEPARATOR.split(phrase) if word])


@lru_cache(maxsize=20_000)
def _word_key(word: str, language: str) -> str:
    word = without_accents(singular(word, get_language(language)))
    return stemmer(language)([word])[0]  # A stemmer of its own, since threads cannot share one.
