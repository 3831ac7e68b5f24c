"""The text of shapes, SmartArt, charts and embedded objects, which Word and PowerPoint share."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from topicrank.documents.formats.office.package import (
    Embedded,
    Link,
    Package,
    Paragraphs,
    link_id,
    local_name,
)
from topicrank.documents.formats.office.styles import Look, in_symbol_font, is_symbol_font, written
from topicrank.documents.formats.reading import Paragraph

LINKING_TAGS = ("relIds", "chart", "OLEObject", "oleObj")
"""Elements that stand for text in another part."""

_HAS_NO_PROSE = re.compile(r"Equation|MathType|PBrush|Paint|.*Photo|ChemDraw")
_PRIVATE = re.compile("[\uf020-\uf0ff]+")


def linked(element: Element, links: dict[str, Link], package: Package) -> Paragraphs:
    name = local_name(element.tag)
    link = links.get(link_id(element, "dm" if name == "relIds" else "id"))
    program = element.get("ProgID") or element.get("progId") or ""
    if not link or _HAS_NO_PROSE.match(program) or not package.is_new(link.part):
        return
    with package.skipping_if_broken(f"The embedded part {link.part}"):
        if name not in ("relIds", "chart"):
            yield Embedded(link.part, package.read(link.part), is_object=True)
            return
        drawing = package.xml(link.part)
        yield from map(paragraph, drawing.iter("{*}p"))
        # Each of a chart's series repeats the names of the categories.
        labels = (each.text or "" for each in drawing.iterfind(".//{*}strCache/{*}pt/{*}v"))
        yield from map(Paragraph, dict.fromkeys(labels))


def paragraph(element: Element) -> Paragraph:
    return Paragraph(written(_runs(element)))


def _runs(paragraph: Element) -> Iterator[tuple[str, Look]]:
    look: Look = "plain"
    fonts: set[str] = set()  # The kinds of character that the run sets in the Symbol font.
    for element in paragraph.iter():
        name = local_name(element.tag)
        if name == "t":
            text = element.text or ""
            if "latin" in fonts:
                text = in_symbol_font(text)
            elif fonts:
                text = _PRIVATE.sub(lambda found: in_symbol_font(found[0]), text)
            yield text, look
        elif name == "rPr":
            if element.get("strike", "noStrike") != "noStrike":
                look = "hidden"
            elif element.get("baseline", "0")[:1] not in "-0":
                look = "raised"
        elif name == "br":
            yield "\n", "plain"
        elif name in ("r", "fld"):
            look = "plain"
            fonts.clear()
        elif name in ("latin", "sym") and is_symbol_font(element.get("typeface")):
            fonts.add(name)
