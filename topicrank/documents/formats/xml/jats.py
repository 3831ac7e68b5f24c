"""The prose of JATS articles, alone or in a set such as PubMed Central's."""

from lxml import etree

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import Reading

_MAIN = """
front//title-group/article-title | front//title-group/subtitle | front//abstract
| front//kwd-group[not(@kwd-group-type='research-organism')]/kwd
| body | floats-group
"""
_PARTS = {
    "main": f"{_MAIN} | back/app-group",
    "all": f"{_MAIN} | front//trans-abstract | back | sub-article/body",
}
_NOT_PROSE = """label object-id inline-formula disp-formula {*}math tex-math code preformat alt-text
permissions""".split()
_NOTES = ("fn", "table-wrap-foot", "supplementary-material")
_LINKS_IN_WORDS = ("sec", "app", "boxed-text", "other")  # Other links are numbers and citations.
_AS_HTML = {
    **dict.fromkeys("title subtitle article-title kwd term speaker verse-line ref".split(), "p"),
    **dict.fromkeys(("body", "caption", "attrib"), "div"),
    **{"list-item": "li", "break": "br", "monospace": "code"},
}


def article_texts(root: etree._Element, reading: Reading) -> list[str]:
    articles = [each for each in root.iter("{*}article") if each.find("{*}front") is not None]
    return [_article_text(article, reading) for article in articles]


def _article_text(article: etree._Element, reading: Reading) -> str:
    if namespace := article.tag.removesuffix("article"):
        for node in article.iter(namespace + "*"):
            node.tag = node.tag.removeprefix(namespace)
    for link in article.iter("xref"):
        if link.get("ref-type") in _LINKS_IN_WORDS:
            link.tag = "span"
    notes = _NOTES if reading.content == "main" else ()
    etree.strip_elements(article, "xref", *_NOT_PROSE, *notes, with_tail=False)
    for raised in article.iter("sup"):
        if not (raised.text or "").strip(",–- "):  # It stood between two citations.
            raised.text = None
    parts = article.xpath(_PARTS[reading.content])
    for part in parts:
        for field in part.iterfind(".//element-citation//*"):  # Nothing parts a citation's fields.
            field.tail = field.tail or " "
        for node in part.iter(*_AS_HTML):
            node.tag = _AS_HTML[node.tag]
    markup = (etree.tostring(part, encoding="unicode", with_tail=False) for part in parts)
    return html.html_text("".join(f"<div>{each}</div>" for each in markup))
