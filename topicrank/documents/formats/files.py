"""Turn a file or a string of markup into plain text. Each reader is imported on first use."""

import re
from pathlib import PurePath
from typing import Literal

from bs4.dammit import UnicodeDammit

from topicrank.errors import InvalidInput, UnsupportedMedia, check_length

Format = Literal["text", "html", "markdown", "pdf", "docx"]

SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".pdf": "pdf",
    ".docx": "docx",
}
_MEDIA_TYPES: dict[str, Format] = {"text/html": "html", "text/markdown": "markdown"}
_HTML_START = re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")  # Rare in text, and common in anything else.
_OLE_START = b"\xd0\xcf\x11\xe0"


def file_format(
    content: bytes, name: str, media_type: str = "", stated: Format | None = None
) -> Format:
    """A file's format: by its signature, or else as stated, or by its name or its media type."""
    if content.startswith(b"%PDF-"):
        return "pdf"
    if content.startswith((b"PK\x03\x04", _OLE_START)):
        return "docx"
    declared = (
        stated
        or SUFFIXES.get(PurePath(name).suffix.lower())
        or _MEDIA_TYPES.get(media_type.partition(";")[0])
    )
    return declared or ("html" if _HTML_START.match(content) else "text")


def decode(content: bytes) -> UnicodeDammit:
    """Follow a byte-order mark, or else read UTF-8 or Windows-1252."""
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])


def read_text(content: str | bytes, format: Format, limit: int) -> str:
    if isinstance(content, bytes):
        content = _read_file(content, format, limit)
    check_length(len(content), limit)
    if format not in ("html", "markdown"):
        return content
    from topicrank.documents.formats.markup import html_text, markdown_text

    return html_text(content) if format == "html" else markdown_text(content)


def _read_file(content: bytes, format: Format, limit: int) -> str:
    if content.startswith(_OLE_START):
        raise InvalidInput(
            "The file is encrypted, or in the old DOC format. Save it as DOCX without a password."
        )
    if format == "pdf":
        from topicrank.documents.formats.pdf import pdf_text

        return pdf_text(content, limit)
    if format == "docx":
        from topicrank.documents.formats.word import docx_text

        return docx_text(content)
    text = (decode(content).unicode_markup or "") if content else ""
    if len(_CONTROLS.findall(head := text[:2000])) > 2 + len(head) / 50 or head.startswith(
        "{\\rtf"
    ):
        raise UnsupportedMedia(
            "The file is not text, HTML, Markdown, PDF or DOCX. Convert it to one of those."
        )
    return text
