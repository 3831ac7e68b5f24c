# cython: boundscheck=True
"""`candidates: terms`: what turns the papers' candidates into phrases for an editor."""

from topicrank.text import pos, traits
from topicrank.text.letters import find_initials
from topicrank.text.terms import (
    acronyms,
    compounds,
    measures,
    mentions,
    names,
    numbers,
    possessives,
)
from topicrank.text.tokens import Tokens


def apply_term_rules(tokens: Tokens) -> None:
    """Each rule reads the token table, and writes in it what it decides."""
    for at in tokens.find(traits.NO_TERM | traits.QUANTITY | traits.COURTESY):
        tokens.usable[at] = False
    names.bind_initials(tokens, find_initials(tokens))
    acronyms.name_acronyms(tokens)
    measures.exclude_dates(tokens)
    measures.exclude_units(tokens)
    names.complete_names(tokens)
    numbers.bind_numbers(tokens)
    names.bind_linked_names(tokens)
    possessives.bind_possessives(tokens)
    acronyms.merge_acronyms(tokens)
    compounds.bind_compounds(tokens)
    mentions.merge_names(tokens)
    if not tokens.language.adjectives_follow_nouns:
        _exclude_trailing_adjectives(tokens)


def _exclude_trailing_adjectives(tokens: Tokens) -> None:
    """Where adjectives come before their noun: the "available" of "the data available"."""
    for at in range(tokens.size):
        if tokens.tags[at] == pos.ADJ and tokens.is_noun(at - 1) and not tokens.is_in_term(at):
            goes_on = tokens.usable[at + 1] and tokens.tags[at + 1] <= pos.PARTICIPLE
            tokens.usable[at] = tokens.usable[at] and goes_on
