"""The chapters of an e-book, in reading order. They are read as HTML, which forgives loose tags."""

import re
from html import escape
from urllib.parse import unquote

from anydoc import EncryptedError
from selectolax.lexbor import LexborHTMLParser, LexborNode

from topicrank.documents.formats import html
from topicrank.documents.formats.charsets import file_text
from topicrank.documents.formats.office.package import Package, Paragraphs, resolved
from topicrank.documents.formats.office.styles import is_contents_entry, unless_note_mark
from topicrank.documents.formats.reading import Paragraph

_NOTES = ", ".join(
    f'[epub\\:type~="{kind}"], [role="doc-{kind}"]' for kind in ("footnote", "endnote", "noteref")
)
# A page number's marker is empty, unless it was left open and so holds the text after it.
_PAGE_BREAKS = '[epub\\:type~="pagebreak"], [role="doc-pagebreak"]'
# XHTML may close any element at once. An HTML parser would leave it open.
_SELF_CLOSED = re.compile(r"<(?!br\b)([a-zA-Z][\w:]*+)([^<>]*+)(?<=/)>")
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
# In a book these hold its own text: a box beside a chapter, or the source of a quotation.
_BOXES = re.compile(r"<(/?)(?:aside|footer)\b")
_FEWEST_ENTRIES = 3  # of a table of contents


def paragraphs(package: Package) -> Paragraphs:
    root = package.xml("META-INF/container.xml").findall(".//{*}rootfile")[0].get("full-path", "")
    book = package.xml(root)
    title = book.findtext("{*}metadata//{*}title")
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    encrypted, locked = _encrypted_parts(package), []
    for number, entry in enumerate(book.iterfind("{*}spine/{*}itemref"), 1):
        item = items.get(entry.get("idref"), entry)
        part = resolved(root, unquote(item.get("href", f"/number {number}")))
        is_picture = re.match("image/(?!svg)", item.get("media-type", ""))
        if is_picture or not package.is_new(part):
            continue
        if part in encrypted:
            locked.append(part)
            continue
        with package.skipping_if_broken(f"The chapter {part}"):
            if text := _chapter(package.read(part)):
                yield from map(Paragraph, [title or "", *text.split("\n\n")])
                title = None  # It comes once, and not at all if no chapter can be read.
    if locked:
        package.failure = EncryptedError()
        package.reading.warn("encrypted_part", f"Encrypted chapters: {', '.join(locked)}.")


def _encrypted_parts(package: Package) -> set[str]:
    """Most that are listed are fonts, which are no chapters."""
    listing = "META-INF/encryption.xml"
    if listing in package:
        with package.skipping_if_broken("The list of encrypted parts"):
            references = package.xml(listing).iter("{*}CipherReference")
            return {resolved("", unquote(each.get("URI", ""))) for each in references}
    return set()


def _chapter(file: bytes) -> str:
    markup = file_text(file, None, is_markup=True)
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", _BOXES.sub(r"<\1div", markup))
    page = html.parse(_CDATA.sub(lambda found: escape(found[1]), markup))
    _prepare(page)
    return html.text_of(html.visible_body(page))


def _prepare(page: LexborHTMLParser) -> None:
    """Apply what holds for books, and not for web pages."""
    for node in reversed(page.css(f"{_NOTES}, {_PAGE_BREAKS}, s, del, strike, sup")):
        text = node.text()
        if node.tag == "sup":
            node.replace_with(unless_note_mark(node.prev.text() if node.prev else "", text))
        elif len(text) < 10 or not node.css_matches(_PAGE_BREAKS):
            node.replace_with("")
    if page.body:
        _remove_contents(page.body)


def _remove_contents(body: LexborNode) -> None:
    """A page that is little but links to the book's other pages."""
    links = body.css('a[href]:not([href*="://"])')
    if len(links) >= _FEWEST_ENTRIES and sum(map(html.length, links)) > 0.8 * html.length(body):
        html.remove([link for link in links if is_contents_entry(link.text().strip())])
