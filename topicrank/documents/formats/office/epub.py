"""The chapters of an e-book, in reading order. They are read as HTML, which forgives loose tags."""

import re
from collections.abc import Iterable
from html import escape
from typing import cast
from urllib.parse import unquote

from anydoc import EncryptedError
from selectolax.lexbor import LexborNode

from topicrank.documents.formats import html
from topicrank.documents.formats.charsets import file_text
from topicrank.documents.formats.office.package import Package, Paragraphs, resolved
from topicrank.documents.formats.office.styles import Look, is_contents_entry, unless_note_mark
from topicrank.documents.formats.reading import Paragraph

_NOTE_KINDS = frozenset(["footnote", "endnote", "noteref"])
_CSS_ASIDES = re.compile(r"(?s)/\*.*?(?:\*/|\Z)|@(?:charset|import|namespace)[^;{}]{0,300};")
_CLASS = re.compile(r"(?a)(?:[a-z]+\d?)?\.[A-Za-z_][\w-]*")
_MOST_SELECTORS = 20  # With more, it is quicker to look at every class.
_CSS_LOOK = re.compile(
    r"(?P<hidden>display:\s*none|line-through)|(?P<raised>vertical-align:\s*super)"
    r"|(?P<plain>display:)"
)
# XHTML may close any element at once. An HTML parser would leave it open.
_SELF_CLOSED = re.compile(r"<(?!br\b)([a-zA-Z][\w:]*+)([^<>]*+)(?<=/)>")
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
# In a book these hold its own text: a box beside a chapter, a quotation's source, a drawn page.
_BOXES = re.compile(r"<(/?)(?:aside|footer|svg|text)(?=[\s/>])")
_FEWEST_ENTRIES = 3  # of a table of contents


def paragraphs(package: Package) -> Paragraphs:
    root = package.xml("META-INF/container.xml").findall(".//{*}rootfile")[0].get("full-path", "")
    book = package.xml(root)
    title = book.findtext("{*}metadata//{*}title")
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    sheets = (each for each in items.values() if each.get("media-type") == "text/css")
    looks = _class_looks(package, (resolved(root, each.get("href", "")) for each in sheets))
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
            if text := _chapter(package.read(part), looks):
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


def _class_looks(package: Package, sheets: Iterable[str]) -> dict[str, Look]:
    """The classes that hide, strike out or raise text, as ".name" or "tag.name".

    One that any other rule shows, as for another kind of screen, is plain.
    """
    looks: dict[str, Look] = {}
    for sheet in sheets:
        if sheet not in package or not package.is_new(sheet):
            continue
        with package.skipping_if_broken(f"The style sheet {sheet}"):
            rules = _CSS_ASIDES.sub("", package.read(sheet).decode(errors="replace"))
            for rule in rules.split("}"):
                selectors, _, settings = rule.rpartition("{")
                if found := _CSS_LOOK.search(settings):
                    look = cast("Look", found.lastgroup)
                    if "@" in selectors:
                        look = "plain"
                    for name in map(str.strip, selectors.rpartition("{")[2].split(",")):
                        looks[name] = look if looks.get(name, look) == look else "plain"
    return {
        name: look for name, look in looks.items() if look != "plain" and _CLASS.fullmatch(name)
    }


def _chapter(file: bytes, looks: dict[str, Look]) -> str:
    markup = file_text(file, None, is_markup=True)
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", _BOXES.sub(r"<\1div", markup))
    page = html.parse(_CDATA.sub(lambda found: escape(found[1]), markup))
    if not page.body:
        return ""
    _remove_notes_and_struck_text(page.body, looks)
    _remove_contents(page.body)
    return html.text_of(html.visible_body(page))


def _remove_notes_and_struck_text(body: LexborNode, looks: dict[str, Look]) -> None:
    html.remove(body.css("title, desc, metadata"))  # A drawing's.
    classes = [", [class]"] if len(looks) > _MOST_SELECTORS else [f", {name}" for name in looks]
    for node in reversed(
        body.css(rf":is([epub\:type], [role], s, del, strike, sup{''.join(classes)})")
    ):
        look = _look_of(node, looks)
        if look == "raised":
            node.replace_with(unless_note_mark(node.prev.text() if node.prev else "", node.text()))
        elif look == "hidden":
            node.replace_with("")


def _look_of(node: LexborNode, looks: dict[str, Look]) -> Look:
    about = node.attributes
    kinds = f"{about.get('epub:type')} {about.get('role')}".replace("doc-", "").split()
    if node.tag in ("s", "del", "strike") or not _NOTE_KINDS.isdisjoint(kinds):
        return "hidden"
    if "pagebreak" in kinds:  # It holds a page number, unless it was left open.
        return "hidden" if html.length(node) < 10 else "plain"
    for name in (about.get("class") or "").split() if node.tag != "body" else ():
        if look := looks.get(f".{name}") or looks.get(f"{node.tag}.{name}"):
            return look
    return "raised" if node.tag == "sup" else "plain"


def _remove_contents(body: LexborNode) -> None:
    """A page that is little but links to the book's other pages."""
    links = body.css('a[href]:not([href*="://"])')
    if len(links) >= _FEWEST_ENTRIES and sum(map(html.length, links)) > 0.8 * html.length(body):
        html.remove([link for link in links if is_contents_entry(link.text().strip())])
