"""Read an upload of JSON Lines, gzipped or not, in constant memory."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from app.errors import Unparsable
from app.settings import Settings
from topicrank.errors import TooLarge


class _Pieces(io.RawIOBase):
    """A file whose bytes come from a function, until that returns none."""

    def __init__(self, next_piece: Callable[[], bytes]) -> None:
        self._next_piece, self._left = next_piece, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        piece = self._left or memoryview(self._next_piece())
        size = min(len(piece), len(buffer))
        buffer[:size], self._left = piece[:size], piece[size:]
        return size


def upload_lines(next_piece: Callable[[], bytes], settings: Settings) -> Iterator[bytes]:
    """The lines that are not blank."""
    raw = io.BufferedReader(_Pieces(next_piece), 2**16)
    file = gzip.GzipFile(fileobj=raw) if raw.peek(1).startswith(b"\x1f") else raw
    total = 0
    try:
        while line := file.readline(settings.max_body_bytes + 1):
            if len(line) > settings.max_body_bytes:
                raise TooLarge(
                    f"A line is longer than {settings.max_body_bytes:,} bytes."
                    " Write one document a line."
                )
            if (total := total + len(line)) > settings.max_job_bytes:
                raise TooLarge(
                    f"The upload unpacks to more than {settings.max_job_bytes:,} bytes."
                    " Split it into several jobs."
                )
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield line
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise Unparsable("The gzip stream is broken or cut short. Send it again.") from None
