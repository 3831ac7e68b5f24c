"""Keep documents' results for a merge to read again: in memory while they are few."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Generic

from topicrank.documents.source import DocumentError, Failure
from topicrank.errors import TooLarge
from topicrank.extraction.use_case import Result
from topicrank.schema import from_json, to_json

_IN_MEMORY = 64 * 2**20  # bytes


def to_line(outcome: object) -> bytes:
    """A result or a `Failure` as one line. Bytes are a result that is JSON already."""
    if isinstance(outcome, Failure):
        return b"!" + to_json(outcome.reported())
    return outcome if isinstance(outcome, bytes) else to_json(outcome)


def from_line(kind: type[Result], line: bytes) -> Result | DocumentError:
    return from_json(DocumentError, line[1:]) if line.startswith(b"!") else from_json(kind, line)


class Spool(Generic[Result]):
    def __init__(self, kind: type[Result], file: IO[bytes]) -> None:
        self._kind, self._file = kind, file

    def add(self, outcome: Result | bytes | Failure) -> None:
        try:
            self._file.write(to_line(outcome) + b"\n")
        except OSError as error:
            raise _no_room(error) from None

    def read(self) -> Iterator[Result | DocumentError]:
        try:
            self._file.seek(0)  # It writes what is still in the buffer.
        except OSError as error:
            raise _no_room(error) from None
        return (from_line(self._kind, line) for line in self._file)


@contextmanager
def open_spool(kind: type[Result]) -> Iterator[Spool[Result]]:
    """Past 64 MiB it moves to a file without a name, which goes when the process does."""
    file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
    try:
        yield Spool(kind, file)
    finally:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            file.close()


def _no_room(error: OSError) -> TooLarge:
    return TooLarge(
        f"The documents' phrases cannot be kept in a temporary file: {error.strerror}."
        " Point TMPDIR at a folder with more room."
    )
