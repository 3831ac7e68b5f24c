# cython: boundscheck=True
"""How far better phrases overlap each phrase."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats
from topicrank.columns import FloatColumn, IntColumn
from topicrank.text.phrases import LONGEST_PHRASE, Phrases


def overlaps_with_better(phrases: Phrases, raw: Floats) -> tuple[Floats, Floats]:
    """By phrase: the shares of its occurrences that better phrases touch, and cover entirely."""
    firsts: IntColumn = columns.of(phrases.firsts)
    lengths: IntColumn = columns.of(phrases.lengths)
    numbers: IntColumn = columns.of(phrases.numbers)
    scores: FloatColumn = columns.of(np.array(raw, float))
    # By token: the best score of a phrase that holds it.
    best: FloatColumn = columns.of(np.full(firsts[-1] + LONGEST_PHRASE, -np.inf))
    for each in range(len(firsts)):
        for at in range(firsts[each], firsts[each] + lengths[each]):
            best[at] = max(best[at], scores[numbers[each]])
    touched, covered = columns.floats(len(scores)), columns.floats(len(scores))
    for each in range(len(firsts)):
        outdone: int = 0
        for at in range(firsts[each], firsts[each] + lengths[each]):
            outdone += best[at] > scores[numbers[each]]
        touched[numbers[each]] += outdone > 0
        covered[numbers[each]] += outdone == lengths[each]
    return np.asarray(touched) / phrases.frequencies, np.asarray(covered) / phrases.frequencies
