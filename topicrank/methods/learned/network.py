"""The bundled ranker of `learned`: a small network, and the counts that its features read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, look_up
from topicrank.profiles.styles import STYLES, Style
from topicrank.text.pipelines import MODELS

BUNDLED_NETWORK = MODELS / "network"

_EACH_AND_ALL = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]], np.float32)


@dataclass(frozen=True)
class StyleCounts:
    """How one language's training documents used each word and phrase, style by style."""

    documents: Ints
    """By labelling style."""
    keys: Hashes
    """Sorted."""
    counts: Ints
    """By key, then seen or chosen, then labelling style: a number of documents."""

    def count(self, keys: Hashes) -> tuple[Floats, Floats]:
        """How many documents had each key as a candidate, and chose it.

        Each has a row for each labelling style, and then one for all.
        """
        found = look_up(self.keys, self.counts, keys).astype(np.float32)
        counts = _EACH_AND_ALL @ found.transpose(1, 2, 0)
        return counts[0], counts[1]

    @cached_property
    def documents_column(self) -> Floats:
        """The documents of those rows, or 1 where there are none."""
        column: Floats = np.maximum(_EACH_AND_ALL @ self.documents.astype(np.float32), 1)[:, None]
        return column


NO_COUNTS = StyleCounts(np.zeros(3, int), np.empty(0, np.uint64), np.empty((0, 2, 3), np.uint16))


def signed_log(table: Floats) -> Floats:
    """Brings counts and shares to a like scale."""
    logs: Floats = np.copysign(np.log(np.abs(table) + 1), table)  # `log1p` is far slower.
    return logs


@dataclass(frozen=True)
class RankingNetwork:
    """Two hidden layers. The style chooses the first one's bias and the output's weights."""

    feature_names: list[str]
    weights: Mapping[str, Floats]
    """By name. Those that differ by style have a row for each of `STYLES`."""
    counts: Mapping[str, StyleCounts]
    """By language."""

    def scores(self, table: Floats, style: Style) -> Floats:
        """A score for each of one document's candidates, given a row of features for each."""
        weights, row = self.weights, STYLES.index(style)
        first = signed_log(table) @ weights["first"]
        first += weights["first_bias"][row]
        np.maximum(first, 0, out=first)
        # The mean of the first layer tells the second what kind of document this is.
        second = first @ weights["second"]
        second += (
            np.full(len(first), 1 / len(first), np.float32) @ first @ weights["document"]
            + weights["second_bias"]
        )
        np.maximum(second, 0, out=second)
        scores: Floats = second @ weights["output"][row] + weights["output_bias"][row]
        return scores.astype(float)

    def calibration(self, style: Style) -> list[float]:
        """Logistic weights that turn the scores into probabilities."""
        weights: list[float] = self.weights["calibration"][STYLES.index(style)].tolist()
        return weights

    def save(self, folder: Path) -> None:
        for language, counts in self.counts.items():
            (folder / language).mkdir(parents=True, exist_ok=True)
            for name in ("documents", "keys", "counts"):
                np.save(folder / language / name, getattr(counts, name))
        names = np.array(self.feature_names)
        np.savez(folder / "weights", allow_pickle=False, feature_names=names, **self.weights)

    @classmethod
    def load(cls, folder: Path) -> "RankingNetwork":
        """The counts are mapped from their files, so all workers share them."""
        counts = {
            language.name: StyleCounts(
                **{file.stem: np.asarray(np.load(file, "r")) for file in language.glob("*.npy")}
            )
            for language in folder.iterdir()
            if language.is_dir()
        }
        with np.load(folder / "weights.npz") as saved:
            weights = dict(saved)
        return cls(weights.pop("feature_names").tolist(), weights, counts)


@cache
def bundled_network() -> RankingNetwork:
    return RankingNetwork.load(BUNDLED_NETWORK)
