"""Where a text lies among the others: by its meaning, and by whether it praises."""

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats, Ints, unit_rows
from topicrank.meaning.encoder import Meaning

Bytes = NDArray[np.int8]

WIDTH = 387
PRAISE, BARE_PRAISE, BARE_BLAME = -3, -2, -1
"""The coordinates after those of the encoder's vector."""
_PRAISE_WEIGHT = 0.4
_SURELY_BARE = 0.7
_SCALE = 254
"""No coordinate of a meaning passes a half."""


def is_bare(meaning: Meaning) -> bool:
    return meaning.bare > _SURELY_BARE and (meaning.praises or meaning.complains)


def point_of(meaning: Meaning, may_be_bare: bool = True) -> Bytes:
    """All bare praise is at one point, far from all else, and so is all bare blame."""
    point = np.zeros(WIDTH, np.float32)
    if may_be_bare and is_bare(meaning):
        point[BARE_PRAISE if meaning.praises else BARE_BLAME] = 1
    else:
        point[:PRAISE], point[PRAISE] = meaning.vector, _PRAISE_WEIGHT * meaning.praise
    return np.clip(np.rint(point * _SCALE), -127, 127).astype(np.int8)


def unit(rows: Floats | Bytes) -> Floats:
    """As points of length 1."""
    return unit_rows(rows.astype(np.float32))


def middles(points: Floats, parts: list[Ints]) -> Floats:
    return unit(np.array([points[part].mean(axis=0) for part in parts]).reshape(-1, WIDTH))


def sureness(sizes: Ints) -> Floats:
    """About how close the middle of so many examples is to that of all that they stand for."""
    cosines: Floats = np.sqrt(sizes / (sizes + 1), dtype=np.float32)
    return cosines
