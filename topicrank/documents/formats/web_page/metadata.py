"""What a page says of itself: its kind, its headline and its text."""

import json
import re
from html import unescape
from typing import Literal

from selectolax.lexbor import LexborHTMLParser, LexborNode

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import words_of

Kind = Literal["article", "product", "thread", "other"]

LONGEST_HEADLINE = 300  # characters

_SCHEMA = "script[type='application/ld+json']"
_ARTICLE_BODY = re.compile(r'"articleBody"\s*:\s*("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*+")')
_TITLE_SEPARATOR = re.compile(r" (?:[|–—·•»-]|::) ")


def declared_kind(page: LexborHTMLParser) -> Kind:
    """What a page says it is, to social networks and search engines."""
    social = _meta(page, "og:type").lower()
    schemas = " ".join(
        node.attrs.get("itemtype") or node.text() for node in page.css(f"[itemtype], {_SCHEMA}")
    )
    if "product" in social:
        return "product"
    if re.search(r"DiscussionForumPosting|LiveBlogPosting|QAPage", schemas):
        return "thread"
    if re.search(r"(?<!Tech)Article|BlogPosting", schemas):
        return "article"
    if re.search(r"[\"/]Product\b", schemas):
        return "product"
    return "article" if "article" in social else "other"


def declared_text(page: LexborHTMLParser) -> str:
    """The article, in HTML, as the page gives it to search engines, which run no scripts either."""
    found = _ARTICLE_BODY.search(" ".join(node.text() for node in page.css(_SCHEMA)))
    return unescape(json.loads(found[1], strict=False)) if found else ""


def headline_of(page: LexborHTMLParser) -> str:
    """The heading that the page's titles agree with, or else a title without the site's name."""
    social = _meta(page, "og:title")
    tab = "".join(map(_one_line, page.css("head > title")[:1]))
    site = words_of(_meta(page, "og:site_name"))
    parts = [part for part in _TITLE_SEPARATOR.split(social or tab) if words_of(part) != site]
    title = max(parts, key=len, default="")
    known = set(words_of(f"{social} {tab}"))

    def headings(selector: str) -> list[str]:
        texts = map(_one_line, page.css(selector)[:10])
        return [
            text
            for text in texts
            if len(text) < LONGEST_HEADLINE and words_of(text) not in (site, ())
        ]

    def agreement(heading: str) -> int:
        return len(known.intersection(words_of(heading)))

    # Where the site's name is a heading too, it comes before the page's.
    if not social and (named := [each for each in headings("h1, h2")[:3] if each in parts]):
        return named[-1]
    best = max(headings("h1"), key=agreement, default="")
    if agreement(best) >= len(set(words_of(title))) / 2:
        return best
    if social and title:
        return title
    return next(iter(headings("main h1, article h1")), max(best, title, key=len))


def _one_line(node: LexborNode) -> str:
    return " ".join(html.text_of(node).split()).rstrip("¶ ")


def _meta(page: LexborHTMLParser, name: str) -> str:
    node = page.css_first(f"meta[property='{name}'], meta[name='{name}']")
    return " ".join(unescape(node.attrs.get("content") or "").split()) if node else ""
