"""Names that are more than a run of nouns: "Bank of Canada", "George W. Bush"."""

import re

from topicrank.text import words
from topicrank.text.tags import Tag
from topicrank.text.terms.draft import Draft

_OPEN_CLASSES = {Tag.PARTICIPLE, Tag.VERB, Tag.NUM}
_ROMAN = re.compile(r"[IVX]{1,6}|Ier")
_HEAD = words.CAPITALISED | words.NAME_HEAD
_ADJ, _ADP = Tag.ADJ.value, Tag.ADP.value
_NAME_IN_ITSELF = words.ALL_CAPS | words.STANDALONE | words.TITLE


def bind_initials(draft: Draft, initials: list[int]) -> None:
    """Bind the "W. Bush" of "George W. Bush". The "M." of "M. Dupont" is a title instead."""
    for at in initials:
        if draft.folded(at) + "." in draft.language.courtesy_titles and not draft.is_name(at - 1):
            draft.usable[at] = False
        elif draft.is_nominal(at + 2):
            draft.bind(at, at + 3)


def complete_names(draft: Draft) -> None:
    """Take in the numerals and verbs that names begin with: "One Nation", "Breaking Bad".

    So too the numerals that they end with, "Elizabeth II", and their capitalised prepositions:
    "De Gaulle", "Doctors Without Borders".
    """
    tags, traits = draft.tags, draft.traits
    for at in draft.capitalised:
        if tags[at] == _ADP or traits[at] & words.NAME_LINK:
            _bind_preposition(draft, at)
        if tags[at] not in _OPEN_CLASSES:
            continue
        if _ROMAN.fullmatch(draft.written(at)):
            if draft.is_name(at - 1):
                draft.bind(at - 1, at + 1)
        elif (
            draft.has(at, words.USABLE)
            and draft.joined[at + 1]
            and draft.is_name(at + 1)
            and not (draft.stopped[at] or draft.opens_sentence(at) or draft.is_among_capitals(at))
        ):
            draft.usable[at], draft.tags[at] = True, Tag.PROPN


def _bind_preposition(draft: Draft, at: int) -> None:
    if draft.opens_sentence(at) or draft.has(at, words.ALL_CAPS | words.LETTER):
        return
    if draft.is_name(at + 1) and not draft.is_among_capitals(at):
        if draft.has(at - 1, words.CAPITALISED) and draft.is_nominal(at - 1):
            draft.bind(at - 1, at + 2)
        elif draft.folded(at) in draft.language.particles:
            draft.bind(at, at + 2)


def bind_linked_names(draft: Draft) -> None:
    """Bind "Bank of Canada", "Cour des comptes", "Marks & Spencer" and "Rio de Janeiro"."""
    tags, traits = draft.tags, draft.traits
    for link in draft.find(words.NAME_LINK):
        may_end_head = traits[link - 1] & _HEAD or tags[link - 1] == _ADJ
        if not (may_end_head and draft.is_nominal(link - 1)):
            continue
        word, after = draft.folded(link), link + 1
        if word in draft.language.particles:
            while draft.folded(after) in draft.language.particles and after < link + 3:
                after += 1
            if _joins_names(draft, link, after) and draft.bind(link - 1, after + 1):
                continue
        if word in draft.language.name_conjunctions:
            _bind_coordinated(draft, link)
        elif word in draft.language.name_links:
            after = link + 1 + (draft.folded(link + 1) in draft.language.definite_articles)
            first = _linked_head(draft, link, after)
            if first is not None and draft.bind(first, after + 1):
                _bind_second_field(draft, first, after)


def _bind_second_field(draft: Draft, head: int, field: int) -> None:
    """Bind "Department for Work and Pensions", but not "Bank of Canada and Parliament"."""
    last = field + draft.is_name(field + 1)
    conjunction, second = last + 1, last + 2
    if draft.folded(conjunction) not in draft.language.name_conjunctions:
        return
    if draft.language.articles_follow_links:  # "de l'Économie et des Finances"
        second += draft.has(second, words.ANY_LINK)
        second += draft.has(second, words.DEFINITE) and second > conjunction + 1
    end = second + draft.is_name(second + 1)
    other_name = words.NAME_HEAD | words.TITLE | words.GIVEN_NAME
    if (
        draft.has(head, words.NAME_HEAD)
        and draft.is_name(second)
        and all(draft.has(at, words.EVERYDAY) for at in (last, end))
        and not any(draft.has(at, other_name) for at in (second, end))
    ):
        draft.bind(head, end + 1)


def _bind_coordinated(draft: Draft, link: int) -> None:
    """Bind "the Food and Drug Administration", but not "the EU and World Bank"."""
    left = link - 1
    if (
        draft.tags[left - 1] == Tag.DET
        and draft.is_name(left)
        and not draft.has(left, words.ALL_CAPS | words.NAME_HEAD)
        and draft.is_name(link + 1)
        and draft.is_name(link + 2)
        and draft.has(link + 2, words.NAME_HEAD)
    ):
        draft.bind(left, link + 3)


def _joins_names(draft: Draft, link: int, after: int) -> bool:
    if not (draft.is_name(link - 1) and draft.has(after, words.CAPITALISED)):
        return False
    if draft.folded(link) in draft.language.name_links:
        return draft.has(link - 1, words.GIVEN_NAME)  # "Charles de Gaulle"
    return bool(draft.usable[after]) and draft.tags[link - 1] == Tag.PROPN


def _linked_head(draft: Draft, link: int, after: int) -> int | None:
    """Where the name starts, if this preposition is inside one."""
    head = link - 1
    if draft.language.adjectives_follow_nouns:
        while draft.tags[head] == Tag.ADJ and draft.joined[head] and draft.is_nominal(head - 1):
            head -= 1  # "Organisation mondiale de la santé"
    if not draft.has(head, _HEAD) or not draft.is_nominal(after):
        return None
    if draft.is_name(after):
        is_name = draft.has(head, words.NAME_HEAD) and (
            draft.has(head, words.CAPITALISED) or _is_of(draft, link)
        )
        return head if is_name or (_is_of(draft, link) and _is_body(draft, head)) else None
    # French capitalises only a name's first word.
    is_name = (
        not draft.language.has_title_case
        and draft.tags[after] == Tag.NOUN
        and draft.is_name(head)
        and (
            draft.has(head, words.NAME_HEAD)
            or (draft.tags[head] == Tag.NOUN and not draft.has(head, _NAME_IN_ITSELF))
        )
        and _is_of(draft, link)
    )
    return head if is_name else None


def _is_of(draft: Draft, link: int) -> bool:
    return draft.has(link, words.LINK | words.LOOSE_LINK) and not draft.has(link, words.WEAK_LINK)


def _is_body(draft: Draft, head: int) -> bool:
    """Tell "the Royal College of Nursing" from "Susan Collins of Maine" and "CEO of Google"."""
    if draft.has(head, words.ALL_CAPS | words.TITLE):
        return False
    if not draft.is_name(head):
        # A French sentence seldom opens with a bare noun, unless it is a name's.
        return draft.has(head, words.CAPITALISED) and not draft.language.has_title_case
    first = head
    while draft.joined[first] and draft.is_name(first - 1):
        first -= 1
    if any(draft.has(at, words.GIVEN_NAME | words.TITLE) for at in range(first, head + 1)):
        return False
    return first == head or draft.tags[first - 1] == Tag.DET
