"""A first guess at a page's text. It shows where the text is, but not where it ends."""

import warnings

from lxml import etree

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import words_of
from topicrank.documents.formats.web_page.outline import Block, Outline, length_of, longest_passage
from topicrank.documents.formats.web_page.site_parts import is_in_a_column

with warnings.catch_warnings():  # Its downloader, which is never called, warns of a missing proxy.
    warnings.simplefilter("ignore")
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

_OPTIONS = Extractor(fast=True, comments=False, precision=True)
_MOST_ELEMENTS = 20_000  # More than any article has, and seconds of trafilatura's time.
_HTML_TAGS = {"lb": "br"} | dict.fromkeys(("head", "list", "item", "table", "cell", "quote"), "div")
_LONG_PASSAGE = 1000  # characters
_SHORTEST_LINE = 20  # characters. A shorter one may stand in a menu as well.


def guessed_blocks(outline: Outline, headline: Block | None) -> set[Block]:
    """The one long passage of a plain page, or else the article that trafilatura finds."""
    prose = [block for block in outline.blocks if block.is_prose]
    passage = longest_passage(prose)
    if (
        headline
        and length_of(passage) >= max(_LONG_PASSAGE, 0.7 * length_of(prose))
        and headline.at < passage[0].at
        and not is_in_a_column(passage[0], headline, outline)
    ):
        return set(passage)
    lines = set(_lines(_article(f"<html>{outline.body.node.html}</html>")))
    return {block for block in outline.blocks if not lines.isdisjoint(_lines(block.text))}


def _lines(text: str) -> list[tuple[str, ...]]:
    return [words_of(line) for line in text.split("\n") if len(line) > _SHORTEST_LINE]


def _article(markup: str) -> str:
    if markup.count("</") > _MOST_ELEMENTS:
        return ""
    found = bare_extraction(markup, options=_OPTIONS)
    if not found or isinstance(found, dict):
        return ""
    for node in found.body.iter():
        node.tag = _HTML_TAGS.get(str(node.tag), node.tag)
    article = html.parse(etree.tostring(found.body, encoding="unicode", method="html"))
    return html.text_of(article.body) if article.body else ""
