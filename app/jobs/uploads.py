"""Cut an upload of JSON Lines, gzipped or not, into chunks as it arrives."""

import asyncio
import codecs
import zlib
from collections.abc import AsyncIterable, AsyncIterator

from topicrank.errors import TooLarge

from ..errors import Unparsable
from ..runtime.batches import chunked
from ..runtime.memory import reservation
from ..settings import Settings
from .queue import CHUNK_BYTES

_PIECE = 2**16  # bytes unpacked at a time
_GZIP = zlib.MAX_WBITS | 16


async def upload_chunks(
    body: AsyncIterable[bytes], settings: Settings
) -> AsyncIterator[list[bytes]]:
    """The lines that are not blank. Chunks are cut alike however the bytes arrive."""
    chunk: list[bytes] = []
    async for lines in _lines(_unpacked(body), settings):
        # The last chunk may not be full, so it waits for more lines.
        *full, chunk = list(chunked(chunk + lines, len, CHUNK_BYTES)) or [[]]
        for each in full:
            yield each
        if sum(map(len, chunk)) >= CHUNK_BYTES:
            yield chunk
            chunk = []
    if chunk:
        yield chunk


async def _lines(pieces: AsyncIterable[bytes], settings: Settings) -> AsyncIterator[list[bytes]]:
    """The lines that each piece completes."""
    unfinished, total, last_line = bytearray(), 0, 0
    async for piece in pieces:
        if (total := total + len(piece)) > settings.max_job_bytes:
            raise TooLarge(
                f"The upload unpacks to more than {settings.max_job_bytes:,} bytes."
                " Split it into several jobs."
            )
        end, *others = piece.split(b"\n")
        unfinished += end
        reservation.get().resize(len(unfinished) + last_line)  # Its reader may still hold that.
        if len(unfinished) > settings.max_body_bytes:
            raise TooLarge(
                f"A line is longer than {settings.max_body_bytes:,} bytes."
                " Write one document a line."
            )
        if others:
            last_line = len(unfinished)
            lines, unfinished = [bytes(unfinished), *others[:-1]], bytearray(others[-1])
            yield _tidy(lines)
    yield _tidy([bytes(unfinished)])


def _tidy(lines: list[bytes]) -> list[bytes]:
    return [tidy for line in lines if (tidy := line.removeprefix(codecs.BOM_UTF8).strip())]


async def _unpacked(body: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    is_gzip, gzip = None, zlib.decompressobj(_GZIP)
    try:
        async for piece in body:
            if is_gzip is None and piece:
                is_gzip = piece.startswith(b"\x1f")
            if not is_gzip:
                yield piece
                continue
            while piece := piece.lstrip(b"\0") if gzip.eof else piece:
                if gzip.eof:  # Gzip files may be joined end to end, or padded.
                    gzip = zlib.decompressobj(_GZIP)
                yield gzip.decompress(piece, _PIECE)
                piece = gzip.unused_data if gzip.eof else gzip.unconsumed_tail
                await asyncio.sleep(0)  # A small piece may unpack to a great deal.
        if is_gzip and not gzip.eof:
            raise zlib.error
    except zlib.error:
        raise Unparsable("The gzip stream is broken or cut short. Send it again.") from None
