"""All that differs from one language to another."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

WordSet = frozenset[str]
Pairs = frozenset[tuple[str, str]]
Rewrites = tuple[tuple[re.Pattern[str], str], ...]
"""Patterns and their replacements, to apply in order."""


def word_set(words: str) -> WordSet:
    return frozenset(words.split())


def rewrites(*rules: tuple[str, str]) -> Rewrites:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


def word_pairs(text: str) -> Pairs:
    return frozenset((first, second) for first, second in map(str.split, text.split(",")))


UNIT_SYMBOLS = word_set(
    """% ‰ ° € $ £ ¥ °c °f mm cm km m2 m3 km2 cm2 cm3 mg kg µg ml cl dl ms min sec kw kwh mw mwh gw
    gwh twh mah hz khz mhz ghz db kb mb gb tb kbps mbps gbps rpm ppm psi kcal mph kph kmh h m g l s
    nm µm μm ha mmol mol kpa mpa hpa mmhg ma mv kv kj fps dpi px mpg usd eur gbp gmt utc cet cest"""
)
PARTICLES = word_set("& van von der den de del della di da dos du la le bin ibn al el")


@dataclass(frozen=True, eq=False)
class ThemeWords:
    """The part of a `Language` that only themes need: negation, opinion and spelling."""

    # Negation.
    negators: WordSet = frozenset()
    nouns_after_articles: WordSet = frozenset()
    """Negators that an article makes nouns: "un peu", "le pas"."""
    two_word_negators: Pairs = frozenset()
    clitic_negators: WordSet = frozenset()
    """They are written on to the word before: the "n't" of "isn't"."""
    supports: WordSet = frozenset()
    """A negated verb is written with them: "does not work"."""
    preverbs: WordSet = frozenset()
    """They stand before a verb whose negator follows it: the "ne" of "ne marche pas"."""
    paired_negators: WordSet = frozenset()
    """They negate only after a preverb: "ne marche plus", but "plus rapide"."""
    endings: WordSet = frozenset()
    """They negate only a participle right after them: "stopped working"."""
    affirmers: WordSet = frozenset()
    """They undo the negator before them: "not only"."""
    praising_idioms: Pairs = frozenset()
    """A verb and its clause's last word, which negated are praise: "can't recommend it enough"."""
    bridges: WordSet = frozenset()
    """With adverbs and auxiliaries, what may part a negator from what it negates."""
    turns: WordSet = frozenset()
    """They end a negation's reach: "but"."""

    # What a word says.
    empty_predicates: WordSet = frozenset()
    """They are no theme, negated or not: "know", "don't know"."""
    opinions: WordSet = frozenset()
    """They judge what they qualify, so a negator reaches them from afar."""
    aspects: WordSet = frozenset()
    """They are vague in news and papers, but are what reviews and tickets are about: "price"."""
    particles: Mapping[str, WordSet] = field(default_factory=dict)
    """By verb, what follows it in nouns that people also write as two words: "top up"."""

    # What makes two words the same.
    casual_acronyms: WordSet = frozenset()
    """Those of `Language.acronyms` that mean the same in lower case."""
    spellings: Rewrites = ()
    """They give a word one spelling."""
    irregular_verbs: Mapping[str, str] = field(default_factory=dict)
    """By form, its verb. Forms that are also common nouns, such as "ground", are left out."""
    inflections: Rewrites = ()
    """They take a word's inflection off, once its accents are gone. They may take too much, since
    no key is shorter than the stem."""

    @cached_property
    def negation_cues(self) -> WordSet:
        """Every word that may start a negation."""
        firsts = {first for first, _ in self.two_word_negators}
        return self.negators | self.paired_negators | self.endings | firsts


