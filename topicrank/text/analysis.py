"""The Analysis: everything that the methods know about a document."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, Mask, number_by_appearance, ranges, sums
from topicrank.text import words
from topicrank.text.incidental import incidental_words
from topicrank.text.languages import get_language
from topicrank.text.letters import variables_and_initials
from topicrank.text.links import compound_links
from topicrank.text.phrases import LONGEST_PHRASE, Phrases, longest_runs, phrase_key, span_keys
from topicrank.text.pipelines import Pipeline
from topicrank.text.tags import LAST_NOMINAL, Tag
from topicrank.text.terms.draft import Draft
from topicrank.text.terms.filler import says_something
from topicrank.text.terms.rules import Terms, find_terms
from topicrank.text.tokens import Tokens

_NO_BRIDGES: tuple[Ints, Ints] = np.empty(0, np.intp), np.empty(0, np.intp)


@dataclass(frozen=True)
class CandidateRules:
    stop_words: tuple[str, ...] = ()
    """Words and phrases that no candidate may hold, in any inflection."""
    min_words: int = 1
    max_words: int = 12
    linked_compounds: bool = False
    candidates: Literal["terms", "paper"] = "terms"


@dataclass(frozen=True, slots=True)
class Words:
    """Occurrences of chosen words. Words are numbered by stem, in order of first occurrence."""

    positions: Ints
    """Each occurrence's token."""
    numbers: Ints
    """Each occurrence's word."""
    first_tokens: Ints
    """Each word's first token."""

    def __len__(self) -> int:
        return len(self.first_tokens)


@dataclass(frozen=True)
class Analysis:
    """An immutable view of a document. Derived values are computed on first use.

    Masks are indexed by token.
    """

    language: str
    tokens: Tokens
    rules: CandidateRules
    stopped: Mask
    """Tokens of the caller's stop words."""
    usable: Mask
    """Tokens that a phrase may hold."""
    nominal: Mask
    """Usable nouns and adjectives: the papers' candidate words."""
    joined: Mask
    """Whether nothing but a space stands between a token and the one before."""
    bridges: tuple[Ints, Ints]
    """The first token and length of what a candidate may span but not end on: links, and the dots
    of initials."""
    terms: Terms | None
    """None under the papers' rule."""

    @cached_property
    def candidates(self) -> Phrases:
        """The longest runs of nouns and adjectives, and of the terms among them."""
        return self.runs(self.nominal)

    @cached_property
    def words(self) -> Words:
        return self.select_words(self.nominal)

    def select_words(self, included: Mask) -> Words:
        positions = included.nonzero()[0]
        numbers, first_occurrences = number_by_appearance(self.tokens.stems[positions])
        return Words(positions, numbers, positions[first_occurrences])

    def runs(self, included: Mask, joined: Mask | None = None, keep_vague: bool = False) -> Phrases:
        """The longest runs of included tokens, as phrases."""
        if self.terms and included is self.nominal:
            included = included | self.terms.inside
        elif self.terms:
            included = self.terms.complete(included)
        firsts, lengths = self.bridges
        if len(firsts):
            is_spanned = included[firsts - 1] & included[firsts + lengths]
            included = included.copy()
            included[ranges(firsts[is_spanned], lengths[is_spanned])] = True
        runs = longest_runs(included, self.joined if joined is None else joined)
        return self.phrases(*runs, keep_vague)

    def phrases(self, firsts: Ints, lengths: Ints, keep_vague: bool = False) -> Phrases:
        """Group the spans that the rules allow. A caller may judge vague nouns for itself."""
        allowed = lengths <= self.rules.max_words
        if self.rules.min_words > 1 or not allowed.all():
            sizes = self._word_counts(firsts, lengths)
            allowed = (self.rules.min_words <= sizes) & (sizes <= self.rules.max_words)
            allowed &= lengths <= LONGEST_PHRASE
        is_lone_letter = (lengths == 1) & (self.tokens.traits[firsts] & words.LETTER != 0)
        allowed &= ~is_lone_letter
        if self.terms:
            allowed &= self.terms.are_whole(firsts, lengths) & says_something(
                self.tokens, self.usable, self.terms.inside, firsts, lengths, keep_vague
            )
        firsts, lengths = firsts[allowed], lengths[allowed]
        if not self.terms or self.terms.aliases is None:
            return Phrases.group(firsts, lengths, span_keys(self.tokens.stems, firsts, lengths))
        # An alias takes the key of the name that it stands for.
        alias_lengths, main_firsts, main_lengths = self.terms.aliases[:, firsts]
        is_alias = alias_lengths == lengths
        keys = span_keys(
            self.tokens.stems,
            np.where(is_alias, main_firsts, firsts),
            np.where(is_alias, main_lengths, lengths),
        )
        return Phrases.group(firsts, lengths, keys, is_alias)

    def _word_counts(self, firsts: Ints, lengths: Ints) -> Ints:
        """Each span's words as written: "pouvoir d'achat" has two, in three tokens."""
        follows_space = np.append(False, self.tokens.starts[1:] > self.tokens.ends[:-1])
        spaces_so_far = follows_space.cumsum()
        counts: Ints = spaces_so_far[firsts + lengths - 1] - spaces_so_far[firsts] + 1
        return counts

    def sum_over(self, phrases: Phrases, word_scores: Floats) -> Floats:
        """Score each phrase by the sum of its candidate words' scores."""
        by_token = np.zeros(len(self.nominal))
        by_token[self.words.positions] = word_scores[self.words.numbers]
        owners, tokens = phrases.members
        return sums(owners, by_token[tokens], len(phrases))

    def written(self, firsts: Ints, lengths: Ints) -> list[str]:
        """Spans of tokens as the cleaned text writes them."""
        text = self.tokens.source.text
        starts, ends = self.tokens.starts[firsts], self.tokens.ends[firsts + lengths - 1]
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def first_written(self, phrases: Phrases, numbers: Ints) -> list[str]:
        """Each of these phrases as its main occurrence writes it."""
        chosen = phrases.main_occurrences[numbers]
        return self.written(phrases.firsts[chosen], phrases.lengths[chosen])


