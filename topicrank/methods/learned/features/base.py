"""What the groups of features share."""

import numpy as np

from topicrank.arrays import Floats, Ints, Mask, Segments
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases

Features = dict[str, Floats | Ints | Mask | float]
"""By name: an array indexed by candidate, or one number that describes the whole document."""

_LONGEST_TITLE = 40  # tokens


def title_length(analysis: Analysis) -> int:
    """The tokens of the first line, if it is short enough to be a title, or else 0."""
    line_end = analysis.tokens.source.text.find("\n", 1, 600)
    length = int(analysis.tokens.starts.searchsorted(line_end))
    return length if length <= _LONGEST_TITLE else 0


def member_tokens(phrases: Phrases) -> tuple[Ints, Segments]:
    """The tokens of each candidate's first occurrence, end to end, and their cut into candidates.

    For candidates at tokens 3 to 4 and 7 to 9, that is [3, 4, 7, 8, 9], cut into 2 and 3.
    """
    _, tokens = phrases.members
    return tokens, Segments(phrases.main_spans[1])


def word_numbers(analysis: Analysis) -> Ints:
    """By token: its number in `analysis.words`. Tokens that are not nominal get a meaningless 0."""
    numbers = np.zeros(len(analysis.nominal), dtype=np.intp)
    numbers[analysis.words.positions] = analysis.words.numbers
    return numbers
