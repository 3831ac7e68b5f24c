"""Field names and lists of phrases, as people write them."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

_ALIASES = {
    "keywords": "keyphrases",
    "keyphrase": "keyphrases",
    "key phrases": "keyphrases",
    "lang": "language",
}
LIST_COLUMNS = ("keyphrases", "predictions")


def field_name(header: str) -> str:
    name = header.strip().lower()
    return _ALIASES.get(name.replace("_", " "), name)


def phrase_separators(cells: Iterable[str]) -> str:
    """What separates phrases. Commas do only if nothing else does, since phrases may hold them."""
    text = "".join(cells)
    return next((marks for marks in (";\n\r", "|\t") if any(mark in text for mark in marks)), ",")


def split_phrases(cell: str, separators: str) -> list[Any]:
    if cell.startswith("["):  # A list, as JSON or as pandas writes one.
        with suppress(ValueError, SyntaxError):
            return list(ast.literal_eval(cell))
    return [phrase.strip() for phrase in re.split(f"[;\n\r{separators}]", cell) if phrase.strip()]
