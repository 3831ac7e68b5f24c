"""The prose of the XML that is known to hold some: news feeds and JATS articles."""

import re
from collections.abc import Iterator
from html import escape, unescape

from lxml import etree

from topicrank.documents.formats import html, web_page
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput, UnsupportedMedia

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_ROOT = re.compile(
    r"(?s)(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)*+<(?:[\w.-]+:)?([\w.-]+)"
)
_NAMED_ENTITY = re.compile(r"&\w+;")
_ENTRY_BODIES = ("encoded", "content", "description", "summary")  # The fullest first.
_JATS_MAIN = """
front//title-group/article-title | front//kwd-group[not(@kwd-group-type='research-organism')]/kwd
| front//abstract | body
"""
_JATS_NOT_PROSE = """xref label object-id inline-formula disp-formula code table-wrap-foot
permissions supplementary-material fn""".split()
_JATS_AS_HTML = {"title": "p", "article-title": "p", "kwd": "p", "list-item": "li", "body": "div"}


def read(xml: str, reading: Reading) -> str:
    xml = _DECLARATION.sub("", xml)
    name = found[1] if (found := _ROOT.match(xml)) else None
    if name == "html":
        return web_page.read(xml, reading)
    if name in ("rss", "feed", "RDF") and (entries := list(_entries(_parse(xml)))):
        return "\n\n".join(filter(None, entries))
    if name == "article" and (article := _parse(xml)).find("front") is not None:
        return _article_text(article, reading)
    raise UnsupportedMedia(
        f"The file is XML{f' of the kind <{name[:40]}>' if name else ''}, and the only XML that is"
        " read is XHTML, JATS, and RSS or Atom with entries. Send its text."
    )


def _parse(xml: str) -> etree._Element:
    """No DTD is fetched and no entity of the file's own is expanded. HTML's are known."""
    xml = _NAMED_ENTITY.sub(lambda entity: escape(unescape(entity[0])), xml)
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(xml.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise InvalidInput(f"The XML is broken at line {error.lineno}. Export it again.") from None


def _entries(feed: etree._Element) -> Iterator[str]:
    for entry in feed.iter("{*}item", "{*}entry"):
        bodies = (body for name in _ENTRY_BODIES for body in entry.iterfind("{*}" + name))
        fullest = next((body for body in bodies if len(body) or (body.text or "").strip()), None)
        for part in (entry.find("{*}title"), fullest):
            if part is not None:  # HTML is either escaped in the text, or XHTML children.
                children = (etree.tostring(child, encoding="unicode") for child in part)
                yield html.html_text((part.text or "") + "".join(children))


def _article_text(article: etree._Element, reading: Reading) -> str:
    etree.strip_elements(article, *_JATS_NOT_PROSE, with_tail=False)
    parts = article.xpath(_JATS_MAIN if reading.content == "main" else f"{_JATS_MAIN} | back")
    for node in article.iter(*_JATS_AS_HTML):
        node.tag = _JATS_AS_HTML[node.tag]
    return html.html_text(
        "".join(
            f"<div>{etree.tostring(part, encoding='unicode', with_tail=False)}</div>"
            for part in parts
        )
    )
