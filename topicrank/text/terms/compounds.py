# cython: boundscheck=True
"""Compounds that corpora or the text itself show to be fixed: "rule of law", "garde à vue"."""

from functools import cache

from topicrank.languages import Language
from topicrank.text import pos, traits
from topicrank.text.search import Stems, stems_of
from topicrank.text.tokens import Span, Tokens


def bind_compounds(tokens: Tokens) -> None:
    first: int
    stop: int
    compounds = {
        (first, stop): tokens.stems_of(first, stop) for first, stop in linked_nouns(tokens)
    }
    repeats: dict[Stems, int] = {}
    for compound in compounds.values():
        repeats[compound] = repeats.get(compound, 0) + 1
    known = _known_compounds(tokens.language)
    for (first, stop), compound in compounds.items():
        count: int = repeats[compound]
        is_fixed = compound in known or (
            count > 1
            and not tokens.has(first, traits.GENERIC)  # "number of nodes"
            and 2 * count > max(tokens.uses(first), tokens.uses(stop - 1))
        )
        # Two compounds do not share a word, or they would chain into one long phrase.
        if (
            is_fixed
            and tokens.usable[first]
            and tokens.usable[stop - 1]
            and not tokens.bound[first]
        ):
            tokens.bind(first, stop)


def linked_nouns(tokens: Tokens) -> list[Span]:
    """Each "noun, link, noun", with or without an article."""
    spans: list[Span] = []
    for link in tokens.find(traits.ANY_LINK):
        last = link + 2 if tokens.has(link + 1, traits.DEFINITE) else link + 1
        if tokens.tags[link - 1] == tokens.tags[last] == pos.NOUN:
            spans.append((link - 1, last + 1))
    return spans


@cache
def _known_compounds(language: Language) -> frozenset[Stems]:
    return frozenset(stems_of(each, language.code) for each in language.wordlist("compounds"))
