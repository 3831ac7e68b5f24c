# cython: boundscheck=True
"""A text that nearly always writes "SVM" knows the thing by that name, and not by its long form."""

from topicrank import columns
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

_FEWEST_USES = 5
_USES_PER_OTHER = 3
"""How many times the acronym must occur for each mention in another form."""


def with_usual_forms(tokens: Tokens, phrases: Phrases) -> Phrases:
    """The same phrases, but that such a one's main occurrence is an acronym."""
    if not tokens.aliases:
        return phrases
    uses, acronyms = columns.ints(phrases.size), columns.ints(phrases.size)  # By phrase.
    for at in range(phrases.occurrences):
        number, first = phrases.numbers[at], phrases.firsts[at]
        may_abbreviate = phrases.lengths[at] == 1 and phrases.main_lengths[number] > 1
        if may_abbreviate and _abbreviates(tokens, first, phrases, number):
            # The shortest, which is not the plural.
            if not uses[number] or _length(tokens, first) < _length(tokens, acronyms[number]):
                acronyms[number] = first
            uses[number] += 1
    usual = phrases
    for number in range(phrases.size):
        others = phrases.frequencies[number] - uses[number]
        if uses[number] >= max(_FEWEST_USES, _USES_PER_OTHER * others):
            usual = phrases.copy() if usual is phrases else usual
            usual.main_firsts[number], usual.main_lengths[number] = acronyms[number], 1
    return usual


def _abbreviates(tokens: Tokens, at: int, phrases: Phrases, number: int) -> bool:
    """Unlike a surname, it is no word of the long form. Unlike "real-time", it is an alias."""
    first = phrases.main_firsts[number]
    for word in range(first, first + phrases.main_lengths[number]):
        if tokens.words[word] == tokens.words[at]:
            return False
    return (at, at + 1) in tokens.aliases


def _length(tokens: Tokens, at: int) -> int:
    return tokens.ends[at] - tokens.starts[at]
