# cython: boundscheck=True
"""Names that are more than a run of nouns: "Bank of Canada", "George W. Bush"."""

import re

from topicrank.text import pos, traits
from topicrank.text.capitals import has_capital
from topicrank.text.tokens import Tokens

_ROMAN = re.compile(r"[IVX]{1,6}")
_OTHER_NAME = traits.NAME_HEAD | traits.TITLE | traits.GIVEN_NAME
_HEAD = traits.CAPITALISED | traits.NAME_HEAD


def bind_initials(tokens: Tokens, initials: list[int]) -> None:
    """Bind the "W. Bush" of "George W. Bush". The "M." of "M. Dupont" is a title instead."""
    for at in initials:
        may_be_title = tokens.folded(at) + "." in tokens.language.courtesy_titles
        if may_be_title and not tokens.is_name(at - 1):
            tokens.usable[at] = False
        elif tokens.is_nominal(at + 2):
            tokens.bind(at, at + 3)


def complete_names(tokens: Tokens) -> None:
    """Take in the numerals and verbs that names begin with: "One Nation", "Breaking Bad".

    So too the numerals that they end with, "Elizabeth II", and their capitalised prepositions:
    "De Gaulle", "Doctors Without Borders". And an elided article that has a capital: "L'Aquila".
    """
    after_articles: list[int] = []
    for at in tokens.find(traits.CAPITALISED):
        is_elided = tokens.tags[at - 1] == pos.DET and tokens.ends[at - 1] == tokens.starts[at]
        if is_elided and has_capital(tokens, at - 1) and not tokens.has(at, traits.ALL_CAPS):
            after_articles.append(at)
        if tokens.tags[at] == pos.ADP or tokens.has(at, traits.NAME_LINK):
            _bind_preposition(tokens, at)
        if tokens.tags[at] not in (pos.PARTICIPLE, pos.VERB, pos.NUM):
            continue
        if _ROMAN.fullmatch(word := tokens.written(at)) or word in tokens.language.regnal_numbers:
            if tokens.is_name(at - 1):
                tokens.bind(at - 1, at + 1)
        elif (
            tokens.has(at, traits.USABLE)
            and tokens.joined[at + 1]
            and tokens.is_name(at + 1)
            and not (tokens.stopped[at] or tokens.opens_sentence(at))
            and not tokens.language.is_in_heading(tokens, at)
        ):
            tokens.make_name(at)
    if after_articles:
        _bind_articles(tokens, after_articles)


def _bind_articles(tokens: Tokens, names: list[int]) -> None:
    """One use inside a sentence shows that the capital is the name's own."""
    shown = {tokens.words[at] for at in names if not tokens.opens_sentence(at - 1)}
    for at in names:
        if tokens.words[at] in shown and tokens.is_name(at):
            _bind_surname(tokens, at - 1, at)


def _bind_preposition(tokens: Tokens, at: int) -> None:
    if tokens.opens_sentence(at) or tokens.has(at, traits.ALL_CAPS | traits.LETTER):
        return
    is_particle = tokens.folded(at) in tokens.language.particles
    after: int = _after_particles(tokens, at) if is_particle else at + 1
    if tokens.is_name(after) and not tokens.language.is_in_heading(tokens, at):
        if tokens.has(at - 1, traits.CAPITALISED) and tokens.is_nominal(at - 1):
            if is_particle and tokens.has(at - 1, traits.TITLE):
                _bind_surname(tokens, at, after)
            else:
                tokens.bind(at - 1, after + 1)
        elif is_particle:
            _bind_surname(tokens, at, after)


def _bind_surname(tokens: Tokens, particle: int, last: int) -> None:
    if tokens.bind(particle, last + 1):
        tokens.make_name(particle)


def _after_particles(tokens: Tokens, first: int) -> int:
    after = first + 1
    while tokens.folded(after) in tokens.language.particles and after < first + 3:
        after += 1
    return after


def bind_linked_names(tokens: Tokens) -> None:
    """Bind "Bank of Canada", "Cour des comptes", "Marks & Spencer" and "Rio de Janeiro"."""
    for link in tokens.find(traits.NAME_LINK):
        may_end_head = tokens.has(link - 1, _HEAD) or tokens.tags[link - 1] == pos.ADJ
        if not (may_end_head and tokens.is_nominal(link - 1)):
            continue
        word = tokens.folded(link)
        if word in tokens.language.particles:
            after: int = _after_particles(tokens, link)
            if _joins_names(tokens, link, after) and tokens.bind(link - 1, after + 1):
                continue
        if word in tokens.language.name_conjunctions:
            _bind_coordinated(tokens, link)
        elif word in tokens.language.name_links:
            after = link + 1 + (tokens.folded(link + 1) in tokens.language.definite_articles)
            first = _linked_head(tokens, link, after)
            if first is not None and tokens.bind(first, after + 1):
                _bind_second_field(tokens, first, after)


