"""What a search for themes gives. The service's JSON has the same fields."""

from dataclasses import dataclass, field

from pydantic import with_config

from topicrank.documents.source import DocumentError, DocumentId
from topicrank.documents.unread import DocumentWarning
from topicrank.schema import Omittable, OmittedIfEmpty


@dataclass(slots=True)
class Example:
    """A sentence that holds a theme, and its document's id."""

    id: DocumentId | None
    text: str


@with_config(use_attribute_docstrings=True)
@dataclass(slots=True)
class Theme:
    """A phrase that many documents hold. In a group, counts and examples are the group's own."""

    text: str
    """Its usual written form."""
    key: str
    """As a keyphrase's `key`. That of a negated theme starts with `no` or `not`."""
    documents: int
    """How many documents hold it, anywhere and in any of its forms."""
    share: float
    """Of the documents, from 0 to 1."""
    score: float
    """Overall, how much of the set is about it. In a group, the z-score of its log-odds ratio."""
    variants: list[str]
    """Its other written forms, commonest first."""
    examples: list[Example]
    share_elsewhere: Omittable[float] = None
    """In a group, its share of all the other documents."""
    by_group: Omittable[dict[str, int]] = None
    """Overall, its documents in each group that has any."""


@dataclass(slots=True)
class Group:
    """The themes that set a group apart from all the other documents. There may be none."""

    name: str
    documents: int
    themes: list[Theme]


@with_config(use_attribute_docstrings=True)
@dataclass(slots=True)
class Themes:
    """What a set of documents is about, best first."""

    documents: int
    """How many were read, without those that failed."""
    themes: list[Theme]
    groups: list[Group]
    """In the order of their names, with numbers by their value."""
    failed: int
    """How many documents could not be read."""
    errors: list[DocumentError]
    """The first 100 of those."""
    warnings: OmittedIfEmpty[DocumentWarning] = field(default_factory=list)
    """The parts that could not be read, of documents that count with the rest."""
