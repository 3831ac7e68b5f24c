"""The learned method: a trained ranker over wide candidates, with calibrated scores."""

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats
from topicrank.methods.base import Options, Ranking
from topicrank.methods.learned.candidates import Candidates, wide_candidates
from topicrank.methods.learned.features import as_table, document_features, title_length
from topicrank.methods.learned.features.base import Features
from topicrank.methods.learned.features.counts import profile_count_features, style_count_features
from topicrank.methods.learned.features.graphs import graph_features
from topicrank.methods.learned.network import (
    NO_COUNTS,
    RankingNetwork,
    StyleCounts,
    bundled_network,
)
from topicrank.methods.learned.overlaps import (
    overlaps_with_better,
    with_terms_first,
    with_title_lifted,
)
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.ranker import PhraseCounts, Ranker
from topicrank.profiles.styles import Style
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases

_UNLIKELY = 0.15


class LearnedOptions(Options):
    style: Style = Field(
        "auto",
        description="`tags`: a newsroom's short tags. `keywords`: an author's keywords."
        " `phrases`: an indexer's descriptive phrases. `auto`: a blend that suits the"
        " text or, with a profile, the profile's own.",
    )
    min_score: float = Field(
        0,
        ge=0,
        le=1,
        description="Drop phrases whose score, the estimated chance of being a keyphrase, is"
        " lower.",
    )


def learned(analysis: Analysis, options: LearnedOptions, background: BackgroundData) -> Ranking:
    """Describe each candidate by its features, and let a trained ranker judge it.

    It follows no one paper. `min_score` cuts the list at a probability instead of a length.
    """
    candidates = wide_candidates(analysis)
    if not len(candidates.phrases):
        return Ranking.of(candidates.phrases, np.zeros(0))
    features = document_features(analysis, candidates)
    if options.style == "auto" and (ranker := background.ranker):
        raw = profile_scores(ranker, analysis, candidates, features)
        calibration = ranker.calibration
    else:
        raw = network_scores(bundled_network(), options.style, analysis, candidates, features)
        calibration = bundled_network().calibration(options.style)
    return calibrated(analysis, candidates.phrases, raw, calibration, options.min_score)


def network_scores(
    network: RankingNetwork,
    style: Style,
    analysis: Analysis,
    candidates: Candidates,
    features: Features,
) -> Floats:
    """By candidate. `features` are those of the document."""
    counts = network.counts.get(analysis.language, NO_COUNTS)
    table = network_table(network.feature_names, counts, analysis, candidates, features)
    return network.scores(table, style)


def network_table(
    names: list[str],
    counts: StyleCounts,
    analysis: Analysis,
    candidates: Candidates,
    features: Features,
) -> Floats:
    """What the bundled rankers read: the document's `features`, and those from the `counts`."""
    return as_table(features | style_count_features(analysis, candidates, counts, features), names)


def profile_scores(
    ranker: Ranker, analysis: Analysis, candidates: Candidates, features: Features
) -> Floats:
    """By candidate: the network's score, corrected by the profile's trees."""
    counts = ranker.phrase_counts.get(analysis.language, PhraseCounts())
    features = tree_features(ranker.style, counts, analysis, candidates, features)
    table = as_table(features, ranker.feature_names)
    corrections = ranker.booster.predict(table, raw_score=True, num_threads=1)
    scores: Floats = features["network_score"] + np.asarray(corrections)
    return scores


def tree_features(
    style: Style | None,
    counts: PhraseCounts,
    analysis: Analysis,
    candidates: Candidates,
    features: Features,
) -> Features:
    """What a profile's trees read: the document's `features`, and some more."""
    score: Floats = np.zeros(len(candidates.phrases))
    if style:
        score = network_scores(bundled_network(), style, analysis, candidates, features)
    return {
        **features,
        **graph_features(analysis, candidates, features),
        **profile_count_features(analysis, candidates, counts, features),
        "network_score": score,
    }


def calibrated(
    analysis: Analysis,
    phrases: Phrases,
    raw: Floats,
    calibration: list[float],
    min_score: float = 0,
) -> Ranking:
    """Rank by probability, without the phrases that only repeat better ones.

    Those always lie inside a better one, or else always overlap one and are unlikely.
    """
    raw = with_title_lifted(phrases, raw, title_length(analysis.tokens))
    inputs = calibration_inputs(phrases, with_terms_first(analysis.tokens, phrases, raw))
    scores = 1 / (1 + np.exp(-inputs @ calibration))
    _, _, touched, covered, _ = inputs.T
    is_distinct = (covered < 1) & ((touched < 1) | (scores >= _UNLIKELY))
    return Ranking.of(phrases, scores, (is_distinct & (scores >= min_score)).nonzero()[0])


def calibration_inputs(phrases: Phrases, raw: Floats) -> Floats:
    """What turns raw scores into probabilities.

    Raw scores compare only within a document, and take no account of each other. So the
    document's other scores count too, and so does how often a better phrase overlaps this one.
    Each phrase has a row, and a stored ranker has a weight for each column, in this order.
    """
    touched, covered = overlaps_with_better(phrases, raw)
    document_total = np.full(len(raw), np.logaddexp.reduce(raw))
    return np.array((raw, document_total, touched, covered, np.ones(len(raw)))).T
