"""The prose of a DOCX file, as Word shows it with all changes accepted.

It has a reader of its own because anydoc does not say which text is hidden or raised.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.reading import Paragraph, superscript

# Tags are matched by their local names, since Strict OOXML has namespaces of its own.
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Text boxes are stored twice, and moved text at both its old and its new place.
_NOT_SHOWN = frozenset("del moveFrom Fallback rt oMath pPr rPr sdtPr".split())
_LEFT_OUT_STYLE = re.compile(r"(?i)toc|tm ?\d|table of fig|placeholder")
_CODE_STYLE = re.compile(r"(?i)code|preformatted")


def paragraphs(archive: ZipFile) -> Iterator[Paragraph]:
    relations = _part(archive, "_rels/.rels")
    main = next(
        (
            each.get("Target", "")
            for each in relations
            if each.get("Type", "").endswith("/officeDocument")
        ),
        "word/document.xml",
    ).lstrip("/")
    document = _part(archive, main)
    styles = main.rpartition("/")[0] + "/styles.xml"
    reader = _Reader(document, _part(archive, styles) if styles in archive.namelist() else None)
    return reader.paragraphs(document)


def _part(archive: ZipFile, name: str) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with archive.open(name) as part:
        return etree.parse(part, parser).getroot()


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


class _Reader:
    def __init__(self, document: Element, styles: Element | None) -> None:
        self._namespace = str(document.tag).removesuffix("document")
        self._styles: dict[str | None, dict[str, str]] = {}
        """The settings of each style, with those that it inherits."""
        for style in () if styles is None else styles.iterfind("{*}style"):
            about = self._settings(style)
            own = self._settings(style.find("{*}rPr")) | _implied_by(about.get("name", ""))
            identifier = style.get(self._namespace + "styleId")
            self._styles[identifier] = self._styles.get(about.get("basedOn", ""), {}) | own

    def paragraphs(self, container: Element) -> Iterator[Paragraph]:
        for paragraph in self._shown(container, "p"):
            style = self._style(self._settings(paragraph.find("{*}pPr")).get("pStyle"))
            runs = list(self._shown(paragraph, "r"))
            text = ""
            for is_raised, group in groupby((self._run(run, style) for run in runs), itemgetter(0)):
                piece = "".join(piece for _, piece in group)
                text += superscript(text, piece) if is_raised else piece
            yield Paragraph(text, "code" in style)
            for run in runs:  # A text box is anchored inside a sentence, but is no part of it.
                yield from self.paragraphs(run)

    def _shown(self, container: Element, wanted: str) -> Iterator[Element]:
        """The outermost elements of one name, but for those in deleted text and placeholders."""
        for child in container:
            name = _name(child)
            if name == wanted:
                yield child
            elif name not in _NOT_SHOWN and not (name == "sdt" and self._is_prompt(child)):
                yield from self._shown(child, wanted)

    def _is_prompt(self, control: Element) -> bool:
        return _is_on(self._settings(control.find("{*}sdtPr")).get("showingPlcHdr"))

    def _run(self, run: Element, paragraph_style: dict[str, str]) -> tuple[bool, str]:
        """Whether a run is raised, and the text that it shows."""
        own = self._settings(run.find("{*}rPr"))
        settings = paragraph_style | self._style(own.get("rStyle")) | own
        if _is_on(settings.get("vanish")):
            return False, ""
        names = ((_name(child), child) for child in run)
        text = "".join(
            child.text or "" if name == "t" else _CHARACTERS.get(name, "") for name, child in names
        )
        return settings.get("vertAlign") == "superscript", text

    def _style(self, identifier: str | None) -> dict[str, str]:
        return self._styles.get(identifier) or _implied_by(identifier or "")

    def _settings(self, properties: Element | None) -> dict[str, str]:
        children = () if properties is None else properties
        return {_name(child): child.get(self._namespace + "val", "1") for child in children}


def _implied_by(style_name: str) -> dict[str, str]:
    if _LEFT_OUT_STYLE.match(style_name):
        return {"vanish": "1"}
    return {"code": "1"} if _CODE_STYLE.search(style_name) else {}


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")
