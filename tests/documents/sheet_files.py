"""Workbooks with cells at any address, and with merged cells, in each format.

`cells` is by (row, column), from 0. A merge is (first row, last row, first column, last column).
A cell that is not a string is a duration, in days.
"""

import io
import zipfile
from itertools import groupby
from struct import pack
from xml.sax.saxutils import escape

from tests.documents import office_files


def _address(row, column):
    letters = ""
    while column >= 0:
        column, letter = column // 26 - 1, column % 26
        letters = chr(65 + letter) + letters
    return f"{letters}{row + 1}"


def _by_row(cells):
    for row, places in groupby(sorted(cells), key=lambda place: place[0]):
        yield row, [(column, cells[row, column]) for _, column in places]


def xlsx(cells, merges=()):
    """Its declared dimension is always A1."""

    def cell(row, column, value):
        start = f'<c r="{_address(row, column)}"'
        if isinstance(value, str):
            return f'{start} t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'{start} s="1"><v>{value}</v></c>'

    rows = "".join(
        f'<row r="{row + 1}">{"".join(cell(row, *each) for each in values)}</row>'
        for row, values in _by_row(cells)
    )
    merged = "".join(
        f'<mergeCell ref="{_address(top, left)}:{_address(end, right)}"/>'
        for top, end, left, right in merges
    )
    empty = zipfile.ZipFile(io.BytesIO(office_files.xlsx(One=[])))
    parts = {name: empty.read(name).decode() for name in empty.namelist()}
    parts["xl/One.xml"] = parts["xl/One.xml"].replace(
        "<sheetData></sheetData>",
        f'<dimension ref="A1"/><sheetData>{rows}</sheetData><mergeCells>{merged}</mergeCells>',
    )
    parts["xl/styles.xml"] = (
        '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="46"/></cellXfs></styleSheet>'
    )
    return office_files.archive(parts)


def ods(cells, merges=()):
    spans = {
        (top, left): f' table:number-rows-spanned="{end - top + 1}"'
        f' table:number-columns-spanned="{right - left + 1}"'
        for top, end, left, right in merges
    }
    xml, next_row = "", 0
    for row, values in _by_row(cells):
        if row > next_row:
            xml += f'<table:table-row table:number-rows-repeated="{row - next_row}">'
            xml += "<table:table-cell/></table:table-row>"
        xml, next_row, next_column = xml + "<table:table-row>", row + 1, 0
        for column, value in values:
            if gap := column - next_column:
                xml += f'<table:covered-table-cell table:number-columns-repeated="{gap}"/>'
            kind = "string" if isinstance(value, str) else f'time" office:time-value="P{value:.0f}D'
            xml += f'<table:table-cell office:value-type="{kind}"{spans.get((row, column), "")}>'
            xml += f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
            next_column = column + 1
        xml += '<table:table-cell table:number-columns-repeated="999"/></table:table-row>'
    table = f'<table:table table:name="One">{xml}</table:table>'
    return office_files.open_document("spreadsheet", table)


def xls(cells, merges=()):
    def record(kind, content=b""):
        return pack("<HH", kind, len(content)) + content

    def cell(row, column, value):
        if isinstance(value, str):
            text = value.encode("utf-16-le")
            return record(0x204, pack("<4HB", row, column, 0, len(value), 1) + text)
        return record(0x203, pack("<3Hd", row, column, 1, value))

    def workbook(sheet_at):
        formats = b"".join(record(0xE0, pack("<HH16x", 0, number)) for number in (0, 46))
        sheet = record(0x85, pack("<IHBB", sheet_at, 0, 3, 0) + b"One")
        return record(0x809, pack("<HH12x", 0x600, 5)) + formats + sheet + record(0x0A)

    stream = workbook(len(workbook(0))) + record(0x809, pack("<HH12x", 0x600, 16))
    stream += b"".join(cell(*place, cells[place]) for place in sorted(cells))
    stream += record(0xE5, pack("<H", len(merges)) + b"".join(pack("<4H", *m) for m in merges))
    return _ole_file(stream + record(0x0A))


def _ole_file(stream):
    """A header, a sector that lists the sectors, the directory, and the one stream."""
    end, free = -2, -1
    sectors = max(8, len(stream) // 512 + 1)

    def entry(name, kind, child, start, size):
        name = (name + "\0").encode("utf-16-le")
        return pack("<64sHBB3i36xiQ", name, len(name), kind, 1, free, free, child, start, size)

    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + pack(
        "<16x5H10x9i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    links = pack(f"<{sectors + 2}i", -3, end, *range(3, sectors + 2), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 2, sectors * 512)
    return (
        header.ljust(512, b"\xff")
        + links.ljust(512, b"\xff")
        + directory.ljust(512, b"\0")
        + stream.ljust(sectors * 512, b"\0")
    )
