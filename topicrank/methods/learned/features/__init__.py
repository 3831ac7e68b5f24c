"""What the ranker knows of each candidate, with a module for each source of evidence.

A stored ranker picks its columns by name. So a feature may be added, but one that a released
profile may use must keep its name and its meaning. The tests hold each to its values.

A feature named `..._rank` counts the document's candidates that do better, so the best has 0.
`topic_rank` is the exception.
"""

from bisect import bisect_left

import numpy as np

from topicrank.arrays import Floats
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features
from topicrank.methods.learned.features.neighbours import neighbour_features
from topicrank.methods.learned.features.occurrences import occurrence_features
from topicrank.methods.learned.features.words import word_features
from topicrank.text.analysis import Analysis
from topicrank.text.tokens import Tokens

_LONGEST_TITLE = 40  # tokens


def document_features(analysis: Analysis, candidates: Candidates) -> Features:
    """Those that every ranker reads. `counts` and `graphs` add to them."""
    tokens, title = analysis.tokens, title_length(analysis.tokens)
    return {
        **occurrence_features(tokens, candidates, title),
        **neighbour_features(tokens, candidates.phrases),
        **word_features(tokens, candidates, title),
    }


def as_table(features: Features, names: list[str]) -> Floats:
    """A row for each candidate, and a column for each of the named features."""
    columns = np.concatenate([features[name] for name in names], dtype=np.float32)
    return columns.reshape(len(names), -1).T


def title_length(tokens: Tokens) -> int:
    """The tokens of the first line, if it is short enough to be a title, or else 0."""
    line_end = tokens.source.text.find("\n", 1, 600)
    length = bisect_left(tokens.starts, line_end) if line_end > 0 else 0
    return length if length <= _LONGEST_TITLE else 0
