"""The bundled part-of-speech tagger: summed feature embeddings under a small residual CNN.

A word's embedding does not depend on its context, so callers compute it once for each word.
Embeddings are integers, which makes them exact whatever else is embedded alongside.
"""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from topicrank.arrays import Floats, Ints

TAGGER = "topicrank_tagger"
"""Its name as a spaCy component, and its folder in a pipeline."""

DILATIONS = (1, 1, 2)
RADIUS = sum(DILATIONS)
"""How many words on each side a tag depends on."""

_BLOCK = 640  # words at a time, so that the layers stay in the CPU's cache
# For each dilation, by word: the three rows that its convolution reads.
_NEIGHBOURS = [np.arange(_BLOCK + 2 * RADIUS)[:, None] + step * np.arange(3) for step in DILATIONS]
_DIGITS = re.compile(r"\d")


def features(word: str, folded: str) -> tuple[str, ...]:
    """A word's own form, its affixes and its shape, each with a letter that says which."""
    if word.isalpha():
        shape, last_part = "", ""
    else:
        folded = _DIGITS.sub("0", folded[:40])
        shape = "".join(filter(folded.__contains__, "0-./@'")) or "*"
        last_part = folded.rpartition("-")[2] if "-" in folded else ""
    case = "l" if word.islower() else "u" if word.isupper() else "t" if word.istitle() else "m"
    return (
        "w" + folded,
        "h" + last_part,
        "p" + folded[:3],
        "s" + folded[-2:],
        "t" + folded[-3:],
        "u" + folded[-4:],
        "v" + folded[-6:] if len(folded) > 7 else "v",
        f"c{case}{shape}{min(len(word), 5)}",
    )


@dataclass(frozen=True)
class Tagger:
    rows: dict[str, int]
    """Each known feature's row in `embeddings`. Row 0 is for unknown ones."""
    embeddings: Ints
    layers: list[tuple[Floats, Floats]]
    """Weights and floor of each convolution, then weights and bias of the output."""
    words: frozenset[str]
    """The words that training saw more than once, in their usual hyphenation."""

    @classmethod
    def load(cls, folder: Path) -> "Tagger":
        vocabulary = json.loads((folder / "vocabulary.json").read_bytes())
        rows = dict(zip(vocabulary["features"], range(len(vocabulary["features"])), strict=True))
        with np.load(folder / "weights.npz") as saved:
            layers = [(saved[f"weights{i}"], saved[f"bias{i}"]) for i in range(len(DILATIONS) + 1)]
            return cls(rows, saved["embeddings"], layers, frozenset(vocabulary["words"]))

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        vocabulary = {"features": list(self.rows), "words": sorted(self.words)}
        content = json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":"))
        (folder / "vocabulary.json").write_text(content, encoding="utf-8")
        arrays = {"embeddings": self.embeddings}
        for index, (weights, bias) in enumerate(self.layers):
            arrays |= {f"weights{index}": weights, f"bias{index}": bias}  # type: ignore[dict-item]
        np.savez(folder / "weights.npz", allow_pickle=False, **arrays)

    def embed(self, words: list[str], folded: list[str]) -> Ints:
        names = chain.from_iterable(map(features, words, folded))
        rows = np.fromiter(map(self.rows.get, names, repeat(0)), dtype=np.intp)
        by_feature = rows.reshape(len(words), -1).T
        vectors: Ints = self.embeddings.take(by_feature, axis=0).sum(axis=0, dtype=np.int16)
        return vectors

    def tag(self, vectors: Ints, padded: Ints) -> Ints:
        """Tag words, given as rows of `vectors` between `RADIUS` line breaks on each side."""
        tags = np.empty(len(padded) - 2 * RADIUS, dtype=np.intp)
        for start in range(0, len(tags), _BLOCK):
            scores = self.score(vectors, padded[start : start + _BLOCK + 2 * RADIUS])
            scores.argmax(axis=1, out=tags[start : start + _BLOCK])
        return tags

    def score(self, vectors: Ints, padded: Ints) -> Floats:
        """A row for each word but the `RADIUS` at each end, and a column for each tag.

        It takes one block of words at most.
        """
        *convolutions, (output, output_bias) = self._tiled_layers
        state: Floats = vectors.take(padded, axis=0).astype(np.float32)
        for step, neighbours, (weights, floor) in zip(
            DILATIONS, _NEIGHBOURS, convolutions, strict=True
        ):
            centre = state[step:-step]
            size = len(centre)
            state = state.take(neighbours[:size], axis=0).reshape(size, -1) @ weights
            np.maximum(state, floor[:size], out=state)  # a biased ReLU, in one pass
            state += centre
        return state @ output + output_bias[:size]

    @cached_property
    def _tiled_layers(self) -> list[tuple[Floats, Floats]]:
        """With a floor or bias for each word of a block. NumPy is slow to repeat a short row."""
        return [(weights, np.tile(row, (_BLOCK + 2 * RADIUS, 1))) for weights, row in self.layers]
