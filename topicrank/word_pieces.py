"""The pieces of words that an encoder reads, and a vector for each.

The vectors are a pretrained model's, and no training here changes them. So every encoder that
starts from that model can share them, and they are most of its size.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats, Ints

if TYPE_CHECKING:
    from sentencepiece import SentencePieceProcessor

BUNDLED_PIECES = Path(__file__).parent / "models" / "pieces"
_TOKENIZER, _VECTORS, _SCALES = "pieces.model", "vectors.npy", "scales.npy"


@dataclass(frozen=True)
class WordPieces:
    tokenizer: "SentencePieceProcessor"
    """Cuts a text into pieces, and gives their numbers."""
    vectors: NDArray[np.int8]
    """By piece, in 8 bits."""
    scales: Floats
    """By piece: what its vector is to be multiplied by."""

    def embed(self, pieces: Ints) -> Floats:
        """A vector in the place of each number."""
        vectors: Floats = self.vectors[pieces] * self.scales[pieces, None]
        return vectors

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        (folder / _TOKENIZER).write_bytes(self.tokenizer.serialized_model_proto())
        np.save(folder / _VECTORS, self.vectors)
        np.save(folder / _SCALES, self.scales)


@cache
def bundled_pieces() -> WordPieces:
    """The vectors are mapped from their file, so all workers share them."""
    from sentencepiece import SentencePieceProcessor  # Only those who use an encoder pay for it.

    return WordPieces(
        SentencePieceProcessor(model_proto=(BUNDLED_PIECES / _TOKENIZER).read_bytes()),
        np.asarray(np.load(BUNDLED_PIECES / _VECTORS, mmap_mode="r")),
        np.load(BUNDLED_PIECES / _SCALES),
    )
