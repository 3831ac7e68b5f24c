"""RTF, DOC and PPT files, which anydoc reads.

Only its compiled `to_document` is called. Its hosted OCR belongs to functions that are not.
"""

import re
from collections.abc import Iterable, Iterator

from anydoc import Block, Inline, to_document

from topicrank.documents.formats.office.strikeout import with_strikeouts
from topicrank.documents.formats.office.styles import (
    Look,
    has_page_number,
    in_symbol_font,
    written,
)
from topicrank.documents.formats.reading import Paragraph

_STAND_INS = {"line_break": "\n", "math": "…"}

# anydoc says only which text is struck out, bold or italic. So an RTF file is rewritten to have
# hidden text struck out, only raised text in bold, and only the Symbol font in italics.
_RTF_CONTROLS = {
    b"v": rb"\strike", b"deleted": rb"\strike", b"super": rb"\b", b"nosupersub": rb"\b0",
    b"sub": rb"\b0", b"b": rb"\cf", b"i": rb"\cf",
}  # fmt: skip
_RTF_CONTROL = re.compile(rb"\\(\\|(?:%b)(?![a-z]))" % b"|".join(_RTF_CONTROLS))
_RTF_FONT = re.compile(rb"\\f(?<!\\\\f)(\d+)")
_RTF_SYMBOL_FONT = re.compile(rb"\\f(\d+)(?:\\[a-z]+\d* ?|\{[^{}]{0,80}\}| ){0,12}Symbol ?[;{]")
_RTF_SYMBOL_FIELD = re.compile(
    rb'\{\\field\s*\{\\\*\\fldinst[\s{]*SYMBOL (\d{1,3}) \\\\f "?Symbol\b[^{}]{0,40}\}+\s*'
    rb"\{\\fldrslt[^{}]{0,40}\}\}"
)


def paragraphs(file: bytes, kind: str) -> Iterator[Paragraph]:
    if kind == "rtf":
        file = _restyled_rtf(file)
    elif kind == "doc":
        file = with_strikeouts(file)
    return _flattened(to_document(file).blocks, is_rtf=kind == "rtf")


def _restyled_rtf(file: bytes) -> bytes:
    file = _RTF_CONTROL.sub(lambda found: _RTF_CONTROLS.get(found[1], found[0]), file)
    if b"Symbol" not in file:
        return file
    fonts = set(_RTF_SYMBOL_FONT.findall(file))
    file = _RTF_FONT.sub(lambda found: (rb"\i" if found[1] in fonts else rb"\i0") + found[0], file)
    return _RTF_SYMBOL_FIELD.sub(rb"{\\i\\uc0\\u\1 }", file)


def _flattened(blocks: Iterable[Block], is_rtf: bool) -> Iterator[Paragraph]:
    """Each paragraph, heading, item and cell."""
    for block in blocks:
        if block.kind == "code_block":
            yield Paragraph(block.text or "", is_code=True)
        elif content := block.content:
            text = written(_runs(content, is_rtf))
            if not (has_page_number(text.replace(" ", "\t")) and _is_inner_link(content)):
                yield Paragraph(text)
        elif block.list:
            yield from _flattened((b for item in block.list.items for b in item.blocks), is_rtf)
        elif block.table:
            cells = (slot.cell for row in block.table.grid for slot in row if slot.cell)
            yield from _flattened((each for cell in cells for each in cell.blocks), is_rtf)
        elif block.blocks:
            yield from _flattened(block.blocks, is_rtf)


def _is_inner_link(content: list[Inline]) -> bool:
    """With a page number, that makes it an entry in a table of contents."""
    return all(inline.target and inline.target.kind == "anchor" for inline in content)


def _runs(content: list[Inline], is_rtf: bool) -> Iterator[tuple[str, Look]]:
    for inline in content:
        text, style = inline.text or "", inline.style
        if not style:
            yield _STAND_INS.get(inline.kind, text), "plain"
            yield from _runs(inline.content or [], is_rtf)
        elif not style.strike:
            look: Look = "raised" if is_rtf and style.bold else "plain"
            yield in_symbol_font(text) if is_rtf and style.italic else text, look
