"""A document as it was sent, or the reason why it has no result."""

import hashlib
from dataclasses import dataclass
from typing import TypeVar

from topicrank.documents.formats.files import Format
from topicrank.documents.labels import Labels
from topicrank.errors import TopicRankError

T = TypeVar("T")

DocumentId = str | int


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in the place of a document, or of its result, so that the others can go on."""

    id: DocumentId | None
    place: str
    error: TopicRankError

    @property
    def size(self) -> int:
        return 0

    def failure(self, error: TopicRankError) -> "Failure":
        """A document's first fault is the one to report."""
        return self

    def named_error(self) -> TopicRankError:
        """The error, with a message that says which document it is about."""
        return type(self.error)(f"{self.place or f'Document {self.id!r}'}: {self.error}")


@dataclass(frozen=True, slots=True)
class Source:
    content: str | bytes
    """A text, or the bytes of a file."""
    format: Format
    language: str
    has_title: bool = False
    """Whether a record's `title` was put above its text, so that the caller has not seen it."""
    labels: Labels | None = None
    id: DocumentId | None = None
    place: str = ""
    """Its file and line, for messages."""

    @property
    def size(self) -> int:
        """A rough measure of the work that it takes."""
        return len(self.content)

    def digest(self) -> str:
        content = self.content
        return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()

    def failure(self, error: TopicRankError) -> Failure:
        return Failure(self.id, self.place, error)


def or_raise(outcome: T | Failure) -> T:
    if isinstance(outcome, Failure):
        raise outcome.named_error()
    return outcome
