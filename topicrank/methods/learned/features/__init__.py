"""What the ranker knows of each candidate, with a module for each source of evidence.

A stored ranker picks its columns by name. So a feature may be added, but one that a released
profile may use must keep its name and its meaning. tests/test_features.py holds each to its values.

A feature named `..._rank` counts the document's candidates that do better, so the best has 0.
`topic_rank` is the exception.
"""

import numpy as np

from topicrank.arrays import Floats, count_higher
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, title_length
from topicrank.methods.learned.features.counts import count_features, counted_keys
from topicrank.methods.learned.features.occurrences import occurrence_features
from topicrank.methods.learned.features.topics import topic_features
from topicrank.methods.learned.features.words import word_features
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text.analysis import Analysis

__all__ = ["counted_keys", "feature_table"]


def feature_table(
    analysis: Analysis,
    candidates: Candidates,
    phrase_counts: PhraseCounts,
    names: list[str] | None = None,
) -> tuple[list[str], Floats]:
    """The named features, or all of them, with a row for each candidate and a column for each."""
    features = _document_features(analysis, candidates)
    features |= count_features(analysis, candidates, phrase_counts, features)
    names = names or list(features)
    columns = np.empty((len(names), len(candidates.phrases)), dtype=np.float32)
    for column, name in enumerate(names):
        columns[column] = features[name]
    return names, columns.T.copy()


def _document_features(analysis: Analysis, candidates: Candidates) -> Features:
    """Those that need nothing but the document."""
    title = title_length(analysis)
    features = occurrence_features(analysis, candidates, title)
    features |= word_features(analysis, candidates, title)
    features |= topic_features(analysis, candidates)
    prominence = np.round(features["whole"] * features["positionrank_mean"], 6)
    return features | {"prominence_rank": count_higher(prominence)}
