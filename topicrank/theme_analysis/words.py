# cython: boundscheck=True
"""What themes ask of a document's tokens."""

from functools import lru_cache

from topicrank.languages import Language
from topicrank.text import pos, traits
from topicrank.text.analysis import Analysis
from topicrank.text.tokens import Tokens

LONGEST = 8
"""The most tokens that a theme has."""


def base_key(tokens: Tokens, first: int, stop: int) -> str:
    """A phrase's `key`, but without the tense or gender of a lone verb or adjective."""
    if is_particle_compound(tokens, first, stop):
        return f"{_verb_key(tokens, first)} {tokens.key(first + 1, stop)}"
    if stop - first > 1:
        return tokens.key(first, stop)
    lexeme = tokens.lexemes[first]
    if not is_noun(tokens, first):
        return _predicate_key(tokens.language, lexeme.key, tokens.tags[first])
    is_casual = lexeme.fold in tokens.language.themes.casual_acronyms
    return lexeme.key if is_casual else lexeme.key_alone()


def is_particle_compound(tokens: Tokens, first: int, stop: int) -> bool:
    """Whether it is "top up", "top ups" or "topped up"."""
    if stop - first != 2:
        return False
    particles = tokens.language.themes.particles.get(_verb_key(tokens, first), ())
    return tokens.lexemes[first + 1].key in particles


def _verb_key(tokens: Tokens, at: int) -> str:
    return _predicate_key(tokens.language, tokens.lexemes[at].key, pos.VERB)


@lru_cache(maxsize=10_000)
def _predicate_key(language: Language, key: str, tag: int) -> str:
    return language.predicate_key(key, tag)


def is_content(tokens: Tokens, at: int) -> bool:
    """Whether it is a noun, an adjective or a verb that a phrase may hold."""
    if tokens.usable[at]:
        return tokens.tags[at] <= pos.VERB
    # Terms leave out an adjective that follows its noun, but reviews say "staff friendly".
    is_word = tokens.has(at, traits.USABLE) and not tokens.has(at, traits.NO_TERM)
    return is_word and tokens.tags[at] == pos.ADJ and not tokens.stopped[at]


def is_telling(tokens: Tokens, at: int) -> bool:
    """Whether a noun, an adjective or a verb says anything: not "thing", "able" or "know"."""
    is_empty = tokens.folded(at) in tokens.language.themes.empty_predicates
    return not (is_empty or tokens.has(at, traits.GENERIC))


def is_noun(tokens: Tokens, at: int) -> bool:
    return tokens.tags[at] <= pos.LAST_NOUN


def is_opinion(tokens: Tokens, at: int) -> bool:
    return tokens.folded(at) in tokens.language.themes.opinions


def is_vague(tokens: Tokens, first: int, stop: int) -> bool:
    """Whether it is a word that fits any text, alone or judged: "issue", "great product"."""
    last = stop - 1
    return (
        tokens.has(last, traits.VAGUE | traits.GENERIC)
        and tokens.folded(last) not in tokens.language.themes.aspects
        and all([is_opinion(tokens, at) for at in range(first, last)])
    )


def allows(analysis: Analysis, first: int, stop: int, words: int) -> bool:
    """Whether the caller's stop words and limits allow a phrase of so many words there."""
    rules = analysis.rules
    if rules.stop_words and any(analysis.tokens.stopped[first:stop]):
        return False
    return rules.min_words <= words <= rules.max_words
