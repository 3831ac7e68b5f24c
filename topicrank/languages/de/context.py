# cython: boundscheck=True
"""Which `cases` the words before a German phrase allow."""

from typing import TYPE_CHECKING

from topicrank.languages.de import adjectives, cases
from topicrank.text import pos, traits

if TYPE_CHECKING:
    from topicrank.text.tokens import Tokens

_REACH = 6  # tokens between an article and its phrase


def before(tokens: "Tokens", first: int) -> tuple[int, int]:
    """What the article before a phrase allows, or 0 without one, and what a preposition does."""
    at: int = first - 1
    while first - at < _REACH and _is_passed_over(tokens, at, tokens.tag(at), tokens.tag(at - 1)):
        at -= 1
    word: str = tokens.folded(at)
    article: int = 0 if tokens.tag(at) == pos.PRON else cases.DETERMINERS.get(word, 0)
    return article, cases.PREPOSITIONS.get(tokens.folded(at - (article != 0)), cases.ANY)


def _is_passed_over(tokens: "Tokens", at: int, tag: int, tag_before: int) -> bool:
    """As in "den beiden sehr alten und „schönen“ Häusern"."""
    if tag == pos.CCONJ or tokens.has(at, traits.COMMA):
        return tag_before == pos.ADJ and adjectives.case_ending(tokens.folded(at - 1)) != ""
    if tag == pos.ADV:
        return tokens.tag(at + 1) == pos.ADJ
    return tag in (pos.ADJ, pos.NUM) or tokens.has(at, traits.QUOTE)


def allowed(tokens: "Tokens", first: int, article: int, preposition: int, ending: str) -> list[int]:
    """The likeliest cases of a phrase, and then others, in case its noun has none of those."""
    if article:
        article &= cases.AFTER_ARTICLE[ending] if ending else cases.ANY
        return [article & preposition, article]
    is_governed = preposition != cases.ANY
    if not ending:  # A bare noun in "-s" is a plural.
        return [preposition] if is_governed else [~cases.GENITIVE]
    strong: int = cases.STRONG[ending]
    if ending == "er" and tokens.has(first - 1, traits.DOT | traits.LINE_BREAK):
        return [strong & cases.NOMINATIVE]
    if ending == "er" and tokens.tag(first - 1) == pos.NOUN:  # "die Wahl neuer Richter"
        return [strong & cases.GENITIVE, strong]
    weak: int = cases.AFTER_ARTICLE[ending] if _has_distant_article(tokens, first) else 0
    if ending == "en" and not is_governed:
        return [strong | weak]
    return [strong & preposition, strong, weak]


def _has_distant_article(tokens: "Tokens", first: int) -> bool:
    """As in "der seit Jahren in Wien lebende Autor"."""
    for at in range(first - 1, max(first - 2 * _REACH, -1), -1):
        if tokens.has(at, traits.DOT | traits.LINE_BREAK):
            break
        if tokens.folded(at) in cases.DETERMINERS:
            return True
    return False
