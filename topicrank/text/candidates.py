# cython: boundscheck=True
"""Which spans of tokens are candidates, and which of those are the same phrase."""

from dataclasses import dataclass
from typing import Literal

from topicrank import columns
from topicrank.columns import FlagColumn, Hash, IntColumn
from topicrank.hashing import HashTable
from topicrank.text import traits
from topicrank.text.phrases import LONGEST_PHRASE, Phrases
from topicrank.text.terms import filler
from topicrank.text.tokens import Span, Tokens


@dataclass(frozen=True)
class CandidateRules:
    stop_words: tuple[str, ...] = ()
    """Words and phrases that no candidate may hold, in any inflection."""
    min_words: int = 1
    max_words: int = 12
    linked_compounds: bool = False
    candidates: Literal["terms", "paper"] = "terms"


class PhraseCollector:
    """Is offered spans in the order of the text, and groups those that the rules allow."""

    tokens: Tokens
    min_words: int
    max_words: int
    wants_terms: bool
    is_passing: FlagColumn
    """By token."""
    numbers_by_key: HashTable
    phrases: Phrases
    is_only_alias: FlagColumn
    """By phrase: whether it has so far occurred only as an alias."""

    def __init__(self, tokens: Tokens, rules: CandidateRules, room: int, keep_vague: bool) -> None:
        """A caller may `keep_vague` nouns, and judge them for itself."""
        self.tokens, self.min_words, self.max_words = tokens, rules.min_words, rules.max_words
        self.wants_terms = rules.candidates == "terms"
        if self.wants_terms and not keep_vague:
            self.is_passing = filler.passing_nouns(tokens)
        else:
            self.is_passing = columns.flags(tokens.size)
        self.numbers_by_key = HashTable(min(room, tokens.size // 3))
        self.phrases, self.is_only_alias = Phrases(room), columns.flags(room)

    def offer(self, first: int, stop: int) -> None:
        if not self._allows(first, stop):
            return
        tokens = self.tokens
        # An alias takes the key of the name that it stands for.
        may_be_alias = tokens.has(first, traits.CAPITALISED)
        main: Span | None = tokens.aliases.get((first, stop)) if may_be_alias else None
        main_first: int = main[0] if main else first
        main_stop: int = main[1] if main else stop
        phrases, identity = self.phrases, self._identity(main_first, main_stop)
        number = self.numbers_by_key.setdefault(identity, phrases.size)
        if number == phrases.size:
            phrases.add_phrase(tokens.stem_key(main_first, main_stop), first, stop - first)
            self.is_only_alias[number] = main is not None
        elif self.is_only_alias[number] and main is None:
            phrases.main_firsts[number], phrases.main_lengths[number] = first, stop - first
            self.is_only_alias[number] = False
        phrases.add(first, stop - first, number)

    def _identity(self, first: int, stop: int) -> Hash:
        if self.wants_terms:
            return self.tokens.key_hash(first, stop)
        return self.tokens.stem_key(first, stop)

    def _allows(self, first: int, stop: int) -> bool:
        tokens = self.tokens
        if stop - first == 1 and tokens.has(first, traits.LETTER):
            return False
        if (self.min_words > 1 or stop - first > self.max_words) and not self._fits(first, stop):
            return False
        if not self.wants_terms:
            return True
        cuts_a_term = tokens.bound[first] or tokens.bound[stop]
        return not cuts_a_term and filler.says_something(tokens, self.is_passing, first, stop)

    def _fits(self, first: int, stop: int) -> bool:
        """Words are counted as written: "pouvoir d'achat" has two, in three tokens."""
        if stop - first > LONGEST_PHRASE:
            return False
        words: int = 1
        for at in range(first + 1, stop):
            words += self.tokens.starts[at] > self.tokens.ends[at - 1]
        return self.min_words <= words <= self.max_words


def nominal_tokens(tokens: Tokens) -> FlagColumn:
    """By token, with the margin."""
    nominal = columns.flags(len(tokens.tags))
    for at in range(tokens.size):
        nominal[at] = tokens.is_nominal(at)
    return nominal


def longest_runs(tokens: Tokens, included: FlagColumn, links: list[Span]) -> IntColumn:
    """The runs of included tokens, which take in the links between two of them.

    Each has two items: its first token, and the token after its last.
    """
    is_linked = columns.flags(len(included))
    first: int
    stop: int
    for first, stop in links:
        for at in range(first, stop):
            is_linked[at] = is_linked[at] or (included[first - 1] and included[stop])
    runs = columns.ints(2 * tokens.size)
    count: int = 0
    stop = 0
    for first in range(tokens.size):
        if first >= stop and (included[first] or is_linked[first]):
            stop = first + 1
            while tokens.joined[stop] and (included[stop] or is_linked[stop]):
                stop += 1
            runs[count], runs[count + 1] = first, stop
            count += 2
    return runs[:count]


def include_terms(tokens: Tokens, included: FlagColumn, only_touched: bool) -> None:
    """Include every term of several tokens, or only the rest of those that are partly included."""
    for first in range(tokens.size):
        if tokens.bound[first + 1] and not tokens.bound[first]:
            stop, is_touched = tokens.end_of_term(first), False
            for at in range(first, stop):
                is_touched = is_touched or included[at]
            for at in range(first, stop):
                included[at] = is_touched or not only_touched


def phrases_of(tokens: Tokens, rules: CandidateRules, runs: IntColumn, keep_vague: bool) -> Phrases:
    collector = PhraseCollector(tokens, rules, len(runs) // 2, keep_vague)
    for at in range(0, len(runs), 2):
        collector.offer(runs[at], runs[at + 1])
    collector.phrases.close()
    return collector.phrases
