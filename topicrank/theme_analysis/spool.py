"""Keep documents' phrases for the merge to read again: in memory while they are few."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from topicrank.documents.source import DocumentError, Failure
from topicrank.errors import TooLarge
from topicrank.schema import from_json, to_json
from topicrank.theme_analysis.phrases import DocumentPhrases

_IN_MEMORY = 64 * 2**20  # bytes


def to_line(outcome: DocumentPhrases | bytes | Failure) -> bytes:
    """One line of JSON. Bytes are a document's phrases that a worker has written already."""
    if isinstance(outcome, Failure):
        return b"!" + to_json(outcome.reported())
    return outcome if isinstance(outcome, bytes) else to_json(outcome)


def from_lines(lines: Iterable[bytes]) -> Iterator[DocumentPhrases | DocumentError]:
    for line in lines:
        is_error = line.startswith(b"!")
        yield from_json(DocumentError, line[1:]) if is_error else from_json(DocumentPhrases, line)


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def add(self, outcome: DocumentPhrases | bytes | Failure) -> None:
        try:
            self._file.write(to_line(outcome) + b"\n")
        except OSError as error:
            raise _no_room(error) from None

    def read(self) -> Iterator[DocumentPhrases | DocumentError]:
        try:
            self._file.seek(0)  # It writes what is still in the buffer.
        except OSError as error:
            raise _no_room(error) from None
        return from_lines(self._file)


@contextmanager
def open_spool() -> Iterator[Spool]:
    """Past 64 MiB it moves to a file without a name, which goes when the process does."""
    file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
    try:
        yield Spool(file)
    finally:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            file.close()


def _no_room(error: OSError) -> TooLarge:
    return TooLarge(
        f"The documents' phrases cannot be kept in a temporary file: {error.strerror}."
        " Point TMPDIR at a folder with more room."
    )
