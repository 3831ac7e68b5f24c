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
        if _only_introduces(tokens, at - 1):
            tokens.usable[at - 1] = False
        elif head_is_first:
            if _parts_after_head(tokens, at):
                tokens.cut_before(at)
        elif _parts_before_head(tokens, at, repeated.get(_pair(tokens, at)) >= 0):
            tokens.cut_before(at)


def _pair(tokens: Tokens, at: int) -> Hash:
    return tokens.stem_key(at - 1, at + 1)


def _only_introduces(tokens: Tokens, before: int) -> bool:
    """Whether a noun is only there for the name after it: "Minister Scheuer", "Ator Fábio Reis".

    "Papst Franziskus" and "Universität Wien" need theirs.
    """
    at = before + 1
    if tokens.tags[at] != pos.PROPN or tokens.is_in_term(before) or not tokens.is_noun(before):
        return False
    if tokens.has(before, traits.TITLE):
        is_whole = _begins_full_name(tokens, at) or not tokens.has(before, traits.NAME_HEAD)
        return is_whole and not tokens.is_name(before - 1)
    if tokens.tags[before] == pos.PROPN or tokens.has(before, traits.NAME_HEAD | traits.ALL_CAPS):
        return False
    is_apposition = tokens.language.has_free_word_order or _begins_full_name(tokens, at)
    return is_apposition and tokens.uses(before) == 1 and not tokens.is_name(before)


def _begins_full_name(tokens: Tokens, at: int) -> bool:
    return tokens.has(at, traits.GIVEN_NAME) and (tokens.is_name(at + 1) or tokens.bound[at + 1])


def _parts_after_head(tokens: Tokens, at: int) -> bool:
    """Where adjectives follow their noun, they end its phrase, and so does a name."""
    before = at - 1
    if _begins_full_name(tokens, at):
        return not tokens.is_name(before) or tokens.has(before, traits.ALL_CAPS)
    if tokens.is_name(before) and not tokens.has(at, traits.CAPITALISED):
        # "Europa occidental" is one phrase, but a longer name is complete.
        return tokens.tags[at] != pos.ADJ or tokens.is_name(before - 1)
    follows_noun = tokens.joined[before] and tokens.is_nominal(before - 1)
    is_finished = tokens.tags[before] == pos.ADJ and follows_noun and not tokens.is_name(before)
    return is_finished and tokens.tags[at] != pos.ADJ


def _parts_before_head(tokens: Tokens, at: int, recurs: bool) -> bool:
    """Where compounds are one word, a noun ends its phrase, unless a name or a loan goes on."""
    before = at - 1
    if tokens.tags[before] == pos.ADJ:
        return _begins_full_name(tokens, at)  # "der Berliner Thomas Mann"
    if _begins_full_name(tokens, at):
        return not tokens.has(before, traits.GIVEN_NAME | traits.NAME_HEAD)
    if tokens.folded(at) in tokens.language.legal_forms or _is_loan(tokens, at):
        return False
    if not tokens.is_name(at):
        # Any other pair must recur, and "Merkels Regierung" is about two things.
        return not (recurs and tokens.tags[at] != pos.ADJ and tokens.tags[before] != pos.PROPN)
    if not tokens.is_name(before):
        return not tokens.has(before, traits.NAME_HEAD)
    # Two names that the text also uses apart: "dass Merkel Trump trifft".
    both_stand_alone = tokens.has(before, traits.STANDALONE) and tokens.has(at, traits.STANDALONE)
    return both_stand_alone and not recurs and min(tokens.uses(before), tokens.uses(at)) > 1


def _is_loan(tokens: Tokens, at: int) -> bool:
    loans: frozenset[str] = tokens.language.english_loans
    return tokens.folded(at - 1) in loans and tokens.folded(at) in loans