def analyse(text: str, pipeline: Pipeline, rules: CandidateRules) -> Analysis:
    tokens = pipeline(text)
    tokens.tags[tokens.have(words.CODE_NAME)] = Tag.PROPN.value
    joined = np.zeros(len(tokens), dtype=bool)
    joined[1:] = tokens.starts[1:] - tokens.ends[:-1] <= 1
    stopped = _stopped_tokens(tokens, _stop_phrases(pipeline, rules.stop_words))
    language, wants_terms = get_language(pipeline.language), rules.candidates == "terms"
    more_labels = language.numbered_labels if wants_terms else frozenset()
    variables, initials = variables_and_initials(tokens)
    usable = tokens.have(words.USABLE) & ~stopped
    if excluded := variables + incidental_words(tokens, language, more_labels):
        usable[excluded] = False
    terms, bridges = None, _NO_BRIDGES
    if wants_terms:
        draft = Draft(tokens, pipeline, usable, joined, stopped)
        usable, joined, terms = find_terms(draft, initials)
    elif initials:
        bridges = np.array(initials) + 1, np.ones(len(initials), dtype=np.intp)
    nominal = usable & (tokens.tags <= LAST_NOMINAL)
    if rules.linked_compounds:
        links, lengths = compound_links(tokens, language, nominal)
        allowed = ~(stopped[links] | stopped[links + lengths - 1])
        bridges = np.append(bridges[0], links[allowed]), np.append(bridges[1], lengths[allowed])
    return Analysis(
        pipeline.language, tokens, rules, stopped, usable, nominal, joined, bridges, terms
    )


def _stopped_tokens(tokens: Tokens, stop_phrases: dict[int, Hashes]) -> Mask:
    stopped = np.zeros(len(tokens), dtype=bool)
    for length, keys in stop_phrases.items():
        # Try every span of this length.
        firsts = np.arange(len(tokens) - length + 1)
        lengths = np.full(len(firsts), length)
        is_stop_phrase = np.isin(span_keys(tokens.stems, firsts, lengths), keys)
        stopped[ranges(firsts[is_stop_phrase], lengths[is_stop_phrase])] = True
    return stopped


@lru_cache(maxsize=16)
def _stop_phrases(pipeline: Pipeline, phrases: tuple[str, ...]) -> dict[int, Hashes]:
    """The keys of the caller's stop words and phrases, by their length in tokens."""
    keys = defaultdict(list)
    for stems in map(pipeline.stems, phrases):
        if 0 < len(stems) <= LONGEST_PHRASE:
            keys[len(stems)].append(phrase_key(stems))
    return {length: np.array(values, dtype=np.uint64) for length, values in keys.items()}
