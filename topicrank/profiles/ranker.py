"""A trained ranker, as a profile stores it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from topicrank.profiles.frequencies import NO_DOCUMENTS, Frequencies

if TYPE_CHECKING:
    from lightgbm import Booster


class PhraseCounts(NamedTuple):
    """In how many training documents each word or phrase was a candidate, and a keyphrase."""

    seen: Frequencies = NO_DOCUMENTS
    chosen: Frequencies = NO_DOCUMENTS


@dataclass(frozen=True)
class Ranker:
    trees: str
    """In LightGBM's text format."""
    calibration: list[float]
    """Logistic weights that turn the trees' scores into probabilities."""
    phrase_counts: Mapping[str, PhraseCounts]
    """By language."""

    @cached_property
    def booster(self) -> "Booster":
        from lightgbm import Booster  # Slow to import, and only one method needs it.

        return Booster(model_str=self.trees)

    @cached_property
    def feature_names(self) -> list[str]:
        return self.booster.feature_name()
