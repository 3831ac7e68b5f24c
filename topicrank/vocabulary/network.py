"""A small neural network that turns a concept's features into the chance that it is assigned."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats


@dataclass(frozen=True)
class Network:
    """Logistic regression on the features and on one hidden layer."""

    features: NDArray[Any]
    """The names of its inputs. A feature may be added, but must keep its meaning."""
    hidden: Floats
    """By feature and hidden unit. The feature "bias" is always 1."""
    direct: Floats
    """By feature."""
    output: Floats
    """By hidden unit."""

    def table(self, features: Mapping[str, NDArray[Any]]) -> Floats:
        """By candidate and input."""
        return np.array([features[name] for name in self.features.tolist()], np.float32).T

    def chances(self, table: Floats) -> Floats:
        logits = np.tanh(table @ self.hidden) @ self.output + table @ self.direct
        chances: Floats = (1 + np.tanh(logits.astype(float) / 2)) / 2
        return chances
