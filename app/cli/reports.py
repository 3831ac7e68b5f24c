"""Write a command's HTML report or another file, and never over one of its inputs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from topicrank.documents.folders import list_folder
from topicrank.documents.paths import status_of
from topicrank.errors import InvalidInput

_SIGNATURE = b'<meta name="generator" content="topicrank">'


def check_report_path(report: Path, inputs: list[Path], kind: str = "report") -> None:
    """An earlier report may be written over, wherever it is, and is then no input."""
    try:
        if not report.parent.is_dir():
            raise InvalidInput(f"{report}: its folder does not exist.")
        if not report.is_file():
            return
        with report.open("rb") as page:
            is_ours = _SIGNATURE in page.read(1000)
    except OSError as error:
        raise _unwritable(report, error) from None
    if not is_ours and any(_holds(path, report.stat()) for path in inputs):
        raise InvalidInput(f"{report}: the command reads this file. Put the {kind} elsewhere.")


def write_report(report: Path, page: str) -> None:
    with writing(report) as file:
        file.write(page)


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    try:
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise _unwritable(path, error) from None


def _holds(path: Path, file: os.stat_result) -> bool:
    """Whether an input is this file, or a folder that leads to it."""
    with suppress(OSError):  # Reading the input will name the fault.
        files = list_folder(path).values() if path.is_dir() else [status_of(path)]
        return any(not isinstance(each, OSError) and os.path.samestat(each, file) for each in files)
    return False


def _unwritable(report: Path, error: OSError) -> InvalidInput:
    return InvalidInput(f"{report}: cannot be written: {error.strerror}.")
