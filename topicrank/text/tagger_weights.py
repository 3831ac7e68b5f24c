"""What a tagger has learned, as its folder holds it."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from topicrank.arrays import Floats, Ints

TAGGER = "topicrank_tagger"
"""Its name as a spaCy component, and its folder in a pipeline."""

Layer = tuple[Floats, Floats]
"""Weights, and a floor or a bias."""


@dataclass(frozen=True)
class TaggerWeights:
    features: list[str]
    """In the order of `embeddings`. The first stands for every unknown feature."""
    embeddings: Ints
    layers: list[Layer]
    """Each convolution, then the output, and then the shortcut."""
    words: list[str]
    """The words that training saw more than once, in their usual hyphenation."""

    @classmethod
    def load(cls, folder: Path) -> "TaggerWeights":
        vocabulary = json.loads((folder / "vocabulary.json").read_bytes())
        with np.load(folder / "weights.npz") as saved:
            layers = [(saved[f"weights{at}"], saved[f"bias{at}"]) for at in range(len(saved) // 2)]
            return cls(vocabulary["features"], saved["embeddings"], layers, vocabulary["words"])

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        vocabulary = {"features": self.features, "words": self.words}
        content = json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":"))
        (folder / "vocabulary.json").write_text(content, encoding="utf-8")
        arrays: dict[str, Ints | Floats] = {"embeddings": self.embeddings}
        for index, (weights, bias) in enumerate(self.layers):
            arrays |= {f"weights{index}": weights, f"bias{index}": bias}
        np.savez(folder / "weights.npz", allow_pickle=False, **arrays)
