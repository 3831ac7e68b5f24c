"""What the ranker knows of each candidate, with a module for each source of evidence.

A stored ranker picks its columns by name. So a feature may be added, but one that a released
profile may use must keep its name and its meaning. tests/test_features.py holds each to its values.

A feature named `..._rank` counts the document's candidates that do better, so the best has 0.
`topic_rank` is the exception.
"""

import numpy as np

from topicrank.arrays import Floats
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, title_length
from topicrank.methods.learned.features.occurrences import occurrence_features
from topicrank.methods.learned.features.words import word_features
from topicrank.text.analysis import Analysis


def document_features(analysis: Analysis, candidates: Candidates) -> Features:
    """Those that every ranker reads. `counts` and `graphs` add to them."""
    title = title_length(analysis)
    features = occurrence_features(analysis, candidates, title)
    return features | word_features(analysis, candidates, title)


def as_table(features: Features, names: list[str]) -> Floats:
    """A row for each candidate, and a column for each of the named features."""
    columns = np.empty((len(names), np.size(features["frequency"])), dtype=np.float32)
    for column, name in enumerate(names):
        columns[column] = features[name]
    return columns.T
