"""The least that makes a valid file of each office format."""

import io
import zipfile
from xml.sax.saxutils import escape

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATION = f"{_OPEN_XML}/officeDocument/2006/relationships"
_WORD = f"{_OPEN_XML}/wordprocessingml/2006/main"
STRICT_WORD = "http://purl.oclc.org/ooxml/wordprocessingml/main"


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


def docx(body, styles="", namespace=_WORD):
    """Its link to an image dangles."""
    return _package(
        "word/document.xml",
        "wordprocessingml.document",
        {
            "word/document.xml": f'<w:document xmlns:w="{namespace}" xmlns:mc="urn:mc">'
            f"<w:body>{body}</w:body></w:document>",
            "word/styles.xml": f'<w:styles xmlns:w="{namespace}">{styles}</w:styles>',
            "word/_rels/document.xml.rels": _relations(("image", "media/gone.png")),
        },
    )


def pptx(runs):
    spaces = (
        f'xmlns:p="{_OPEN_XML}/presentationml/2006/main" xmlns:r="{_RELATION}"'
        f' xmlns:a="{_OPEN_XML}/drawingml/2006/main"'
    )
    return _package(
        "ppt/presentation.xml",
        "presentationml.presentation",
        {
            "ppt/presentation.xml": f"<p:presentation {spaces}><p:sldIdLst>"
            '<p:sldId id="256" r:id="r0"/></p:sldIdLst></p:presentation>',
            "ppt/_rels/presentation.xml.rels": _relations(("slide", "slides/slide1.xml")),
            "ppt/slides/slide1.xml": f"<p:sld {spaces}><p:cSld><p:spTree><p:sp><p:txBody>"
            f"<a:p>{runs}</a:p></p:txBody></p:sp></p:spTree></p:cSld></p:sld>",
        },
    )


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


def open_document(kind, body):
    """`kind` is text, presentation or spreadsheet. The styles Hidden and Raised are defined."""
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in [
            *((each, each) for each in ("office", "text", "style", "table")),
            ("draw", "drawing"),
        ]
    )
    styles = "".join(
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
    )


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    data = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    return open_document("spreadsheet", f'<table:table table:name="One">{data}</table:table>')


def epub(body):
    return archive(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": "<container"
            ' xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
            '<rootfile full-path="book.opf"/></rootfiles></container>',
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="one"'
            ' href="one.xhtml" media-type="application/xhtml+xml"/></manifest>'
            '<spine><itemref idref="one"/></spine></package>',
            "one.xhtml": f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>',
        }
    )
