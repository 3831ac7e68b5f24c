# cython: boundscheck=True
"""Numbers that belong to a term: "type 2 diabetes", "Windows 11", "Boeing 737 MAX"."""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens

_NOT_NUMBERED = traits.DATE | traits.INCIDENTAL | traits.LETTER | traits.UNIT
_COUNTED = traits.UNIT | traits.GENERIC | traits.NUMBER | traits.DATE


def bind_numbers(tokens: Tokens) -> None:
    doubtful, certain = [], set()
    for at in tokens.find(traits.NUMBER):
        if not _can_be_numbered(tokens, at - 1) or _is_measure(tokens, at):
            continue
        if _may_count(tokens, at):
            doubtful.append(at)
        else:
            certain.add(_pair(tokens, at))
            _bind(tokens, at)
    for at in doubtful:
        if _pair(tokens, at) in certain:
            _bind(tokens, at)


def _pair(tokens: Tokens, at: int) -> tuple[str, str]:
    return tokens.folded(at - 1), tokens.written(at)


def _can_be_numbered(tokens: Tokens, at: int) -> bool:
    if not tokens.is_noun(at):
        return False
    if tokens.has(at, traits.CLASSIFIER):
        return True
    if tokens.has(at, _NOT_NUMBERED) or tokens.has(at - 1, traits.GIVEN_NAME):
        return False
    if tokens.is_name(at) or not tokens.written(at)[1:].islower():  # "iPhone"
        return True
    # Its capital may only open the sentence, so it must not be followed by what the number counts.
    may_count = tokens.continues_phrase(at + 2) and not tokens.is_name(at + 2)
    return tokens.has(at, traits.CAPITALISED) and not may_count


def _is_measure(tokens: Tokens, at: int) -> bool:
    """Whether what follows makes a number an amount, a date, a score or a citation's year."""
    number, after = tokens.written(at), tokens.written(at + 1)
    is_counted = tokens.has(at + 1, _COUNTED) and not tokens.is_name(at + 1)
    if tokens.has(at + 1, traits.INCIDENTAL) and not tokens.usable[at + 1]:
        is_counted = False  # A set phrase follows: "Windows 11 last autumn".
    if is_counted or tokens.has(at + 1, traits.DATE):
        return True
    if after in (":", "–", "/") and tokens.has(at + 2, traits.NUMBER | traits.QUANTITY):
        return True
    if after == "." and tokens.has(at + 2, traits.DATE) and tokens.language.has_free_word_order:
        return True  # "3. Oktober"
    return _is_year(number) and after in (")", "]", ";", ":")


def _is_year(number: str) -> bool:
    return len(number) == 4 and number[:2] in ("18", "19", "20")


def _may_count(tokens: Tokens, at: int) -> bool:
    """Whether a number may count what follows it: "In France 20 schools closed"."""
    if tokens.language.has_free_word_order and not _calls_for_number(tokens, at):
        return True
    if not tokens.continues_phrase(at + 1) or tokens.has(at + 1, traits.CAPITALISED):
        return False
    return tokens.language.counts_next_word(tokens, at)


def _calls_for_number(tokens: Tokens, at: int) -> bool:
    """Where a year or an amount may follow any noun: "Formel 1", but not "Deutschland 2019"."""
    is_year = _is_year(tokens.written(at))
    if tokens.has(at - 1, traits.CLASSIFIER):
        return not is_year
    if tokens.has(at - 1, traits.STANDALONE) and tokens.uses(at) == 1:
        return False
    return tokens.tags[at - 1] == pos.PROPN and (not is_year or tokens.uses(at) > 2)


def _bind(tokens: Tokens, at: int) -> None:
    first, stop = at - 1, at + 1
    if tokens.has(first, traits.CLASSIFIER):
        if tokens.language.adjectives_follow_nouns:
            is_complement = tokens.has(first - 1, traits.LINK) and tokens.is_nominal(first - 2)
            first -= 2 * is_complement  # "diabète de type 2"
        else:
            stop += tokens.continues_phrase(stop)  # "type 2 diabetes"
    elif tokens.has(first - 1, traits.TITLE | traits.COURTESY):
        return
    if tokens.bind(first, stop) and not tokens.has(at - 1, traits.CLASSIFIER):
        tokens.tags[first] = pos.PROPN
        if tokens.tags[first - 1] == pos.ADJ and not tokens.has(first - 1, traits.CAPITALISED):
            tokens.cut_before(first)
