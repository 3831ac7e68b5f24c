"""The titles and bodies of the entries of an RSS or Atom feed.

feedparser would take about twice as long, and expands the entities that a file declares.
"""

import re
from collections.abc import Iterator
from html import unescape

from lxml import etree

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import Reading
from topicrank.documents.formats.versions import completed
from topicrank.documents.formats.xml.parsing import parse
from topicrank.languages.wording import PageWords, words_in

_BODIES = ("encoded", "content", "description", "summary")  # The fullest first.
_MEDIA = "search.yahoo.com/mrss"  # The namespace of what describes a picture or a video.
_HTML_SIGN = re.compile(r"(?i)</\w+>|<(?:br|p|hr|li) ?/?>|<(?:img|a|p|div) [\w-]+=")
_ENTRY_START = re.compile(r"<((?:\w+:)?(?:item|entry))(?=[\s>])")
_NAMESPACE = re.compile(r"""\sxmlns(?::\w+)?=(?:"[^"<>&]*"|'[^'<>&]*')""")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|<(?![^\W\d]|[/!?])")


def entry_texts(xml: str, reading: Reading) -> list[str]:
    """Each entry's title and body, less the line that a blog adds to them all."""
    texts = _whole_texts(xml, reading)
    words = words_in(reading.language_of(" ".join(texts)), PageWords)
    footer = re.compile(words.feed_footer, re.IGNORECASE)
    for at, text in enumerate(texts):
        rest, _, last_line = text.rpartition("\n")
        if rest and footer.fullmatch(last_line):
            texts[at] = rest.strip()
    return texts


def _whole_texts(xml: str, reading: Reading) -> list[str]:
    try:
        return [_entry_text(entry) for entry in parse(xml).iter("{*}item", "{*}entry")]
    except etree.XMLSyntaxError:
        if any(texts := list(_one_by_one(xml, reading))):
            return texts
        raise


def _one_by_one(xml: str, reading: Reading) -> Iterator[str]:
    """Parse each entry of a broken feed alone, so that a fault costs no other entry."""
    head, *pieces = _ENTRY_START.split(xml)
    namespaces = {each.partition("=")[0]: each for each in _NAMESPACE.findall(head[:5000])}
    for number, (tag, rest) in enumerate(zip(pieces[::2], pieces[1::2], strict=True), 1):
        inside, end_tag, _ = _NOT_IN_XML.sub(" ", rest).partition(f"</{tag}>")
        feed = f"<feed{''.join(namespaces.values())}><{tag}{inside}{end_tag}</feed>"
        try:
            entries = parse(feed)
        except etree.XMLSyntaxError:
            reading.warn("broken_part", f"Entry {number} is broken, and may be read only in part.")
            # A file that is cut short may end inside a CDATA section.
            is_open = feed.rfind("<![CDATA[") > feed.rfind("]]>")
            entries = parse(feed.removesuffix("</feed>") + "]]>" * is_open, recover=True)
        yield from map(_entry_text, entries)


def _entry_text(entry: etree._Element) -> str:
    parts: dict[str, etree._Element] = {}
    for child in entry:
        namespace, _, name = child.tag.rpartition("}")
        if _MEDIA not in namespace and (child.text or len(child)):
            parts.setdefault(name, child)
    body = ""
    for name in filter(parts.__contains__, _BODIES):
        if not (body and _is_excerpt(parts[name].text or "", body)):
            body = completed(body, _text(parts[name]))
    # A video has only its description. Beside a body, that is a picture's caption.
    body = body or _text(entry.find(".//{*}description"))
    title = _text(parts["title"] if "title" in parts else entry.find(".//{*}title"))
    return f"{title}\n\n{body}".strip()


def _is_excerpt(summary: str, body: str) -> bool:
    """Most summaries are the body's first words, which spares reading them."""
    text = unescape(html.TAG.sub("", summary)).strip()
    return 50 < len(text) <= len(body) and body.startswith(text[:50])


def _text(part: etree._Element | None) -> str:
    """Atom says whether a text is HTML, but RSS does not, and many feeds forget to."""
    if part is None:
        return ""
    kind, text = part.get("type", ""), part.text or ""
    if len(part):
        children = (etree.tostring(child, encoding="unicode") for child in part)
        return html.html_text(text + "".join(children))
    if "/" in kind and not kind.startswith("text/") and "html" not in kind:
        return ""  # A picture or another file, in Base64.
    if "html" in kind or (kind != "text" and _HTML_SIGN.search(text)):
        return html.html_text(text) if "<" in text else " ".join(unescape(text).split())
    return "\n".join(map(str.strip, unescape(text).strip().split("\n")))
