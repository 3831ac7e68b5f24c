"""Strike out a DOC file's hidden, deleted and raised text, so that it can be left out.

anydoc reads such text as any other, which gives "gas boilerheat pump" for a tracked change and
"quality12" for a note mark. But it does say which text is struck out.
"""

import struct
from collections.abc import Iterator
from io import BytesIO

from olefile import OleFileIO

# Character properties, and the size of each kind's operand, from Microsoft's [MS-DOC].
_DELETED, _HIDDEN, _POSITION, _STRUCK, _STRUCK_TWICE = 0x0800, 0x083C, 0x2A48, 0x0837, 0x2A53
_OPERAND_BYTES = (1, 1, 2, 4, 2, 2, None, 3)
_PAGE = 512


def with_strikeouts(file: bytes) -> bytes:
    with OleFileIO(copy := BytesIO(file), write_mode=True) as container:
        document = bytearray(container.openstream("WordDocument").read())
        version, flags = struct.unpack_from("<2xH6xH", document)
        if version < 0xC1 or flags & 0x0100:  # Older than Word 97, or encrypted.
            return file
        table = container.openstream("1Table" if flags & 0x0200 else "0Table").read()
        for at in _character_properties(document, table):
            name, value = struct.unpack_from("<HB", document, at)
            if name in (_DELETED, _HIDDEN, _POSITION, _STRUCK_TWICE) and value & 1:
                struct.pack_into("<HB", document, at, _STRUCK, 1)
        container.write_stream("WordDocument", bytes(document))
        return copy.getvalue()


def _character_properties(document: bytearray, table: bytes) -> Iterator[int]:
    """Where each property of each run is. They are kept in pages, which the table lists."""
    start, size = struct.unpack_from("<II", document, 0xFA)
    count = max(size - 4, 0) // 8
    for number in set(struct.unpack_from(f"<{count}I", table, start + 4 * (count + 1))):
        page = number * _PAGE
        runs = document[page + _PAGE - 1]
        offsets = page + 4 * (runs + 1)
        for offset in set(document[offsets : offsets + runs]) - {0}:
            at = page + 2 * offset + 1
            end = at + document[at - 1]
            while at + 2 < end:
                yield at
                at += 2 + (_OPERAND_BYTES[document[at + 1] >> 5] or 1 + document[at + 2])
