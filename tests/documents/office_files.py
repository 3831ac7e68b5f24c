"""The least that makes a valid file of each office format."""

import io
import zipfile
from xml.sax.saxutils import escape

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATION = f"{_OPEN_XML}/officeDocument/2006/relationships"
_WORD = f"{_OPEN_XML}/wordprocessingml/2006/main"
_DRAWING = f"{_OPEN_XML}/drawingml/2006/main"
STRICT_WORD = "http://purl.oclc.org/ooxml/wordprocessingml/main"
_SLIDES = (
    f'xmlns:p="{_OPEN_XML}/presentationml/2006/main" xmlns:r="{_RELATION}" xmlns:a="{_DRAWING}"'
)


def archive(entries):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in entries.items():
            zipped.writestr(name, content)
    return file.getvalue()


def _relations(*links):
    return (
        f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">'
        + "".join(
            f'<Relationship Id="r{at}" Type="{_RELATION}/{kind}" Target="{target}"/>'
            for at, (kind, target) in enumerate(links)
        )
        + "</Relationships>"
    )


def _package(main, media_type, entries):
    types = (
        f'<Types xmlns="{_OPEN_XML}/package/2006/content-types"><Override PartName="/{main}"'
        f' ContentType="application/vnd.openxmlformats-officedocument.{media_type}.main+xml"/>'
        "</Types>"
    )
    start = {"[Content_Types].xml": types, "_rels/.rels": _relations(("officeDocument", main))}
    return archive(start | entries)


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def docx(body, styles="", namespace=_WORD, parts=None):
    """Its link to an image dangles. `parts` are by name, and are linked as r1, r2 and so on."""
    parts = parts or {}
    links = [("image", "media/gone.png"), *(("part", name) for name in parts)]
    return _package(
        "word/document.xml",
        "wordprocessingml.document",
        {
            "word/document.xml": f'<w:document xmlns:w="{namespace}" xmlns:mc="urn:mc"'
            f' xmlns:r="{_RELATION}" xmlns:a="{_DRAWING}">'
            f"<w:body>{body}</w:body></w:document>",
            "word/styles.xml": f'<w:styles xmlns:w="{namespace}">{styles}</w:styles>',
            "word/_rels/document.xml.rels": _relations(*links),
        }
        | {f"word/{name}": part for name, part in parts.items() if part is not None},
    )


def shape(runs, about=""):
    return f"<p:sp><p:nvSpPr>{about}</p:nvSpPr><p:txBody><a:p>{runs}</a:p></p:txBody></p:sp>"


def slide(shapes, attributes=""):
    return f"<p:sld {_SLIDES} {attributes}><p:cSld><p:spTree>{shapes}</p:spTree></p:cSld></p:sld>"


def pptx(runs):
    return presentation([slide(shape(runs))])


def presentation(slides, parts=None):
    """The first slide links to `parts`, as r0, r1 and so on. Each is named after its kind."""
    parts = parts or {}
    names = [f"slides/slide{number}.xml" for number in range(len(slides), 0, -1)]
    entries = "".join(f'<p:sldId id="{256 + at}" r:id="r{at}"/>' for at in range(len(slides)))
    return _package(
        "ppt/presentation.xml",
        "presentationml.presentation",
        {
            "ppt/presentation.xml": f"<p:presentation {_SLIDES}><p:sldIdLst>{entries}"
            "</p:sldIdLst></p:presentation>",
            "ppt/_rels/presentation.xml.rels": _relations(*(("slide", name) for name in names)),
            f"ppt/slides/_rels/slide{len(slides)}.xml.rels": _relations(
                *((kind, f"../{kind}") for kind in parts)
            ),
        }
        | {
            f"ppt/{name}": part for name, part in [*zip(names, slides, strict=True), *parts.items()]
        },
    )


def smart_art(*labels):
    points = "".join(f"<pt><t><a:p><a:r><a:t>{each}</a:t></a:r></a:p></t></pt>" for each in labels)
    return f'<dataModel xmlns:a="{_DRAWING}"><ptLst>{points}</ptLst></dataModel>'


def xlsx(**sheets):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    space = f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main" xmlns:r="{_RELATION}"'
    names = "".join(
        f'<sheet name="{name}" sheetId="{at + 1}" r:id="r{at}"/>' for at, name in enumerate(sheets)
    )
    entries = {
        "xl/workbook.xml": f"<workbook {space}><sheets>{names}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _relations(*(("worksheet", f"{n}.xml") for n in sheets)),
    }
    for name, rows in sheets.items():
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        entries[f"xl/{name}.xml"] = f"<worksheet {space}><sheetData>{data}</sheetData></worksheet>"
    return _package("xl/workbook.xml", "spreadsheetml.sheet", entries)


def open_document(kind, body, styles="", parts=None):
    """`kind` is text, presentation or spreadsheet. The styles Hidden and Raised are defined."""
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in [
            *((each, each) for each in ("office", "text", "style", "table")),
            ("draw", "drawing"),
            ("presentation", "presentation"),
        ]
    )
    styles += "".join(
        f'<style:style style:name="{name}" style:family="text">'
        f"<style:text-properties {setting}/></style:style>"
        for name, setting in [
            ("Hidden", 'text:display="none"'),
            ("Raised", 'style:text-position="super 58%"'),
        ]
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}>"
        "</office:body></office:document-content>"
    )
    return archive(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
        | (parts or {})
    )


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    data = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    return open_document("spreadsheet", f'<table:table table:name="One">{data}</table:table>')


def chapter(body):
    return f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>'


def epub(body):
    return book([chapter(body)])


def book(chapters, encrypted=(), css=""):
    """The chapters are named "part 0.xhtml" and so on. One that is None is missing."""
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="c{at}" href="part%20{at}.xhtml" media-type="application/xhtml+xml"/>'
        for at in numbers
    )
    items += '<item id="css" href="a.css" media-type="text/css"/>'
    spine = "".join(f'<itemref idref="c{at}"/>' for at in numbers)
    references = "".join(f'<CipherReference URI="{name}"/>' for name in encrypted)
    return archive(
        {
            "mimetype": "application/epub+zip",
            "a.css": css,
            "META-INF/container.xml": "<container"
            ' xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
            '<rootfile full-path="book.opf"/></rootfiles></container>',
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
            f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        }
        | (
            {"META-INF/encryption.xml": f"<encryption>{references}</encryption>"}
            if encrypted
            else {}
        )
        | {f"part {at}.xhtml": each for at, each in enumerate(chapters) if each is not None}
    )
