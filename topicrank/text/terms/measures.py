# cython: boundscheck=True
"""Dates, times and quantities: "letter Wednesday", "19h", "750kg", "5 per cent"."""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens

_AMOUNT = traits.NUMBER | traits.QUANTITY


def exclude_dates(tokens: Tokens) -> None:
    """Months and weekdays, unless they are in a name: "Black Friday", "Theresa May"."""
    dates: list[int] = [at for at in tokens.find(traits.DATE) if tokens.usable[at]]
    surnames = {tokens.folded(at) for at in dates if _is_surname(tokens, at)}
    language = tokens.language
    for at in dates:
        is_person = (
            tokens.folded(at) in surnames
            and tokens.folded(at - 1) not in language.date_prepositions
        )
        if not (is_person or _is_in_name(tokens, at)):
            tokens.usable[at] = False
            # With the "début" of "début octobre" and the "morning" of "Tuesday morning".
            for near in (at - 1, at + 1):
                if tokens.has(near, traits.GENERIC):
                    tokens.usable[near] = False


def _is_surname(tokens: Tokens, at: int) -> bool:
    return (
        tokens.has(at, traits.CAPITALISED)
        and tokens.has(at - 1, traits.GIVEN_NAME | traits.COURTESY)
        and tokens.folded(at) in tokens.language.months
    )


def _is_in_name(tokens: Tokens, at: int) -> bool:
    if tokens.folded(at - 1) in tokens.language.day_names:
        return tokens.has(at - 1, traits.CAPITALISED) == tokens.has(at, traits.CAPITALISED)
    if not tokens.language.is_date(tokens, at):
        return True
    # "the Sunday Times" and "April Ryan", but not "On Sunday Trump".
    follows_fittingly = (
        tokens.tags[at - 1] == pos.DET or tokens.folded(at) in tokens.language.months
    )
    return (
        follows_fittingly
        and tokens.has(at, traits.CAPITALISED)
        and tokens.tags[at - 1] != pos.ADP
        and tokens.continues_phrase(at + 1)
        and tokens.is_name(at + 1)
        and not tokens.has(at + 1, traits.DATE | traits.TITLE | traits.COURTESY)
    )


def exclude_units(tokens: Tokens) -> None:
    """The units that follow an amount: all of "90 km/h" and "3 millions d'euros"."""
    for at in tokens.find(traits.UNIT):
        before = at - 1
        if tokens.written(before) == "/" or tokens.has(before, traits.LINK):
            before -= 1
            follows_amount = tokens.has(before, traits.UNIT) and not tokens.usable[before]
        else:
            follows_amount = (
                tokens.tags[before] == pos.NUM
                or tokens.has(before, _AMOUNT)
                or (tokens.has(before, traits.UNIT) and not tokens.usable[before])
            )
        if follows_amount or tokens.folded(at - 1) in tokens.language.rate_words:
            tokens.usable[at] = False
