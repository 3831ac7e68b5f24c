"""Convolve with 1 / distance in linear time, by the fast multipole method.

Each token sends an amount, and receives what every other sends, divided by their distance.

The tokens are cut into blocks of 48. Within a block, and between two blocks that touch, every pair
is weighed. From further away 1 / distance is so smooth that a block can be summed up by amounts at
12 points, through polynomial interpolation. Four such summaries make a block of the next level,
which is treated in the same way, but for the pairs that are already weighed:

    level 0   |48 tokens|48 tokens|48 tokens|48 tokens|48 tokens|48 tokens|48 tokens|48 tokens|
    level 1   |12 points 12 points 12 points 12 points|12 points 12 points 12 points 12 points|
    level 2   |               12 points                               12 points             ...

All blocks of a level share their weights, so a level is a few matrix products.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats

_POINTS = 12  # They keep the relative error near 1e-10.
_PARTS = 4
_BLOCK = _PARTS * _POINTS


class _Level(NamedTuple):
    """Each matrix has a row for each point of a block that sends."""

    to_own: Floats
    """A column for each point of the same block, as the next two have for its neighbours'."""
    to_next: Floats
    to_previous: Floats
    to_summary: Floats
    """A column for each point of the block's summary. Its transpose interpolates."""


def convolve(sent: Floats, depth: int = 0) -> Floats:
    """What each token receives or, at a greater `depth`, each point of that level.

    >>> convolve(np.array([4.0, 0, 0, 0, 8]))
    array([2.        , 6.66666667, 6.        , 9.33333333, 1.        ])
    """
    level = _level(depth)
    blocks = np.zeros((-(-len(sent) // _BLOCK), _BLOCK))  # The last is padded.
    blocks.ravel()[: len(sent)] = sent
    received = blocks.dot(level.to_own)
    received[1:] += blocks[:-1].dot(level.to_next)
    received[:-1] += blocks[1:].dot(level.to_previous)
    if len(blocks) > 2:
        from_afar = convolve(blocks.dot(level.to_summary).ravel(), depth + 1)
        received += from_afar.reshape(-1, _POINTS).dot(level.to_summary.T)
    flat: Floats = received.ravel()[: len(sent)]
    return flat


@cache
def _level(depth: int) -> _Level:
    # Chebyshev's points in the interval from 0 to 1. They crowd towards its ends.
    summary = (1 - np.cos(np.pi * (np.arange(_POINTS) + 0.5) / _POINTS)) / 2
    # A block's parts are its tokens, or else the summaries of the level below. Two parts that
    # touch were weighed there. By point: its part, and its place from 0 to 1 along the block.
    if depth == 0:
        parts, count, nearest = np.arange(_BLOCK), _BLOCK, 1
        places = (parts + 0.5) / count
    else:
        parts, count, nearest = np.arange(_PARTS).repeat(_POINTS), _PARTS, 2
        places = (parts + np.tile(summary, _PARTS)) / count
    tokens = _BLOCK * _PARTS**depth  # That a block spans.

    def weights(blocks_ahead: int) -> Floats:
        distances = tokens * np.abs(places + blocks_ahead - places[:, None])
        distances[np.abs(parts + blocks_ahead * count - parts[:, None]) < nearest] = np.inf
        reciprocals: Floats = 1 / distances
        return reciprocals

    return _Level(weights(0), weights(1), weights(-1), _interpolation(summary, places))


def _interpolation(known: Floats, wanted: Floats) -> Floats:
    """By wanted place and known place: the weights that give a polynomial's values (Lagrange)."""
    weights = np.empty((len(wanted), len(known)))
    for column, place in enumerate(known):
        others = np.delete(known, column)
        weights[:, column] = ((wanted[:, None] - others) / (place - others)).prod(axis=1)
    return weights
