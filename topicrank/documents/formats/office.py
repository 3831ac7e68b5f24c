"""Word-processor files, slides, spreadsheets and e-books, read with anydoc.

Only its compiled functions are called. Its hosted OCR belongs to others, which are not imported.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from anydoc import (
    Block,
    ConvertError,
    EncryptedError,
    Inline,
    ResourceLimitError,
    Table,
    format_from_bytes,
    to_document,
)

from topicrank.documents.formats import papers, word
from topicrank.documents.formats.reading import Paragraph, Reading
from topicrank.documents.formats.strikeout import with_strikeouts
from topicrank.errors import InvalidInput, TooLarge, UnsupportedMedia, check_length

MOST_UNPACKED_BYTES = 100_000_000
MOST_ENTRIES = 10_000

_ZIP_START, _OLE_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BROKEN = (
    BadZipFile, ConvertError, EOFError, LookupError, OSError, RuntimeError, SyntaxError, ValueError,
    struct.error, zlib.error,
)  # fmt: skip
_SPREADSHEETS = ("xlsx", "ods")  # anydoc calls every Excel file XLSX.
_STAND_INS = {"line_break": "\n", "math": "…"}


def read(file: bytes, reading: Reading) -> str:
    prose: list[str] = []
    code: list[str] = []
    length = 0
    with _refusals():
        kind = _kind(file)
        if kind == "docx":
            paragraphs = word.paragraphs(ZipFile(BytesIO(file)))
        else:
            document = to_document(with_strikeouts(file, kind))
            paragraphs = _paragraphs(document.blocks, with_struck=kind in _SPREADSHEETS)
        for text, is_code in paragraphs:
            if text := text.strip():
                (code if is_code else prose).append(text)
                check_length(length := length + len(text), reading.limit)
    # A text file that was opened in a word processor is all in its preformatted style.
    blocks = prose or ["\n".join(code)]
    return "\n\n".join(papers.main_blocks(blocks) if reading.content == "main" else blocks)


def sheets(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """The name and the rows of each sheet of a spreadsheet. A lone sheet has no name."""
    _check_unpacked_size(path.stat().st_size)
    file = path.read_bytes()
    with _refusals():
        if _kind(file) not in _SPREADSHEETS:
            raise InvalidInput("The file is not a spreadsheet. Give it its true suffix.")
        blocks = to_document(file).blocks
    name = ""
    for block in blocks:
        if block.table:
            yield name, [list(map(_cell_text, row)) for row in _cells(block.table)]
        else:
            name = _cell_text([block])


def _kind(file: bytes) -> str:
    if file.startswith(_ZIP_START):
        # zipfile never unpacks more than an entry declares.
        entries = ZipFile(BytesIO(file)).infolist()
        _check_unpacked_size(sum(entry.file_size for entry in entries))
        if len(entries) > MOST_ENTRIES:
            raise TooLarge(f"The file has more than the limit of {MOST_ENTRIES:,} parts. Split it.")
    if kind := format_from_bytes(file):
        return kind
    if file.startswith(_ZIP_START):
        raise InvalidInput(
            "The file is an archive, but not a DOCX or another office file. Send the files in it."
        )
    if "__substg1.0_".encode("utf-16-le") in file:
        raise UnsupportedMedia("The file is an Outlook message. Save it as EML.")
    raise EncryptedError if file.startswith(_OLE_START) else ValueError


def _check_unpacked_size(size: int) -> None:
    if size > MOST_UNPACKED_BYTES:
        raise TooLarge(
            f"The file unpacks to more than the limit of {MOST_UNPACKED_BYTES // 10**6} MB."
            " Remove its images, or send it as text or CSV."
        )


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except EncryptedError:
        raise InvalidInput(
            "The file is encrypted, or is no office document. Save it without a password."
        ) from None
    except ResourceLimitError as error:
        raise TooLarge(
            f"The file is too large or too deeply nested ({error.limit}). Split it."
        ) from None
    except _BROKEN:
        raise InvalidInput("The file is broken or incomplete. Save it again.") from None


def _paragraphs(blocks: Iterable[Block], with_struck: bool) -> Iterator[Paragraph]:
    """Each paragraph, heading, item and cell."""
    for block in blocks:
        if block.kind == "code_block":
            yield Paragraph(block.text or "", is_code=True)
        elif (content := block.content) and not _is_contents_entry(content):
            yield Paragraph(_text(content, with_struck))
        nested: list[list[Block]] = [block.blocks or []]
        if block.list:
            nested = [item.blocks for item in block.list.items]
        elif block.table:
            nested = [cell for row in _cells(block.table) for cell in row]
        for each in filter(None, nested):
            yield from _paragraphs(each, with_struck)


def _cells(table: Table) -> list[list[list[Block]]]:
    return [[slot.cell.blocks if slot.cell else [] for slot in row] for row in table.grid]


def _cell_text(blocks: list[Block]) -> str:
    return "\n".join(paragraph.text for paragraph in _paragraphs(blocks, with_struck=True))


def _is_contents_entry(content: list[Inline]) -> bool:
    return all(inline.target and inline.target.kind == "anchor" for inline in content)


def _text(content: list[Inline], with_struck: bool) -> str:
    return "".join(
        _STAND_INS.get(inline.kind) or inline.text or _text(inline.content or [], with_struck)
        for inline in content
        if with_struck or not (inline.style and inline.style.strike)
    )
