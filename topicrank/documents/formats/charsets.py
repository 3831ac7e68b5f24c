"""Bytes become text."""

import codecs
import re
from contextlib import suppress

from topicrank.errors import UnsupportedMedia

_BYTE_ORDER_MARKS = {
    "utf-8-sig": (codecs.BOM_UTF8,),
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),  # First, as it starts like UTF-16's.
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")  # Rare in text, and common in anything else.
# Pages that declare these are written in Windows-1252 or, whatever they say, in UTF-8.
_SAYS_NOTHING = re.compile(r"(?i)utf|.*(?:escape|punycode)|(?:us-)?ascii|latin-?1$|iso.?8859.1$")


def file_text(file: bytes, declared: str | None, is_markup: bool) -> str:
    if is_markup and not declared:
        from bs4.dammit import EncodingDetector  # Slow to import, and only markup needs it.

        declared = EncodingDetector.find_declared_encoding(
            file[:20_000], is_html=True, search_entire_document=True
        )
    text = to_text(file, declared)
    if len(_CONTROLS.findall(head := text[:2000])) > 2 + len(head) / 50:
        raise UnsupportedMedia(
            "The file is not text, nor in a format that is read. Convert it to PDF, DOCX or text."
        )
    return text


def to_text(file: bytes, declared: str | None = None) -> str:
    return file.decode(charset_of(file, declared), "replace")


def charset_of(file: bytes, declared: str | None = None) -> str:
    """That of the byte-order mark, or else UTF-8, the declared one or Windows-1252.

    Other charsets are almost never valid UTF-8 by chance. So a file that mostly is, is UTF-8 with
    some bad bytes, whatever it declares.
    """
    for charset, marks in _BYTE_ORDER_MARKS.items():
        if file.startswith(marks):
            return charset
    text = file.decode("utf-8", "surrogateescape")
    bad = len(file) - len(text.encode("utf-8", "ignore"))
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    if bad <= good and (good or not declared):
        return "utf-8"
    if declared and not _SAYS_NOTHING.match(declared):
        with suppress(LookupError, ValueError):  # No charset has that name.
            b"?".decode(declared, "replace")
            return declared
    return "windows-1252"
