"""Excel's binary workbooks, up to 2003: a stream of records, each with a type and a length."""

from collections.abc import Iterator
from io import BytesIO
from struct import Struct, pack_into, unpack_from

from olefile import OleFileIO

from topicrank.documents.formats.workbooks.outline import Compacted, Merge, Outline

_END, _PASSWORD, _SHEET, _CELL_FORMAT = 0x000A, 0x002F, 0x0085, 0x00E0
_DIMENSIONS, _MERGES, _SEVERAL_NUMBERS = 0x0200, 0x00E5, 0x00BD
# The records of a value, which all start with its row and its column.
_VALUES = {_SEVERAL_NUMBERS, 0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E}
_two_numbers = Struct("<HH").unpack_from


def compact(file: bytes, has_formats: bool) -> Compacted:
    container = OleFileIO(copy := BytesIO(file))
    name = "Workbook" if container.exists("Workbook") else "Book"
    stream = bytearray(container.openstream(name).read())
    outlines = []
    for kind, at, _ in _records(stream, 0):
        if kind == _PASSWORD:  # calamine says so.
            return Compacted(file, [])
        if kind == _SHEET:
            outlines.append(_compact_sheet(stream, start=unpack_from("<I", stream, at)[0]))
        elif kind == _CELL_FORMAT and not has_formats:
            pack_into("<H", stream, at + 2, 0)
    container.write_stream(name, bytes(stream))
    return Compacted(copy.getvalue(), outlines)


def _compact_sheet(stream: bytearray, start: int) -> Outline:
    """Move each row that has a value up to the one before it."""
    merges, values, width = [], dict[int, list[int]](), 0
    for kind, at, length in _records(stream, start):
        if kind in _VALUES:
            row, column = _two_numbers(stream, at)
            values.setdefault(row, []).append(at)
            if kind == _SEVERAL_NUMBERS:
                column += (length - 12) // 6
            if column >= width:
                width = column + 1
        elif kind == _DIMENSIONS:  # calamine would reserve that much.
            stream[at : at + length] = bytes(length)
        elif kind == _MERGES:
            for each in range(at + 2, at + length, 8):
                top, end, column = unpack_from("<3H", stream, each)
                merges.append(Merge(top + 1, end + 1, column + 1))
    rows = sorted(values)
    for moved, row in enumerate(rows):
        for at in values[row] if moved != row else ():
            pack_into("<H", stream, at, moved)
    return Outline([row + 1 for row in rows], width, merges)


def _records(stream: bytearray, at: int) -> Iterator[tuple[int, int, int]]:
    """Each record's type, and the start and the length of its content."""
    while at + 4 <= len(stream):
        kind, length = _two_numbers(stream, at)
        if kind == _END:
            return
        yield kind, at + 4, length
        at += 4 + length
