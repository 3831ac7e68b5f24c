# cython: boundscheck=True
"""Where every noun has a capital, only some capitals say anything. The others are forgotten.

Then the rules and the rankers can read a German text's capitals as they read an English one's.
"""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens

_OF_A_NAME = traits.CAPITALISED | traits.GIVEN_NAME | traits.STANDALONE


def forget_capitals_of_nouns(tokens: Tokens) -> None:
    name_stop: int = 0
    for at in range(tokens.size):
        if tokens.has(at, traits.NAME_HEAD):
            name_stop = max(name_stop, _end_of_headed_name(tokens, at))
        if tokens.tags[at] == pos.X and _is_in_loan(tokens, at):
            tokens.tags[at] = pos.NOUN  # "Big Data"
        if tokens.tags[at] != pos.NOUN or not tokens.has(at, traits.CAPITALISED):
            continue
        if tokens.tags[at - 1] == pos.PROPN and _completes_name(tokens, at):
            tokens.tags[at] = pos.PROPN
        elif not (at < name_stop or _keeps_capital(tokens, at)):
            tokens.traits[at] &= ~_OF_A_NAME


def has_capital(tokens: Tokens, at: int) -> bool:
    """Whether it starts with one. The table's traits lack those of German nouns, and of "D'"."""
    word: str = tokens.lexemes[at].text
    return len(word) > 0 and word[0].isupper()


def _is_in_loan(tokens: Tokens, at: int) -> bool:
    loans: frozenset[str] = tokens.language.english_loans
    is_loan = tokens.has(at, traits.CAPITALISED) and tokens.folded(at) in loans
    return is_loan and (tokens.folded(at + 1) in loans or tokens.folded(at - 1) in loans)


def _completes_name(tokens: Tokens, at: int) -> bool:
    """Whether what looks like a noun is a surname: "Anna Richter", "Elmar Geese".

    After an unknown name it must be a rare word, and that name no genitive: "Okafors Rücktritt".
    """
    if tokens.has(at - 1, traits.GIVEN_NAME):
        return True
    if tokens.has(at, traits.EVERYDAY) or tokens.has(at - 1, traits.STANDALONE | traits.ALL_CAPS):
        return False
    is_first_word = tokens.tags[at - 2] != pos.PROPN and not tokens.has(at - 2, traits.TITLE)
    return is_first_word and tokens.joined[at] and not tokens.folded(at - 1).endswith("s")


def _keeps_capital(tokens: Tokens, at: int) -> bool:
    """An acronym does, and the end of "die Europäische Union"."""
    if tokens.has(at, traits.ALL_CAPS | traits.LETTER):
        return True
    return (
        tokens.tags[at - 1] == pos.ADJ
        and tokens.has(at - 1, traits.CAPITALISED)
        and not tokens.opens_sentence(at - 1)
    )


def _end_of_headed_name(tokens: Tokens, head: int) -> int:
    """Of "Universität Wien" and "Bundesamt für Migration und Flüchtlinge". Otherwise 0."""
    if tokens.tags[head + 1] == pos.PROPN:
        return head + 1
    link = head + 1
    if tokens.folded(link) not in tokens.language.name_links or tokens.has(link, traits.LINK):
        return 0
    field = link + 1 + (tokens.tags[link + 1] == pos.ADJ)
    if tokens.tags[field] > pos.LAST_NOUN:
        return 0
    tokens.traits[link + 1] |= traits.CAPITALISED  # "Institut für angewandte Physik"
    has_second = tokens.folded(field + 1) in tokens.language.name_conjunctions
    return field + 1 + 2 * has_second
