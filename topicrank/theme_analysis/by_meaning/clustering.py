"""Group points that lie close. Each group is an array of the points' numbers."""

import numpy as np

from topicrank.arrays import Floats, Ints
from topicrank.theme_analysis.by_meaning.points import unit

_MOST_NEIGHBOURS, _SMOOTHING_ROUNDS = 8, 3
_UNRELATED = 0.2
"""A mean cosine below which two groups of texts are about different things."""


def clusters(points: Floats) -> list[Ints]:
    """About twice the square root of their number, by Ward's linkage.

    Each point is first drawn towards its neighbours, which blurs how one writer put it.
    """
    smoothed = centred(points)
    nearest = neighbours(smoothed @ smoothed.T, 1 + neighbour_count(len(points)))
    for _ in range(_SMOOTHING_ROUNDS):
        smoothed = unit(smoothed[nearest].mean(axis=1))
    parts = by_ward(smoothed, int(2 * len(points) ** 0.5))
    return [part[related] for part in parts for related in related_parts(points[part])]


def centred(points: Floats) -> Floats:
    """Without what they have in common, such as being about a bank. A few prove little of that."""
    return unit(points - common_part(points))


def common_part(points: Floats) -> Floats:
    common: Floats = points.sum(axis=0) / (len(points) + 10)
    return common


def neighbour_count(points: int) -> int:
    return min(_MOST_NEIGHBOURS, int(points**0.5 / 6))


def neighbours(likeness: Floats, count: int) -> Ints:
    """By row, its `count` highest columns."""
    return np.array([np.argpartition(-row, count - 1)[:count] for row in likeness])


def related_parts(points: Floats) -> list[Ints]:
    return joined(points @ points.T, _UNRELATED)


def joined(likeness: Floats, least: float) -> list[Ints]:
    """Groups whose members' mean likeness is at least so much, by average linkage."""
    return _cut(np.maximum(1 - likeness, 0), "average", 1 - least, "distance")


def by_ward(points: Floats, count: int) -> list[Ints]:
    distances = points @ points.T  # Changed in place, since it may be large.
    np.sqrt(np.maximum(np.subtract(1, distances, out=distances), 0, out=distances), out=distances)
    return _cut(distances, "ward", count, "maxclust")


def _cut(distances: Floats, method: str, limit: float, criterion: str) -> list[Ints]:
    from scipy.cluster.hierarchy import fcluster, linkage  # Slow to import.
    from scipy.spatial.distance import squareform

    if len(distances) < 2:
        return [np.arange(1)] * len(distances)
    labels = fcluster(linkage(squareform(distances, checks=False), method), limit, criterion)
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]
