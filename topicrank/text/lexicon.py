# cython: boundscheck=True
"""A bounded memo of the words seen so far, so that each is described and embedded once."""

import re
from itertools import islice

import numpy as np

from topicrank import columns, hashing
from topicrank.arrays import Ints
from topicrank.columns import IntColumn
from topicrank.hashing import HashTable
from topicrank.languages import Language
from topicrank.text import tokenizer
from topicrank.text.lexeme import LONGEST_WORD, Describer, Lexeme
from topicrank.text.offsets import TrackedText
from topicrank.text.tagger import Tagger
from topicrank.text.tokens import Tokens

CAPACITY = 40_000
"""Words or chunks after which a lexicon forgets the later half."""

_BATCH = 4096  # words to embed at once
_IN_NUMERALS, _ZEROS = "0123456789.,", str.maketrans("123456789", "0" * 9)
_END: Lexeme = Lexeme()
_LINE = re.compile(r"[^\n]+\n*|\n+")


class Lexicon:
    """Remembers the tokens of each space-separated chunk, so most of a text is only looked up."""

    describer: Describer
    tagger: Tagger | None
    words: dict[str, Lexeme]
    chunks: HashTable
    """By a chunk's hash, its place in `chunk_lexemes`."""
    chunk_lexemes: list[Lexeme]
    """Those of each chunk, and then `_END`."""
    kept: tuple[int, int, int]
    """`rows`, and the lengths of `words` and `chunk_lexemes`, when it was last under half full."""
    vectors: Ints
    """Each word's embedding, in its `row`. Row 0 is a line break's."""
    rows: int
    """How many are taken."""
    pending: list[Lexeme]
    """The latest words, which are not yet embedded."""

    def __init__(self, language: Language, tagger: Tagger | None) -> None:
        self.describer, self.tagger = Describer(language), tagger
        self.words, self.pending, self.kept, self.rows = {}, [], (1, 1, 0), 0
        self.chunks, self.chunk_lexemes = HashTable(0), []
        self.vectors = np.empty((CAPACITY, tagger.embeddings.shape[1] if tagger else 0), np.int16)
        self.lexeme("\n")

    def lexeme(self, word: str) -> Lexeme:
        name = word if len(word) <= LONGEST_WORD else f"{word[: LONGEST_WORD + 1]} {len(word)}"
        lexeme: Lexeme | None = self.words.get(name)
        if lexeme is not None:
            return lexeme
        if not word.strip(_IN_NUMERALS) and (blurred := word.translate(_ZEROS)) != word:
            # Only its digits tell 2.17 from 3.50, so a table of numbers has few words to describe.
            lexeme = self.lexeme(blurred).with_digits(word)
        else:
            lexeme = self.describer.describe(word)
            lexeme.row, self.rows = self.rows, self.rows + 1
            self.pending.append(lexeme)
        self.words[name] = lexeme
        return lexeme

    def tokenize(self, source: TrackedText) -> Tokens:
        """The tokens of a cleaned text, without their tags."""
        lexemes: list[Lexeme] = []
        starts: IntColumn = columns.of(np.empty(len(source.text), np.int64))
        start: int = 0
        chunk: str
        for chunk in source.text.split(" "):
            self._add(chunk, start, lexemes, starts)
            start += len(chunk) + 1
        return Tokens(self.describer.language, source, lexemes, starts)

    def _add(self, chunk: str, start: int, lexemes: list[Lexeme], starts: IntColumn) -> None:
        """Add the tokens of a chunk, which touch. Only line breaks at its end may be no token."""
        place = self.chunks.get(hashing.hash_of(chunk))
        if place < 0 and "\n" in chunk and len(lines := _LINE.findall(chunk)) > 1:
            for line in lines:
                self._add(line, start, lexemes, starts)
                start += len(line)
            return
        if place < 0:
            place = self._remember(chunk)
        lexeme = self.chunk_lexemes[place]
        while lexeme is not _END:
            starts[len(lexemes)] = start
            lexemes.append(lexeme)
            start, place = start + lexeme.length, place + 1
            lexeme = self.chunk_lexemes[place]

    def _remember(self, chunk: str) -> int:
        place = len(self.chunk_lexemes)
        for word in tokenizer.cut_chunk(chunk, self.describer.language):
            self.chunk_lexemes.append(self.lexeme(word))
        self.chunk_lexemes.append(_END)
        return self.chunks.setdefault(hashing.hash_of(chunk), place)

    def tokens_of(self, words: list[str]) -> Tokens:
        """Words that another tokenizer has cut, as if a space parted them."""
        starts = np.cumsum([0] + [len(word) + 1 for word in words])
        lexemes = [self.lexeme(word) for word in words]
        return Tokens(
            self.describer.language, TrackedText(" ".join(words)), lexemes, columns.of(starts)
        )

    def embeddings(self, tokens: Tokens) -> Ints:
        """A row for each of the `distinct` lexemes, and last a line break's."""
        assert self.tagger is not None
        self._embed_new_words(self.tagger)
        rows = columns.ints(len(tokens.distinct) + 1)
        for form in range(len(tokens.distinct)):
            rows[form] = tokens.distinct[form].row
        return self.vectors.take(np.asarray(rows), axis=0)

    def tag(self, tokens: Tokens) -> None:
        assert self.tagger is not None
        self.tagger.tag(tokens, self.embeddings(tokens))

    def _embed_new_words(self, tagger: Tagger) -> None:
        if self.rows > len(self.vectors):
            self.vectors = np.resize(self.vectors, (self.rows, self.vectors.shape[1]))
        while self.pending:
            batch: list[Lexeme] = self.pending[-_BATCH:]
            del self.pending[-_BATCH:]
            self.vectors[batch[0].row : batch[-1].row + 1] = tagger.embed(batch)

    def make_room(self) -> None:
        """If it is full, forget the later half. The common words came early, and so they stay."""
        self.pending.clear()
        size = max(len(self.words), len(self.chunk_lexemes) // 3)
        if size <= CAPACITY // 2:
            self.kept = self.rows, len(self.words), len(self.chunk_lexemes)
        elif size > CAPACITY:
            self.rows, words, places = self.kept
            self.words = dict(islice(self.words.items(), words))
            self.chunks.keep_below(places)
            del self.chunk_lexemes[places:]
            if len(self.vectors) > CAPACITY:
                self.vectors = self.vectors[:CAPACITY].copy()
