"""Count failures by their cause, so that a thousand of one kind take one line."""

import re
from dataclasses import dataclass

from topicrank.documents.source import DocumentError, DocumentId

MOST_CAUSES = 100
_PARTICULARS = re.compile(r"""\w+ \('\w+'\)|(?<!\w)(?:'.*?'|".*?")(?!\w)|\d[\d,.]*""")
"""A name with its code, a quoted value, or a number."""


@dataclass(slots=True)
class Cause:
    """Failures whose messages differ only in the values that they quote. It has the first's."""

    id: DocumentId | None
    status: int
    detail: str
    documents: int = 0


class Causes:
    def __init__(self) -> None:
        self.failures = 0
        self._causes: dict[str, Cause] = {}

    def add(self, error: DocumentError) -> None:
        self.failures += 1
        kind = _PARTICULARS.sub("", error.detail)
        if kind not in self._causes and len(self._causes) < MOST_CAUSES:
            self._causes[kind] = Cause(error.id, error.status, error.detail)
        if cause := self._causes.get(kind):
            cause.documents += 1

    def listed(self) -> list[Cause]:
        """The commonest first."""
        return sorted(self._causes.values(), key=lambda cause: -cause.documents)
