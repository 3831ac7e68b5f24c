# cython: boundscheck=True
"""A phrase's words with only the capitals that are their own, as the document shows them."""

import re

from topicrank.text import pos, traits
from topicrank.text.capitals import has_capital
from topicrank.text.display import places, usual_case
from topicrank.text.display.uses import Uses
from topicrank.text.tokens import Tokens

_MEASURE = re.compile(r"\d+-[^\W\d]{3}\D*")
_NOT_OF_A_NAME = traits.ALL_CAPS | traits.LETTER | traits.HAS_DIGIT


def recased(uses: Uses, first: int, stop: int, is_name: bool) -> list[str]:
    """`is_name` says that the phrase as a whole seems to be one."""
    tokens = uses.tokens
    words: list[str] = [tokens.written(at) for at in range(first, stop)]
    for at in range(stop - 1, first - 1, -1):  # A name's last word decides for those before it.
        if tokens.has(at, traits.POSSESSIVE) or _is_shouted_measure(tokens, at):
            words[at - first] = words[at - first].lower()
        if places.shows_case(tokens, at):
            continue
        model = _model_in_phrase(uses, at, first, stop)
        if model >= 0:
            words[at - first] = cased_like(tokens, at, model)
            continue
        following: str = words[at + 1 - first] if at + 1 < stop else ""
        is_in_name = is_name or _opens_name(tokens, at, following)
        if tokens.tags[at] == pos.PROPN:
            is_in_name = is_in_name or _has_name_beside(uses, at, first, stop)
        words[at - first] = _on_its_own(uses, at, is_in_name, at > first and at + 1 < stop)
    return words


def _is_shouted_measure(tokens: Tokens, at: int) -> bool:
    """As in "10-YEAR-OLD GIRL"."""
    if not tokens.has(at, traits.HAS_DIGIT) or tokens.tags[at] != pos.ADJ:
        return False
    return bool(_MEASURE.fullmatch(tokens.written(at))) and not places.shows_case(tokens, at + 1)


def _model_in_phrase(uses: Uses, at: int, first: int, stop: int) -> int:
    """A use of the word that shows its case beside the same neighbour, or -1."""
    if stop - first == 1:
        return -1
    tokens = uses.tokens
    models: list[int] = []
    for other in uses.others(at):
        is_alike = (at > first and _is_same(tokens, at - 1, other - 1)) or (
            at + 1 < stop and _is_same(tokens, at + 1, other + 1)
        )
        if is_alike and places.shows_case(tokens, other):
            models.append(other)
    return _commonest(tokens, at, models)


def _is_same(tokens: Tokens, one: int, other: int) -> bool:
    return tokens.lexemes[one].key == tokens.lexemes[other].key


def _on_its_own(uses: Uses, at: int, is_in_name: bool, is_inner: bool) -> str:
    """The word as the rest of the document writes it, or else as it is usually written."""
    tokens = uses.tokens
    if is_inner and tokens.tags[at] > pos.AUX and tokens.tags[at] != pos.X:
        return tokens.written(at).lower()  # "Bank Of England"
    is_capitalised: bool = is_in_name or tokens.language.keeps_capital(tokens, at)
    models: list[int] = []
    for other in uses.others(at):
        if _may_be_model(tokens, at, other, is_capitalised) and places.shows_case(tokens, other):
            models.append(other)
    model = _commonest(tokens, at, models)
    if model >= 0:
        return cased_like(tokens, at, model)
    return usual_case.of_word(uses, at, is_capitalised)


def _may_be_model(tokens: Tokens, at: int, other: int, is_capitalised: bool) -> bool:
    is_proper = tokens.tags[at] == pos.PROPN
    if is_proper and tokens.folded(at) != tokens.folded(other):
        return False  # "Windows" learns nothing from "window".
    if not has_capital(tokens, other):
        return not (is_capitalised and tokens.written(other).islower())
    if places.is_in_capitals(tokens, other):
        return places.is_in_capitals(tokens, at)
    if is_capitalised or is_proper:
        return True
    if tokens.language.capitalises_nouns:  # Nor "klinische" from "das Klinische".
        return False
    # Nor "University" from "Harvard University".
    return not (_is_capitalised_word(tokens, other - 1) or _goes_on_as_name(tokens, other + 1))


def _is_capitalised_word(tokens: Tokens, at: int) -> bool:
    return tokens.tags[at] <= pos.LAST_NOMINAL and tokens.has(at, traits.CAPITALISED)


def _goes_on_as_name(tokens: Tokens, at: int) -> bool:
    return _is_capitalised_word(tokens, at + tokens.has(at, traits.NAME_LINK))


def _commonest(tokens: Tokens, at: int, models: list[int]) -> int:
    """One in the case that most of them have, or -1. The word's tag breaks a tie."""
    lower, upper, lead = -1, -1, 0
    for model in models:
        if has_capital(tokens, model):
            upper, lead = model if upper < 0 else upper, lead + 1
        else:
            lower, lead = model if lower < 0 else lower, lead - 1
    return upper if lead > 0 or (lead == 0 and tokens.tags[at] == pos.PROPN) else lower


def cased_like(tokens: Tokens, at: int, model: int) -> str:
    """Their endings may differ: "GPUS" after "GPU" gives "GPUs"."""
    word: str = tokens.written(at).lower()
    pattern: str = tokens.written(model)
    shared: int = 0
    while shared < min(len(word), len(pattern)) and word[shared] == pattern[shared].lower():
        shared += 1
    if has_capital(tokens, model) and not shared:  # "ETAT" after "État"
        return pattern if len(pattern) == len(word) else word.capitalize()
    return pattern[:shared] + word[shared:]


def _opens_name(tokens: Tokens, at: int, following: str) -> bool:
    """Whether the next word's capital may be a name's that starts here: "Northern Ireland"."""
    if not (following and following[0].isupper() and tokens.has(at + 1, traits.CAPITALISED)):
        return False
    if tokens.tags[at] == pos.PROPN:
        return True
    is_other_word = following.isupper() or tokens.tags[at + 1] == pos.ADJ
    if tokens.language.capitalises_nouns:
        is_other_word = is_other_word or tokens.tags[at + 1] == pos.NOUN
    return not (is_other_word or tokens.folded(at) in tokens.language.plain_adjectives)


def _has_name_beside(uses: Uses, at: int, first: int, stop: int) -> bool:
    """Whether a neighbour is a proper noun that the document never has in lower case."""
    tokens = uses.tokens
    for near in range(max(first, at - 1), min(stop, at + 2)):
        if near == at or tokens.tags[near] != pos.PROPN or tokens.has(near, _NOT_OF_A_NAME):
            continue
        if all([has_capital(tokens, other) for other in uses.others(near)]):
            return True
    return False
