"""The slides of a PPTX file that are shown, each followed by the speaker's notes."""

from lxml import etree
from lxml.etree import _Element as Element

from topicrank.documents.formats.office import drawings
from topicrank.documents.formats.office.package import (
    Link,
    Package,
    Paragraphs,
    link_id,
    local_name,
)

_FURNITURE = ("sldNum", "dt", "ftr", "hdr")
_OFF = ("0", "false")
_READ = ["{*}" + name for name in ("p", *drawings.LINKING_TAGS)]


def paragraphs(package: Package) -> Paragraphs:
    main = package.main_part("ppt/presentation.xml")
    slides = package.links(main)
    for number, entry in enumerate(package.xml(main).iterfind("{*}sldIdLst/{*}sldId"), 1):
        with package.skipping_if_broken(f"Slide {number}"):
            part = slides[link_id(entry)].part
            if not package.is_new(part) or (slide := package.xml(part)).get("show") in _OFF:
                continue
            links = package.links(part)
            yield from _shapes(slide, links, package)
            for link in links.values():
                if link.kind == "notesSlide" and package.is_new(link.part):
                    with package.skipping_if_broken(f"The notes page of slide {number}"):
                        yield from _shapes(package.xml(link.part), {}, package)


def _shapes(slide: Element, links: dict[str, Link], package: Package) -> Paragraphs:
    """The title first, and nothing that is hidden or is on every slide."""
    etree.strip_elements(slide, "{*}Fallback", "{*}oMath")  # A fallback repeats its neighbour.
    titles = []
    for about in list(slide.iter("{*}cNvPr", "{*}ph")):
        kind = about.get("type")
        if about.get("hidden") in ("1", "true") or kind in _FURNITURE:
            _shape_of(about).clear()
        elif kind in ("title", "ctrTitle"):
            titles.append(_shape_of(about))
    if titles:
        slide.insert(0, titles[0])
    for element in slide.iter(_READ):
        if local_name(element.tag) == "p":
            yield drawings.paragraph(element)
        else:
            yield from drawings.linked(element, links, package)


def _shape_of(about: Element) -> Element:
    shapes = about.iterancestors("{*}sp", "{*}grpSp", "{*}graphicFrame", "{*}pic", "{*}cxnSp")
    return next(shapes, about)
