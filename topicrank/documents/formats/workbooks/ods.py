"""OpenDocument spreadsheets, in which a row or a cell says how many times it is repeated."""

import re

from topicrank.documents.formats.workbooks.outline import (
    SMALL_SHEET,
    Compacted,
    Merge,
    Outline,
    archived,
    xml_parts,
)

_SHEET = re.compile(rb"<table:table\s(?=[^<>]*table:name=)")
_CELL = re.compile(rb"<table:(?:covered-)?table-cell[^<>]*>")
_ROWS_REPEATED = re.compile(rb"""table:number-rows-repeated=["'](\d+)["']""")
_CELLS_REPEATED = re.compile(rb"""number-columns-repeated=["'](\d+)""")
_INNER_CELLS_REPEATED = re.compile(
    rb"""number-columns-repeated=["'](\d+)["'](?![^<>]{0,200}/>\s*</table:table-row>)"""
)
_ROWS_SPANNED = re.compile(rb"""number-rows-spanned=["'](\d+)""")
_ROW = re.compile(rb"(<table:table-row(?![\w-])[^<>]*>)")
_MOST_ROWS = 2**24  # More than any program allows.


def compact(file: bytes, has_formats: bool) -> Compacted:
    """Formats play no part in how calamine reads these values."""
    parts = xml_parts(file)
    if b"encryption-data" in parts["META-INF/manifest.xml"]:  # calamine says so.
        return Compacted(file, [])
    start, *sheets = _SHEET.split(content := parts["content.xml"])
    outlines = [Outline() for _ in sheets]
    # calamine holds all the sheets at once.
    if b"rows-spanned" in content or sum(map(_most_cells, sheets)) > SMALL_SHEET:
        compacted = map(_compact_sheet, sheets, outlines)
        parts["content.xml"] = b"<table:table ".join([start, *compacted])
    return Compacted(archived(parts), outlines)


def _compact_sheet(xml: bytes, outline: Outline) -> bytes:
    """Leave one row of each repeated empty one, and fill in the `outline`."""
    pieces, number = _ROW.split(xml), 1
    for at in range(1, len(pieces), 2):
        tag, cells = pieces[at], pieces[at + 1]
        repeats = _count(_ROWS_REPEATED, tag)
        last_value = max(cells.rfind(b":value-type="), cells.rfind(b":formula="))
        if last_value < 0:
            pieces[at] = _ROWS_REPEATED.sub(b"", tag)
            outline.rows.append(number)
        else:
            if number + repeats > _MOST_ROWS:
                raise ValueError("too many rows")
            outline.rows += range(number, number + repeats)
            outline.width = max(outline.width, _width(cells, cells.find(b">", last_value)))
            if b"rows-spanned" in cells:
                outline.merges += _merges(cells, number)
        number += repeats
    return b"".join(pieces)


def _most_cells(xml: bytes) -> int:
    """A quick bound on the span. What follows the last value of a row or a sheet is not in it."""
    end = max(xml.rfind(b":value-type="), 0)
    rows = xml[:end].split(b"<table:table-row")[1:] or [b""]
    height = len(rows) + sum(map(int, _ROWS_REPEATED.findall(xml, 0, end)))
    width = 1 + max(map(len, rows)) // len(b"<table:table-cell/>")
    if repeats := _INNER_CELLS_REPEATED.findall(xml, xml.find(b"<table:table-row"), end):
        width += max(map(int, repeats)) * max(row.count(b"columns-repeated") for row in rows)
    return height * width


def _width(cells: bytes, end: int) -> int:
    written = cells.count(b"<table:table-cell", 0, end) + cells.count(b"<table:covered", 0, end)
    repeats = _CELLS_REPEATED.findall(cells, 0, end)
    return written + sum(map(int, repeats)) - len(repeats)


def _merges(cells: bytes, row: int) -> list[Merge]:
    merges, column = [], 1
    for tag in _CELL.findall(cells):
        if (rows := _count(_ROWS_SPANNED, tag)) > 1:
            merges.append(Merge(row, row + rows - 1, column))
        column += _count(_CELLS_REPEATED, tag)
    return merges


def _count(attribute: re.Pattern[bytes], tag: bytes) -> int:
    return int(stated[1]) if (stated := attribute.search(tag)) else 1
