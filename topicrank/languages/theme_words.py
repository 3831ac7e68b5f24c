"""The part of a language that only themes need: negation, opinion and dates."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

WordSet = frozenset[str]
Pairs = frozenset[tuple[str, str]]


@dataclass(frozen=True, eq=False)
class ThemeWords:
    # Negation.
    negators: WordSet = frozenset()
    nouns_after_articles: WordSet = frozenset()
    """Negators that an article makes nouns: "un peu", "le pas"."""
    adjective_negators: WordSet = frozenset()
    """They negate only an adjective right after them: "poco fiable", but "hace poco"."""
    two_word_negators: Pairs = frozenset()
    clitic_negators: WordSet = frozenset()
    """They are written on to the word before: the "n't" of "isn't"."""
    question_words: WordSet = frozenset()
    """After one, a negated verb's subject comes next: "why isn't it"."""
    supports: WordSet = frozenset()
    """A negated verb is written with them: "does not work"."""
    preverbs: WordSet = frozenset()
    """They stand before a verb whose negator follows it: the "ne" of "ne marche pas"."""
    trailing_negators: WordSet = frozenset()
    """They negate the verb before them even without a preverb: "recommande pas"."""
    paired_negators: WordSet = frozenset()
    """They negate only after a preverb: "ne marche plus", but "plus rapide"."""
    clause_negators: WordSet = frozenset()
    """They also negate their clause's verb, wherever it stands: "startet leider nicht"."""
    linking_verbs: WordSet = frozenset()
    """What stands before one may be what such a negator denies: "WLAN gibt es nicht"."""
    endings: WordSet = frozenset()
    """They negate only a participle right after them: "stopped working"."""
    ending_link: str = ""
    """Or any verb after this, if the language has one: the "de" of "dejó de funcionar"."""
    affirmers: WordSet = frozenset()
    """They undo the negator before them: "not only"."""
    praising_idioms: Pairs = frozenset()
    """The first and last words after a negator, which are praise: "can't recommend it enough"."""
    passed_over: WordSet = frozenset()
    """With adverbs and auxiliaries, what may part a negator from what it negates."""
    pronouns: WordSet = frozenset()
    """The same, unless they are articles there: the "la" of "no la recomiendo"."""
    turns: WordSet = frozenset()
    """They end a negation's reach: "but"."""
    prohibition: str = ""
    """A pattern for a negated verb that is an order, if it has no subject: "don't download"."""
    pleas: WordSet = frozenset()
    """Before an order, they are no subject: "guys"."""

    # What a word says.
    empty_predicates: WordSet = frozenset()
    """They are no theme, negated or not: "know", "don't know"."""
    opinions: WordSet = frozenset()
    """They judge what they qualify, so a negator reaches them from afar."""
    aspects: WordSet = frozenset()
    """They are vague in news and papers, but are what reviews and tickets are about: "price"."""
    particles: Mapping[str, WordSet] = field(default_factory=dict)
    """By verb, what follows it in nouns that people also write as two words: "top up"."""

    links_nouns: bool = False
    """Whether "retard de livraison" is a theme, though a keyphrase would stop at its link."""
    casual_acronyms: WordSet = frozenset()
    """Those of `Language.acronyms` that mean the same in lower case."""

    # Numbers and dates.
    has_ordinal_dots: bool = False
    """Whether a dot after a small number ends no sentence: "im 2. Stock"."""
    month_spellings: Mapping[str, str] = field(default_factory=dict)
    """Without accents. How dates write a month other than by its name's start: "mrz"."""

    @cached_property
    def negation_cues(self) -> WordSet:
        """Every word that may start a negation."""
        firsts = {first for first, _ in self.two_word_negators}
        others = self.adjective_negators | self.paired_negators | self.endings
        return self.negators | others | firsts
