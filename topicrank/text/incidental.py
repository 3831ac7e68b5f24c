# cython: boundscheck=True
"""Nouns that are no part of the subject where they stand: "Fig. 3", "4 janvier", "en effet"."""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens

_LONGEST_TERM = 4  # words after a set phrase


def exclude_incidental_words(tokens: Tokens, with_numbered_labels: bool) -> None:
    for at in tokens.find(traits.INCIDENTAL):
        if _is_numbered(tokens, at, with_numbered_labels) or _is_in_set_phrase(tokens, at):
            tokens.usable[at] = False


def _is_numbered(tokens: Tokens, at: int, with_numbered_labels: bool) -> bool:
    """Whether a number makes it a date or a cross-reference."""
    language, word = tokens.language, tokens.folded(at)
    if _is_number(tokens, at + 1):
        return (
            word in language.months
            or word in language.weekdays
            or word in language.labels
            or word in language.abbreviated_labels
            or (with_numbered_labels and word in language.numbered_labels)
        )
    if _is_number(tokens, at - 1) and word in language.months:
        return True
    has_dot = tokens.written(at + 1) == "."
    return has_dot and _is_number(tokens, at + 2) and word in language.abbreviated_labels


def _is_number(tokens: Tokens, at: int) -> bool:
    return tokens.written(at)[:1].isdigit()


def _is_in_set_phrase(tokens: Tokens, at: int) -> bool:
    phrase: list[str]
    place: int
    for phrase, place, is_open in tokens.language.set_phrases_by_word.get(tokens.folded(at), ()):
        first = at - place
        if [tokens.folded(near) for near in range(first, first + len(phrase))] == phrase:
            return not (is_open and _begins_term(tokens, first, at))
    return False


def _begins_term(tokens: Tokens, first: int, last: int) -> bool:
    """Tell "predicted in general relativity" from "In general people agree"."""
    stop, has_noun = last + 1, False
    while stop < last + _LONGEST_TERM and tokens.tags[stop] in (pos.NOUN, pos.ADJ):
        has_noun = has_noun or tokens.tags[stop] == pos.NOUN
        stop += 1
    if stop == last + 1 or not tokens.joined[last + 1]:
        return False
    if tokens.tags[last] == pos.ADJ and not has_noun:
        return False  # "They are in general small."
    before = tokens.tags[first - 1]
    if before not in (pos.PUNCT, pos.CCONJ, pos.SCONJ):
        return before != pos.AUX or tokens.tags[last] == pos.ADJ  # "It is in fact noise."
    # At the start of a clause, the words that follow are its subject, unless a comma ends them.
    is_in_list = tokens.has(first - 1, traits.COMMA | traits.OPENS)
    return tokens.has(stop, traits.COMMA) and not is_in_list
