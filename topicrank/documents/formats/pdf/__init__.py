"""The text layer of a PDF: its lines, less the margins, in reading order and in paragraphs."""

from collections.abc import Iterator

import pypdfium2

from topicrank.documents.formats.pdf.columns import in_reading_order
from topicrank.documents.formats.pdf.front_matter import main_blocks
from topicrank.documents.formats.pdf.lines import Line, body_size, page_lines
from topicrank.documents.formats.pdf.margins import without_margins
from topicrank.documents.formats.pdf.paragraphs import blocks_of, joined
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput, check_length

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


def read(file: bytes, reading: Reading) -> str:
    try:
        with pypdfium2.PdfDocument(file) as document:
            stated_title = document.get_metadata_value("Title")
            pages = list(_pages(document, reading))
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", None) in _LOCKED:
            raise InvalidInput("The PDF is encrypted. Send a copy without a password.") from None
        raise InvalidInput("The PDF is broken or incomplete. Export it again.") from None
    body = body_size(pages)
    blocks = blocks_of([in_reading_order(lines) for lines in without_margins(pages, body)], body)
    if reading.content == "main" and blocks:
        blocks = main_blocks(blocks, stated_title)
    text = joined(blocks)
    if not any(map(str.isalpha, text)):
        raise InvalidInput(
            "The PDF has no text layer, so it is probably scanned. Run OCR on it first."
        )
    return text


def _pages(document: pypdfium2.PdfDocument, reading: Reading) -> Iterator[list[Line]]:
    characters = 0
    for page in document:
        lines = page_lines(page, with_sideways=reading.content == "all")
        page.close()
        characters += sum(len(line.text) for line in lines)
        check_length(characters, reading.limit)
        yield lines
