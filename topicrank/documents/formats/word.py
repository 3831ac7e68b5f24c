"""The prose of a DOCX file, as Word shows it with all changes accepted.

It has a reader of its own because anydoc does not say which text is hidden or raised.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.reading import Paragraph, superscript

# Tags are matched by their local names, since Strict OOXML has namespaces of its own.
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_READ = ["p", "pStyle", "r", "rStyle", "vanish", "vertAlign", "t", *_CHARACTERS]
# Text boxes are stored twice, moved text at both its old and its new place, and changed formatting
# with the old. `tabs` holds tab stops, which have the tag of the character.
_NOT_SHOWN = "del moveFrom Fallback rt oMath pPrChange rPrChange tabs".split()
_LEFT_OUT_STYLE = re.compile(r"(?i)toc|tm ?\d|table of fig|placeholder")
_CODE_STYLE = re.compile(r"(?i)code|preformatted")

_Settings = dict[str, str]
"""By the tag of each setting, its value."""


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
    _flatten(document)
    styles = main.rpartition("/")[0] + "/styles.xml"
    has_styles = styles in archive.namelist()
    return _read(document, _styles(_part(archive, styles)) if has_styles else {})


def _part(archive: ZipFile, name: str) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    with archive.open(name) as part:
        try:
            return etree.parse(part, parser).getroot()
        except etree.XMLSyntaxError as error:
            if error.code == etree.ErrorTypes.ERR_NO_MEMORY:  # The file is not at fault.
                raise MemoryError from error
            raise


def _flatten(document: Element) -> None:
    """Remove what Word does not show, and leave no paragraph inside another."""
    etree.strip_elements(document, *("{*}" + name for name in _NOT_SHOWN))
    for mark in list(document.iter("{*}showingPlcHdr")):
        control = next(mark.iterancestors("{*}sdt"), None)
        if control is not None and _is_on(_value(mark)):
            control.clear()  # It holds only a prompt.
    # A text box is anchored inside a sentence, but is no part of it.
    for box in reversed(list(document.iter("{*}txbxContent", "{*}txBody"))):
        if (anchor := next(box.iterancestors("{*}p"), None)) is not None:
            anchor.addnext(box)


def _read(document: Element, styles: dict[str, _Settings]) -> Iterator[Paragraph]:
    """One pass in document order. A paragraph (p) holds runs (r), and they hold text (t).

    Each starts with its settings, which last until the next one starts. Some paragraphs are empty.
    """
    paragraph_settings: _Settings = {}
    run_settings: _Settings = {}
    text = raised = ""  # The paragraph so far, and any raised text that follows it.
    for element in document.iter("{*}" + name for name in _READ):
        name = _local_name(element.tag)
        if name == "p":
            yield Paragraph(_joined(text, raised), "code" in paragraph_settings)
            text, raised, paragraph_settings = "", "", {}
        elif name == "r":
            run_settings = paragraph_settings
        elif name == "t" or name in _CHARACTERS:
            piece = element.text or _CHARACTERS.get(name)
            if not piece or (run_settings and _is_on(run_settings.get("vanish"))):
                continue
            if run_settings.get("vertAlign") == "superscript":
                raised += piece
                continue
            if raised:  # Not `_joined`, which would copy the paragraph at every note mark.
                text += superscript(text, raised)
                raised = ""
            text += piece
        elif name == "pStyle":
            paragraph_settings = _style(styles, _value(element))
        elif name == "rStyle":
            run_settings = run_settings | _style(styles, _value(element))
        else:
            run_settings = run_settings | {name: _value(element)}
    yield Paragraph(_joined(text, raised), "code" in paragraph_settings)


def _joined(text: str, raised: str) -> str:
    return text + superscript(text, raised) if raised else text


@lru_cache(maxsize=256)
def _local_name(tag: object) -> str:
    return str(tag).rpartition("}")[2]


def _value(element: Element, attribute: str = "val") -> str:
    """A setting without a value is on."""
    namespace = str(element.tag).removesuffix(_local_name(element.tag))
    value: str = element.get(namespace + attribute, "1")
    return value


def _settings(properties: Element | None) -> _Settings:
    children = () if properties is None else properties
    return {_local_name(child.tag): _value(child) for child in children}


def _styles(part: Element) -> dict[str, _Settings]:
    """By identifier: the settings of each style, with those that it inherits."""
    styles: dict[str, _Settings] = {}
    for style in part.iterfind("{*}style"):
        about = _settings(style)
        own = _settings(style.find("{*}rPr")) | _implied_by(about.get("name", ""))
        styles[_value(style, "styleId")] = styles.get(about.get("basedOn", ""), {}) | own
    return styles


def _style(styles: dict[str, _Settings], identifier: str) -> _Settings:
    return styles.get(identifier) or _implied_by(identifier)


@lru_cache(maxsize=256)
def _implied_by(style_name: str) -> _Settings:
    if _LEFT_OUT_STYLE.match(style_name):
        return {"vanish": "1"}
    return {"code": "1"} if _CODE_STYLE.search(style_name) else {}


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")
