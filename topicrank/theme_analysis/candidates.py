# cython: boundscheck=True
"""What may be a theme. In "The great sound quality of the set-up disappointed me":

terms         great sound quality, set-up     the candidates of any extraction
cores         sound quality                   a term without its outer adjectives
predicates    disappointed                    a verb or an adjective outside any term
"""

from collections.abc import Iterable

from topicrank.text import traits
from topicrank.text.analysis import Analysis
from topicrank.text.links import bare_links
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Span, Tokens
from topicrank.theme_analysis import words
from topicrank.theme_analysis.words import LONGEST


def term_occurrences(analysis: Analysis) -> dict[Span, Span]:
    """Each occurrence of a term, and the occurrence that gives its full name."""
    # A noun that one document names in passing may be what a thousand have in common.
    phrases: Phrases = analysis.phrases(analysis.runs(), keep_vague=True)
    terms = {span: span for span in _particle_compounds(analysis)}
    taken = tokens_of(terms)  # What the tagger made of their halves, as "auto top", is no term.
    for at in range(phrases.occurrences):
        first, length, number = phrases.firsts[at], phrases.lengths[at], phrases.numbers[at]
        if length <= LONGEST and taken.isdisjoint(range(first, first + length)):
            main = phrases.main_firsts[number]
            terms[first, first + length] = main, main + phrases.main_lengths[number]
    if analysis.tokens.language.themes.links_nouns and analysis.has_terms:
        terms |= {span: span for span in _linked_nouns(analysis, terms)}
    return terms


def _linked_nouns(analysis: Analysis, terms: Iterable[Span]) -> list[Span]:
    """Two terms' nouns and the link between them. Each term is still a candidate too."""
    taken = tokens_of(terms)
    return [
        (link - 1, link + 2)
        for link, _ in bare_links(analysis.tokens)
        if taken & {link - 1, link, link + 1} == {link - 1, link + 1}
        and words.allows(analysis, link - 1, link + 2, 3)
    ]


def _particle_compounds(analysis: Analysis) -> list[Span]:
    tokens: Tokens = analysis.tokens
    particles = set[str]().union(*tokens.language.themes.particles.values())
    return [
        (at, at + 2)
        for at in range(tokens.size - 1)
        if tokens.lexemes[at + 1].key in particles
        and words.is_particle_compound(tokens, at, at + 2)
        and words.allows(analysis, at, at + 2, 2)
    ]


def core_of(term: Span, analysis: Analysis) -> Span | None:
    """A term without its outer adjectives, if it has any and still says something."""
    tokens: Tokens = analysis.tokens
    nouns = [at for at in range(term[0], term[1]) if words.is_noun(tokens, at)]
    if not nouns or (nouns[0], nouns[-1] + 1) == term:
        return None
    first, stop = nouns[0], nouns[-1] + 1
    # Taggers take "sound" and "material" for adjectives, so shed only an opinion if one leads.
    if first > term[0] and words.is_opinion(tokens, term[0]):
        first = term[0] + 1
    cuts_a_name = tokens.bound[first] or tokens.bound[stop]
    is_generic = tokens.count(first, stop, traits.GENERIC) == stop - first
    if cuts_a_name or is_generic or not words.allows(analysis, first, stop, stop - first):
        return None
    return first, stop


def find_predicates(analysis: Analysis, terms: Iterable[Span]) -> list[int]:
    """The tokens of verbs and adjectives that say something: "declined" and "slow", not "able"."""
    tokens: Tokens = analysis.tokens
    taken = tokens_of(terms)
    return [
        at
        for at in range(tokens.size)
        if words.is_content(tokens, at)
        and not (words.is_noun(tokens, at) or at in taken)
        and words.is_telling(tokens, at)
        and words.allows(analysis, at, at + 1, 1)
    ]


def tokens_of(spans: Iterable[Span]) -> set[int]:
    return {at for first, stop in spans for at in range(first, stop)}
