"""The text layer of a PDF: its lines, less the margins, in reading order and in paragraphs."""

from collections.abc import Iterator
from pathlib import PurePath

import pypdfium2

from topicrank.documents.formats.files import SUFFIXES
from topicrank.documents.formats.papers.signs import signs_in
from topicrank.documents.formats.pdf import scans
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
            loaded = list(_pages(document, reading))
            _name_attachments(document, reading)
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", None) in _LOCKED:
            raise InvalidInput("The PDF is encrypted. Send a copy without a password.") from None
        raise InvalidInput("The PDF is broken or incomplete. Export it again.") from None
    pages = [lines for lines, _ in loaded]
    body = body_size(pages)
    signs = signs_in(reading.language_of(" ".join(line.text for page in pages for line in page)))
    pages = without_margins(pages, body, signs, with_sideways=reading.content == "all")
    scanned = [
        number
        for number, (lines, (_, pictured)) in enumerate(zip(pages, loaded, strict=True), 1)
        if scans.is_scan(lines, pictured, body, signs)
    ]
    has_text = any(
        any(map(str.isalpha, line.text))
        for number in set(range(1, len(pages) + 1)).difference(scanned)
        for line in pages[number - 1]
    )
    if not has_text:
        raise InvalidInput(
            "The PDF has no text layer, so it is probably scanned. Run OCR on it first."
        )
    if scanned:
        reading.warn(
            "scanned_pages",
            f"There is a picture but no text layer on {scans.listed(scanned)} of {len(pages)}."
            " Run OCR on the PDF first.",
        )
    blocks = blocks_of([in_reading_order(lines) for lines in pages], body, signs)
    if reading.content == "main":
        blocks = main_blocks(blocks, stated_title) or blocks
    return joined(blocks)


def _pages(document: pypdfium2.PdfDocument, reading: Reading) -> Iterator[tuple[list[Line], float]]:
    """Each page's lines and, if they are few, the share of it that images cover."""
    characters, broken = 0, []
    for at in range(len(document)):
        try:
            page = document[at]
        except pypdfium2.PdfiumError:
            broken.append(at + 1)
            if len(broken) > characters + 100 or len(broken) == len(document):
                raise  # A file may claim a million pages that it does not have.
            yield [], 0
            continue
        lines = page_lines(page)
        length = sum(len(line.text) for line in lines)
        yield lines, scans.pictured_share(page) if length < scans.MOST_CHARACTERS else 0
        page.close()
        check_length(characters := characters + length, reading.limit)
    if broken:
        reading.warn("broken_part", f"The PDF is broken on {scans.listed(broken)}.")


def _name_attachments(document: pypdfium2.PdfDocument, reading: Reading) -> None:
    """Only those that are documents. Programs also attach their own settings."""
    for at in range(document.count_attachments()):
        name = document.get_attachment(at).get_name()
        if PurePath(name).suffix.lower() in SUFFIXES:
            reading.warn("attachment_not_read", f"The attached file {name} was not read.")
