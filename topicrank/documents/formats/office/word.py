"""The prose of a DOCX file, as Word shows it with all changes accepted."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.office import drawings
from topicrank.documents.formats.office.package import (
    Embedded,
    Link,
    Package,
    Paragraphs,
    link_id,
    local_name,
)
from topicrank.documents.formats.office.styles import (
    in_symbol_font,
    is_prompt,
    is_symbol_font,
    role_of,
    styled,
)
from topicrank.documents.formats.reading import Paragraph, superscript

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TEXT = frozenset(["t", "sym", *_CHARACTERS])
_HIDING = ("vanish", "strike", "dstrike")
_LINKING = ("altChunk", *drawings.LINKING_TAGS)
_READ = ["p", "pStyle", "r", "rStyle", "vertAlign", *_HIDING, *_TEXT, *_LINKING]
# Text boxes are stored twice, moved text at both its old and its new place, and changed formatting
# with the old. `tabs` holds tab stops, which have the tag of the character.
_NOT_SHOWN = "del moveFrom Fallback rt oMath pPrChange rPrChange tabs".split()

_Settings = dict[str, str]
"""By the tag of each setting, its value."""


def paragraphs(package: Package) -> Paragraphs:
    main = package.main_part("word/document.xml")
    document = package.xml(main)
    _flatten(document)
    styles = _Styles(package, main.rpartition("/")[0] + "/styles.xml")
    # Fonts are set on most runs, and looking at each is slow.
    has_symbols = styles.has_symbols or _names_symbol_font(document)
    links = None
    for each in _read(document, styles, [*_READ, "rFonts"] if has_symbols else _READ):
        if isinstance(each, Paragraph):
            yield each
            continue
        links = package.links(main) if links is None else links
        if local_name(each.tag) == "altChunk":
            yield from _inserted_file(link_id(each), links, package)
        else:
            yield from drawings.linked(each, links, package)


def _inserted_file(identifier: str, links: dict[str, Link], package: Package) -> Paragraphs:
    """Word shows such a page, text or document as if it had been typed there."""
    part = links[identifier].part if identifier in links else identifier
    with package.skipping_if_broken(f"The embedded file {part}"):
        if package.is_new(part):
            yield Embedded(part, package.read(part), package.media_type(part))


def _flatten(document: Element) -> None:
    """Remove what Word does not show, and leave no paragraph inside another."""
    for mark in document.iter("{*}del", "{*}moveFrom"):
        if not len(mark) and (paragraph := _marked_paragraph(mark)) is not None:
            paragraph.set("runsOn", "1")
    etree.strip_elements(document, *("{*}" + name for name in _NOT_SHOWN))
    for mark in list(document.iter("{*}showingPlcHdr")):
        control = next(mark.iterancestors("{*}sdt"), None)
        if control is not None and _is_on(_value(mark)):
            control.clear()  # It holds only a prompt.
    # A text box or a diagram is anchored inside a sentence, but is no part of it.
    boxes = ("{*}" + name for name in ("txbxContent", "txBody", *_LINKING))
    for box in reversed(list(document.iter(boxes))):
        if (anchor := next(box.iterancestors("{*}p"), None)) is not None:
            anchor.addnext(box)


def _marked_paragraph(mark: Element) -> Element | None:
    """The paragraph whose own end a change deletes, which joins it to the one after it."""
    settings = next(mark.iterancestors("{*}pPr"), None)
    paragraph = None if settings is None else settings.getparent()
    # Bookmarks may come between. A table, or the end of a cell, keeps the two apart.
    after = () if paragraph is None else islice(paragraph.itersiblings(), 10)
    blocks = (name for each in after if (name := local_name(each.tag)) in ("p", "tbl"))
    return paragraph if next(blocks, None) == "p" else None


def _read(document: Element, styles: "_Styles", tags: list[str]) -> Iterator[Paragraph | Element]:
    """One pass in document order. A paragraph (p) holds runs (r), and they hold text (t).

    Each starts with its settings, which last until the next one starts. Some paragraphs are empty.
    An element that links to another part is passed on.
    """
    paragraph_settings: _Settings = {}
    run_settings: _Settings = {}
    text = raised = ""  # The paragraph so far, and any raised text that follows it.
    runs_on = None
    for element in document.iter("{*}" + name for name in tags):
        name = local_name(element.tag)
        if name == "r":
            run_settings = paragraph_settings
        elif name in _TEXT:
            piece = element.text or _CHARACTERS.get(name) or _symbol(element)
            if run_settings:
                piece = _as_shown(piece, run_settings)
                if run_settings.get("vertAlign") == "superscript":
                    raised += piece
                    continue
            if raised and piece:  # Not `_joined`, which would copy the paragraph at every mark.
                text += superscript(text, raised)
                raised = ""
            text += piece
        elif name == "p" or name in _LINKING:
            if (text or raised) and not (runs_on and name == "p"):
                yield styled(_joined(text, raised), paragraph_settings.get("role", ""))
                text = raised = ""
            paragraph_settings, runs_on = {}, element.get("runsOn")
            if name != "p":
                yield element
        elif name == "pStyle":
            paragraph_settings = styles[_value(element)]
        elif name == "rStyle":
            run_settings = run_settings | styles[_value(element)]
        else:
            run_settings = run_settings | _setting(element)
    yield styled(_joined(text, raised), paragraph_settings.get("role", ""))


def _as_shown(text: str, settings: _Settings) -> str:
    if any(_is_on(settings[name]) for name in _HIDING if name in settings):
        return ""
    if settings.get("role") == "prompt" and is_prompt(text):  # Typed text may keep the style.
        return ""
    return in_symbol_font(text) if is_symbol_font(settings.get("rFonts")) else text


def _symbol(element: Element) -> str:
    """Symbols of other fonts are pictures, such as ticks and arrows, and only part two words."""
    code = _value(element, "char")
    if not re.fullmatch(r"(?i)[\da-cef][\da-f]{3}|[\da-f]{2}", code):
        return ""
    character = chr(int(code, 16))
    if is_symbol_font(_value(element, "font")):
        return in_symbol_font(character)
    return character if "\xff" < character < "\ue000" else " "


def _joined(text: str, raised: str) -> str:
    return text + superscript(text, raised) if raised else text


def _value(element: Element, attribute: str = "val", default: str = "1") -> str:
    """A setting without a value is on."""
    namespace = str(element.tag).removesuffix(local_name(element.tag))
    value: str = element.get(namespace + attribute, default)
    return value


def _setting(element: Element) -> _Settings:
    if (name := local_name(element.tag)) != "rFonts":
        return {name: _value(element)}
    font = _value(element, "ascii", "") or _value(element, "asciiTheme", "")
    return {name: font} if font else {}


def _names_symbol_font(part: Element) -> bool:
    namespace = etree.QName(part).namespace or "none"
    fonts = "descendant::w:rFonts/@w:ascii[contains(., 'ymbol')]"
    return bool(part.xpath(fonts, namespaces={"w": namespace}))


def _is_on(value: str) -> bool:
    return value not in ("0", "false", "off")


class _Styles(dict[str, _Settings]):
    """By identifier: the settings of each style, with those that it inherits."""

    def __init__(self, package: Package, part: str) -> None:
        self._definitions: dict[str, Element] = {}
        self.has_symbols = False
        if part in package:
            with package.skipping_if_broken("The list of styles"):
                sheet = package.xml(part)
                self._definitions = {_value(s, "styleId"): s for s in sheet.iterfind("{*}style")}
                self.has_symbols = _names_symbol_font(sheet)

    def __missing__(self, identifier: str) -> _Settings:
        self[identifier] = {}  # Styles may be based on each other in a circle.
        style = self._definitions.get(identifier)
        about = {} if style is None else {local_name(each.tag): _value(each) for each in style}
        settings = dict(self[about["basedOn"]]) if "basedOn" in about else {}
        for each in () if style is None else style.iterfind("{*}rPr/*"):
            if local_name(each.tag) in ("vertAlign", "rFonts", *_HIDING):
                settings |= _setting(each)
        if role := role_of(about.get("name", identifier)):
            settings["role"] = role
        self[identifier] = settings
        return settings
