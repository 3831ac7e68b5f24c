"""A page's own text.

trafilatura finds the article. It assumes that there is one, so a page of another kind, or one of
which it finds too little, is read whole instead, less the parts that are named as the site's.
"""

import warnings
from collections import Counter
from itertools import takewhile

from lxml import etree
from selectolax.lexbor import LexborNode

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import words_of
from topicrank.documents.formats.web_page.boilerplate import own_region
from topicrank.documents.formats.web_page.metadata import Kind

with warnings.catch_warnings():  # Its downloader, which is never called, warns of a missing proxy.
    warnings.simplefilter("ignore")
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

_OPTIONS = Extractor(fast=True, comments=False, precision=True)
_SHORTEST_ARTICLE, _SHORT_PAGE = 150, 600  # characters
_MOST_ELEMENTS = 20_000  # More than any article has, and seconds of trafilatura's time.
_HTML_TAGS = {"lb": "br"} | dict.fromkeys(("head", "list", "item", "table", "cell", "quote"), "div")


def own_blocks(body: LexborNode, kind: Kind) -> list[str]:
    """trafilatura's article, as far as it can be trusted on a page of this kind."""
    article = [] if kind == "product" else _article(body)
    found = sum(map(len, article))
    if kind == "article" and found > max(_SHORT_PAGE, _longest_passage(body) / 2):
        return article
    region = own_region(body)
    blocks = html.text_of(region).split("\n\n")
    unlinked = html.length(region) - html.link_length(region)
    if unlinked < _SHORT_PAGE:
        return blocks
    if kind == "article":
        return article if found > max(_SHORTEST_ARTICLE, _longest_passage(region) / 2) else blocks
    if region.tag != "body" or found < unlinked / 2:
        return blocks
    return _filled_in(article, blocks, region)


def _filled_in(article: list[str], blocks: list[str], region: LexborNode) -> list[str]:
    """trafilatura finds where the text is, but it skips a manual's terms, lists and tables."""
    chosen = {words_of(block) for block in article if len(block) > 20}
    places = [at for at, block in enumerate(blocks) if words_of(block) in chosen]
    if len(places) <= len(chosen) / 2:
        return article
    headings, items = (
        {words_of(node.text()) for node in region.css(selector)}
        for selector in ("h2, h3", ":is(li, dt, dd, th, td):not(:has(a, li, td))")
    )
    listed = headings | items
    after = list(takewhile(lambda block: words_of(block) in listed, blocks[places[-1] + 1 :]))
    while after and words_of(after[-1]) in headings:
        after.pop()
    return [*blocks[places[0] : places[-1] + 1], *after]


def _article(body: LexborNode) -> list[str]:
    markup = f"<html>{body.html}</html>"
    if markup.count("</") > _MOST_ELEMENTS:
        return []
    found = bare_extraction(markup, options=_OPTIONS)
    if not found or isinstance(found, dict):
        return []
    for node in found.body.iter():
        node.tag = _HTML_TAGS.get(str(node.tag), node.tag)
    article = html.parse(etree.tostring(found.body, encoding="unicode", method="html"))
    return html.text_of(article.body).split("\n\n") if article.body else []


def _longest_passage(root: LexborNode) -> int:
    """The most text in paragraphs with one parent. Comments and teasers each have their own."""
    passages = Counter[int]()
    for paragraph in root.css("p"):
        passages[paragraph.parent.mem_id if paragraph.parent else 0] += html.length(paragraph)
    return max(passages.values(), default=0)
