"""The Analysis: everything that the methods know about a document."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats, Hashes, Ints, Mask, number_by_appearance, sums
from topicrank.columns import IntColumn
from topicrank.text import pos, traits
from topicrank.text.candidates import (
    CandidateRules,
    include_terms,
    longest_runs,
    nominal_tokens,
    phrases_of,
)
from topicrank.text.capitals import forget_capitals_of_nouns
from topicrank.text.foreign import Passage, exclude_foreign_passages
from topicrank.text.incidental import exclude_incidental_words
from topicrank.text.letters import exclude_variables, find_initials
from topicrank.text.links import bare_links, compound_links
from topicrank.text.phrases import LONGEST_PHRASE, Phrases
from topicrank.text.pipelines import Pipeline
from topicrank.text.search import StemPhrases, stems_of
from topicrank.text.terms.rules import apply_term_rules
from topicrank.text.terms.stems import term_stems
from topicrank.text.tokens import Span, Tokens


@dataclass(frozen=True, slots=True)
class WordOccurrences:
    """Those of some chosen words, which are numbered by stem in order of first occurrence."""

    positions: Ints
    """Each occurrence's token."""
    numbers: Ints
    """Each occurrence's word."""
    stems: Hashes
    """By word."""

    def __len__(self) -> int:
        return len(self.stems)


@dataclass(frozen=True)
class Analysis:
    """A document's token table, once the rules have run. The rest is computed on first use.

    Masks are indexed by token, as the table's columns are.
    """

    tokens: Tokens
    rules: CandidateRules
    links: list[Span]
    """What a candidate may span but not end on: prepositions, and the dots of initials."""
    foreign: list[Passage]
    """What gives no candidates, since it is in another language."""

    @property
    def language(self) -> str:
        return self.tokens.language.code

    @property
    def has_terms(self) -> bool:
        return self.rules.candidates == "terms"

    @cached_property
    def nominal(self) -> Mask:
        """Usable nouns and adjectives: the papers' candidate words."""
        return np.asarray(nominal_tokens(self.tokens))

    @cached_property
    def candidates(self) -> Phrases:
        return self.phrases(self.runs())

    @cached_property
    def words(self) -> WordOccurrences:
        return self.select_words(self.nominal)

    def select_words(self, included: Mask) -> WordOccurrences:
        positions = included.nonzero()[0]
        return WordOccurrences(
            positions, *number_by_appearance(np.asarray(self.tokens.stems)[positions])
        )

    def runs(self, chosen: Mask | None = None) -> IntColumn:
        """The longest runs of nouns, adjectives and terms, or of chosen tokens and their terms."""
        included = nominal_tokens(self.tokens) if chosen is None else columns.of(chosen.copy())
        include_terms(self.tokens, included, only_touched=chosen is not None)
        return longest_runs(self.tokens, included, self.links)

    def phrases(self, runs: IntColumn, keep_vague: bool = False) -> Phrases:
        """Group the runs that the rules allow. A caller may judge vague nouns for itself."""
        return phrases_of(self.tokens, self.rules, runs, keep_vague)

    def sum_over(self, phrases: Phrases, word_scores: Floats) -> Floats:
        """Score each phrase by the sum of its candidate words' scores."""
        by_token = np.zeros(len(self.nominal))
        by_token[self.words.positions] = word_scores[self.words.numbers]
        owners, tokens = phrases.members()
        return sums(owners, by_token[tokens], len(phrases))

    def written(self, firsts: Ints, lengths: Ints) -> list[str]:
        """Spans of tokens as the cleaned text writes them."""
        return list(map(self.tokens.text, firsts.tolist(), (firsts + lengths).tolist()))

    def first_written(self, phrases: Phrases, numbers: Ints) -> list[str]:
        """Each of these phrases as its main occurrence writes it."""
        return self.written(
            np.take(phrases.main_firsts, numbers), np.take(phrases.main_lengths, numbers)
        )


def analyse(text: str, pipeline: Pipeline, rules: CandidateRules) -> Analysis:
    tokens, wants_terms = pipeline(text), rules.candidates == "terms"
    for at in tokens.find(traits.CODE_NAME):
        tokens.tags[at] = pos.PROPN
    if tokens.language.capitalises_nouns:
        forget_capitals_of_nouns(tokens)
    if rules.stop_words:
        tokens.set_stems(tokens.own_stems())
        for first, stop in _stop_phrases(pipeline, rules.stop_words).find(tokens):
            tokens.stop(first, stop)
    tokens.set_stems(term_stems(tokens) if wants_terms else tokens.own_stems())
    foreign = exclude_foreign_passages(tokens) if wants_terms else []
    exclude_variables(tokens)
    exclude_incidental_words(tokens, wants_terms)
    links: list[Span] = []
    if wants_terms:
        apply_term_rules(tokens)
    else:
        links += [(at + 1, at + 2) for at in find_initials(tokens)]
    if rules.linked_compounds:
        links += compound_links(tokens)
    elif wants_terms and tokens.language.links_bare_nouns:
        links += bare_links(tokens)
    return Analysis(tokens, rules, links, foreign)


@lru_cache(maxsize=16)
def _stop_phrases(pipeline: Pipeline, phrases: tuple[str, ...]) -> StemPhrases:
    stems = (stems_of(pipeline.clean(phrase).text, pipeline.language) for phrase in phrases)
    return StemPhrases(each for each in stems if len(each) <= LONGEST_PHRASE)
