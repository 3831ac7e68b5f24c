"""Features from TopicRank's and PositionRank's view of the document.

Only a profile's trees read them. They would cost the network a fifth of its time, for no gain.
"""

import numpy as np

from topicrank.arrays import Floats, Segments, count_higher, look_up
from topicrank.errors import TooLarge
from topicrank.graph.distance import distance_graph
from topicrank.methods import positionrank, topicrank
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features
from topicrank.text.analysis import Analysis

_TOPICRANK = topicrank.TopicRankOptions()
_POSITIONRANK = positionrank.PositionRankOptions()


def graph_features(analysis: Analysis, candidates: Candidates, features: Features) -> Features:
    """`features` are those of the document."""
    _, word_scores = positionrank.score_words(analysis, _POSITIONRANK)
    _, tokens = candidates.phrases.members()
    by_candidate = Segments(np.asarray(candidates.phrases.main_lengths))
    by_token = np.zeros(len(analysis.nominal))
    by_token[analysis.words.positions] = (word_scores / word_scores.max())[analysis.words.numbers]
    is_nominal = analysis.nominal[tokens]  # Indexed as `tokens` is, as is `score`.
    score = by_token[tokens]
    total: Floats = by_candidate.sum(score)
    mean = total / by_candidate.sum(is_nominal)
    return {
        "positionrank": total,
        "positionrank_rank": count_higher(total.round(6)),
        "positionrank_mean": mean,
        "positionrank_max": by_candidate.max(score),
        "prominence_rank": count_higher(np.round(features["whole"] * mean, 6)),
        **_topic_features(analysis, candidates),
    }


def _topic_features(analysis: Analysis, candidates: Candidates) -> Features:
    """One over the place of the candidate's topic, and whether TopicRank picks it for that topic.

    Both are 0 for a candidate that is not also TopicRank's, or if the document is too large for it.
    """
    try:
        ranking = topicrank.rank_topics(analysis, _TOPICRANK, distance_graph)
    except TooLarge:
        return dict.fromkeys(("topic_rank", "leads_topic"), np.zeros(len(candidates.phrases)))
    assert ranking.topics is not None
    reciprocal_rank = np.zeros(len(ranking.order))  # By topic.
    reciprocal_rank[ranking.topics[ranking.order]] = 1 / np.arange(1, len(ranking.order) + 1)
    is_picked = np.zeros(len(ranking.phrases))  # By candidate of TopicRank's.
    is_picked[ranking.order] = 1
    # The two methods number their candidates differently, so they are matched by key.
    by_key = np.argsort(ranking.phrases.keys)
    keys, wanted = np.take(ranking.phrases.keys, by_key), np.asarray(candidates.phrases.keys)
    return {
        "topic_rank": look_up(keys, reciprocal_rank[ranking.topics[by_key]], wanted),
        "leads_topic": look_up(keys, is_picked[by_key], wanted),
    }
