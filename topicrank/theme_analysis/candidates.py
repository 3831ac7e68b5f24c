"""What may be a theme. In "The great sound quality of the set-up disappointed me":

terms         great sound quality, set-up     the candidates of any extraction
cores         sound quality                   a term without its outer adjectives
predicates    disappointed                    a verb or an adjective outside any term
"""

from collections.abc import Iterable, Iterator

from topicrank.text.words import GENERIC
from topicrank.theme_analysis.tokens import LONGEST, PlainTokens, Span


def find_terms(tokens: PlainTokens) -> dict[Span, Span]:
    """Each occurrence of a term, and the occurrence that gives its full name."""
    # A noun that one document names in passing may be what a thousand have in common.
    phrases = tokens.analysis.runs(tokens.analysis.nominal, keep_vague=True)
    stops = phrases.firsts + phrases.lengths
    spans: list[Span] = list(zip(phrases.firsts.tolist(), stops.tolist(), strict=True))
    mains = phrases.main_occurrences[phrases.numbers].tolist()
    compounds = list(_particle_compounds(tokens))
    # What the tagger made of their halves, as "auto top" or "ups", is no term.
    taken = tokens_of(compounds)
    return {span: span for span in compounds} | {
        (first, stop): spans[main]
        for (first, stop), main in zip(spans, mains, strict=True)
        if stop - first <= LONGEST and taken.isdisjoint(range(first, stop))
    }


def _particle_compounds(tokens: PlainTokens) -> Iterator[Span]:
    particles = tokens.lists.particles
    for at, key in enumerate(tokens.keys[:-1]):
        is_compound = key in particles and tokens.keys[at + 1] in particles[key]
        if is_compound and tokens.allows(at, at + 2, words=2):
            yield at, at + 2


def core_of(term: Span, tokens: PlainTokens) -> Span | None:
    """A term without its outer adjectives, if it has any and still says something."""
    nouns = [at for at in range(*term) if tokens.is_noun(at)]
    if not nouns or (nouns[0], nouns[-1] + 1) == term:
        return None
    first, stop = nouns[0], nouns[-1] + 1
    # Taggers take "sound" and "material" for adjectives, so shed only an opinion if one leads.
    if first > term[0] and tokens.words[term[0]] in tokens.lists.opinions:
        first = term[0] + 1
    terms = tokens.analysis.terms
    cuts_a_name = terms is not None and (terms.bound[first] or terms.bound[stop])
    is_generic = all(traits & GENERIC for traits in tokens.traits[first:stop])
    if cuts_a_name or is_generic or not tokens.allows(first, stop, words=stop - first):
        return None
    return first, stop


def find_predicates(tokens: PlainTokens, terms: Iterable[Span]) -> list[int]:
    """The tokens of verbs and adjectives that say something: "declined" and "slow", not "able"."""
    taken = tokens_of(terms)
    return [
        at
        for at, is_content in enumerate(tokens.is_content)
        if is_content
        and at not in taken
        and not tokens.is_noun(at)
        and not tokens.traits[at] & GENERIC
        and tokens.words[at] not in tokens.lists.empty_predicates
        and tokens.allows(at, at + 1, words=1)
    ]


def tokens_of(spans: Iterable[Span]) -> set[int]:
    return {at for span in spans for at in range(*span)}
