"""Excel's XML workbooks."""

import re
from xml.etree.ElementTree import fromstring

from topicrank.documents.formats.workbooks.outline import (
    SMALL_SHEET,
    Compacted,
    Merge,
    Outline,
    archived,
    xml_parts,
)
from topicrank.errors import UnsupportedMedia

_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]?)[A-Z](\d)(\d{1,6})"')
_ROW = re.compile(rb"(<(?:\w+:)?row\b[^<>]*>)")
_CELL = re.compile(rb"<(?:\w+:)?c[\s>/]")
_ROW_NUMBER = re.compile(rb"""\sr=["'](\d+)["']""")
_ADDRESS = re.compile(rb"""r=["']([A-Za-z]{1,3})\d+["'](?=[^<>]{0,200}>)""")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)""")


def compact(file: bytes, has_formats: bool) -> Compacted:
    parts = xml_parts(file)
    if "xl/_rels/workbook.bin.rels" in parts:
        raise UnsupportedMedia("The file is a binary workbook (XLSB). Save it as XLSX.")
    outlines = []
    for name in _sheet_parts(parts):
        xml = parts.get(name, b"")
        tail = xml[max(xml.rfind(b"sheetData>"), 0) :]
        merges = [Merge(int(top), int(end), _number(at)) for at, top, end in _MERGE.findall(tail)]
        outlines.append(outline := Outline(merges=merges))
        if xml and not _is_small(xml):
            parts[name] = _without_empty_rows(xml, outline)
    if not has_formats:
        parts = {name: xml for name, xml in parts.items() if not name.endswith("styles.xml")}
    return Compacted(archived(parts), outlines)


def _sheet_parts(parts: dict[str, bytes]) -> list[str]:
    """The name of each sheet's part, in the workbook's order."""

    paths = {"/" + name.lower().replace("\\", "/"): name for name in parts}

    def find(target: str) -> str:
        """A target may be absolute or relative, and in another letter case."""
        ending = "/" + target.lower().lstrip("./")
        return paths.get(f"/xl{ending}") or paths.get(ending, "")

    links = fromstring(parts[find("_rels/workbook.xml.rels")])
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    return [
        find(targets[value])
        for sheet in fromstring(parts[find("workbook.xml")]).iterfind("{*}sheets/{*}sheet")
        for name, value in sheet.items()
        if name.endswith("}id")
    ]


def _is_small(xml: bytes) -> bool:
    """Whether one quick search finds every cell inside the declared size, rounded up."""
    declared = _DIMENSION.search(xml, 0, 2000)
    letter, digit, digits = declared.groups() if declared else (b"", b"9", b"9999")
    if _number(letter + b"Z") * int(digit + b"9" * len(digits)) > SMALL_SHEET:
        return False
    column = b"[A-%b]?[A-Z]" % letter if letter else b"[A-Z]"
    outside = rb'<c[\s>](?!r="%b[0-%b]?\d{1,%d}")' % (column, digit, len(digits))
    return b"<sheetData>" in xml and not re.search(outside, xml)


def _without_empty_rows(xml: bytes, outline: Outline) -> bytes:
    """Move each row that has a value up to the one before it, and fill in the `outline`."""
    start, *rows = _ROW.split(xml)
    kept, number, columns = [start], 0, set[bytes]()
    for tag, cells in zip(rows[::2], rows[1::2], strict=True):
        number = int(stated[1]) if (stated := _ROW_NUMBER.search(tag)) else number + 1
        last_value = max(cells.rfind(b"v>"), cells.rfind(b"is>"))
        if last_value < 0:
            if b"sheetData>" in cells:  # The last row is followed by the rest of the sheet.
                kept += tag, cells
            continue
        outline.rows.append(number)
        if addressed := _ADDRESS.findall(cells, 0, last_value):
            columns.update(addressed)
            pieces = _ADDRESS.split(cells)
            pieces[1::2] = [b'r="%b%d"' % (column, len(outline.rows)) for column in pieces[1::2]]
            cells = b"".join(pieces)
        else:
            outline.width = max(outline.width, len(_CELL.findall(cells, 0, last_value)))
        kept += _ROW_NUMBER.sub(b"", tag), cells
    outline.width = max([outline.width, *map(_number, columns)])
    return b"".join(kept)


def _number(column: bytes) -> int:
    """
    >>> _number(b"A"), _number(b"CM")
    (1, 91)
    """
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(column.upper())))
