"""Word-processor files, slides, spreadsheets and e-books. Most are read with anydoc.

Only its compiled `to_document` is called. Its hosted OCR belongs to functions that are not.
"""

from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZipFile

from anydoc import Block, Inline, to_document

from topicrank.documents.formats import papers, spreadsheets, word
from topicrank.documents.formats.containers import clear_errors, kind_of
from topicrank.documents.formats.reading import Paragraph, Reading
from topicrank.documents.formats.strikeout import with_strikeouts
from topicrank.errors import check_length

_STAND_INS = {"line_break": "\n", "math": "…"}


def read(file: bytes, reading: Reading) -> str:
    prose: list[str] = []
    code: list[str] = []
    length = 0
    with clear_errors():
        kind = kind_of(file)
        for text, is_code in _paragraphs(file, kind):
            if text := text.strip():
                (code if is_code else prose).append(text)
                check_length(length := length + len(text), reading.limit)
    # A text file that was opened in a word processor is all in its preformatted style.
    blocks = prose or ["\n".join(code)]
    if reading.content == "main" and kind not in spreadsheets.KINDS:
        blocks = papers.main_blocks(blocks)
    return "\n\n".join(blocks)


def _paragraphs(file: bytes, kind: str) -> Iterator[Paragraph]:
    if kind == "docx":
        return word.paragraphs(ZipFile(BytesIO(file)))
    if kind in spreadsheets.KINDS:
        return spreadsheets.paragraphs(file)
    return _flattened(to_document(with_strikeouts(file, kind)).blocks)


def _flattened(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """Each paragraph, heading, item and cell."""
    for block in blocks:
        if block.kind == "code_block":
            yield Paragraph(block.text or "", is_code=True)
        elif (content := block.content) and not _is_contents_entry(content):
            yield Paragraph(_text(content))
        elif block.list:
            yield from _flattened(each for item in block.list.items for each in item.blocks)
        elif block.table:
            cells = (slot.cell for row in block.table.grid for slot in row if slot.cell)
            yield from _flattened(each for cell in cells for each in cell.blocks)
        elif block.blocks:
            yield from _flattened(block.blocks)


def _is_contents_entry(content: list[Inline]) -> bool:
    return all(inline.target and inline.target.kind == "anchor" for inline in content)


def _text(content: list[Inline]) -> str:
    return "".join(
        _STAND_INS.get(inline.kind) or inline.text or _text(inline.content or [])
        for inline in content
        if not (inline.style and inline.style.strike)
    )
