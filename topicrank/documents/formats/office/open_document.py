"""The prose of an ODT or ODP file, as it is shown with all changes accepted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from anydoc import EncryptedError
from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.office.package import (
    Embedded,
    Package,
    Paragraphs,
    local_name,
    resolved,
)
from topicrank.documents.formats.office.styles import (
    Look,
    in_symbol_font,
    is_symbol_font,
    role_of,
    styled,
    written,
)

_OFFICE, _TEXT, _STYLE, _DRAW, _SLIDES, _SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "text", "style", "drawing", "presentation", "svg-compatible")
)
_NOT_SHOWN = [
    "{*}annotation", "{*}covered-table-cell", "{*}math", _OFFICE + "binary-data", _OFFICE + "forms",
    _SVG + "title", _SVG + "desc", _TEXT + "note", _TEXT + "tracked-changes", _TEXT + "ruby-text",
    _TEXT + "number", _TEXT + "placeholder", _TEXT + "script",
]  # fmt: skip
_PARAGRAPHS = (_TEXT + "p", _TEXT + "h")
_OBJECTS = (_DRAW + "object", _DRAW + "object-ole")
_INDEXES = [
    _TEXT + name
    for name in ("table-of-content", "illustration-index", "table-index", "alphabetical-index")
]
_CHARACTERS = {_TEXT + "s": " ", _TEXT + "tab": "\t", _TEXT + "line-break": "\n"}
_STYLE_NAME = _TEXT + "style-name"
_FURNITURE = ("page-number", "date-time", "header", "footer")


class _Style(NamedTuple):
    """None is for a setting that the surrounding text decides."""

    is_hidden: bool | None = None
    is_struck: bool | None = None
    is_raised: bool | None = None
    is_symbol: bool | None = None
    role: str | None = None

    @property
    def look(self) -> Look:
        if self.is_hidden or self.is_struck:
            return "hidden"
        return "raised" if self.is_raised else "plain"

    def over(self, base: "_Style") -> "_Style":
        return _Style(*(b if a is None else a for a, b in zip(self, base, strict=True)))  # type: ignore[arg-type]


_PLAIN = _Style()


def paragraphs(package: Package, folder: str = "") -> Paragraphs:
    manifest = "META-INF/manifest.xml"
    if not folder and manifest in package and b"encryption-data" in package.read(manifest):
        raise EncryptedError
    content = package.xml(folder + "content.xml")
    sheets = [content]
    if folder + "styles.xml" in package:
        with package.skipping_if_broken("The list of styles"):
            sheets += package.xml(folder + "styles.xml").iterfind(_OFFICE + "styles")
    styles = _Styles(sheets)
    for body in content.iterfind(_OFFICE + "body"):
        _remove_what_is_not_shown(body, styles)
        in_index = {each for index in body.iter(_INDEXES) for each in index.iter(_PARAGRAPHS)}
        for element in body.iter(*_PARAGRAPHS, *_OBJECTS):
            if element.tag in _OBJECTS:
                yield from _object(element, package, folder)
                continue
            style = styles.of(element, "paragraph")
            role = "contents" if element in in_index else style.role
            yield styled(written(_runs(element, style, styles)), role or "")


def _remove_what_is_not_shown(body: Element, styles: "_Styles") -> None:
    etree.strip_elements(body, *_NOT_SHOWN, with_tail=False)
    for page in body.iterfind("*/" + _DRAW + "page"):
        if styles.named(page.get(_DRAW + "style-name"), "drawing-page").is_hidden:
            page.clear()
    for element in list(body.iter(_DRAW + "frame", _TEXT + "section", _TEXT + "hidden-text")):
        if (
            element.get(_SLIDES + "class") in _FURNITURE
            or element.get(_TEXT + "display") == "none"
            or element.get(_TEXT + "is-hidden") == "true"
        ):
            element.clear(keep_tail=True)


def _runs(element: Element, style: _Style, styles: "_Styles") -> Iterator[tuple[str, Look]]:
    """A frame that is anchored in a sentence is no part of it. Its paragraphs come afterwards."""
    look = style.look
    if element.text:
        yield _shown(element.text, style), look
    for child in element:
        tag = str(child.tag)
        if tag in _CHARACTERS:
            yield _CHARACTERS[tag], look
        elif tag not in _PARAGRAPHS and (tag == _DRAW + "a" or not tag.startswith(_DRAW)):
            own = styles.of(child, "text")
            own = style if own == _PLAIN else own.over(style)
            if len(child):
                yield from _runs(child, own, styles)
            elif child.text:
                yield _shown(child.text, own), look if own is style else own.look
        if child.tail:
            yield _shown(child.tail, style), look


def _shown(text: str, style: _Style) -> str:
    if "\n" in text:  # Only an element breaks a line.
        text = " ".join(f".{text}.".split())[1:-1]
    return in_symbol_font(text) if style.is_symbol else text


def _object(element: Element, package: Package, folder: str) -> Paragraphs:
    """A chart or a sheet is a folder with its own content. Another program's object is a file."""
    target = element.get("{http://www.w3.org/1999/xlink}href", "")
    part = resolved(folder, target)
    if not target or not package.is_new(part):
        return
    with package.skipping_if_broken(f"The embedded part {part}"):
        if part in package:
            yield Embedded(part, package.read(part), is_object=True)
        elif f"{part}/content.xml" in package and not folder:
            yield from paragraphs(package, f"{part}/")


class _Styles:
    """Each style is worked out when it is first used, since most never are."""

    def __init__(self, sheets: list[Element]) -> None:
        self._definitions = {
            (style.get(_STYLE + "name"), style.get(_STYLE + "family")): style
            for sheet in reversed(sheets)
            for style in sheet.iter(_STYLE + "style")
        }
        self._known: dict[tuple[str, str], _Style] = {}

    def of(self, element: Element, family: str) -> _Style:
        name = element.get(_STYLE_NAME, "")
        return self._known.get((name, family)) or self.named(name, family)

    def named(self, name: str | None, family: str) -> _Style:
        if not name:
            return _PLAIN
        if (key := (name, family)) not in self._known:
            self._known[key] = style = _Style(role=role_of(name.replace("_20_", " ")) or None)
            if (definition := self._definitions.get(key)) is not None:
                parent = self.named(definition.get(_STYLE + "parent-style-name"), family)
                self._known[key] = _own_settings(definition).over(style).over(parent)
        return self._known[key]


def _own_settings(definition: Element) -> _Style:
    settings = {
        local_name(key): str(value)
        for properties in definition.iterchildren(
            _STYLE + "text-properties", _STYLE + "drawing-page-properties"
        )
        for key, value in properties.items()
    }
    display = settings.get("display") or settings.get("visibility")
    line, position = settings.get("text-line-through-style"), settings.get("text-position")
    font = settings.get("font-name") or settings.get("font-family")
    return _Style(
        is_hidden=display in ("none", "hidden") if display else None,
        is_struck=line != "none" if line else None,
        is_raised=bool(re.match("super|[1-9]", position)) if position else None,
        is_symbol=is_symbol_font(font.strip("'0123456789")) if font else None,
    )
