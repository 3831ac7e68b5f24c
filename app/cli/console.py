"""Rich's consoles and progress bar. Rich is slow to import, so a short extraction does without."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

# Markup is off, so that brackets in a document or a file name are only text.
output = Console(markup=False, highlight=False, emoji=False)
messages = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def progress_bar() -> Progress:
    """While it shows, whatever is printed to standard error goes above it."""
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=messages, transient=True, redirect_stdout=False)
