"""Standard output, and the other files that a command writes to."""

import io
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any


class CannotWrite(Exception):
    """Standard output has failed, as it does on a full disk."""


class _StandardOutput(io.FileIO):
    """Fails once and then takes anything, so that Python does not complain again at exit."""

    failure: OSError | None = None

    def write(self, content: Any) -> int:
        if self.failure:
            return len(content)
        try:
            return super().write(content)
        except OSError as error:
            self.failure = error
            raise CannotWrite from None


@contextmanager
def checked_output() -> Iterator[None]:
    """Print in UTF-8, whatever the locale. If not all of it can be written, exit and say why."""
    if not isinstance(original := sys.stdout, io.TextIOWrapper):
        yield
        return
    original.reconfigure(encoding="utf-8")
    if original.isatty():
        yield
        return
    file = _StandardOutput(original.fileno(), "w", closefd=False)
    is_prompt = original.write_through  # As PYTHONUNBUFFERED asks.
    # Line ends are left as written, or Windows would double the carriage returns of CSV.
    sys.stdout = io.TextIOWrapper(
        io.BufferedWriter(file), "utf-8", newline="", line_buffering=is_prompt
    )
    try:
        yield
    finally:
        with suppress(CannotWrite):
            sys.stdout.flush()
        if isinstance(file.failure, BrokenPipeError):  # Its reader has had enough, as `head` does.
            raise SystemExit(1)
        if file.failure:
            print(f"Standard output cannot be written: {file.failure.strerror}.", file=sys.stderr)
            raise SystemExit(2)


def output_files(written: Sequence[Path | None]) -> list[os.stat_result]:
    """The files that standard output and standard error go to, and those `written` that exist."""
    files = []
    for descriptor in (1, 2):
        with suppress(OSError):
            files.append(os.fstat(descriptor))
    files += [path.stat() for path in written if path and path.exists()]
    return [file for file in files if stat.S_ISREG(file.st_mode)]
