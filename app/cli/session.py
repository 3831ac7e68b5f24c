"""What the commands that compute have in common: parameters, workers, and the terminal."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from pydantic import ValidationError
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from app.runtime.logs import configure_logging
from app.runtime.pool import InlineRunner, Pool
from app.runtime.service import Service
from app.settings import Settings
from topicrank.errors import InvalidInput
from topicrank.schema import Part, explain

# Markup is off, so that brackets in a document or a file name are only text.
output = Console(markup=False, highlight=False, emoji=False)
messages = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: object) -> str:
    """Text that cannot steer a terminal."""
    return _CONTROLS.sub("\ufffd", str(text))


def validated(kind: type[Part], **given: Any) -> Part:
    try:
        return kind.model_validate(
            {name: value for name, value in given.items() if value is not None}
        )
    except ValidationError as error:
        raise InvalidInput(explain(error)) from None


def parse_options(pairs: list[str]) -> dict[str, Any]:
    """Read NAME=VALUE pairs. A value that is not JSON is a string."""
    options: dict[str, Any] = {}
    for pair in pairs:
        name, has_value, value = pair.partition("=")
        if not has_value:
            raise InvalidInput(f"Write the option {pair!r} as NAME=VALUE.")
        options[name.strip()] = value.strip()
        with suppress(ValueError):
            options[name.strip()] = json.loads(value.lower())
    return options


def progress_bar(shown: bool = True) -> Progress:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(
        *columns,
        console=messages,
        transient=True,
        redirect_stdout=False,
        disable=not (shown and messages.is_terminal),
    )


@asynccontextmanager
async def open_service(settings: Settings, is_small: bool = False) -> AsyncIterator[Service]:
    configure_logging("warning")
    if is_small:
        yield Service(settings, InlineRunner(settings))
    else:
        async with Pool(settings) as pool:
            yield Service(settings, pool)
