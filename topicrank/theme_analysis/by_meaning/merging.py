"""Cluster a sample finely, and then join the clusters that are one theme."""

import numpy as np

from topicrank.arrays import Floats, Ints, Mask
from topicrank.theme_analysis.by_meaning import clustering
from topicrank.theme_analysis.by_meaning.points import middles, sureness
from topicrank.theme_analysis.by_meaning.sample import Sampled
from topicrank.theme_analysis.by_meaning.wording import Wording

_COUNTS, _LEAST_LIKENESS = (30, 150), (0.45, 0.8)
"""How alike two clusters must be to make one theme. The more themes are asked for, the finer."""
_IN_SET_ALONE, _IN_MEANING_ALONE = 0.3, 0.55
"""How much higher each of those cosines must be, to do without shared words."""
_FOR_A_KEYWORD = 0.2
_BOTH_TONES = 0.35
"""A cluster that has this share of praise and of blame is two."""
_RAREST = 0.0015
"""The least share of the sample that a cluster has."""


def themes_as_clusters(sampled: list[Sampled], points: Floats, n: int) -> list[list[Ints]]:
    """Each theme's clusters. Praise never joins blame."""
    statements = [each.statement for each in sampled]
    praises = np.array([each.praises for each in statements])
    complains = np.array([each.complains for each in statements])
    clusters = [
        part
        for cluster in clustering.clusters(points)
        for part in _by_tone(cluster, praises, complains)
        if len(part) >= _RAREST * len(points)
    ]
    if not clusters:
        return []
    themes, least = [[cluster] for cluster in clusters], np.interp(n, _COUNTS, _LEAST_LIKENESS)
    for measure in (_likeness, _likeness_by_keyword):
        groups = list(map(np.concatenate, themes))
        likeness = measure(sampled, points, groups)
        tones = np.array([(praises[each].mean(), complains[each].mean()) for each in groups]) > 0.5
        opposed = np.outer(*tones.T)
        likeness[opposed | opposed.T] = -1
        alike = clustering.joined(likeness, float(least))
        themes = [[cluster for at in joined for cluster in themes[at]] for joined in alike]
    return themes


def _likeness(sampled: list[Sampled], points: Floats, groups: list[Ints]) -> Floats:
    """By meaning and wording. Paraphrases share no words, so a close enough meaning needs none."""
    wordings = np.array([len({sampled[at].text.lower() for at in each}) for each in groups])
    in_meaning = _cosines(points, groups, wordings)
    in_this_set = _cosines(clustering.centred(points), groups, np.maximum(wordings, 2))
    in_words = Wording([each.statement for each in sampled], groups).likeness()
    ways = [
        (in_this_set + in_words) / 2,
        in_this_set - _IN_SET_ALONE,
        in_meaning - _IN_MEANING_ALONE,
    ]
    return np.asarray(np.max(ways, axis=0))


def _likeness_by_keyword(sampled: list[Sampled], points: Floats, groups: list[Ints]) -> Floats:
    """So "Copy cat" joins "A copy of Twitter", though the name draws their meanings apart."""
    keywords = Wording([each.statement for each in sampled], groups).keywords()
    middle = middles(clustering.centred(points), groups)
    return np.where(np.equal.outer(keywords, keywords), middle @ middle.T + _FOR_A_KEYWORD, 0)


def _cosines(points: Floats, clusters: list[Ints], wordings: Ints) -> Floats:
    """Between clusters' middles, allowing for the chance in those of few different wordings."""
    middle = middles(points, clusters) / sureness(wordings)[:, None]
    return middle @ middle.T


def _by_tone(cluster: Ints, praises: Mask, complains: Mask) -> list[Ints]:
    if min(praises[cluster].mean(), complains[cluster].mean()) < _BOTH_TONES:
        return [cluster]
    return [cluster[praises[cluster]], cluster[~praises[cluster]]]
