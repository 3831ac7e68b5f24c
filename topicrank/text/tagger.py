# cython: boundscheck=True
"""The bundled part-of-speech tagger: summed feature embeddings under a small residual CNN.

A word's embedding does not depend on its context, so callers compute it once for each word.
Embeddings are integers, which makes them exact whatever else is embedded alongside.

Most tags are plain after the first convolution. A `shortcut` layer has learned to say which, and
the later convolutions run only around the other words.
"""

import re

import numpy as np

from topicrank import columns, hashing
from topicrank.arrays import Floats, Ints
from topicrank.hashing import HashTable
from topicrank.languages.spelling import fold
from topicrank.text.lexeme import Lexeme
from topicrank.text.tagger_weights import Layer, TaggerWeights

DILATIONS = (1, 1, 2)
RADIUS = sum(DILATIONS)
"""How many words on each side a tag depends on."""
BLOCK = 1536
"""Words at a time, so that the layers stay in the CPU's cache."""

_FEATURES = 8
_DIGITS = re.compile(r"\d")
# For each dilation, by word: the three rows that its convolution reads.
_NEIGHBOURS = [
    np.arange(BLOCK + 2 * RADIUS)[:, None] + step * np.arange(-1, 2) for step in DILATIONS
]


def features(word: str, folded: str) -> tuple[str, ...]:
    """A word's own form, its affixes and its shape, each with a letter that says which."""
    if word.isalpha():
        shape, last_part = "", ""
    else:
        folded = _DIGITS.sub("0", folded[:40])
        shape = "".join([mark for mark in "0-./@'" if mark in folded]) or "*"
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


class Tagger:
    """Its methods take `vectors`, a row for each word, and a text as the numbers of those rows.

    The text is `padded` with `RADIUS` line breaks on each side.
    """

    rows: HashTable
    """By feature: its row in `embeddings`."""
    embeddings: Ints
    words: HashTable
    convolutions: list[Layer]
    """Each has a floor for each word of a block, since NumPy is slow to repeat a short row."""
    output: Layer
    shortcut: Layer
    """A tag is sure where its score passes the bar."""

    def __init__(self, weights: TaggerWeights) -> None:
        self.rows, self.words = _numbered(weights.features), _numbered(weights.words)
        self.embeddings = weights.embeddings
        *self.convolutions, self.output, self.shortcut = [
            (matrix, np.tile(row, (BLOCK + 2 * RADIUS, 1))) for matrix, row in weights.layers
        ]

    def knows(self, word: str) -> bool:
        return self.words.get(hashing.hash_of(fold(word))) >= 0

    def embed(self, words: list[Lexeme]) -> Ints:
        rows = columns.ints(_FEATURES * len(words))  # By feature, and then by word.
        for word in range(len(words)):
            place = word
            for feature in features(words[word].text, words[word].fold):
                rows[place] = max(self.rows.get(hashing.hash_of(feature)), 0)
                place += len(words)
        by_feature = self.embeddings.take(np.asarray(rows).reshape(_FEATURES, -1), axis=0)
        vectors: Ints = np.add.reduce(by_feature, dtype=np.int16)
        return vectors

    def tag(self, vectors: Ints, padded: Ints) -> Ints:
        tags = np.full(len(padded) - 2 * RADIUS, -1)
        weights, bars = self.shortcut
        for start in range(0, len(tags), BLOCK):
            state = self.first_state(vectors, padded[start : start + BLOCK + 2 * RADIUS])
            own = tags[start : start + BLOCK]
            passes = state[RADIUS:-RADIUS].dot(weights) > bars[: len(own)]
            words, sure_tags = np.divmod(passes.ravel().nonzero()[0], weights.shape[1])
            own[words] = sure_tags
            if len(unsure := (own < 0).nonzero()[0]):
                own[unsure] = self.scores(state, unsure + RADIUS).argmax(axis=1)
        return tags

    def first_state(self, vectors: Ints, padded: Ints) -> Floats:
        """By word of one block, after the first convolution. A word that recurs is weighed once."""
        words, distinct = hashing.number_by_appearance(padded.view(np.uint64))
        embedded = vectors.take(distinct.view(np.int64), axis=0).astype(np.float32)
        (weights, floor), width = self.convolutions[0], embedded.shape[1]
        as_previous, as_own, as_next = embedded @ weights.reshape(3, width, width)
        state: Floats = as_own.take(words, axis=0)
        state[1:] += as_previous.take(words[:-1], axis=0)
        state[:-1] += as_next.take(words[1:], axis=0)
        np.maximum(state, floor[: len(state)], out=state)  # a biased ReLU, in one pass
        state += embedded.take(words, axis=0)
        return state

    def scores(self, state: Floats, places: Ints) -> Floats:
        """A row for each of these places in the `first_state`, which is used up. A column a tag."""
        is_read = np.zeros(len(state), dtype=bool)
        is_read[_NEIGHBOURS[2].take(places, axis=0)] = True
        read = is_read.nonzero()[0]
        state[read] = self._convolve(1, state, read)
        weights, bias = self.output
        scores: Floats = self._convolve(2, state, places).dot(weights) + bias[: len(places)]
        return scores

    def _convolve(self, layer: int, state: Floats, places: Ints) -> Floats:
        weights, floor = self.convolutions[layer]
        windows = state.take(_NEIGHBOURS[layer].take(places, axis=0), axis=0)
        result: Floats = windows.reshape(len(places), -1).dot(weights)
        np.maximum(result, floor[: len(places)], out=result)
        result += state.take(places, axis=0)
        return result


def _numbered(names: list[str]) -> HashTable:
    table = HashTable(len(names))
    for number in range(len(names)):
        table.setdefault(hashing.hash_of(names[number]), number)
    return table
