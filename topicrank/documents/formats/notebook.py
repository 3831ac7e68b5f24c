"""The Markdown cells of a Jupyter notebook."""

import json

from topicrank.documents.formats import markdown
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput


def read(notebook: str, reading: Reading) -> str:
    try:
        cells = json.loads(notebook, strict=False)["cells"]
        prose = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InvalidInput(
            "The Jupyter notebook is broken, or older than format 4. Save it again."
        ) from None
    return markdown.read("\n\n".join(prose), reading)
