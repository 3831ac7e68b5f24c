# cython: boundscheck=True
"""Parts of a text that are nothing but a credit: bylines, labels, closing notes and datelines.

Each reader adds what it finds to `sure`, or to `likely` if only its place suggests an outlet.
"""

from topicrank.text import pos, traits
from topicrank.text.terms.credits.outlets import (
    LONGEST_NAME,
    holds_outlet,
    is_capitalised,
    is_outlet,
    may_be_outlet,
)
from topicrank.text.tokens import Span, Tokens

_LONGEST_CREDIT = 40  # tokens
LONGEST_GAP: int = 8  # tokens
TOP: int = 60
"""A byline or a dateline that runs on into the story must start among this many tokens."""
ENDS_PART: int = traits.DOT | traits.LINE_BREAK | traits.CLOSES
_NO_WRITER = traits.DATE | traits.NAME_HEAD | traits.TITLE | traits.HAS_DIGIT
_DASHES = ("-", "–", "—")


def read_byline(tokens: Tokens, first: int, name: int, sure: list[Span]) -> None:
    """ "By Maria Okafor, Berlin", but not "By Monday, Acme had closed"."""
    if not opens_line(tokens, first):
        return
    after: int = _end_of_writer(tokens, name)
    if after == name:
        return
    stop: int = _end_of_names(tokens, after)
    end: int = _end_of_verbless(tokens, after)
    is_described = tokens.tags[after] in (pos.PUNCT, pos.CCONJ) and end - first < 20
    if tokens.has(stop, traits.LINE_BREAK):
        sure.append((first, stop))
    elif is_described and tokens.has(end, traits.LINE_BREAK):
        sure.append((first, end))
    elif _is_full_stop(tokens, stop) and stop == after and opens_line(tokens, stop + 1):
        sure.append((first, stop))
    elif first < TOP:
        if _is_full_stop(tokens, stop) or _begins_story(tokens, stop):
            sure.append((first, stop))
        elif tokens.has(after, traits.ALL_CAPS) or _begins_story(tokens, after):
            sure.append((first, after))


def read_label(tokens: Tokens, first: int, name: int, sure: list[Span]) -> None:
    """ "Photograph: Ada Obi/Getty Images", but not a caption: "Photo: Ada Obi wins"."""
    opens_part = tokens.has(first - 1, traits.DOT | traits.OPENS)
    if not (opens_part or opens_line(tokens, first) or tokens.written(first - 1) == ";"):
        return
    stop: int = _end_of_verbless(tokens, name)
    if not (tokens.has(stop, ENDS_PART) or tokens.written(stop) == ";"):
        return
    if tokens.written(name - 1) != ":":  # "Reporting by Ada Obi in Lagos"
        is_credit = _end_of_writer(tokens, name) > name or _is_source(tokens, name, stop)
    else:
        is_credit = _end_of_names(tokens, name) >= stop and (
            _is_source(tokens, name, stop)
            or (first > 0 and (stop == name + 1 or _end_of_writer(tokens, name) > name))
        )
    if is_credit:
        sure.append((first, stop))


def read_note(tokens: Tokens, first: int, after: int, sure: list[Span]) -> None:
    """ "Ada Obi in Lagos contributed to this report."."""
    start = first
    while not (opens_line(tokens, start) or _is_full_stop(tokens, start - 1)):
        if is_verb(tokens, start - 1) or first - start > _LONGEST_CREDIT:
            return
        start -= 1
    stop: int = _end_of_verbless(tokens, after)
    if tokens.has(stop, ENDS_PART):
        sure.append((start, stop))


def read_brackets(tokens: Tokens, opening: int, sure: list[Span], likely: list[Span]) -> None:
    """ "LONDON (Reuters) -" and "(AP Photo/Ada Obi)", but not "neural network (CNN)"."""
    name = opening + 1
    is_dateline = opening < TOP and _dash_follows(tokens, name)
    if not (is_dateline or tokens.has(opening - 1, ENDS_PART) or _has_slash(tokens, name)):
        return
    stop: int = _end_of_names(tokens, name)
    if not tokens.has(stop, traits.CLOSES):
        return
    place: int = _start_of_place(tokens, opening) if is_dateline else opening
    if holds_outlet(tokens, name, stop):
        stands_apart = tokens.has(place - 1, ENDS_PART) or opens_line(tokens, place)
        if stands_apart or (stop - name > 2 and _has_slash(tokens, name)):
            sure.append((place, stop))
    elif tokens.has(place, traits.ALL_CAPS) and may_be_outlet(tokens, name, stop):
        likely.append((name, stop))


def _end_of_names(tokens: Tokens, first: int) -> int:
    """Of a list, with its commas, slashes and particles."""
    stop = first
    while stop - first < _LONGEST_CREDIT and not _begins_story(tokens, stop):
        if not (
            is_capitalised(tokens, stop)
            or is_outlet(tokens, stop)
            or tokens.has(stop, traits.NAME_LINK)
            or tokens.tags[stop] == pos.CCONJ
            or tokens.written(stop) in (",", "/", "|", "©", "via")
            or (tokens.has(stop, traits.DOT) and tokens.has(stop - 1, traits.LETTER))
            or (tokens.written(stop - 1) == "/" and tokens.has(stop, traits.USABLE))
        ):
            break
        stop += 1
    return stop


