"""Features of a candidate's words: how the rest of the document uses them."""

import numpy as np

from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, member_tokens, word_numbers
from topicrank.text.analysis import Analysis
from topicrank.text.tags import Tag


def word_features(analysis: Analysis, candidates: Candidates, title_length: int) -> Features:
    """Means and shares are over a candidate's nouns and adjectives, not its other tokens."""
    phrases, words = candidates.phrases, analysis.words
    tokens, by_candidate = member_tokens(phrases)

    # Indexed as `tokens` is.
    tags, is_nominal = analysis.tokens.tags[tokens], analysis.nominal[tokens]
    numbers = word_numbers(analysis)[tokens]
    frequency = np.bincount(words.numbers)[numbers] * is_nominal
    in_title = (words.first_tokens[numbers] < title_length) & is_nominal

    # Indexed by candidate.
    nominals = by_candidate.sum(is_nominal)
    lowest_frequency = by_candidate.min(np.where(is_nominal, frequency, np.inf))
    return {
        "word_frequency_mean": by_candidate.sum(frequency) / nominals,
        "word_frequency_min": lowest_frequency,
        # How much of the use of its rarest word, and of its commonest, the candidate accounts for.
        "cohesion": phrases.frequencies / lowest_frequency,
        "dominance": phrases.frequencies / by_candidate.max(frequency),
        "title_overlap": by_candidate.sum(in_title) / nominals,
        "names": by_candidate.sum(tags == int(Tag.PROPN)) / nominals,
        "adjectives": by_candidate.sum(tags == int(Tag.ADJ)),
        "links": by_candidate.sum(candidates.is_link[tokens]),
    }
