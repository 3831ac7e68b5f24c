# cython: boundscheck=True
"""A bounded memo of the words seen so far, so that each is described and embedded once."""

from itertools import islice
from random import getrandbits

import numpy as np

from topicrank import columns
from topicrank.arrays import Ints
from topicrank.columns import Hash, IntColumn
from topicrank.hashing import HashTable
from topicrank.languages import Language
from topicrank.text.lexeme import LONGEST_WORD, Describer, Lexeme
from topicrank.text.offsets import TrackedText
from topicrank.text.tagger import RADIUS, Tagger
from topicrank.text.tokenizer import cut_chunk
from topicrank.text.tokens import Tokens

CAPACITY = 40_000
"""Words or chunks after which a lexicon forgets the later half."""

_BATCH = 4096  # words to embed at once
_END: Lexeme = Lexeme()
_LINE_BREAK: int = ord("\n")
_SEED: Hash = getrandbits(64)  # Random, so that no chunk can be made to pass for another.
_MULTIPLIER: Hash = getrandbits(64) | 1
_ALL_BITS: Hash = 2**64 - 1


class Lexicon:
    """Remembers the tokens of each space-separated chunk, so most of a text is only looked up."""

    describer: Describer
    tagger: Tagger | None
    words: dict[str, Lexeme]
    chunks: HashTable
    """By a chunk's hash, its place in `chunk_lexemes`."""
    chunk_lexemes: list[Lexeme]
    """Those of each chunk, and then `_END`."""
    kept: tuple[int, int]
    """The lengths of `words` and `chunk_lexemes` when it was last under half full."""
    vectors: Ints
    """Each word's embedding, in its `row`. Row 0 is a line break's."""
    pending: list[Lexeme]
    """The latest words, which are not yet embedded."""

    def __init__(self, language: Language, tagger: Tagger | None) -> None:
        self.describer, self.tagger = Describer(language), tagger
        self.words, self.pending, self.kept = {}, [], (1, 0)
        self.chunks, self.chunk_lexemes = HashTable(0), []
        self.vectors = np.empty((CAPACITY, tagger.embeddings.shape[1] if tagger else 0), np.int16)
        self.lexeme("\n")

    def lexeme(self, word: str) -> Lexeme:
        name = word if len(word) <= LONGEST_WORD else f"{word[: LONGEST_WORD + 1]} {len(word)}"
        lexeme: Lexeme | None = self.words.get(name)
        if lexeme is None:
            lexeme = self.describer.describe(word)
            lexeme.row = len(self.words)
            self.words[name] = lexeme
            self.pending.append(lexeme)
        return lexeme

    def tokenize(self, source: TrackedText) -> Tokens:
        """The tokens of a cleaned text, without their tags."""
        text: str = source.text
        lexemes: list[Lexeme] = []
        starts: IntColumn = columns.of(np.empty(len(text), np.int64))
        start: int = 0
        while start < len(text):
            # A chunk ends at a space, or after its line breaks. Its hash is taken on the way.
            chunk_hash: Hash = _SEED
            stop, code = start, 0
            while (
                stop < len(text)
                and text[stop] != " "
                and (code != _LINE_BREAK or text[stop] == "\n")
            ):
                code = ord(text[stop])
                chunk_hash = (chunk_hash ^ chunk_hash >> 32 ^ code) * _MULTIPLIER & _ALL_BITS
                stop += 1
            place = self.chunks.get(chunk_hash)
            if place < 0:
                place = self._remember(text[start:stop], chunk_hash)
            while self.chunk_lexemes[place] is not _END:
                lexeme = self.chunk_lexemes[place]
                starts[len(lexemes)] = start
                lexemes.append(lexeme)
                start, place = start + lexeme.length, place + 1
            start = stop + (stop < len(text) and text[stop] == " ")
        return Tokens(self.describer.language, source, lexemes, starts)

    def _remember(self, chunk: str, chunk_hash: Hash) -> int:
        """A chunk's tokens touch. Only line breaks at its end may be no token."""
        place = len(self.chunk_lexemes)
        for word in cut_chunk(chunk, self.describer.language):
            self.chunk_lexemes.append(self.lexeme(word))
        self.chunk_lexemes.append(_END)
        return self.chunks.setdefault(chunk_hash, place)

    def tag(self, lexemes: list[Lexeme], size: int) -> Ints:
        """The parts of speech of the first `size` lexemes."""
        assert self.tagger is not None
        padded = self.padded_rows(lexemes, size)
        return self.tagger.tag(self.vectors, padded)

    def padded_rows(self, lexemes: list[Lexeme], size: int) -> Ints:
        """Their rows in `vectors`, between line breaks."""
        assert self.tagger is not None
        self._embed_new_words(self.tagger)
        rows = columns.ints(size + 2 * RADIUS)
        padding: int = RADIUS
        for at in range(size):
            rows[padding + at] = lexemes[at].row
        return np.asarray(rows)

    def _embed_new_words(self, tagger: Tagger) -> None:
        if len(self.words) > len(self.vectors):
            self.vectors = np.resize(self.vectors, (len(self.words), self.vectors.shape[1]))
        while self.pending:
            batch: list[Lexeme] = self.pending[-_BATCH:]
            del self.pending[-_BATCH:]
            self.vectors[batch[0].row : batch[-1].row + 1] = tagger.embed(batch)

    def make_room(self) -> None:
        """If it is full, forget the later half. The common words came early, and so they stay."""
        self.pending.clear()
        size = max(len(self.words), len(self.chunk_lexemes) // 3)
        if size <= CAPACITY // 2:
            self.kept = len(self.words), len(self.chunk_lexemes)
        elif size > CAPACITY:
            self.words = dict(islice(self.words.items(), self.kept[0]))
            self.chunks.keep_below(self.kept[1])
            del self.chunk_lexemes[self.kept[1] :]
            if len(self.vectors) > CAPACITY:
                self.vectors = self.vectors[:CAPACITY].copy()
