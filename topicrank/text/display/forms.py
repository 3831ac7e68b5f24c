# cython: boundscheck=True
"""A phrase as it should be published."""

from topicrank.text import pos
from topicrank.text.capitals import has_capital
from topicrank.text.display import acronyms, letter_case, places
from topicrank.text.display.uses import Uses
from topicrank.text.lexeme import LONGEST_WORD
from topicrank.text.tokens import Span, Tokens


class Displayer:
    """For the phrases of one document."""

    uses: Uses
    has_cases: bool

    def __init__(self, tokens: Tokens) -> None:
        self.uses, self.has_cases = Uses(tokens), tokens.language.has_cases

    def form(self, text: str, first: int, stop: int, mentions: list[Span], is_name: bool) -> str:
        """Of the phrase that this span writes in full, as `text`."""
        tokens = self.uses.tokens
        if acronym := acronyms.usual_acronym(tokens, first, stop, mentions):
            return acronym
        if not _has_capital(tokens, first, stop):
            return text
        model = first
        if len(mentions) > 1 and not is_name:
            model = _plainer_mention(tokens, first, stop, mentions)
        is_cased = model == first and _shows_case(tokens, first, stop)
        if is_cased and not self.has_cases:
            return text
        words: list[str]
        if is_cased:
            words = [tokens.written(at) for at in range(first, stop)]
        elif model == first:
            words = letter_case.recased(self.uses, first, stop, is_name)
        else:
            words = [
                letter_case.cased_like(tokens, at, model + at - first) for at in range(first, stop)
            ]
        if self.has_cases:
            declined: list[str] = tokens.language.nominative(self.uses, first, words)
            if is_cased and declined is words:
                return text
            words = declined
        return _joined(tokens, first, words)


def _has_capital(tokens: Tokens, first: int, stop: int) -> bool:
    while first < stop and not has_capital(tokens, first):
        first += 1
    return first < stop


def _shows_case(tokens: Tokens, first: int, stop: int) -> bool:
    while first < stop and places.shows_case(tokens, first):
        first += 1
    return first == stop


def _plainer_mention(tokens: Tokens, first: int, stop: int, mentions: list[Span]) -> int:
    """Where most mentions do without its first capital, the start of one. Otherwise `first`.

    So a term loses the capitals that it was given when it was introduced, or for emphasis.
    """
    if tokens.language.capitalises_nouns and tokens.tags[first] <= pos.LAST_NOUN:
        return first
    plain, lead = first, 0
    start: int
    end: int
    for start, end in mentions:
        if end - start != stop - first or tokens.words[start] != tokens.words[first]:
            continue
        if not has_capital(tokens, start):
            plain, lead = start, lead + 1
    if plain == first or not has_capital(tokens, first):
        return first
    for start, end in mentions:
        if end - start == stop - first and has_capital(tokens, start):
            lead -= places.shows_case(tokens, start)
    if stop - first > 1:
        return plain if lead >= 0 else first
    is_other_word = tokens.tags[first] == pos.PROPN or tokens.lexemes[first].length <= 4
    return plain if lead > 0 and not is_other_word else first


def _joined(tokens: Tokens, first: int, words: list[str]) -> str:
    """With the text's own spaces."""
    source: str = tokens.source.text
    text: str = ""
    for at in range(first, first + len(words)):
        if at > first:
            text += source[tokens.ends[at - 1] : tokens.starts[at]]
        is_cut = tokens.lexemes[at].length > LONGEST_WORD
        text += tokens.text(at, at + 1) if is_cut else words[at - first]
    return text
