"""The text layer of a PDF."""

import re
from collections import Counter

import pypdfium2

from topicrank.errors import InvalidInput, check_length

_NUMBERS = re.compile(r"\d+")


def pdf_text(content: bytes, limit: int) -> str:
    pages, size = [], 0
    try:
        with pypdfium2.PdfDocument(content) as document:
            for page in document:
                # PDFium joins a word cut at a line end, and leaves a marker for the hyphen.
                text = page.get_textpage().get_text_range().replace("\ufffe", "-\n")
                page.close()
                check_length(size := size + len(text), limit)
                pages.append(text.splitlines())
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InvalidInput("The PDF is encrypted. Send a copy without a password.") from None
        raise InvalidInput("The PDF is broken or incomplete. Export it again.") from None
    text = "\n".join(_without_running_heads(pages))
    if not any(map(str.isalpha, text)):
        raise InvalidInput(
            "The PDF has no text layer, so it is probably scanned. Run OCR on it first."
        )
    return text


def _without_running_heads(pages: list[list[str]]) -> list[str]:
    """Drop the repeats of the first and last lines that most pages share, page numbers aside."""
    edges = [
        {at: _NUMBERS.sub("0", lines[at]) for at in (0, len(lines) - 1) if len(lines) > 2}
        for lines in pages
    ]
    counts = Counter(line for edge in edges for line in set(edge.values()))
    running = {line for line, count in counts.items() if count >= max(3, len(pages) / 2)}
    return [
        line
        for number, (lines, edge) in enumerate(zip(pages, edges, strict=True))
        for at, line in enumerate(lines)
        if edge.get(at) not in running or number == at == 0
    ]