def _bind_second_field(tokens: Tokens, head: int, field: int) -> None:
    """Bind "Department for Work and Pensions", but not "Bank of Canada and Parliament"."""
    last = field + tokens.is_name(field + 1)
    conjunction, second = last + 1, last + 2
    if tokens.folded(conjunction) not in tokens.language.name_conjunctions:
        return
    if tokens.language.articles_follow_links:  # "de l'Économie et des Finances"
        second += tokens.has(second, traits.ANY_LINK)
        second += tokens.has(second, traits.DEFINITE) and second > conjunction + 1
    end = second + tokens.is_name(second + 1)
    if (
        tokens.has(head, traits.NAME_HEAD)
        and tokens.is_name(second)
        and tokens.has(last, traits.EVERYDAY)
        and tokens.has(end, traits.EVERYDAY)
        and not (tokens.has(second, _OTHER_NAME) or tokens.has(end, _OTHER_NAME))
    ):
        tokens.bind(head, end + 1)


def _bind_coordinated(tokens: Tokens, link: int) -> None:
    """Bind "the Food and Drug Administration", but not "the EU and World Bank"."""
    left = link - 1
    if (
        tokens.tags[left - 1] == pos.DET
        and tokens.is_name(left)
        and not tokens.has(left, traits.ALL_CAPS | traits.NAME_HEAD)
        and tokens.is_name(link + 1)
        and tokens.is_name(link + 2)
        and tokens.has(link + 2, traits.NAME_HEAD)
    ):
        tokens.bind(left, link + 3)


def _joins_names(tokens: Tokens, link: int, after: int) -> bool:
    if not (tokens.is_name(link - 1) and tokens.has(after, traits.CAPITALISED)):
        return False
    if tokens.has(link - 1, traits.GIVEN_NAME) and tokens.usable[after]:
        return True  # "Charles de Gaulle"
    if tokens.folded(link) in tokens.language.name_links:
        return (
            tokens.language.surnames_take_links
            and tokens.has(tokens.start_of_name(link - 1), traits.GIVEN_NAME)
            and not tokens.has(after, traits.STANDALONE | traits.ALL_CAPS | traits.NAME_HEAD)
        )
    is_article = tokens.tags[link] == pos.DET and tokens.language.parts_noun_runs
    return tokens.usable[after] and tokens.tags[link - 1] == pos.PROPN and not is_article


def _linked_head(tokens: Tokens, link: int, after: int) -> int | None:
    """Where the name starts, if this preposition is inside one."""
    head = link - 1
    if tokens.language.adjectives_follow_nouns:
        while tokens.tags[head] == pos.ADJ and tokens.joined[head] and tokens.is_nominal(head - 1):
            head -= 1  # "Organisation mondiale de la santé"
    if not tokens.has(head, _HEAD) or not tokens.is_nominal(after):
        return None
    if tokens.is_name(after):
        is_name = tokens.has(head, traits.NAME_HEAD) and (
            tokens.has(head, traits.CAPITALISED) or _is_of(tokens, link)
        )
        return head if is_name or (_is_of(tokens, link) and _is_body(tokens, head)) else None
    is_common_noun = tokens.tags[after] == pos.NOUN and _is_of(tokens, link)
    return head if is_common_noun and tokens.language.takes_common_noun(tokens, head) else None


def _is_of(tokens: Tokens, link: int) -> bool:
    is_link = tokens.has(link, traits.LINK | traits.LOOSE_LINK)
    return is_link and not tokens.has(link, traits.WEAK_LINK)


def _is_body(tokens: Tokens, head: int) -> bool:
    """Tell "the Royal College of Nursing" from "Susan Collins of Maine" and "CEO of Google"."""
    if tokens.has(head, traits.ALL_CAPS | traits.TITLE):
        return False
    if not tokens.is_name(head):
        return tokens.language.begins_linked_name(tokens, head)
    first = tokens.start_of_name(head)
    if tokens.any_has(first, head + 1, traits.GIVEN_NAME | traits.TITLE):
        return False
    # In "wint Ajax van Feyenoord", the link is the verb's.
    is_one_word = first == head and not tokens.language.has_free_word_order
    return (
        is_one_word or tokens.has(first - 1, traits.DEFINITE) or tokens.tags[first - 1] == pos.DET
    )
