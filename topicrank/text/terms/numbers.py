"""Numbers that belong to a term: "type 2 diabetes", "Windows 11", "Boeing 737 MAX"."""

from topicrank.text import words
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.terms.draft import Draft

_NOT_NUMBERED = words.DATE | words.INCIDENTAL | words.LETTER | words.UNIT
_COUNTED = words.UNIT | words.GENERIC | words.NUMBER | words.DATE


def bind_numbers(draft: Draft) -> None:
    doubtful, certain = [], set()
    for at in draft.find(words.NUMBER):
        if not _can_be_numbered(draft, at - 1) or _is_measure(draft, at):
            continue
        if _may_count(draft, at):
            doubtful.append(at)
        else:
            certain.add(_pair(draft, at))
            _bind(draft, at)
    for at in doubtful:
        if _pair(draft, at) in certain:
            _bind(draft, at)


def _pair(draft: Draft, at: int) -> tuple[str, str]:
    return draft.folded(at - 1), draft.written(at)


def _can_be_numbered(draft: Draft, at: int) -> bool:
    if not draft.usable[at] or draft.tags[at] > LAST_NOUN:
        return False
    if draft.has(at, words.CLASSIFIER):
        return True
    if draft.has(at, _NOT_NUMBERED) or draft.has(at - 1, words.GIVEN_NAME):
        return False
    if draft.is_name(at) or not draft.written(at)[1:].islower():  # "iPhone"
        return True
    # Its capital may only open the sentence, so it must not be followed by what the number counts.
    may_count = draft.continues_phrase(at + 2) and not draft.is_name(at + 2)
    return draft.has(at, words.CAPITALISED) and not may_count


def _is_measure(draft: Draft, at: int) -> bool:
    """Whether what follows makes a number an amount, a date, a score or a citation's year."""
    number, after = draft.written(at), draft.written(at + 1)
    if (draft.has(at + 1, _COUNTED) and not draft.is_name(at + 1)) or draft.has(at + 1, words.DATE):
        return True
    if after in (":", "–", "/") and draft.has(at + 2, words.NUMBER | words.QUANTITY):
        return True
    is_year = len(number) == 4 and number[:2] in ("18", "19", "20")
    return is_year and after in (")", "]", ";", ":")


def _may_count(draft: Draft, at: int) -> bool:
    """Whether a number may count what follows it: "In France 20 schools closed"."""
    if not draft.continues_phrase(at + 1) or draft.has(at + 1, words.CAPITALISED):
        return False
    if draft.language.adjectives_follow_nouns:
        is_plural = draft.written(at + 1).endswith(("s", "x"))
        return is_plural and draft.tags[at + 1] == Tag.NOUN
    if draft.has(at - 1, words.CLASSIFIER) or len(draft.written(at)) == 4:
        return False
    name = at - 1
    while draft.joined[name] and draft.is_name(name - 1):
        name -= 1
    opens_with_place = draft.tags[name - 1] == Tag.ADP and draft.opens_sentence(name - 1)
    return opens_with_place or draft.folded(name - 1) in draft.language.giving_verbs


def _bind(draft: Draft, at: int) -> None:
    first, stop = at - 1, at + 1
    if draft.has(first, words.CLASSIFIER):
        if draft.language.adjectives_follow_nouns:
            is_complement = draft.has(first - 1, words.LINK) and draft.is_nominal(first - 2)
            first -= 2 * is_complement  # "diabète de type 2"
        else:
            stop += draft.continues_phrase(stop)  # "type 2 diabetes"
    elif draft.has(first - 1, words.TITLE | words.COURTESY):
        return
    if draft.bind(first, stop) and not draft.has(at - 1, words.CLASSIFIER):
        draft.tags[first] = Tag.PROPN
        if draft.tags[first - 1] == Tag.ADJ and not draft.has(first - 1, words.CAPITALISED):
            draft.cut_before(first)
