"""Read a request's body, form or query into plain values.

Routes do this themselves, rather than through FastAPI's parameters: it is faster, it names every
unknown field, and no error echoes the document.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from fastapi import Request

from app.errors import Unparsable
from app.runtime.service import Service
from topicrank.errors import InvalidInput

_TEXT_FIELDS = {"profile", "language", "format", "collection"}
_LIST_FIELDS = {"stop_words"}


def service_of(request: Request) -> Service:
    service: Service = request.scope["state"]["service"]
    return service


def refuse_query(request: Request) -> None:
    if request.scope["query_string"] and (names := list(request.query_params)):
        raise InvalidInput(f"{names[0][:60]}: unknown query parameter; this route takes none.")


async def read_json(request: Request) -> dict[str, Any]:
    refuse_query(request)
    if not isinstance(body := _parse(await request.body()), dict):
        raise InvalidInput("input: must be a JSON object.")
    return body


def _parse(content: bytes) -> object:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        cause = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except (ValueError, RecursionError):
        cause = "it is nested too deeply, or holds a huge number"
    raise Unparsable(
        f'The body is not valid JSON: {cause}. Send an object such as {{"text": "..."}}.'
    )


def take_documents(body: dict[str, Any]) -> list[object]:
    """Take a body's documents out of it, which leaves its parameters."""
    if not isinstance(documents := body.pop("documents", None), list):
        raise InvalidInput('documents: send a list of them, such as [{"id": 1, "text": "..."}].')
    return documents


def read_fields(fields: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Form fields or query parameters as JSON values. A field that is repeated makes a list."""
    lists = defaultdict[str, list[Any]](list)
    for name, text in fields:
        value: Any = text
        if name not in _TEXT_FIELDS and (name not in _LIST_FIELDS or text.startswith("[")):
            with suppress(ValueError, RecursionError):
                value = json.loads(text)
        if text:  # Browsers send the fields that were left blank.
            lists[name] += value if isinstance(value, list) else [value]
    return {
        name: values if len(values) != 1 or name in _LIST_FIELDS else values[0]
        for name, values in lists.items()
    }
