# cython: boundscheck=True
"""Where one run of nouns and adjectives is several phrases.

In English such a run is a compound. Elsewhere its words may only happen to meet:

    wirft | Verkehrsminister | Andreas Scheuer | große Nachteile | vor
    la | empresa estadounidense | Apple
"""

from topicrank.columns import Hash
from topicrank.hashing import HashTable
from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens


def part_noun_runs(tokens: Tokens) -> None:
    seams: list[int] = [
        at
        for at in range(1, tokens.size)
        if tokens.is_nominal(at - 1) and tokens.continues_phrase(at) and not tokens.bound[at]
    ]
    firsts, repeated = HashTable(len(seams)), HashTable(0)
    for at in seams:
        if firsts.setdefault(_pair(tokens, at), at) != at:
            repeated.setdefault(_pair(tokens, at), at)
    head_is_first: bool = tokens.language.adjectives_follow_nouns
    for at in seams:
        if _follows_title(tokens, at):
            tokens.usable[at - 1] = False
        elif head_is_first:
            if _parts_after_head(tokens, at):
                tokens.cut_before(at)
        elif _parts_before_head(tokens, at, repeated.get(_pair(tokens, at)) >= 0):
            tokens.cut_before(at)


def _pair(tokens: Tokens, at: int) -> Hash:
    return tokens.stem_key(at - 1, at + 1)


def _follows_title(tokens: Tokens, at: int) -> bool:
    """ "Minister Scheuer" is only "Scheuer", but "Papst Franziskus" needs his title."""
    return (
        tokens.has(at - 1, traits.TITLE)
        and tokens.tags[at] == pos.PROPN
        and not tokens.is_in_term(at - 1)
        and (tokens.has(at, traits.GIVEN_NAME) or not tokens.has(at, traits.NAME_HEAD))
        and (tokens.is_name(at + 1) or not tokens.has(at - 1, traits.NAME_HEAD))
    )


def _parts_after_head(tokens: Tokens, at: int) -> bool:
    """Where adjectives follow their noun, they end its phrase, and so does a name."""
    if tokens.tags[at] == pos.ADJ:
        return False
    if tokens.is_name(at - 1):
        return not tokens.has(at, traits.CAPITALISED)
    if tokens.tags[at - 1] == pos.ADJ:
        return tokens.joined[at - 1] and tokens.is_nominal(at - 2)
    return tokens.has(at, traits.GIVEN_NAME) and not tokens.has(at - 1, traits.NAME_HEAD)


def _parts_before_head(tokens: Tokens, at: int, recurs: bool) -> bool:
    """Where compounds are one word, a noun ends its phrase, unless a name or a loan goes on."""
    before = at - 1
    if tokens.tags[before] == pos.ADJ:
        # "der deutsche Autor Thomas Mann" has ended by now, but not "der Berliner Thomas Mann".
        return tokens.has(at, traits.GIVEN_NAME) and tokens.is_name(at + 1)
    if tokens.has(at, traits.GIVEN_NAME) and tokens.is_name(at + 1):
        return not tokens.has(before, traits.GIVEN_NAME | traits.NAME_HEAD)
    if not tokens.is_name(at):
        # "Social Media" recurs, and "Merkels Regierung" is about two things.
        return not (recurs and tokens.tags[at] != pos.ADJ and tokens.tags[before] != pos.PROPN)
    if not tokens.is_name(before):
        return not tokens.has(before, traits.NAME_HEAD)
    # Two names that the text also uses apart: "dass Merkel Trump trifft".
    both_stand_alone = tokens.has(before, traits.STANDALONE) and tokens.has(at, traits.STANDALONE)
    return both_stand_alone and not recurs and min(tokens.uses(before), tokens.uses(at)) > 1
