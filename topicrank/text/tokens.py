"""A text's tokens, as arrays."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Hashes, Ints, Mask
from topicrank.text.offsets import TrackedText


@dataclass(frozen=True, slots=True)
class Tokens:
    """Every array is indexed by token."""

    source: TrackedText
    """The cleaned text."""
    starts: Ints
    """Offsets in the cleaned text, as are `ends`."""
    ends: Ints
    stems: Hashes
    tags: Ints
    traits: Ints
    """Bits defined in `topicrank.text.words`."""

    def __len__(self) -> int:
        return len(self.tags)

    def have(self, traits: int) -> Mask:
        """Which tokens have any of these traits."""
        return (self.traits & traits).astype(bool)


def preceding(mask: Mask) -> Mask:
    """For each token, whether the mask holds for the one before it."""
    shifted = np.zeros(len(mask), dtype=bool)
    shifted[1:] = mask[:-1]
    return shifted


def following(mask: Mask) -> Mask:
    """For each token, whether the mask holds for the one after it."""
    shifted = np.zeros(len(mask), dtype=bool)
    shifted[:-1] = mask[1:]
    return shifted
