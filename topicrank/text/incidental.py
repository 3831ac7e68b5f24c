"""Nouns that are no part of the subject where they stand: "Fig. 3", "4 janvier", "en effet"."""

from collections import defaultdict
from typing import NamedTuple

from topicrank.text import words
from topicrank.text.languages import LANGUAGES, Language
from topicrank.text.languages.base import WordSet
from topicrank.text.tags import Tag
from topicrank.text.tokens import Tokens


class _SetPhrase(NamedTuple):
    """The words around one that a set phrase rules out."""

    before: list[str]
    after: list[str]
    is_open: bool


def _set_phrases() -> dict[str, list[_SetPhrase]]:
    by_word = defaultdict(list)
    for language in LANGUAGES.values():
        for listed, is_open in ((language.set_phrases, False), (language.open_set_phrases, True)):
            for phrase in listed.split(","):
                folded = phrase.lower().split()
                for at, word in enumerate(phrase.split()):
                    if word.isupper():
                        entry = _SetPhrase(folded[:at], folded[at + 1 :], is_open)
                        by_word[folded[at]].append(entry)
    return dict(by_word)


_SET_PHRASES = _set_phrases()
_BEFORE_CLAUSE = (Tag.PUNCT, Tag.CCONJ, Tag.SCONJ)
_LONGEST_TERM = 4  # words after a set phrase


def incidental_words(tokens: Tokens, language: Language, more_labels: WordSet) -> list[int]:
    """The tokens of set phrases, dates and cross-references."""
    text, size = tokens.source.text, len(tokens)
    starts, ends = tokens.starts.data, tokens.ends.data

    def word(at: int) -> str:
        return words.fold(text[starts[at] : ends[at]]) if 0 <= at < size else ""

    def is_number(at: int) -> bool:
        return 0 <= at < size and text[starts[at]].isdigit()

    def is_incidental(at: int) -> bool:
        own = word(at)
        if own in words.MONTHS:
            return is_number(at + 1) or is_number(at - 1)
        if own in words.LABELS or own in more_labels or own in language.weekdays:
            has_dot = own in words.ABBREVIATED_LABELS and word(at + 1) == "."
            if is_number(at + 1 + has_dot):
                return True
        previous = word(at - 1) if own in _SET_PHRASES else ""
        for before, after, is_open in _SET_PHRASES.get(own, ()):
            first, stop = at - len(before), at + 1 + len(after)
            if before[-1:] in ([], [previous]) and (
                list(map(word, range(first, stop))) == [*before, own, *after]
            ):
                return not (is_open and _begins_term(tokens, first, at))
        return False

    return list(filter(is_incidental, tokens.have(words.INCIDENTAL).nonzero()[0].tolist()))


def _begins_term(tokens: Tokens, first: int, last: int) -> bool:
    """Tell "predicted in general relativity" from "In general people agree"."""
    tags, stop = tokens.tags.data, last + 1
    while stop < min(len(tokens), last + _LONGEST_TERM) and tags[stop] in (Tag.NOUN, Tag.ADJ):
        stop += 1
    if stop == last + 1 or tokens.starts[last + 1] - tokens.ends[last] > 1:
        return False
    if tags[last] == Tag.ADJ and Tag.NOUN not in tags[last + 1 : stop]:
        return False  # "They are in general small."
    before = tags[first - 1] if first else Tag.PUNCT
    if before not in _BEFORE_CLAUSE:
        return bool(before != Tag.AUX or tags[last] == Tag.ADJ)  # "It is in fact noise."
    # At the start of a clause, the words that follow are its subject, unless a comma ends them.
    is_in_list = first > 0 and tokens.traits[first - 1] & (words.COMMA | words.OPENS)
    return bool(stop < len(tokens) and tokens.traits[stop] & words.COMMA and not is_in_list)
