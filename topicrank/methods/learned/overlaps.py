# cython: boundscheck=True
"""Adjust a ranker's raw scores. Above all, candidates that overlap compete for one slot."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats
from topicrank.columns import FloatColumn
from topicrank.text import pos
from topicrank.text.phrases import LONGEST_PHRASE, Phrases
from topicrank.text.tokens import Tokens

_WORDS_LEAD: float = 1
"""In raw score. A word that is further ahead of its term is the subject itself."""
_TITLE_LIFT: float = 0.3


def with_terms_first(tokens: Tokens, phrases: Phrases, raw: Floats) -> Floats:
    """A bare noun swaps scores with the recurring term that the text introduces it in.

    Its uses in "coral reefs" count for "coral" too, and would let it crowd the term out.
    """
    scores: FloatColumn = columns.of(np.array(raw, float))
    terms = columns.ints(tokens.size)  # By token: the best term that is first written over it, + 1.
    for term in range(phrases.size):
        first, length = phrases.main_firsts[term], phrases.main_lengths[term]
        if length > 1 and phrases.frequencies[term] > 1:
            for at in range(first, first + length):
                if not terms[at] or scores[term] > scores[terms[at] - 1]:
                    terms[at] = term + 1
    for word in range(phrases.size):
        at = phrases.main_firsts[word]
        term = terms[at] - 1
        is_bare_noun = phrases.main_lengths[word] == 1 and tokens.tags[at] == pos.NOUN
        if is_bare_noun and term >= 0 and 0 < scores[word] - scores[term] < _WORDS_LEAD:
            scores[word], scores[term] = scores[term], scores[word]
    return np.asarray(scores)


def with_title_lifted(phrases: Phrases, raw: Floats, title_length: int) -> Floats:
    """A term of the title that recurs names the subject, which a reader expects near the top."""
    scores: FloatColumn = columns.of(np.array(raw, float))
    for term in range(phrases.size):
        is_in_title = phrases.main_firsts[term] < title_length
        if is_in_title and phrases.main_lengths[term] > 1 and phrases.frequencies[term] > 1:
            scores[term] += _TITLE_LIFT
    return np.asarray(scores)


def overlaps_with_better(phrases: Phrases, raw: Floats) -> tuple[Floats, Floats]:
    """By phrase: the shares of its occurrences that better phrases touch, and cover entirely."""
    scores: FloatColumn = columns.of(np.array(raw, float))
    # By token: the best score of a phrase that holds it.
    best: FloatColumn = columns.of(np.full(phrases.firsts[-1] + LONGEST_PHRASE, -np.inf))
    for each in range(phrases.occurrences):
        for at in range(phrases.firsts[each], phrases.firsts[each] + phrases.lengths[each]):
            best[at] = max(best[at], scores[phrases.numbers[each]])
    touched, covered = columns.floats(len(scores)), columns.floats(len(scores))
    for each in range(phrases.occurrences):
        outdone: int = 0
        for at in range(phrases.firsts[each], phrases.firsts[each] + phrases.lengths[each]):
            outdone += best[at] > scores[phrases.numbers[each]]
        touched[phrases.numbers[each]] += outdone > 0
        covered[phrases.numbers[each]] += outdone == phrases.lengths[each]
    frequencies = np.asarray(phrases.frequencies)
    return np.asarray(touched) / frequencies, np.asarray(covered) / frequencies
