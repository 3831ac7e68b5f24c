"""All that differs from one language to another."""

from collections.abc import Mapping
from dataclasses import dataclass, field

WordSet = frozenset[str]


def word_set(words: str) -> WordSet:
    return frozenset(words.split())


UNIT_SYMBOLS = word_set(
    """% ‰ ° € $ £ ¥ °c °f mm cm km m2 m3 km2 cm2 cm3 mg kg µg ml cl dl ms min sec kw kwh mw mwh gw
    gwh twh mah hz khz mhz ghz db kb mb gb tb kbps mbps gbps rpm ppm psi kcal mph kph kmh h m g l s
    nm µm μm ha mmol mol kpa mpa hpa mmhg ma mv kv kj fps dpi px mpg usd eur gbp gmt utc cet cest"""
)
PARTICLES = word_set("& van von der den de del della di da dos du la le bin ibn al el")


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
