"""Features of a candidate's words: how the rest of the document uses them."""

import numpy as np

from topicrank.arrays import Floats, Ints, count_higher
from topicrank.methods import positionrank
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, member_tokens
from topicrank.text.analysis import Analysis
from topicrank.text.tags import Tag

_POSITIONRANK = positionrank.PositionRankOptions()


def word_features(analysis: Analysis, candidates: Candidates, title_length: int) -> Features:
    """Means and shares are over a candidate's nouns and adjectives, not its other tokens."""
    phrases, words = candidates.phrases, analysis.words
    tokens, by_candidate = member_tokens(phrases)
    _, word_scores = positionrank.score_words(analysis, _POSITIONRANK)

    # Indexed as `tokens` is.
    tags, is_nominal = analysis.tokens.tags[tokens], analysis.nominal[tokens]
    numbers = _word_numbers(analysis)[tokens]
    frequency = np.bincount(words.numbers)[numbers] * is_nominal
    score = (word_scores / word_scores.max())[numbers] * is_nominal
    in_title = (words.first_tokens[numbers] < title_length) & is_nominal

    # Indexed by candidate.
    nominals = by_candidate.sum(is_nominal)
    total_score: Floats = by_candidate.sum(score)
    lowest_frequency = by_candidate.min(np.where(is_nominal, frequency, np.inf))
    return {
        "word_frequency_mean": by_candidate.sum(frequency) / nominals,
        "word_frequency_min": lowest_frequency,
        # How much of the use of its rarest word, and of its commonest, the candidate accounts for.
        "cohesion": phrases.frequencies / lowest_frequency,
        "dominance": phrases.frequencies / by_candidate.max(frequency),
        "positionrank": total_score,
        "positionrank_rank": count_higher(total_score.round(6)),
        "positionrank_mean": total_score / nominals,
        "positionrank_max": by_candidate.max(score),
        "title_overlap": by_candidate.sum(in_title) / nominals,
        "names": by_candidate.sum(tags == int(Tag.PROPN)) / nominals,
        "adjectives": by_candidate.sum(tags == int(Tag.ADJ)),
        "links": by_candidate.sum(candidates.is_link[tokens]),
    }


def _word_numbers(analysis: Analysis) -> Ints:
    """By token: its number in `analysis.words`. Tokens that are not nominal get a meaningless 0."""
    numbers = np.zeros(len(analysis.nominal), dtype=np.intp)
    numbers[analysis.words.positions] = analysis.words.numbers
    return numbers
