"""A bounded memo of the words seen so far, so that each is stemmed and embedded once."""

from collections.abc import Callable
from struct import Struct

import numpy as np
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Hashes, Ints
from topicrank.text.tagger import RADIUS, Tagger
from topicrank.text.tokenizer import tokenize
from topicrank.text.words import LONGEST_WORD, TRAITS_TYPE, Traits, fold

CAPACITY = 30_000
"""Words or chunks after which a pipeline starts a new lexicon."""

# A token: its word's number, its length, and its length with the blanks that follow it.
_pack = Struct("iii").pack
_BLANK = -1


def stem_hashes(stems: list[str]) -> Hashes:
    return np.array([xxh3_64_intdigest(stem.encode()) for stem in stems], dtype=np.uint64)


class Lexicon(dict[str, bytes]):
    """Maps each space-separated chunk of text to its packed tokens.

    A text is then tokenised by one `split` and one `join`, with no Python loop over its tokens.
    """

    def __init__(
        self, language: str, stem: Callable[[list[str]], list[str]], tagger: Tagger | None
    ) -> None:
        self._language, self._stem, self._tagger = language, stem, tagger
        self._traits_of = Traits(language)
        self._numbers = {"\n": 0}
        self._pending = ["\n"]
        # These arrays are indexed by word number. Pending words are not yet in them.
        self.stems: Hashes = np.empty(CAPACITY, dtype=np.uint64)
        self.traits: Ints = np.empty(CAPACITY, dtype=TRAITS_TYPE)
        width = tagger.embeddings.shape[1] if tagger else 0
        self._vectors: Ints = np.empty((CAPACITY, width), dtype=np.int16)

    @property
    def is_full(self) -> bool:
        return max(len(self), len(self._numbers)) > CAPACITY

    def tokenize(self, text: str) -> tuple[Ints, Ints, Ints]:
        """Each token's word number, start and end."""
        packed = b"".join(map(self.__getitem__, text.split(" ")))
        self._describe_new_words()
        words, lengths, strides = np.frombuffer(packed, dtype=np.intc).reshape(-1, 3).T
        starts = strides.cumsum() - strides
        real = (words != _BLANK).nonzero()[0]  # Blanks that open a chunk only move the offsets.
        starts = starts[real]
        return words[real].astype(np.intp), starts, starts + lengths[real]

    def number(self, words: list[str]) -> Ints:
        """Word numbers for tokens that another tokenizer has cut."""
        numbers = np.array([self._number(word) for word in words], dtype=np.intp)
        self._describe_new_words()
        return numbers

    def tag(self, words: Ints) -> Ints:
        """The tag of each token, given as word numbers. Word 0, a line break, pads the text."""
        assert self._tagger is not None
        padded = np.zeros(len(words) + 2 * RADIUS, dtype=np.intp)
        padded[RADIUS:-RADIUS] = words
        return self._tagger.tag(self._vectors, padded)

    def __missing__(self, chunk: str) -> bytes:
        size = len(chunk)
        if chunk.isalpha():
            packed = _pack(self._number(chunk), size, size + 1)
        else:
            spans = list(tokenize(chunk, self._language))
            starts = [start for start, _ in spans] + [size + 1]
            tokens = [
                _pack(self._number(chunk[start:end]), end - start, following - start)
                for (start, end), following in zip(spans, starts[1:], strict=True)
            ]
            packed = b"".join([_pack(_BLANK, 0, starts[0]), *tokens] if starts[0] else tokens)
        if size <= LONGEST_WORD:
            self[chunk] = packed
        return packed

    def _number(self, word: str) -> int:
        word = "\n" if word[0] == "\n" else word[: LONGEST_WORD + 1]
        number = self._numbers.get(word)
        if number is None:
            number = self._numbers[word] = len(self._numbers)
            self._pending.append(word)
        return number

    def _describe_new_words(self) -> None:
        total = len(self._numbers)
        if total > len(self.stems):
            self.stems, self.traits = np.resize(self.stems, total), np.resize(self.traits, total)
            self._vectors = np.resize(self._vectors, (total, self._vectors.shape[1]))
        while self._pending:
            words, self._pending[-4096:] = self._pending[-4096:], []
            new = slice(total - len(words), total)
            folded = list(map(fold, words))
            self.stems[new] = stem_hashes(self._stem(folded))
            self.traits[new] = list(map(self._traits_of, words, folded))
            if self._tagger:
                self._vectors[new] = self._tagger.embed(words, folded)
            total = new.start
