"""Dates, times and quantities: "letter Wednesday", "19h", "750kg", "5 per cent"."""

from topicrank.text import words
from topicrank.text.tags import Tag
from topicrank.text.terms.draft import Draft

_AMOUNT = words.NUMBER | words.QUANTITY


def exclude_dates(draft: Draft) -> None:
    """Months and weekdays, unless they are in a name: "Black Friday", "Theresa May"."""
    dates = [at for at in draft.find(words.DATE) if draft.usable[at]]
    surnames = {draft.folded(at) for at in dates if _is_surname(draft, at)}
    for at in dates:
        is_person = draft.folded(at) in surnames and draft.folded(at - 1) not in ("in", "en")
        if not (is_person or _is_in_name(draft, at)):
            # With the "début" of "début octobre" and the "morning" of "Tuesday morning".
            draft.exclude(
                [at, *(near for near in (at - 1, at + 1) if draft.has(near, words.GENERIC))]
            )


def _is_surname(draft: Draft, at: int) -> bool:
    return (
        draft.has(at, words.CAPITALISED)
        and draft.has(at - 1, words.GIVEN_NAME | words.COURTESY)
        and draft.folded(at) in draft.language.months
    )


def _is_in_name(draft: Draft, at: int) -> bool:
    if draft.folded(at - 1) in draft.language.day_names:
        return draft.has(at - 1, words.CAPITALISED) == draft.has(at, words.CAPITALISED)
    if not draft.has(at, words.CAPITALISED):
        # Where dates take a capital, this is another word: "a protest march".
        return (
            draft.language.capitalises_dates
            and draft.tags[at - 1] in (Tag.DET, Tag.NOUN, Tag.ADJ)
            and draft.folded(at) in draft.language.months
        )
    if not (draft.language.capitalises_dates or draft.opens_sentence(at)):
        return draft.is_name(at)  # "la planète Mars"
    # "the Sunday Times" and "April Ryan", but not "On Sunday Trump".
    follows_fittingly = draft.tags[at - 1] == Tag.DET or draft.folded(at) in draft.language.months
    return (
        follows_fittingly
        and draft.tags[at - 1] != Tag.ADP
        and draft.continues_phrase(at + 1)
        and draft.is_name(at + 1)
        and not draft.has(at + 1, words.DATE | words.TITLE | words.COURTESY)
    )


def exclude_units(draft: Draft) -> None:
    """The units that follow an amount: all of "90 km/h" and "3 millions d'euros"."""
    for at in draft.find(words.UNIT):
        before = at - 1
        if draft.written(before) == "/" or draft.has(before, words.LINK):
            before -= 1
            follows_amount = draft.has(before, words.UNIT) and not draft.usable[before]
        else:
            follows_amount = (
                draft.tags[before] == Tag.NUM
                or draft.has(before, _AMOUNT)
                or (draft.has(before, words.UNIT) and not draft.usable[before])
            )
        if follows_amount or draft.folded(at - 1) == "per":
            draft.usable[at] = False
