"""All that differs from one language to another."""

from dataclasses import dataclass

WordSet = frozenset[str]


def word_set(words: str) -> WordSet:
    return frozenset(words.split())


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
