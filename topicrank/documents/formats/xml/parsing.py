"""Parse XML without fetching anything, and without expanding an entity of the file's own."""

import re
from html import escape, unescape

from lxml import etree

# An "&" that XML does not know: one of HTML's entities, or one that was left unescaped.
_STRAY_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w+;)?")


def parse(xml: str, recover: bool = False) -> etree._Element:
    xml = _STRAY_AMPERSAND.sub(lambda entity: escape(unescape(entity[0])), xml)
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
        recover=recover,
    )
    try:
        return etree.fromstring(xml.encode(), parser)
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY:  # The file is not at fault.
            raise MemoryError from error
        raise
