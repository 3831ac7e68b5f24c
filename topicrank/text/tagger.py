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
from topicrank.columns import IntColumn
from topicrank.hashing import HashTable
from topicrank.languages.spelling import fold
from topicrank.text.lexeme import Lexeme
from topicrank.text.pos import Tag
from topicrank.text.tagger_weights import Layer, TaggerWeights
from topicrank.text.tokens import Tokens

DILATIONS = (1, 1, 2)
RADIUS = sum(DILATIONS)
"""How many words on each side a tag depends on."""
BLOCK = 1536
"""Words at a time, so that the layers stay in the CPU's cache."""

_RADIUS: int = RADIUS
_TAGS: int = len(Tag)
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
        "c" + case + shape + "012345"[min(len(word), 5)],
    )


class Tagger:
    """Its methods take the `vectors` of `Lexicon.embeddings`. Line breaks pad the text."""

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

    def tag(self, tokens: Tokens, vectors: Ints) -> None:
        """Fill in the tags."""
        block: int = BLOCK
        for first in range(0, tokens.size, block):
            stop = min(first + block, tokens.size)
            state = self.first_state(tokens, vectors, first, stop)
            unsure = self._take_shortcut(tokens, state, first, stop)
            if len(unsure):
                best: IntColumn = columns.of(self.scores(state, np.asarray(unsure)).argmax(axis=1))
                for at in range(len(unsure)):
                    tokens.tags[first + unsure[at] - _RADIUS] = best[at]

    def first_state(self, tokens: Tokens, vectors: Ints, first: int, stop: int) -> Floats:
        """After the first convolution: a row for each token of a block, and `RADIUS` on each side.

        A word that recurs is weighed once.
        """
        size = stop - first + 2 * _RADIUS
        words, used = columns.ints(size), columns.ints(size)
        numbers = columns.ints(len(vectors))  # By form: its place in `used`, from 1.
        count: int = 0
        for at in range(first - _RADIUS, stop + _RADIUS):
            form = tokens.forms[at] if 0 <= at < tokens.size else len(numbers) - 1
            if not numbers[form]:
                used[count], numbers[form] = form, count + 1
                count += 1
            words[at - first + _RADIUS] = numbers[form] - 1
        rows = np.asarray(words)
        embedded = vectors.take(np.asarray(used)[:count], axis=0).astype(np.float32)
        weights, floor = self.convolutions[0]
        by_place = embedded @ weights.reshape(3, -1, weights.shape[1])
        state: Floats = by_place[1].take(rows, axis=0)
        state[1:] += by_place[0].take(rows[:-1], axis=0)
        state[:-1] += by_place[2].take(rows[1:], axis=0)
        np.maximum(state, floor[:size], out=state)  # a biased ReLU, in one pass
        state += embedded.take(rows, axis=0)
        return state

    def _take_shortcut(self, tokens: Tokens, state: Floats, first: int, stop: int) -> IntColumn:
        """Write the sure tags. Gives the other tokens' rows in `state`."""
        weights, bars = self.shortcut
        passes = state[_RADIUS:-_RADIUS].dot(weights) > bars[: stop - first]
        cells: IntColumn = columns.of(passes.ravel().nonzero()[0])
        for at in range(first, stop):
            tokens.tags[at] = -1
        for each in range(len(cells)):
            tokens.tags[first + cells[each] // _TAGS] = cells[each] % _TAGS
        unsure = columns.ints(stop - first)
        count: int = 0
        for at in range(first, stop):
            if tokens.tags[at] < 0:
                unsure[count] = at - first + _RADIUS
                count += 1
        return unsure[:count]

    def scores(self, state: Floats, rows: Ints) -> Floats:
        """For these rows of a `first_state`, which is used up: a score for each tag."""
        is_read = np.zeros(len(state), dtype=bool)
        is_read[_NEIGHBOURS[2].take(rows, axis=0)] = True
        read = is_read.nonzero()[0]
        state[read] = self._convolve(1, state, read)
        weights, bias = self.output
        scores: Floats = self._convolve(2, state, rows).dot(weights) + bias[: len(rows)]
        return scores

    def _convolve(self, layer: int, state: Floats, rows: Ints) -> Floats:
        weights, floor = self.convolutions[layer]
        windows = state.take(_NEIGHBOURS[layer].take(rows, axis=0), axis=0)
        result: Floats = windows.reshape(len(rows), -1).dot(weights)
        np.maximum(result, floor[: len(rows)], out=result)
        result += windows[:, 1]
        return result


def _numbered(names: list[str]) -> HashTable:
    table = HashTable(len(names))
    for number in range(len(names)):
        table.setdefault(hashing.hash_of(names[number]), number)
    return table
