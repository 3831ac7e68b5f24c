# cython: boundscheck=True
"""Possessives inside terms: "Parkinson's disease" and "People's Party", but not "Trump's plan"."""

from collections import Counter

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens


def bind_possessives(tokens: Tokens) -> None:
    marks: list[int] = [at for at in tokens.find(traits.POSSESSIVE) if _follows_owner(tokens, at)]
    if not marks:
        return
    pairs = Counter([(tokens.words[at - 1], tokens.folded(at + 1)) for at in marks])
    brands = set()
    for mark in marks:
        owner, thing = mark - 1, mark + 1
        # A text may also show that a pair is fixed, by never using the owner in another way.
        count = pairs[tokens.words[owner], tokens.folded(thing)]
        recurs = count > 1 and tokens.is_nominal(thing) and count == tokens.uses(owner)
        is_term = recurs or tokens.language.is_fixed_possessive(tokens, mark)
        if is_term and tokens.bind(owner, thing + 1):
            tokens.usable[thing] = True
            if tokens.has(owner, traits.CAPITALISED):
                tokens.tags[owner] = pos.PROPN
            if tokens.tags[thing] > pos.LAST_NOUN:
                tokens.tags[thing] = pos.NOUN
        elif tokens.tags[mark] == pos.PART and (
            tokens.tags[thing] in (pos.VERB, pos.AUX, pos.ADP, pos.CCONJ, pos.DET)
            or tokens.has(thing, traits.DOT | traits.COMMA)
        ):
            brands.add(tokens.written(owner))
    if brands:
        _bind_brands(tokens, brands)


def _follows_owner(tokens: Tokens, mark: int) -> bool:
    is_closing_quote = len(tokens.written(mark)) == 1 and not tokens.written(mark - 1).endswith("s")
    return tokens.usable[mark - 1] and not is_closing_quote


def _is_full_mark(tokens: Tokens, at: int) -> bool:
    """A possessive that is more than an apostrophe."""
    return tokens.has(at, traits.POSSESSIVE) and len(tokens.written(at)) > 1


def _bind_brands(tokens: Tokens, owners: set[str]) -> None:
    """Bind "McDonald's", which owns nothing somewhere and is never without its "'s"."""
    mentions = [at for at in tokens.find(traits.CAPITALISED) if tokens.written(at) in owners]
    bare = {tokens.written(at) for at in mentions if not _is_full_mark(tokens, at + 1)}
    for at in mentions:
        if tokens.written(at) not in bare and tokens.is_name(at):
            tokens.bind(at, at + 2)
