"""The prose of a DOCX file, as Word shows it with all changes accepted.

It has a reader of its own because anydoc does not say which text is hidden or raised.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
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
    return _local_name(element.tag)


@lru_cache(maxsize=256)
def _local_name(tag: object) -> str:
    return str(tag).rpartition("}")[2]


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

    def paragraphs(self, container: Iterable[Element]) -> Iterator[Paragraph]:
        for paragraph in self._shown(container, "p"):
            properties = next(paragraph.iterchildren("{*}pPr"), None)  # Quicker than `find`.
            style = self._style(self._settings(properties).get("pStyle"))
            anchored: list[Element] = []
            runs = [self._run(run, style, anchored) for run in self._shown(paragraph, "r")]
            text = ""
            for is_raised, group in groupby(runs, itemgetter(0)):
                piece = "".join([piece for _, piece in group])
                text += superscript(text, piece) if is_raised else piece
            yield Paragraph(text, "code" in style)
            if anchored:  # A text box is anchored inside a sentence, but is no part of it.
                yield from self.paragraphs(anchored)

    def _shown(self, container: Iterable[Element], wanted: str) -> Iterator[Element]:
        """The outermost elements of one name, but for those in deleted text and placeholders."""
        for child in container:
            name = _name(child)
            if name == wanted:
                yield child
            elif name not in _NOT_SHOWN and not (name == "sdt" and self._is_prompt(child)):
                yield from self._shown(child, wanted)

    def _is_prompt(self, control: Element) -> bool:
        return _is_on(self._settings(control.find("{*}sdtPr")).get("showingPlcHdr"))

    def _run(
        self, run: Element, paragraph_style: dict[str, str], anchored: list[Element]
    ) -> tuple[bool, str]:
        """Whether a run is raised, and the text that it shows. The rest goes to `anchored`."""
        settings, pieces = paragraph_style, []
        for child in run:
            name = _name(child)
            if name == "t":
                pieces.append(child.text or "")
            elif name == "rPr":
                own = self._settings(child)
                settings = paragraph_style | self._style(own.get("rStyle")) | own
            elif name in _CHARACTERS:
                pieces.append(_CHARACTERS[name])
            else:
                anchored.append(child)
        if _is_on(settings.get("vanish")):
            return False, ""
        return settings.get("vertAlign") == "superscript", "".join(pieces)

    def _style(self, identifier: str | None) -> dict[str, str]:
        return self._styles.get(identifier) or _implied_by(identifier or "")

    def _settings(self, properties: Element | None) -> dict[str, str]:
        children = () if properties is None else properties
        return {_name(child): child.get(self._namespace + "val", "1") for child in children}


@lru_cache(maxsize=256)
def _implied_by(style_name: str) -> dict[str, str]:
    if _LEFT_OUT_STYLE.match(style_name):
        return {"vanish": "1"}
    return {"code": "1"} if _CODE_STYLE.search(style_name) else {}


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")
