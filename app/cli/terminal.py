"""Write messages and progress to the terminal."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: object) -> str:
    """Text that cannot steer a terminal."""
    return _CONTROLS.sub("\ufffd", str(text))


def warn(message: object) -> None:
    print(printable(message), file=sys.stderr)


def show_cursor() -> None:
    """For an exit in the middle of a progress bar, which hides it."""
    if os.isatty(2):
        os.write(2, b"\x1b[?25h\n")


@contextmanager
def progress(
    description: str, total: int | None = None, shown: bool = True
) -> Iterator[Callable[[], None]]:
    """Show a bar, if standard error is a terminal. Gives the function that advances it a step."""
    if not (shown and sys.stderr.isatty()):
        yield lambda: None
        return
    from .console import progress_bar

    with progress_bar() as bar:
        task = bar.add_task(description, total=total)
        yield lambda: bar.advance(task)
