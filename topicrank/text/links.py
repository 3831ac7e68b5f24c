# cython: boundscheck=True
"""The prepositions inside compounds: "quality of service", "moulin à vent"."""

from collections import Counter

from topicrank.text import pos, traits
from topicrank.text.tokens import Span, Tokens


def compound_links(tokens: Tokens) -> list[Span]:
    """Those without a stop word of the caller's. "De l'" has two tokens."""
    links: list[Span] = []
    for at in tokens.find(traits.LINK | traits.WEAK_LINK | traits.DEFINITE):
        # One adjective may stand between the noun and its link: "taux élevé de chômage".
        follows_noun = tokens.tags[at - 1] <= pos.LAST_NOUN or tokens.is_noun(at - 2)
        stop = at + _link_length(tokens, at)
        if follows_noun and stop > at and not (tokens.stopped[at] or tokens.stopped[stop - 1]):
            links.append((at, stop))
    return links


def bare_links(tokens: Tokens) -> list[Span]:
    """Those right between two common nouns: "tasa de paro", but not "tipo de coche".

    A phrase gets only one, so that they do not chain. A noun that the text mostly uses on its own
    is a subject itself, and is not hidden in "estudio de materiales".
    """
    links: list[Span] = []
    latest: int = -3
    for at in tokens.find(traits.LINK):
        is_free = at > latest + 2 and not tokens.stopped[at]
        if is_free and _is_linkable(tokens, at - 1) and _is_linkable(tokens, at + 1):
            links.append((at, at + 1))
            latest = at
    repeats = Counter([_nouns_around(tokens, link[0]) for link in links])
    return [
        link for link in links if 2 * repeats[_nouns_around(tokens, link[0])] > tokens.uses(link[1])
    ]


def _nouns_around(tokens: Tokens, link: int) -> tuple[int, int]:
    return tokens.words[link - 1], tokens.words[link + 1]


def _is_linkable(tokens: Tokens, at: int) -> bool:
    is_common = not (tokens.is_name(at) or tokens.is_in_term(at))
    return tokens.is_noun(at) and is_common and not tokens.has(at, traits.GENERIC)


def _link_length(tokens: Tokens, at: int) -> int:
    """0 if it is no link here."""
    allows_article: bool = tokens.language.articles_follow_links
    if tokens.has(at, traits.LINK):
        has_article = tokens.has(at + 1, traits.DEFINITE) and tokens.tags[at + 2] <= pos.LAST_NOUN
        return 2 if allows_article and has_article else 1
    if tokens.has(at, traits.WEAK_LINK):
        return tokens.tags[at + 1] == pos.NOUN
    # "Du" and "des" hold their article, and "des" is also an indefinite one.
    return allows_article and tokens.tags[at] != pos.DET and tokens.tags[at + 1] <= pos.LAST_NOUN
