# cython: boundscheck=True
"""What the groups of features share."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats, Ints, Mask
from topicrank.columns import FloatColumn

Features = dict[str, Floats | Ints | Mask]
"""By name: an array indexed by candidate."""


class FeatureWriter:
    """For a loop over candidates, which must `put` the same features in the same order for each."""

    names: list[str]
    prefix: str
    values: FloatColumn
    size: int
    """How many candidates there are."""
    candidate: int
    feature: int

    def __init__(self, size: int, most_features: int, prefix: str = "") -> None:
        self.names, self.values, self.size = [], columns.floats(size * most_features), size
        self.candidate = self.feature = 0
        self.prefix = prefix

    def start(self, candidate: int) -> None:
        self.candidate, self.feature = candidate, 0

    def put(self, name: str, value: float) -> None:
        if not self.candidate:
            self.names.append(self.prefix + name)
        self.values[self.feature * self.size + self.candidate] = value
        self.feature += 1

    def features(self) -> Features:
        return dict(zip(self.names, np.asarray(self.values).reshape(-1, self.size), strict=False))
