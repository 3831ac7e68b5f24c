"""A web page's headline, and then its article.

trafilatura finds the article. It assumes that there is one, so a page of another kind, or one of
which it finds too little, is read whole instead, less the parts that are named as the site's.
"""

import re
import warnings
from collections import Counter
from html import unescape
from itertools import takewhile
from typing import Literal

from lxml import etree
from selectolax.lexbor import LexborHTMLParser, LexborNode

from topicrank.documents.formats import html, papers
from topicrank.documents.formats.reading import Reading
from topicrank.errors import check_length

with warnings.catch_warnings():  # Its downloader, which is never called, warns of a missing proxy.
    warnings.simplefilter("ignore")
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

Kind = Literal["article", "product", "other"]

_OPTIONS = Extractor(fast=True, comments=False, precision=True)
_SHORTEST_ARTICLE, _SHORT_PAGE = 150, 600  # characters
_MOST_ELEMENTS = 20_000  # Past these, trafilatura's time grows faster than the page.
_HTML_TAGS = {"lb": "br"} | dict.fromkeys(("head", "list", "item", "table", "cell", "quote"), "div")

_UNLINKED_ITEMS = ":is(h2, h3, li, dt, dd, th, td):not(:has(a, li, td))"
_WHOLE_PAGE = re.compile(r"(?i)<(?:!doctype|html|head|body|main)\b")
_SITE_PART = re.compile(
    r"""(?ix) (?:^|[\s_-])
    (?: cookies?|consent|gdpr|comments|disqus|footer|sidebar|breadcrumbs?|navbar|navigation|navbox
      | newsletter|related|recommended|share|sharing|social|advert\w*|ads?|popup|modal|byline|toc
      | reflist|references )
    (?:$|[\s_-])"""
)
_APPEAL = re.compile(
    r"""(?ix) \W*
    (?: (?:advertisement|publicité|sponsored|comments?|commentaires?|more|related|share)\W*$
      | (?:story|article)\ continues | (?:photo|image|source|crédit|credit)s?\ ?:
      | (?:subscribe|sign\ up)\ (?:to|for|now|here|today)
      | (?:follow|like)\ .{1,40}\ on\ (?-i:[A-Z])
      | (?:click|tap)\ here | share\ (?:this|on) | you\ (?:may|might)\ also\ like
      | (?:read|see)\ (?:more|also|next)\b | (?:à\ )?lire\ aussi | voir\ aussi | related\ ?:
      | (?:abonnez|inscrivez)-vous | suivez-nous | partager\ sur | ©|copyright\ (?:©|\d)
      | .{0,200} (?:your\ inbox|(?:our|notre)\ (?:\w+\ ){0,2}newsletter
        |all\ rights\ reserved) )"""
)
_LONGEST_APPEAL = 300  # characters
_LABEL = re.compile(r"^[^:]{1,25}:")
_TITLE_SEPARATOR = re.compile(r" (?:[|–—·•»-]|::) ")
_WORD = re.compile(r"\w+")
# The markup of a blog engine that was left unrendered: [vc_row], [caption width="9"], [/caption].
_SHORTCODE = re.compile(
    r"\[(?:/[a-z][\w-]*|[a-z]+_\w+|[a-z][\w-]*(?=\s[\w-]+=))(?:\s[^\[\]]{0,1000})?\]"
)


def read(markup: str, reading: Reading) -> str:
    if reading.content == "all" or not _WHOLE_PAGE.search(markup):
        text = html.html_text(markup)
    else:
        text = _main_text(html.parse(markup), reading.limit)
    return _SHORTCODE.sub("\n\n", text).strip()


def _main_text(page: LexborHTMLParser, limit: int) -> str:
    kind = _declared_kind(page)
    body = html.visible_body(page)
    check_length(html.length(body), limit)
    headline = _headline(page)
    blocks = _without_teasers(_own_blocks(body, kind), body)
    said = _words(headline)
    return "\n\n".join(papers.main_blocks([headline, *(b for b in blocks if _words(b) != said)]))


def _own_blocks(body: LexborNode, kind: Kind) -> list[str]:
    """trafilatura's article, as far as it can be trusted on a page of this kind."""
    article = [] if kind == "product" else _article(body)
    found = sum(map(len, article))
    if kind == "article" and found > max(_SHORT_PAGE, _longest_passage(body) / 2):
        return article
    region = _own_region(body)
    blocks = html.text_of(region).split("\n\n")
    unlinked = html.length(region) - html.link_length(region)
    if unlinked < _SHORT_PAGE:
        return blocks
    if kind == "article":
        return article if found > max(_SHORTEST_ARTICLE, _longest_passage(region) / 2) else blocks
    if region.tag != "body" or found < unlinked / 2:
        return blocks
    # It has found where the text starts and ends, but it skips a manual's terms, lists and tables.
    chosen = {_words(block) for block in article if len(block) > 20}
    places = [at for at, block in enumerate(blocks) if _words(block) in chosen]
    if len(places) <= len(chosen) / 2:
        return article
    items = {_words(node.text()) for node in region.css(_UNLINKED_ITEMS)}
    after = takewhile(lambda block: _words(block) in items, blocks[places[-1] + 1 :])
    return [*blocks[places[0] : places[-1] + 1], *after]


