# cython: boundscheck=True
"""How far better phrases overlap each phrase."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats
from topicrank.columns import FloatColumn
from topicrank.text.phrases import LONGEST_PHRASE, Phrases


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
