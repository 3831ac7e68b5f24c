"""A document's words, as a vocabulary's labels see them."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Floats, Ints, sums
from topicrank.text.analysis import Analysis
from topicrank.vocabulary.content_words import ContentWords, content_words
from topicrank.vocabulary.labels import LabelIndex
from topicrank.vocabulary.sparse import Scores, places_in

_LONGEST_TITLE, _OPENING = 25, 8  # words


@dataclass(frozen=True, slots=True)
class Document:
    analysis: Analysis
    index: LabelIndex
    words: ContentWords
    tags: Ints
    """By word: its part of speech."""
    tags_before: Ints
    """By word: that of the token before it."""
    numbers: Ints
    """By word: its number among the labels' words, or -1."""
    counts: Scores
    """How often the document has each of the labels' words."""
    title_words: int
    """How many words its first line has or, if that is no title, its opening."""

    @classmethod
    def of(cls, analysis: Analysis, index: LabelIndex) -> "Document":
        tokens, text = analysis.tokens, analysis.tokens.source.text
        words = content_words(tokens, index.reading(analysis.language))
        its_token = words.pieces.tokens[words.places]
        tags, tags_before = np.asarray(tokens.tags)[[its_token, its_token - 1]]
        numbers = places_in(index.words.stems, words.stems)
        first_line = int(words.starts.searchsorted(f"{text}\n\n".index("\n", 1)))
        title_words = first_line if first_line <= _LONGEST_TITLE else _OPENING
        counts = Scores.counting(numbers[numbers >= 0])
        return cls(analysis, index, words, tags, tags_before, numbers, counts, title_words)

    def qualifier_support(self, labels: Ints) -> Floats:
        """By label: the summed rarity of the words of its qualifier that the text has.

        That is -1 if the text has none of them, and 0 if the label has no qualifier.
        """
        known = self.index.words
        owners, entries = known.of_qualifier.entries(labels)
        words = known.of_qualifier.items[entries]
        support = sums(owners, known.rarity[words] * (self.counts.of(words) > 0), len(labels))
        is_qualified = np.bincount(owners, minlength=len(labels)) > 0
        return np.where(is_qualified & (support == 0), -1, support)
