# cython: boundscheck=True
"""Outlets that a sentence credits: "told the Guardian", "the Bugle understands".

Each reader adds what it finds to `sure`, or to `likely` if only its place suggests an outlet.
"""

from topicrank.text import pos, traits
from topicrank.text.terms.credits.bylines import ENDS_PART, LONGEST_GAP
from topicrank.text.terms.credits.outlets import (
    LONGEST_NAME,
    end_of_outlet,
    end_of_run,
    end_of_tail,
    is_capitalised,
    is_name_word,
    is_outlet,
    may_be_outlet,
)
from topicrank.text.tokens import Span, Tokens


def read_name_after(
    tokens: Tokens, kind: str, after: int, sure: list[Span], likely: list[Span]
) -> None:
    language = tokens.language
    first: int = _skip_description(tokens, after)
    is_named = is_capitalised(tokens, first) or is_outlet(tokens, first)
    if not is_named or tokens.has(first, traits.NAME_HEAD):
        return
    run: int = end_of_run(tokens, first)
    is_described = tokens.folded(run) in tokens.language.credit_words.media
    names_qualify_nouns = not (language.adjectives_follow_nouns or language.has_free_word_order)
    is_before_noun = tokens.tags[run] == pos.NOUN and tokens.continues_phrase(run)
    if names_qualify_nouns and is_before_noun and not is_described:
        return  # "told BBC staff"
    has_article = tokens.has(first - 1, traits.DEFINITE) and is_capitalised(tokens, first - 1)
    stop: int = end_of_outlet(tokens, first, run)
    if stop > first:
        sure.append((first - has_article, end_of_tail(tokens, stop)))
        return
    is_bare = True
    for at in range(after, first):
        is_described = is_described or tokens.folded(at) in tokens.language.credit_words.media
        is_bare = is_bare and tokens.tags[at] > pos.LAST_NOMINAL
    if language.adjectives_follow_nouns and run - first > 1 and tokens.has(run, traits.COMMA):
        return  # "a dit à la radio Kassem Haddad, pilote"
    is_placed = kind == "scoops" or (kind == "tellings" and _is_near_quote(tokens, after))
    if (is_described or (is_placed and is_bare)) and may_be_outlet(tokens, first, run):
        likely.append((first, run))


def read_name_before(
    tokens: Tokens, kind: str, wording: int, sure: list[Span], likely: list[Span]
) -> None:
    first = stop = wording - tokens.has(wording - 1, traits.QUOTE)
    while stop - first < LONGEST_NAME and is_name_word(tokens, first - 1):
        first -= 1
    if first == stop:
        return
    if is_outlet(tokens, first) or end_of_outlet(tokens, first, stop) == stop:
        sure.append((first, stop))
    elif kind == "scoops" and may_be_outlet(tokens, first, stop):
        likely.append((first, stop))


def _skip_description(tokens: Tokens, first: int) -> int:
    """Such as "the German newspaper", or "l'agence de presse"."""
    media = tokens.language.credit_words.media
    for at in range(first, first + LONGEST_NAME):
        is_common = tokens.tags[at] <= pos.LAST_NOMINAL and not is_name_word(tokens, at)
        leads_to_medium = (
            (tokens.tags[at] == pos.ADJ or tokens.has(at, traits.LINK))
            and tokens.folded(at + 1) in media
            and not is_capitalised(tokens, at + 1)
        )
        is_article = tokens.has(at, traits.DEFINITE) and not (
            at > first and is_genitive(tokens, at)
        )
        if not (is_common or leads_to_medium or is_article or tokens.has(at, traits.QUOTE)):
            return at
    return first + LONGEST_NAME


def _is_near_quote(tokens: Tokens, at: int) -> bool:
    """Whether its sentence has a quotation just before, or leads to one."""
    for near in range(at - 1, at - 2 * LONGEST_GAP, -1):
        if tokens.has(near, traits.QUOTE) and not tokens.has(near, traits.POSSESSIVE):
            return True
        if tokens.has(near, ENDS_PART):
            break
    for near in range(at, at + LONGEST_NAME):
        if tokens.written(near) == ":":
            return tokens.has(near + 1, traits.QUOTE)
    return False


def is_genitive(tokens: Tokens, at: int) -> bool:
    """It may be, in "sagte der Chef der Deutschen Post"."""
    return tokens.has(at, traits.DEFINITE) and tokens.tags[at - 1] == pos.NOUN
