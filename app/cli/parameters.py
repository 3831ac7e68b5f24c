"""Turn a command's flags into the parameters that a request would have."""

import json
from contextlib import suppress
from typing import Any

from topicrank.errors import InvalidInput
from topicrank.schema import Model, validate


def validated(kind: type[Model], **flags: Any) -> Model:
    """A flag that is None was not given."""
    return validate(kind, {name: value for name, value in flags.items() if value is not None})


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
