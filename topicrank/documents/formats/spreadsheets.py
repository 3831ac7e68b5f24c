"""The cells of Excel and OpenDocument spreadsheets.

calamine reads them, since anydoc takes twenty times the memory and loses a cell's line breaks.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from topicrank.documents.formats.containers import check_unpacked_size, clear_errors, kind_of
from topicrank.documents.formats.reading import Paragraph
from topicrank.errors import InvalidInput

KINDS = ("xlsx", "ods")


def paragraphs(file: bytes) -> Iterator[Paragraph]:
    for sheet in _visible_sheets(file):
        for row in sheet.iter_rows():
            yield from (Paragraph(cell) for cell in row if cell and isinstance(cell, str))


def sheets(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """The name of each sheet, and its rows from the first on."""
    check_unpacked_size(path.stat().st_size)
    file = path.read_bytes()
    with clear_errors():
        if kind_of(file) not in KINDS:
            raise InvalidInput("The file is not a spreadsheet. Give it its true suffix.")
        for sheet in _visible_sheets(file):
            yield sheet.name, (list(map(_as_text, row)) for row in sheet.iter_rows())


def _visible_sheets(file: bytes) -> Iterator[CalamineSheet]:
    workbook = CalamineWorkbook.from_filelike(BytesIO(file))
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.height:
                yield sheet


def _as_text(cell: object) -> str:
    """Spreadsheets keep every number as a float, ids included."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
