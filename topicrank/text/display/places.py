# cython: boundscheck=True
"""Whether the place where a word stands explains its capitals."""

from topicrank.text import pos, traits
from topicrank.text.capitals import has_capital
from topicrank.text.tokens import Tokens

_REACH = 24  # tokens, beyond which a line is taken to go on as it was
_SHORTEST_TITLE = 4  # tokens, if it has a full stop
_DATELINE = 12  # tokens at most
_ENDS_SENTENCE = traits.DOT | traits.LINE_BREAK
_ENDS_CLAUSE = traits.DOT | traits.LINE_BREAK | traits.ENDS_CLAUSE
_COMMON = traits.EVERYDAY | traits.GENERIC | traits.VAGUE


def is_in_capitals(tokens: Tokens, at: int) -> bool:
    return has_capital(tokens, at) and tokens.lexemes[at].text.isupper()


def shows_case(tokens: Tokens, at: int) -> bool:
    """Whether the word would be written so anywhere."""
    if not has_capital(tokens, at):
        return True
    if is_in_capitals(tokens, at):
        return not (_is_shouted(tokens, at) or is_in_dateline(tokens, at))
    return not (_opens(tokens, at) or is_in_title_case(tokens, at))


def _opens(tokens: Tokens, at: int) -> bool:
    """A quotation in mid-sentence does not count, since it may be a title."""
    before = at - 1
    if tokens.has(before, traits.QUOTE) and tokens.has(before - 1, traits.COMMA):
        return True
    if tokens.has(before, traits.QUOTE | traits.OPENS):
        before -= 1
    elif tokens.has(before, traits.CLOSES) and len(tokens.written(before - 1)) <= 2:
        before -= 2 + tokens.has(before - 2, traits.OPENS)  # "(1)", "a)"
    elif tokens.tags[before] == pos.PUNCT and not tokens.has(before, _ENDS_CLAUSE | traits.COMMA):
        before -= 1  # A bullet.
    return tokens.has(before, _ENDS_CLAUSE)


def is_in_title_case(tokens: Tokens, at: int) -> bool:
    """Whether all but the small words of its line or sentence have capitals."""
    if tokens.language.capitalises_nouns:
        return False
    first, stop = at, at + 1
    while stop - at < _REACH and not tokens.has(stop, _ENDS_CLAUSE):
        if _lacks_capital(tokens, stop):
            return False
        stop += 1
    while at - first < _REACH and not tokens.has(first - 1, _ENDS_SENTENCE):
        first -= 1
        if _lacks_capital(tokens, first):
            return False
    is_heading = tokens.has(first - 1, traits.LINE_BREAK) and not tokens.has(stop, traits.DOT)
    return is_heading or stop - first >= _SHORTEST_TITLE


def _lacks_capital(tokens: Tokens, at: int) -> bool:
    """Title Case leaves only small words so."""
    is_small = tokens.tags[at] > pos.VERB and (
        tokens.lexemes[at].length <= 4 or tokens.has(at, traits.FUNCTION_WORD)
    )
    return not (is_small or has_capital(tokens, at)) and _is_in_lower_case(tokens, at)


def _is_in_lower_case(tokens: Tokens, at: int) -> bool:
    word: str = tokens.lexemes[at].text
    return len(word) > 1 and word[0].islower() and word.islower()


def _is_shouted(tokens: Tokens, at: int) -> bool:
    """Whether it is among words in capitals, which are more than "IBM PC" or "NASA, ESA"."""
    first, stop = at, at + 1
    while stop - at < _REACH and _may_be_shouted(tokens, stop):
        stop += 1
    while at - first < _REACH and _may_be_shouted(tokens, first - 1):
        first -= 1
    if tokens.has(first - 1, _ENDS_CLAUSE) and tokens.has(stop, _ENDS_CLAUSE):
        goes_on = tokens.has(stop, traits.ENDS_CLAUSE) and is_in_capitals(tokens, stop + 1)
        return stop - first > 1 or goes_on or tokens.has(at, _COMMON | traits.STANDALONE)
    words: int = 0
    for near in range(first, stop):
        if tokens.has(near, traits.ALL_CAPS) and not tokens.has(near, traits.SPELLS_WORD):
            is_long = tokens.lexemes[near].length >= 4
            words += tokens.has(near, traits.FUNCTION_WORD | (_COMMON if is_long else 0))
    return words >= 2


def _may_be_shouted(tokens: Tokens, at: int) -> bool:
    if tokens.has(at, _ENDS_CLAUSE):
        return False
    return tokens.tags[at] >= pos.NUM or is_in_capitals(tokens, at)


def is_in_dateline(tokens: Tokens, at: int) -> bool:
    """As in "NEW YORK (AP) — The" and "MADRID.- El"."""
    first = at
    while at - first < _DATELINE and (
        is_in_capitals(tokens, first - 1) or tokens.has(first - 1, traits.COMMA)
    ):
        first -= 1
    if not tokens.has(first - 1, _ENDS_CLAUSE):
        return False
    is_aside = False
    for near in range(at + 1, at + _DATELINE):
        if tokens.has(near, traits.LINE_BREAK):
            break
        if tokens.written(near)[0] in "-–—":
            return tokens.has(near + 1, traits.QUOTE) or not _is_in_lower_case(tokens, near + 1)
        is_aside = is_aside or tokens.has(near, traits.COMMA | traits.OPENS | traits.DOT)
        if not (is_aside or is_in_capitals(tokens, near)) or (
            _lacks_capital(tokens, near) and not tokens.has(near, traits.DATE)
        ):
            break
    return False
