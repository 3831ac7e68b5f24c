"""Possessives inside terms: "Parkinson's disease" and "People's Party", but not "Trump's plan"."""

from collections import Counter

from topicrank.text import words
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.terms.draft import Draft

_NEVER_OWNED = (Tag.VERB, Tag.AUX, Tag.ADP, Tag.CCONJ, Tag.DET)
_SAINT = ("st", "st.", "saint")


def bind_possessives(draft: Draft) -> None:
    marks = [at for at in draft.find(words.POSSESSIVE) if _follows_owner(draft, at)]
    pairs = Counter((draft.stems[at - 1], draft.folded(at + 1)) for at in marks)
    brands = set()
    for mark in marks:
        owner, thing = mark - 1, mark + 1
        # A text may also show that a pair is fixed, by never using the owner in another way.
        count = pairs[draft.stems[owner], draft.folded(thing)]
        recurs = count > 1 and draft.is_nominal(thing) and count == draft.uses(draft.stems[owner])
        if (recurs or _is_term(draft, owner, thing)) and draft.bind(owner, thing + 1):
            draft.usable[thing] = True
            if draft.has(owner, words.CAPITALISED):
                draft.tags[owner] = Tag.PROPN
            if draft.tags[thing] > LAST_NOUN:
                draft.tags[thing] = Tag.NOUN
        elif draft.tags[mark] == Tag.PART and (
            draft.tags[thing] in _NEVER_OWNED or draft.has(thing, words.DOT | words.COMMA)
        ):
            brands.add(draft.written(owner))
    if brands:
        _bind_brands(draft, brands)


def _follows_owner(draft: Draft, mark: int) -> bool:
    is_closing_quote = len(draft.written(mark)) == 1 and not draft.written(mark - 1).endswith("s")
    return bool(draft.usable[mark - 1]) and not is_closing_quote


def _is_term(draft: Draft, owner: int, thing: int) -> bool:
    language, its_owner, its_thing = draft.language, draft.folded(owner), draft.folded(thing)
    if its_owner in language.term_owners:
        return draft.tags[thing] <= LAST_NOUN and draft.is_nominal(thing)
    if f"{its_owner}:{its_thing.removesuffix('s')}" in language.possessive_terms:
        return True
    if not draft.has(owner, words.CAPITALISED) or draft.has(owner, words.ALL_CAPS | words.DATE):
        return False
    if its_thing.removesuffix("s") in language.eponym_heads:
        return draft.tags[owner] == Tag.PROPN or not draft.has(owner, words.GENERIC)
    may_own_name = its_owner in language.name_owners or draft.folded(owner - 1) in _SAINT
    return may_own_name and draft.has(thing, words.CAPITALISED) and draft.is_nominal(thing)


def _bind_brands(draft: Draft, owners: set[str]) -> None:
    """Bind "McDonald's", which owns nothing somewhere and is never without its "'s"."""
    mentions = [at for at in draft.capitalised if draft.written(at) in owners]
    bare = {draft.written(at) for at in mentions if draft.folded(at + 1) != "'s"}
    for at in mentions:
        if draft.written(at) not in bare and draft.is_name(at):
            draft.bind(at, at + 2)