@dataclass(frozen=True, eq=False)
class Language:
    """The defaults are neutral: they serve a language that has only a user's pipeline.

    Words are in the form that `words.fold` gives them, unless a field says otherwise.
    """

    telltales: WordSet = frozenset()
    """Frequent words that, several together, give the language away."""

    # Tokens.
    elision: str | None = None
    """A pattern for what is split off the start of a word: the l' of "l'eau"."""
    enclitic: str | None = None
    """A pattern for what is split off its end: the n't of "don't"."""
    inclusive_ending: str | None = None
    """A pattern for the endings of inclusive spelling: the "·e·s" of "étudiant·e·s"."""
    titles: WordSet = frozenset()
    """As written. A dot after one does not end the sentence: "Mr."."""
    abbreviations: WordSet = frozenset()
    """Those of scholarly prose, which also keep their dot: "cf."."""

    # Words that no phrase holds.
    function_words: WordSet = frozenset()
    """Words that can neither end a heading nor, capitalised, continue a sentence."""
    stop_words: WordSet = frozenset()
    """Never part of a candidate, whatever their tag. Treebanks call some adjectives or nouns."""
    short_words: WordSet = frozenset()
    """Real words of two letters. Any others, in lower case, are a variable or a unit."""
    labels: WordSet = frozenset()
    """Cross-references when a number follows, and often ordinary nouns otherwise: "table"."""
    abbreviated_labels: WordSet = frozenset()
    """The same, with a dot allowed before the number: "fig"."""
    months: WordSet = frozenset()
    weekdays: WordSet = frozenset()
    set_phrases: str = ""
    """Each acts as one adverb, preposition or verb. The words that it rules out are in capitals,
    and commas part the phrases."""
    open_set_phrases: str = ""
    """The same, but the last word may instead begin a term: "in general relativity"."""

    # The shape of a noun phrase.
    adjectives_follow_nouns: bool = True
    articles_follow_links: bool = True
    """Whether a compound may hold an article: "droits de l'homme"."""
    links: WordSet = frozenset()
    """Prepositions inside compounds: "quality of service", "pomme de terre"."""
    weak_links: WordSet = frozenset()
    """The same, but only before a common noun: "moulin à vent", not "moulin à Paris"."""
    loose_links: WordSet = frozenset()
    """Only sometimes inside a compound ("marché du travail"). The learned ranker judges them."""
    contracted_links: WordSet = frozenset()
    """A link and an article in one word: "du"."""
    definite_articles: WordSet = frozenset()

    # The rest serves `candidates: terms`. First, what is no keyphrase.
    non_terms: WordSet = frozenset()
    """Never part of a term: pronouns that headings capitalise, and words such as "thanks"."""
    generic_words: WordSet = frozenset()
    """They fit any text. These are added to the ones found in corpora (models/wordlists)."""
    units: WordSet = frozenset()
    """No part of a term after a number, and no term on their own."""
    numbered_labels: WordSet = frozenset()
    """More cross-references, which the papers' candidates keep: "theorem"."""
    capitalises_dates: bool = False
    day_names: WordSet = frozenset()
    """What makes a name of the weekday or month after it: the "black" of "Black Friday"."""

    # What holds a term together.
    classifiers: WordSet = frozenset()
    """Common nouns that a number completes: the "type" of "type 2 diabetes"."""
    giving_verbs: WordSet = frozenset()
    """They take two objects, so that a number after a name counts: "sold Ryanair 50 jets"."""
    name_links: WordSet = frozenset()
    """Prepositions inside names. Those that are not also links need one of the `name_heads`."""
    name_heads: WordSet = frozenset()
    """Common nouns that begin linked names: "University of Toronto", "détroit d'Ormuz"."""
    name_conjunctions: WordSet = frozenset()
    """The "and" of "the Food and Drug Administration"."""
    has_title_case: bool = False
    """Whether names and headings capitalise every word, or only the first: "Cour des comptes"."""
    particles: WordSet = frozenset()
    """Small words inside names: "Ursula von der Leyen"."""
    possessives: WordSet = frozenset()
    eponym_heads: WordSet = frozenset()
    """What is named after people: the "disease" of "Parkinson's disease"."""
    name_owners: WordSet = frozenset()
    """Common nouns whose possessive begins names: "People's Party"."""
    term_owners: WordSet = frozenset()
    """Those whose possessive names a kind of thing: "women's football"."""
    possessive_terms: WordSet = frozenset()
    """Other fixed possessives, as `owner:thing`."""

    # What makes two forms the same thing.
    roles: WordSet = frozenset()
    """Titles, and the press agencies of bylines: no part of the name after them, and vague."""
    courtesy_titles: WordSet = frozenset()
    """The same, but never part of a phrase: "Mr"."""
    legal_forms: WordSet = frozenset()
    """No part of the company's name before them: "Inc"."""
    acronyms: WordSet = frozenset()
    """As written. Those that spell an ordinary word: "US"."""
    missed_plural_endings: tuple[str, ...] = ()
    """The stemmer leaves the "s" of plurals that end so."""
    irregular_plurals: Mapping[str, str] = field(default_factory=dict)
    """Others that it misses, and their singulars. A word that only looks plural maps to itself."""

    # What only one feature needs.
    conjunctions: WordSet = frozenset()
    """They part two of a vocabulary's labels, as a comma does: "and", "or"."""
    themes: ThemeWords = ThemeWords()
