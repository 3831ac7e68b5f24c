"""A small neural network that turns a concept's features into the chance that it is assigned."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats, Ints, Mask

Features = dict[str, NDArray[Any]]
"""By name: a value for each candidate concept."""


def as_table(features: Features) -> Floats:
    """A row for each feature."""
    return np.array(list(features.values()), float)


def as_features(names: Iterable[str], table: Floats, chosen: Ints | Mask, size: int) -> Features:
    """The table has the values of the `chosen` among `size` candidates. The others get zeros."""
    whole = np.zeros((len(table), size))
    whole[:, chosen] = table
    return dict(zip(names, whole, strict=True))


@dataclass(frozen=True)
class ConceptNetwork:
    """Logistic regression on the features and on one hidden layer."""

    features: NDArray[Any]
    """The names of its inputs."""
    hidden: Floats
    """By feature and hidden unit. The feature "bias" is always 1."""
    direct: Floats
    """By feature."""
    output: Floats
    """By hidden unit."""

    def table(self, features: Features) -> Floats:
        """By candidate and input."""
        return np.array([features[name] for name in self.features.tolist()], np.float32).T

    def units(self, table: Floats) -> Floats:
        """By candidate and hidden unit."""
        return np.tanh(table @ self.hidden)

    def logits(self, table: Floats, units: Floats) -> Floats:
        return units @ self.output + table @ self.direct

    def chances(self, features: Features) -> Floats:
        table = self.table(features)
        logits = self.logits(table, self.units(table))
        chances: Floats = (1 + np.tanh(logits.astype(float) / 2)) / 2  # The logistic function.
        return chances