def _is_source(tokens: Tokens, first: int, stop: int) -> bool:
    return holds_outlet(tokens, first, stop) or "/" in tokens.text(first, stop)


def is_verb(tokens: Tokens, at: int) -> bool:
    return pos.PARTICIPLE <= tokens.tags[at] <= pos.AUX and not tokens.has(at, traits.CAPITALISED)


def opens_line(tokens: Tokens, at: int) -> bool:
    """A break that follows the end of a sentence is no token."""
    if tokens.has(at - 1, traits.LINE_BREAK):
        return True
    text: str = tokens.source.text
    return (
        tokens.tags[at - 1] == pos.PUNCT and "\n" in text[tokens.ends[at - 1] : tokens.starts[at]]
    )


def _is_full_stop(tokens: Tokens, at: int) -> bool:
    return tokens.has(at, traits.DOT) and not tokens.has(at - 1, traits.LETTER)


def _is_dash(tokens: Tokens, at: int) -> bool:
    return tokens.has(at, traits.ENDS_CLAUSE) and tokens.written(at).startswith(_DASHES)


def _begins_story(tokens: Tokens, at: int) -> bool:
    """Whether a sentence starts here, though no line or stop comes before it."""
    if _is_dash(tokens, at):
        return is_capitalised(tokens, at + 1)
    return (
        tokens.has(at, traits.CAPITALISED)
        and tokens.has(at, traits.FUNCTION_WORD)
        and not tokens.has(at, traits.LETTER | traits.NAME_LINK)
        and tokens.tags[at - 1] == pos.PROPN
    )


def _end_of_writer(tokens: Tokens, first: int) -> int:
    """Of a person's full name, or `first` if none starts here."""
    stop = first
    names: int = 0
    for at in range(first, first + LONGEST_NAME + 2):
        is_dateline = names > 1 and tokens.has(at, traits.ALL_CAPS)
        if _begins_story(tokens, at) or (is_dateline and not tokens.has(first, traits.ALL_CAPS)):
            break
        if is_capitalised(tokens, at) and tokens.has(at, traits.USABLE):
            names, stop = names + 1, at + 1
        elif at == first or not (
            tokens.folded(at) in tokens.language.particles
            or (tokens.has(at, traits.DOT) and tokens.has(at - 1, traits.LETTER))
        ):
            break
    if names < 2:
        return first
    if tokens.has(first, traits.GIVEN_NAME | traits.LETTER):
        return stop
    is_proper = tokens.tags[first] == pos.PROPN and tokens.tags[stop - 1] == pos.PROPN
    is_everyday = tokens.count(first, stop, traits.EVERYDAY) >= names and not tokens.any_has(
        first, stop, traits.STANDALONE
    )
    return (
        stop
        if is_proper and not (is_everyday or tokens.any_has(first, stop, _NO_WRITER))
        else first
    )


def _end_of_verbless(tokens: Tokens, first: int) -> int:
    """The first verb, semicolon, or end of a line, a sentence or brackets."""
    for at in range(first, first + _LONGEST_CREDIT):
        if tokens.has(at, traits.DOT) and not _is_full_stop(tokens, at):
            continue
        if tokens.has(at, ENDS_PART) or is_verb(tokens, at) or tokens.written(at) == ";":
            return at
    return first


def _dash_follows(tokens: Tokens, name: int) -> bool:
    """Whether brackets close soon, and a dash then leads to a sentence."""
    for at in range(name + 1, name + LONGEST_NAME):
        if tokens.has(at, traits.CLOSES):
            dash = at + 1 + tokens.has(at + 1, traits.DOT)
            return _is_dash(tokens, dash) and not tokens.written(dash + 1).islower()
    return False


def _has_slash(tokens: Tokens, name: int) -> bool:
    for at in range(name, name + LONGEST_NAME):
        if not tokens.has(at, traits.CAPITALISED):
            return tokens.written(at) == "/"
        if not tokens.written(at).isalpha():
            return "/" in tokens.written(at)
    return False


def _start_of_place(tokens: Tokens, opening: int) -> int:
    """Of a dateline's place and date, if they begin their line. Otherwise `opening`."""
    for at in range(opening - 1, opening - LONGEST_GAP - 1, -1):
        if opens_line(tokens, at + 1):
            return at + 1
        is_date = tokens.has(at, traits.DATE | traits.NUMBER) or tokens.has(at - 1, traits.NUMBER)
        is_mark = tokens.has(at, traits.COMMA | traits.DOT | traits.NAME_LINK)
        if not (is_date or is_mark or is_capitalised(tokens, at)):
            break
    return opening
