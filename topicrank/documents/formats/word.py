"""The prose of a DOCX file."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import docx
from docx.oxml.ns import qn

from topicrank.errors import InvalidInput, TooLarge

MOST_UNPACKED_BYTES = 100_000_000

_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_NOT_PROSE_STYLE = re.compile(r"(?i)toc|tm\d|.*(?:code|preformatted)")
# Text boxes are stored twice, and moved text at both its old and its new place.
_REPEATS = "//*[local-name()='Fallback'] | //w:moveFrom | //w:del | //w:tabs"


def docx_text(content: bytes) -> str:
    try:
        # zipfile never unpacks more than an entry declares, so the declared sizes can be trusted.
        if (
            sum(entry.file_size for entry in ZipFile(BytesIO(content)).infolist())
            > MOST_UNPACKED_BYTES
        ):
            raise TooLarge(
                "The DOCX file unpacks to more than the limit of"
                f" {MOST_UNPACKED_BYTES // 10**6} MB."
                " Remove its images, or send its text."
            )
        body = docx.Document(BytesIO(content)).element.body
        repeats = body.xpath(_REPEATS)
    except (
        BadZipFile,
        zlib.error,
        KeyError,
        ValueError,
        SyntaxError,
        AttributeError,
        EOFError,
        RuntimeError,
    ):
        raise InvalidInput(
            "The file is broken, or is an archive but not a DOCX. Save it again as DOCX."
        ) from None
    for element in repeats:
        element.clear()
    pieces, is_prose = [], True
    for element in body.iter(qn("w:p"), qn("w:t"), *_MARKS):
        if element.tag == qn("w:p"):
            is_prose = not _NOT_PROSE_STYLE.match(element.style or "")
            pieces.append("\n\n")
        elif is_prose:
            pieces.append(_MARKS.get(element.tag) or element.text or "")
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()
