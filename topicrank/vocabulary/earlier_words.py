"""The words of vocabularies that were stored before they went by keys, or by their language's.

Such a profile holds only its words' hashes, so a text must be read as its labels were. Nothing here
may change, or depend on a language's own rules.
"""

import re
from functools import cache

from topicrank.languages import Language, get_language
from topicrank.languages.base import word_pairs
from topicrank.languages.spelling import fold, stemmer, without_accents

_NEVER_NEUTRAL = ("en", "fr")
_IRREGULAR_PLURALS = {
    "en": """children child, men man, women woman, mice mouse, teeth tooth, feet foot, geese goose,
    wolves wolf, knives knife, wives wife, analyses analysis, crises crisis, hypotheses hypothesis,
    buses bus, criteria criterion, phenomena phenomenon, bacteria bacterium, indices index,
    matrices matrix, vertices vertex, viruses virus""",
    "fr": """yeux oeil, travaux travail, vitraux vitrail, fois fois, mois mois, paris paris,
    marais marais""",
}
_SINGULARS = {code: dict(word_pairs(pairs)) for code, pairs in _IRREGULAR_PLURALS.items()}
_BRITISH = re.compile(
    r"""(?x) (?<=..[iy]) s (?=(?:e[drs]?|ers|ing|ations?|ational)$)
    | (?<=...) our (?=(?:s|al|ed|ing|hoods?)?$) | (?<=..[bt]) re (?=s?$)
    | (?<=..log) ue (?=s?$) | (?<=program) me (?=s?$) | (?<=defen|offen|licen) c (?=es?$)"""
)
_AMERICAN = {"s": "z", "our": "or", "re": "er", "ue": "", "me": "", "c": "s"}


@cache
def language_as_stored(code: str, had_own_rules: bool) -> Language:
    """One that has got rules since stays neutral: it has no function words, and keys are stems."""
    return get_language(code) if had_own_rules or code in _NEVER_NEUTRAL else Language(code)


def earlier_word(written: str, language: Language) -> tuple[str, str]:
    """A `WordRule`."""
    code, word = language.code, fold(written)
    is_french_plural = code == "fr" and len(written) > 3 and word.endswith(("as", "is", "os", "us"))
    if word in _SINGULARS.get(code, ()):
        word = _SINGULARS[code][word]
    elif is_french_plural or re.fullmatch(r"[A-Z]{2,}s", written):
        word = word[:-1]
    if code == "en":
        word = _BRITISH.sub(lambda ending: _AMERICAN[ending[0]], word)
    stem = written if written in language.acronyms else stemmer(code)(without_accents(word))
    return stem, without_accents(re.sub("(?<!e)aux$", "al", word).rstrip("sxeiy"))
