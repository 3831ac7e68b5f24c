"""The Markdown cells of a Jupyter notebook."""

import json
from typing import Any

from topicrank.documents.formats import markdown
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput


def read(notebook: str, reading: Reading) -> str:
    try:
        cells = list(json.loads(notebook, strict=False)["cells"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InvalidInput(
            "The Jupyter notebook is broken, or older than format 4. Save it again."
        ) from None
    pieces = []
    for number, cell in enumerate(cells, 1):
        try:
            if source := _markdown_of(cell, is_first=number == 1):
                pieces.append(source)
        except (LookupError, TypeError):
            reading.warn("broken_part", f"Cell {number} of the notebook is broken.")
    return markdown.read_pieces(pieces, reading)


def _markdown_of(cell: Any, is_first: bool) -> str:
    """Quarto keeps a notebook's front matter in a raw cell at the top."""
    kind = cell["cell_type"]
    source = "".join(cell["source"]) if kind in ("markdown", "raw") else ""
    is_front_matter = is_first and source.startswith("---")
    return source.encode(errors="replace").decode() if kind != "raw" or is_front_matter else ""
