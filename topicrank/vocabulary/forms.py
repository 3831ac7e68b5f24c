"""The ways in which a text may name a concept: its labels, their other spellings, and initials."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from topicrank.languages import get_language
from topicrank.languages.spelling import fold
from topicrank.vocabulary.concepts import ANY_LANGUAGE, Concept
from topicrank.vocabulary.pieces import function_words

# Bits of `Form.traits`. Each marks a form of one word, which `matching` treats with care.
ACRONYM = 1  # "WHO"
INITIALS = 2  # an acronym that is only our guess
SHORT = 4  # so short that it may spell another word: "lead", "can"
NAME = 8  # its capital tells it from another word: "Turkey", "The Times"
KEYED = 16
"""One more bit, which a stored index has on every label unless it holds `earlier_words`."""

_LONGEST_SHORT_WORD = 6
_QUALIFIED = re.compile(r"(.*\S)\s+\(([^()]+)\)")
_FIRST_WORD = re.compile(r"(\w+(?: |['’]))(\w.*)")


class Form(NamedTuple):
    concept: int
    text: str
    qualifier: str = ""
    """What a label adds in brackets: the "mathematics" of "trees (mathematics)"."""
    traits: int = 0


def find_forms(concepts: list[Concept], language: str) -> list[Form]:
    """Each concept's forms, from its preferred label on, and then the initials."""
    labels = [
        (number, label.text)
        for number, concept in enumerate(concepts)
        for label in sorted(concept.labels, key=lambda label: label.kind != "preferred")
        if label.language in (language, ANY_LANGUAGE)
    ]
    # Capitals say nothing in a vocabulary that gives them to every label.
    is_shouted = sum(text.isupper() and len(text) > 5 for _, text in labels) > 0.5 * len(labels)
    marks_names = sum(text[0].islower() for _, text in labels) > 0.5 * len(labels)
    names = get_language(language).wordlist("standalone-names")
    forms: dict[Form, None] = {}
    for number, label in labels:
        for spelling, qualifier in _spellings(label.lower() if is_shouted else label, language):
            text = _without_article(spelling, language)
            may_be_name = marks_names or text != spelling or (fold(text) in names and not qualifier)
            forms[Form(number, text, qualifier, _traits(text, may_be_name))] = None
    return [*forms, *_initials(list(forms), language, names)]


def _spellings(label: str, language: str) -> Iterator[tuple[str, str]]:
    """The texts that a label stands for, each with its qualifier.

    >>> list(_spellings("trees (mathematics)", "en"))
    [('trees', 'mathematics')]
    >>> list(_spellings("ROI (Return on investment)", "en"))
    [('ROI', ''), ('Return on investment', '')]
    >>> list(_spellings("e-mail", "en")), list(_spellings("aids", "en"))
    ([('e-mail', ''), ('email', '')], [('aids', ''), ('AIDS', '')])
    """
    qualifier = ""
    if parts := _QUALIFIED.fullmatch(label):
        label, qualifier = parts.groups()
        if _abbreviates(label, qualifier) or _abbreviates(qualifier, label):
            yield label, ""
            label, qualifier = qualifier, ""
    yield label, qualifier
    if label.count("-") == 1:
        yield label.replace("-", ""), qualifier
    if label.islower() and label.upper() in get_language(language).acronyms:
        yield label.upper(), qualifier


def _abbreviates(acronym: str, phrase: str) -> bool:
    if " " in acronym or sum(map(str.isupper, acronym)) < 2 or acronym[0] != phrase[0].upper():
        return False
    letters = iter(phrase.lower())  # Each `in` moves on, so the order must be the same.
    return all(letter in letters for letter in acronym.lower() if letter.isalpha())


def _without_article(text: str, language: str) -> str:
    parts = _FIRST_WORD.fullmatch(text)
    has_article = parts and fold(parts[1]).strip() in get_language(language).definite_articles
    return parts[2] if parts and has_article else text


def _traits(text: str, may_be_name: bool) -> int:
    letters = text.replace(".", "")
    if not letters.isalpha() or len(letters.removesuffix("s")) > _LONGEST_SHORT_WORD:
        return 0
    if letters.isupper():
        return ACRONYM
    return SHORT | NAME * (may_be_name and letters.istitle())


def _initials(forms: list[Form], language: str, names: frozenset[str]) -> list[Form]:
    """Those of each preferred label, unless another shares them or they are a known name."""
    preferred = {form.concept: form.text for form in reversed(forms)}
    skipped = function_words(get_language(language))
    guesses = {
        concept: "".join(word[0] for word in re.findall(r"\w+", fold(text)) if word not in skipped)
        for concept, text in preferred.items()
    }
    uses = Counter(guesses.values())
    return [
        Form(concept, letters.upper(), "", ACRONYM | INITIALS)
        for concept, letters in guesses.items()
        if 3 <= len(letters) <= _LONGEST_SHORT_WORD
        and letters.isalpha()
        and uses[letters] == 1
        and letters not in names
    ]
