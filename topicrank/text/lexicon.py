"""A bounded memo of the words seen so far, so that each is stemmed and embedded once."""

from collections.abc import Callable
from itertools import islice
from struct import Struct

import numpy as np
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Hashes, Ints
from topicrank.text.tagger import RADIUS, Tagger
from topicrank.text.tokenizer import LINE, WRAPPED_WORD, tokenize
from topicrank.text.words import LONGEST_WORD, TRAITS_TYPE, Traits, fold

CAPACITY = 40_000
"""Words or chunks after which a lexicon forgets the later half."""

# A token is packed as its word's number and its length. What lies between tokens is a blank.
_pack = Struct("ii").pack
_BLANK = -1
_SPACE = _pack(_BLANK, 1)
_LINE_BREAK = 0  # The number of every run of line breaks.
_ZEROS = str.maketrans("123456789", "0" * 9)


def stem_hashes(stems: list[str]) -> Hashes:
    return np.array(list(map(xxh3_64_intdigest, map(str.encode, stems))), dtype=np.uint64)


def _blurred(word: str) -> str:
    """A numeral with zeros for its digits. Any other word stays as it is."""
    return word if word.strip("0123456789.,") else word.translate(_ZEROS)


class _Words(dict[str, bytes]):
    """Maps each word to its packed token. Words are numbered as they come."""

    def __init__(self) -> None:
        self["\n"] = _pack(_LINE_BREAK, 1)
        self.pending = ["\n"]
        """The latest words, which the lexicon has yet to describe."""

    def __missing__(self, word: str) -> bytes:
        if word[0] == "\n":
            return _pack(_LINE_BREAK, len(word))
        if len(word) > LONGEST_WORD + 1:  # It takes the number of its beginning.
            number, _ = np.frombuffer(self[word[: LONGEST_WORD + 1]], dtype=np.intc)
            return _pack(number, len(word))
        packed = self[word] = _pack(len(self), len(word))
        self.pending.append(word)
        return packed


class Lexicon(dict[str, bytes]):
    """Maps each space-separated chunk of text to its packed tokens.

    A text is then tokenised by one `split` and one `join`, with no Python loop over its tokens.
    """

    def __init__(
        self, language: str, stem: Callable[[list[str]], list[str]], tagger: Tagger | None
    ) -> None:
        self._language, self._stem, self._tagger = language, stem, tagger
        self._traits_of, self._words = Traits(language), _Words()
        self._kept = 0, 1
        """How many chunks and words there were when it was last under half full."""
        # These arrays are indexed by word number. Pending words are not yet in them.
        self.stems: Hashes = np.empty(CAPACITY, dtype=np.uint64)
        self.traits: Ints = np.empty(CAPACITY, dtype=TRAITS_TYPE)
        width = tagger.embeddings.shape[1] if tagger else 0
        self._vectors: Ints = np.empty((CAPACITY, width), dtype=np.int16)

    def tokenize(self, text: str) -> tuple[Ints, Ints, Ints]:
        """Each token's word number, start and end."""
        words, lengths = self._unpack(_SPACE.join(map(self.__getitem__, text.split(" "))))
        real = (words != _BLANK).nonzero()[0]
        ends = lengths.cumsum()[real]
        return words[real], ends - lengths[real], ends

    def number(self, words: list[str]) -> Ints:
        """Word numbers for tokens that another tokenizer has cut."""
        numbers: Ints = self._unpack(b"".join(map(self._words.__getitem__, words)))[0]
        return numbers

    def tag(self, words: Ints) -> Ints:
        """The tag of each token, given as word numbers. Line breaks pad the text."""
        assert self._tagger is not None
        padded = np.zeros(len(words) + 2 * RADIUS, dtype=np.intp)
        padded[RADIUS:-RADIUS] = words
        return self._tagger.tag(self._vectors, padded)

    def make_room(self) -> None:
        """If it is full, forget the later half. The common words came early, and so they stay."""
        size = max(len(self), len(self._words))
        if size <= CAPACITY // 2:
            self._kept = len(self), len(self._words)
        elif size > CAPACITY:
            for memo, kept in zip((self, self._words), self._kept, strict=True):
                early = list(islice(memo.items(), kept))
                memo.clear()
                memo.update(early)
            self._resize(CAPACITY)

    def __missing__(self, chunk: str) -> bytes:
        if chunk.isalnum():
            packed = self._words[chunk]
        elif wrapped := WRAPPED_WORD.fullmatch(chunk):
            before, word, after = wrapped.groups()
            packed = self[before] + self._words[word] + self[after]
        elif "\n" in chunk and len(lines := LINE.findall(chunk)) > 1:
            packed = b"".join(map(self.__getitem__, lines))
        else:
            packed = self._cut(chunk)
        if len(chunk) <= LONGEST_WORD:
            self[chunk] = packed
        return packed

    def _cut(self, line: str) -> bytes:
        """A chunk of one line. Its tokens touch, but its line breaks may be no token."""
        tokens = list(tokenize(line, self._language))
        packed = b"".join(map(self._words.__getitem__, tokens))
        rest = len(line) - sum(map(len, tokens))
        return packed + _pack(_BLANK, rest) if rest else packed

    def _unpack(self, packed: bytes) -> Ints:
        """A row of word numbers, all described, and a row of lengths."""
        if self._words.pending:
            self._describe_new_words()
        return np.frombuffer(packed, dtype=np.intc).reshape(-1, 2).T.astype(np.intp, order="C")

    def _describe_new_words(self) -> None:
        total, pending = len(self._words), self._words.pending
        if total > len(self.stems):
            self._resize(total)
        while pending:
            words, pending[-4096:] = pending[-4096:], []
            new = slice(total - len(words), total)
            self._describe(words, new)
            total = new.start

    def _describe(self, words: list[str], places: slice) -> None:
        self.stems[places] = stem_hashes(self._stem(list(map(fold, words))))
        # Only its stem tells 2.17 from 3.50, so a table of numbers has few words to describe.
        rows: dict[str, int] = {}
        row_of_word = [rows.setdefault(_blurred(word), len(rows)) for word in words]
        distinct, folded = list(rows), list(map(fold, rows))
        traits = list(map(self._traits_of, distinct, folded))
        self.traits[places] = [traits[row] for row in row_of_word]
        if self._tagger:
            self._vectors[places] = self._tagger.embed(distinct, folded).take(row_of_word, axis=0)

    def _resize(self, words: int) -> None:
        if words != len(self.stems):
            self.stems, self.traits = np.resize(self.stems, words), np.resize(self.traits, words)
            self._vectors = np.resize(self._vectors, (words, self._vectors.shape[1]))
