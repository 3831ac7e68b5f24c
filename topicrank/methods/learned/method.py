"""The learned method: gradient-boosted trees over wide candidates, with calibrated scores."""

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Mask, Segments, ranges, sums
from topicrank.methods.base import Options, Ranking
from topicrank.methods.learned.candidates import Candidates, wide_candidates
from topicrank.methods.learned.features import feature_table
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.ranker import PhraseCounts, Ranker
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases


class LearnedOptions(Options):
    min_score: float = Field(0, ge=0, le=1)
    """Drop phrases whose score, the estimated chance of being a keyphrase, is lower."""


def learned(analysis: Analysis, options: LearnedOptions, background: BackgroundData) -> Ranking:
    """Describe each candidate by its features, and let trained trees judge it.

    It follows no one paper. `min_score` cuts the list at a probability instead of a length.
    """
    return rank_with(background.ranker, analysis, options.min_score)


def rank_with(ranker: Ranker, analysis: Analysis, min_score: float = 0) -> Ranking:
    candidates = wide_candidates(analysis)
    if not len(phrases := candidates.phrases):
        return Ranking.of(phrases, np.zeros(0))
    inputs, is_distinct = calibration_inputs(phrases, raw_scores(ranker, analysis, candidates))
    scores = 1 / (1 + np.exp(-inputs @ ranker.calibration))
    return Ranking.of(phrases, scores, (is_distinct & (scores >= min_score)).nonzero()[0])


def raw_scores(ranker: Ranker, analysis: Analysis, candidates: Candidates) -> Floats:
    """By candidate: the trees' score."""
    phrase_counts = ranker.phrase_counts.get(analysis.language, PhraseCounts())
    _, table = feature_table(analysis, candidates, phrase_counts, ranker.feature_names)
    return np.asarray(ranker.booster.predict(table, raw_score=True, num_threads=1))


def calibration_inputs(phrases: Phrases, raw: Floats) -> tuple[Floats, Mask]:
    """What turns the trees' scores into probabilities, and which phrases are not near-duplicates.

    The trees' scores compare only within a document, and take no account of each other. So the
    document's other scores count too, and so does how often a better phrase overlaps this one.
    Each phrase has a row, and a stored ranker has a weight for each column, in this order.
    """
    touched, covered = _overlaps_with_better(phrases, raw)
    document_total = np.full(len(raw), np.logaddexp.reduce(raw))
    return np.array((raw, document_total, touched, covered, np.ones(len(raw)))).T, covered < 1


def _overlaps_with_better(phrases: Phrases, raw: Floats) -> tuple[Floats, Floats]:
    """By phrase: the shares of its occurrences that better phrases touch, and cover entirely."""
    own = raw[phrases.numbers]  # By occurrence.
    tokens, by_occurrence = ranges(phrases.firsts, phrases.lengths), Segments(phrases.lengths)
    best = np.full(tokens.max() + 1, -np.inf)  # By token: the best score of a phrase that holds it.
    np.maximum.at(best, tokens, own.repeat(phrases.lengths))
    is_touched = by_occurrence.max(best[tokens]) > own
    is_covered = by_occurrence.min(best[tokens]) > own
    return (
        sums(phrases.numbers, is_touched) / phrases.frequencies,
        sums(phrases.numbers, is_covered) / phrases.frequencies,
    )
