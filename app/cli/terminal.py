"""Write to the terminal: results, messages and progress."""

import re

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

# Markup is off, so that brackets in a document or a file name are only text.
output = Console(markup=False, highlight=False, emoji=False)
messages = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: object) -> str:
    """Text that cannot steer a terminal."""
    return _CONTROLS.sub("\ufffd", str(text))


def warn(message: str) -> None:
    messages.print(printable(message))


def progress_bar(shown: bool = True) -> Progress:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(
        *columns,
        console=messages,
        transient=True,
        redirect_stdout=False,
        disable=not (shown and messages.is_terminal),
    )
