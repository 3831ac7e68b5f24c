"""Bytes become text."""

import re
from contextlib import suppress

from bs4.dammit import EncodingDetector

from topicrank.errors import UnsupportedMedia

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")  # Rare in text, and common in anything else.
# Pages that declare these are written in Windows-1252 or, whatever they say, in UTF-8.
_SAYS_NOTHING = re.compile(r"(?i)utf|.*(?:escape|punycode)|(?:us-)?ascii|latin-?1$|iso.?8859.1$")


def file_text(file: bytes, declared: str | None, is_markup: bool) -> str:
    if is_markup and not declared:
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
    if marked := EncodingDetector.strip_byte_order_mark(file)[1]:
        return "utf-8-sig" if marked == "utf-8" else marked[:6]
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