def _longest_passage(root: LexborNode) -> int:
    """The most text in paragraphs with one parent. Comments and teasers each have their own."""
    passages = Counter[int]()
    for paragraph in root.css("p"):
        passages[paragraph.parent.mem_id if paragraph.parent else 0] += html.length(paragraph)
    return max(passages.values(), default=0)


def _declared_kind(page: LexborHTMLParser) -> Kind:
    """What a page says it is, to social networks and search engines."""
    social = _meta(page, "og:type").lower()
    schemas = " ".join(
        node.attrs.get("itemtype") or node.text()
        for node in page.css("[itemtype], script[type='application/ld+json']")
    )
    if "product" in social:
        return "product"
    if re.search(r"(?<!Tech)Article|BlogPosting", schemas):
        return "article"
    if re.search(r"[\"/]Product\b", schemas):
        return "product"
    return "article" if "article" in social else "other"


def _headline(page: LexborHTMLParser) -> str:
    """The heading that the page's titles agree with, or else a title without the site's name."""
    social = _meta(page, "og:title")
    tab = "".join(map(_one_line, page.css("head > title")[:1]))
    site = _words(_meta(page, "og:site_name"))
    parts = [part for part in _TITLE_SEPARATOR.split(social or tab) if _words(part) != site]
    title = max(parts, key=len, default="")
    known = set(_words(f"{social} {tab}"))

    def headings(selector: str) -> list[str]:
        texts = map(_one_line, page.css(selector)[:10])
        return [text for text in texts if len(text) < 300 and _words(text) not in (site, ())]

    def agreement(heading: str) -> int:
        return len(known.intersection(_words(heading)))

    # Where the site's name is a heading too, it comes before the page's.
    if not social and (named := [each for each in headings("h1, h2")[:3] if each in parts]):
        return named[-1]
    best = max(headings("h1"), key=agreement, default="")
    if agreement(best) >= len(set(_words(title))) / 2:
        return best
    if social and title:
        return title
    return next(iter(headings("main h1, article h1")), max(best, title, key=len))


def _one_line(node: LexborNode) -> str:
    return " ".join(html.text_of(node).split()).rstrip("¶ ")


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


def _own_region(body: LexborNode) -> LexborNode:
    """What the page marks as its main part, or else all of it, without the site's parts."""
    articles = body.css("article:not(article article)")
    marked = [article for article in articles if article.css_first("h1")]
    marked = marked if len(marked) == 1 else []
    bodies = body.css("[itemprop=articleBody]")
    least = (html.length(body) - html.link_length(body)) / 5
    regions = [*(bodies if len(bodies) == 1 else []), *body.css("main, [role=main]")[:1], *marked]
    region = next((each for each in regions if html.length(each) > least), body)
    half = html.length(region) / 2
    marks_article = bool(region.css_first("article"))

    def is_the_sites(node: LexborNode) -> bool:
        if not _SITE_PART.search(f"{node.attrs.get('class')} {node.id}"):
            return False
        # A wrapper is often named after what stands beside the text, as in "with-sidebar".
        if html.length(node) > half and (not marks_article or node.css_first("article")):
            return False
        return not node.css_first("h1, main")

    html.remove(list(filter(is_the_sites, region.css("div, section, ul, ol, p, form"))))
    banners = region.css("body > header, [role=banner]")
    html.remove([each for each in banners if html.link_length(each) > html.length(each) / 3])
    return region


def _without_teasers(blocks: list[str], body: LexborNode) -> list[str]:
    """Drop appeals to the reader, and blocks that are one link, unless the page is little else."""
    links = {
        _words(link.text()) for link in body.css("a[href]:not([href^='#'], h2 a, h3 a, td a, dt a)")
    }

    def is_teaser(block: str) -> bool:
        return len(block) < _LONGEST_APPEAL and bool(
            _APPEAL.match(block) or {_words(block), _words(_LABEL.sub("", block))} - {()} & links
        )

    kept = [block for block in blocks if not is_teaser(block)]
    return kept if sum(map(len, kept)) > min(_SHORT_PAGE, sum(map(len, blocks)) / 2) else blocks


def _meta(page: LexborHTMLParser, name: str) -> str:
    node = page.css_first(f"meta[property='{name}'], meta[name='{name}']")
    return " ".join(unescape(node.attrs.get("content") or "").split()) if node else ""


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower()))
