"""Parsing that stays quick, and in which a missing end tag does not hide the rest of the page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain

from selectolax.lexbor import LexborHTMLParser

from topicrank.errors import TooLarge

DEEPEST = 2000
"""Elements left open at once. Parsing HTML is quadratic in them."""
TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+)[^<>]*+(?<!/)>")
_NEVER_CLOSED = frozenset(
    """area base br col embed hr img input link meta source track wbr
    dd dt li option p td th tr""".split()
)

# A parser also opens an element for a tag that has "<" inside it.
_NESTING_TAG = re.compile(r"<(/?)([a-z][\w:-]*+)(?:[^<>]*+(?<!/)>|\s[^<>]*+(?=<))")
# Elements whose content is dropped, so that it matters where they end.
_MENUS = "nav|aside|footer|menu|dialog"
_EMBEDDED = "textarea|iframe|noscript|template|canvas|video|audio|object|select|button"
_DROPPED_TAG = re.compile(rf"<(/?)({_MENUS}|{_EMBEDDED}|IFRAME|OBJECT)(?![\w:-])([^<>]*+)>")
# XHTML may close these at once. An HTML parser would take the rest of the page for their content.
_SELF_CLOSED = re.compile(rf"<(script|style|title|SCRIPT|{_MENUS}|{_EMBEDDED})\b[^<>]*+(?<=/)>")


def parse(html: str) -> LexborHTMLParser:
    if html.count("<") - html.count("</") > DEEPEST:
        _check_depth(html)
    return LexborHTMLParser(_with_known_ends(html))


def unclosed(tags: Iterable[re.Match[str]]) -> list[re.Match[str]]:
    """The start tags that have no end tag. Each match's first groups are its "/" and its name."""
    by_name = defaultdict[str, list[re.Match[str]]](list)
    for tag in tags:
        if tag[1]:
            del by_name[tag[2].lower()][-1:]
        elif tag[2].lower() not in _NEVER_CLOSED:
            by_name[tag[2].lower()].append(tag)
    return sorted(chain(*by_name.values()), key=re.Match.start)


def _check_depth(html: str) -> None:
    open_elements, depth = Counter[str](), 0
    for closes, name in _NESTING_TAG.findall(html.lower()):
        if name not in _NEVER_CLOSED and (open_elements[name] or not closes):
            step = -1 if closes else 1
            open_elements[name] += step
            if (depth := depth + step) > DEEPEST:
                raise TooLarge(
                    f"The HTML leaves over {DEEPEST:,} elements open at once."
                    " Send its text instead."
                )


def _with_known_ends(html: str) -> str:
    """Close at once what has no end tag. A menu is marked instead, so that its links can go."""
    html = _SELF_CLOSED.sub(r"<\1></\1>", html)
    pieces, done = [], 0
    for tag in unclosed(_DROPPED_TAG.finditer(html)):
        name = tag[2]
        is_menu = name in _MENUS.split("|")
        mended = f"<{name} data-unclosed {tag[3]}>" if is_menu else f"<{name}></{name}>"
        pieces += [html[done : tag.start()], mended]
        done = tag.end()
    return "".join([*pieces, html[done:]])
