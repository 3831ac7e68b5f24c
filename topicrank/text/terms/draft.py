"""What the term rules read and decide."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from topicrank.arrays import Mask
from topicrank.text import words
from topicrank.text.languages import get_language
from topicrank.text.pipelines import Pipeline
from topicrank.text.tags import LAST_NOMINAL, Tag
from topicrank.text.tokens import Tokens

Span = tuple[int, int]
"""A first token, and the token after the last."""

_PROPN, _AUX = Tag.PROPN.value, Tag.AUX.value  # Plain ints are quicker.
_ENDS_SENTENCE = words.DOT | words.LINE_BREAK
_BEFORE_CAPITAL = _ENDS_SENTENCE | words.QUOTE | words.ENDS_CLAUSE
_MARGIN = 8  # tokens: the furthest that a rule looks past either end of the text
_MARGIN_TAGS = np.full(_MARGIN, Tag.PUNCT.value)
_MARGIN_TRAITS = np.full(_MARGIN, words.LINE_BREAK, words.TRAITS_TYPE)
_MARGIN_MASK = np.zeros(_MARGIN, dtype=bool)


class Draft:
    """A document's terms while the rules work on them.

    A rule finds its few tokens by their traits, and looks around each in plain Python. So the
    arrays here are memory views, which are quick to index one token at a time. They end in a
    margin of line breaks, which negative indices read too.
    """

    def __init__(
        self, tokens: Tokens, pipeline: Pipeline, usable: Mask, joined: Mask, stopped: Mask
    ) -> None:
        self.tokens, self.pipeline, self.size = tokens, pipeline, len(tokens)
        self.language = get_language(pipeline.language)
        self.tags = np.concatenate((tokens.tags, _MARGIN_TAGS)).data
        self.traits = np.concatenate((tokens.traits, _MARGIN_TRAITS)).data
        self.usable = np.concatenate((usable, _MARGIN_MASK)).data
        self.joined = np.concatenate((joined, _MARGIN_MASK)).data
        self.bound = np.zeros(self.size + _MARGIN, dtype=bool).data
        """Whether a token is in the same term as the one before."""
        self.aliases: dict[Span, Span] = {}
        """For each other way to name a thing, a span that has its main name."""
        self.stopped, self.stems = stopped.data, tokens.stems.data
        self.capitalised = tokens.have(words.CAPITALISED).nonzero()[0].tolist()
        self._text = tokens.source.text
        self._starts, self._ends = tokens.starts.data, tokens.ends.data
        self._traits_present = int(np.bitwise_or.reduce(tokens.traits))

    def find(self, traits: int) -> list[int]:
        """The tokens with any of these traits."""
        if not self._traits_present & traits:
            return []
        found: list[int] = self.tokens.have(traits).nonzero()[0].tolist()
        return found

    def written(self, at: int) -> str:
        return self._text[self._starts[at] : self._ends[at]] if 0 <= at < self.size else ""

    def folded(self, at: int) -> str:
        return words.fold(self.written(at))

    def uses(self, stem: int) -> int:
        """How many tokens have a stem."""
        ordered = self._ordered_stems
        return bisect_right(ordered, stem) - bisect_left(ordered, stem)

    @cached_property
    def _ordered_stems(self) -> memoryview:
        return np.sort(self.tokens.stems).data

    def has(self, at: int, traits: int) -> bool:
        return self.traits[at] & traits != 0

    def is_nominal(self, at: int) -> bool:
        return bool(self.usable[at]) and self.tags[at] <= LAST_NOMINAL

    def continues_phrase(self, at: int) -> bool:
        return bool(self.joined[at]) and self.is_nominal(at)

    def opens_sentence(self, at: int) -> bool:
        return self.traits[at - 1] & _BEFORE_CAPITAL != 0

    def is_name(self, at: int) -> bool:
        """Whether a noun or adjective has a capital that its place does not explain."""
        tag = self.tags[at]
        if not (tag <= LAST_NOMINAL and self.traits[at] & words.CAPITALISED and self.usable[at]):
            return False
        return tag == _PROPN or not (self.opens_sentence(at) or self.is_among_capitals(at))

    def is_acronym(self, at: int) -> bool:
        """Whether a word is in capitals, in a text that is not."""
        return self.has(at, words.ALL_CAPS) and not (
            self.has(at - 1, words.ALL_CAPS) or self.has(at + 1, words.ALL_CAPS)
        )

    def is_among_capitals(self, at: int) -> bool:
        """Whether a token is in a heading in Title Case, or a sentence in capitals."""
        is_shouted = self.has(at, words.ALL_CAPS)
        if not (is_shouted or self.language.has_title_case):
            return False
        for step in (1, -1):
            for near in range(at + step, at + step * _MARGIN, step):
                traits = self.traits[near]
                if traits & words.DOT and step == 1 and not is_shouted:
                    return False  # A heading has no full stop.
                if traits & _ENDS_SENTENCE:
                    break
                if self.tags[near] <= _AUX and not traits & words.CAPITALISED:
                    return False
        return True

    def exclude(self, tokens: Iterable[int]) -> None:
        for at in tokens:
            self.usable[at] = False

    def bind(self, first: int, stop: int) -> bool:
        """Make a span one term, unless it holds a caller's stop word or a gap."""
        if any(self.stopped[first:stop]) or not all(self.joined[first + 1 : stop]):
            return False
        for at in range(first + 1, stop):
            self.bound[at] = True
        return True

    def cut_before(self, at: int) -> None:
        self.joined[at] = self.bound[at] = False
