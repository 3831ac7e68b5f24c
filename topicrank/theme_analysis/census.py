"""Which documents count, which are blank or have failed, and which group each is in."""

import re

from topicrank.documents.causes import Causes
from topicrank.documents.source import DocumentError
from topicrank.documents.unread import WarningsOfASet
from topicrank.errors import InvalidInput
from topicrank.theme_analysis.grouping.groups import grouping_for
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.requests import ThemesParameters

MOST_ERRORS = 100
_BLANK = re.compile(r"[\s.,;?_/*–—…-]*")


def is_blank(document: DocumentPhrases) -> bool:
    return bool(_BLANK.fullmatch(document.text))


class Census:
    """Show it every outcome with `add`. Then `close` it, and ask for each document's group."""

    def __init__(self, parameters: ThemesParameters) -> None:
        self.documents = self.blank = 0
        self.errors: list[DocumentError] = []
        self.causes, self.warnings = Causes(), WarningsOfASet()
        self.places: dict[str, int] = {}
        """Each group's name in order, and its place on a scale."""
        self._grouping = grouping_for(parameters)
        self._numbers: dict[str | None, int] = {}

    def add_error(self, error: DocumentError) -> None:
        self.causes.add(error)
        if len(self.errors) < MOST_ERRORS:
            self.errors.append(error)

    def add(self, document: DocumentPhrases) -> str | None:
        """Gives the likely name of its group. A blank one's date still shows how to read others."""
        self.warnings.add(document.id, document.warnings)
        if is_blank(document):
            self.blank += 1
        else:
            self.documents += 1
        return None if document.group is None else self._grouping.add(document.group, document.id)

    def close(self) -> None:
        self.places = self._grouping.places()
        self._numbers = {name: at for at, name in enumerate([*self.places, None])}
        if self.documents or self.blank:
            return
        raise InvalidInput(
            f"Every document failed. The first, {self.errors[0].id!r}: {self.errors[0].detail}"
            if self.errors
            else "documents: there is none to find themes in."
        )

    def group_of(self, document: DocumentPhrases) -> int:
        """Its number. The last is for the documents that have none."""
        value = document.group
        return self._numbers[None if value is None else self._grouping.name_of(value)]
