"""`candidates: terms`: what turns the papers' candidates into phrases for an editor."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Ints, Mask
from topicrank.text import words
from topicrank.text.phrases import LONGEST_PHRASE
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.terms import (
    acronyms,
    compounds,
    measures,
    mentions,
    names,
    numbers,
    plurals,
    possessives,
)
from topicrank.text.terms.draft import Draft


@dataclass(frozen=True, slots=True)
class Terms:
    """What the rules found. Each array is indexed by token."""

    bound: Mask
    """Whether a token is in the same term as the one before. It has one more element."""
    inside: Mask
    """Whether a token is in a term of several tokens."""
    aliases: Ints | None
    """Three rows, or None if there are no aliases. Where an alias starts, they hold its length,
    and the first token and length of the main name that it stands for."""

    def are_whole(self, firsts: Ints, lengths: Ints) -> Mask:
        """By span: whether it neither starts nor ends inside a term."""
        is_cut: Mask = self.bound[firsts] | self.bound[firsts + lengths]
        return ~is_cut

    def lengths(self) -> Ints:
        """By token: the length of the term that starts there, or else 1 or 0."""
        firsts = (~self.bound).nonzero()[0]
        lengths = np.zeros(len(self.inside), dtype=np.intp)
        lengths[firsts[:-1]] = np.minimum(firsts[1:] - firsts[:-1], LONGEST_PHRASE)
        return lengths

    def complete(self, included: Mask) -> Mask:
        """Add the rest of each term that has an included token."""
        term = (~self.bound[:-1]).cumsum()
        is_touched = np.zeros(len(term) + 1, dtype=bool)
        is_touched[term[included]] = True
        completed: Mask = is_touched[term]
        return completed


def find_terms(draft: Draft, initials: list[int]) -> tuple[Mask, Mask, Terms]:
    """Apply the rules. Gives which tokens are now usable and joined, and the terms."""
    draft.exclude(draft.find(words.NO_TERM | words.QUANTITY | words.COURTESY))
    names.bind_initials(draft, initials)
    plurals.merge_plurals(draft)
    acronyms.part_from_words(draft)
    measures.exclude_dates(draft)
    measures.exclude_units(draft)
    names.complete_names(draft)
    numbers.bind_numbers(draft)
    names.bind_linked_names(draft)
    possessives.bind_possessives(draft)
    acronyms.merge_acronyms(draft)
    compounds.bind_compounds(draft)
    mentions.merge_names(draft)
    if not draft.language.adjectives_follow_nouns:
        _exclude_trailing_adjectives(draft)

    tokens, size = draft.tokens, draft.size
    tokens.tags[:] = draft.tags[:size]
    usable, joined = np.asarray(draft.usable)[:size], np.asarray(draft.joined)[:size]
    bound = np.asarray(draft.bound)[: size + 1]
    inside = bound[:-1] | bound[1:]
    return usable, joined, Terms(bound, inside, _alias_table(draft))


def _exclude_trailing_adjectives(draft: Draft) -> None:
    """Where adjectives come before their noun: the "available" of "the data available"."""
    tags, usable = draft.tokens.tags, draft.usable
    for noun in ((tags[:-1] <= LAST_NOUN) & (tags[1:] == Tag.ADJ.value)).nonzero()[0].tolist():
        at = noun + 1
        goes_on = draft.bound[at + 1] or (usable[at + 1] and draft.tags[at + 1] <= Tag.PARTICIPLE)
        if usable[noun] and draft.tags[at] == Tag.ADJ and not (draft.bound[at] or goes_on):
            usable[at] = False


def _alias_table(draft: Draft) -> Ints | None:
    if not draft.aliases:
        return None
    table = np.zeros((3, draft.size), dtype=np.intp)
    firsts, stops, main_firsts, main_stops = np.array(
        [(*alias, *main) for alias, main in draft.aliases.items()]
    ).T
    table[:, firsts] = stops - firsts, main_firsts, main_stops - main_firsts
    return table
