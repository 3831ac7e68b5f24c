"""Stands where a pipeline does, for documents that come with their tags."""

from itertools import accumulate

import numpy as np

from topicrank import columns
from topicrank.languages import get_language
from topicrank.text.lexeme import Describer, stem_hash
from topicrank.text.offsets import TrackedText
from topicrank.text.tokens import Tokens


class Tagged:
    """One space parts the words. A word's stem is its fold, so no stemmer is involved."""

    def __init__(self, language, words, tags, traits=None):
        """`traits` replaces every word's own."""
        self.language, self.words, self.tags, self.traits = language, words, tags, traits

    def __call__(self, text):
        language = get_language(self.language)
        lexemes = list(map(Describer(language).describe, self.words))
        for lexeme in lexemes:
            lexeme.stem = stem_hash(lexeme.fold)
            lexeme.traits = self.traits or lexeme.traits
        starts = np.array([0, *accumulate(len(word) + 1 for word in self.words)])
        tokens = Tokens(language, TrackedText(text), lexemes, columns.of(starts))
        np.asarray(tokens.tags)[: len(tokens)] = self.tags
        return tokens
