"""What a German noun may be a form of, out of context."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from topicrank.languages.de import nouns
from topicrank.languages.de.cases import (
    DATIVE,
    FEMININE,
    GENITIVE,
    MASCULINE,
    NEUTER,
    NOMINATIVE,
    PLURAL,
    STRONG,
)

Reading = tuple[int, int]
"""The cases that it may be in, and how many letters it then loses in the nominative."""

_LAST_VOWEL = re.compile(r"(?:aa|au|[aou])(?=[^aou]*$)")
_UMLAUTS = {"a": "ä", "aa": "ä", "au": "äu", "o": "ö", "u": "ü"}
_SHORTEST_FIRST_PART = 2
_ADJECTIVAL = tuple(nouns.ADJECTIVAL.split())


@lru_cache(maxsize=8192)
def of_listed(word: str) -> tuple[Reading, ...]:
    """Of a word in lower case, by its longest listed ending. There may be none."""
    forms = _forms()
    word = word.rpartition("-")[2]
    if found := forms.get(f"^{word}", []) + forms.get(word, []):
        return tuple(found)
    for at in range(_SHORTEST_FIRST_PART, len(word)):
        if word[at:] in forms:
            return tuple(forms[word[at:]])
    return ()


@lru_cache(maxsize=8192)
def may_be_inflected(word: str) -> bool:
    return word.endswith("s") or (
        word.endswith(("n", "r")) and any(loss for _, loss in of_listed(word.lower()))
    )


def is_adjectival(word: str) -> bool:
    return f"^{word}".endswith(_ADJECTIVAL)


@cache
def _forms() -> dict[str, list[Reading]]:
    forms: dict[str, list[Reading]] = {}
    for form, cases, nominative in _paradigms():
        forms.setdefault(form, []).append((cases, len(form) - len(nominative)))
    return forms


def _paradigms() -> Iterator[tuple[str, int, str]]:
    """Each form, its cases, and its nominative."""
    for gender, ending, has_umlaut, listed in (
        (MASCULINE, "e", False, nouns.MASCULINE_WITH_E),
        (MASCULINE, "e", True, nouns.MASCULINE_WITH_UMLAUT),
        (MASCULINE, "er", True, nouns.MASCULINE_WITH_ER),
        (MASCULINE, "en", False, nouns.MASCULINE_WITH_EN),
        (MASCULINE, "s", False, nouns.MASCULINE_WITH_S),
        (MASCULINE, "", True, nouns.MASCULINE_UNCHANGED),
        (MASCULINE, "", False, "er"),
        (NEUTER, "e", False, nouns.NEUTER_WITH_E),
        (NEUTER, "er", True, nouns.NEUTER_WITH_ER),
        (NEUTER, "en", False, nouns.NEUTER_WITH_EN),
        (NEUTER, "s", False, nouns.NEUTER_WITH_S),
        (NEUTER, "", True, nouns.NEUTER_UNCHANGED),
        (FEMININE, "en", False, nouns.FEMININE),
        (FEMININE, "e", True, nouns.FEMININE_WITH_UMLAUT),
        (FEMININE, "", True, nouns.FEMININE_UNCHANGED),
        (FEMININE, "e", False, nouns.FEMININE_WITH_SE),
    ):
        for noun in listed.split():
            yield from _singular(noun, gender)
            for plural in _plurals(noun, ending, has_umlaut):
                yield from _plural(plural)
    for noun in f"{nouns.WEAK} {nouns.WEAK_WITH_NS}".split():
        oblique = noun + ("n" if noun.endswith(("e", "er", "bar", "rr")) else "en")
        yield noun, MASCULINE, noun
        yield oblique, MASCULINE & ~NOMINATIVE, noun
        yield from _plural("herren" if noun == "herr" else oblique)
    for noun in nouns.WEAK_WITH_NS.split():
        yield f"{noun}ns", MASCULINE & GENITIVE, noun
    yield "herzens", NEUTER & GENITIVE, "herz"
    for noun in nouns.ADJECTIVAL.split():
        yield noun, NOMINATIVE & MASCULINE | FEMININE | PLURAL, noun
        yield f"{noun}n", MASCULINE & ~NOMINATIVE | FEMININE | PLURAL, noun
        yield f"{noun}r", STRONG["er"] & ~MASCULINE, noun
        yield f"{noun}r", NOMINATIVE & MASCULINE, f"{noun}r"


def _singular(noun: str, gender: int) -> Iterator[tuple[str, int, str]]:
    yield noun, gender, noun
    if gender == FEMININE:
        return
    if noun.endswith(("nis", "bus")):
        yield f"{noun}ses", gender & GENITIVE, noun
        return
    if not noun.endswith(("s", "ß", "x", "z")):
        yield f"{noun}s", gender & GENITIVE, noun
    if not noun.endswith(("e", "el", "en", "er", "us", "um", "a", "i", "o", "y")) or len(noun) < 7:
        yield f"{noun}es", gender & GENITIVE, noun


def _plurals(noun: str, ending: str, has_umlaut: bool) -> list[str]:
    with_umlaut = _LAST_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], noun) if has_umlaut else noun
    if not ending:
        return list({noun, with_umlaut}) if noun.endswith(("e", "el", "en", "er", "lein")) else []
    if ending == "en" and noun.endswith(("e", "el", "er")):
        return [f"{noun}n"]
    if ending == "en" and noun.endswith(("rin", "tin")):
        return [f"{noun}nen"]
    return [with_umlaut + "s" * noun.endswith(("nis", "bus")) + ending]


def _plural(plural: str) -> Iterator[tuple[str, int, str]]:
    if plural.endswith(("n", "s")):
        yield plural, PLURAL, plural
    else:
        yield plural, PLURAL & ~DATIVE, plural
        yield f"{plural}n", PLURAL & DATIVE, plural
