"""What the merge asks of a way to find themes. There is one by words, and one by meaning."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from topicrank.theme_analysis.counts import Counts
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.ranking import Merits
from topicrank.theme_analysis.results import Example


class Listing(NamedTuple):
    """A theme in the list of one group, or of all the documents."""

    theme: int
    group: int | None


class Description(NamedTuple):
    """The fields of a `Theme` that its counts do not give."""

    text: str
    key: str
    variants: list[str]
    examples: list[Example]
    keyphrases: list[str] | None = None
    negative: float | None = None


class Finder(Protocol):
    """Its methods are called in this order. Three of them get every document that has a text."""

    def survey(self, document: DocumentPhrases, likely_group: str | None) -> None: ...

    def settle(self, groups: int) -> int:
        """Decide what the themes are, and say how many."""

    def count(self, document: DocumentPhrases) -> Iterable[int]:
        """The themes that it holds, each once."""

    def merits(self, counts: Counts) -> Merits: ...

    def expect(self, listings: list[Listing]) -> None:
        """These will have to be described."""

    def illustrate(self, document: DocumentPhrases, group: int) -> list[int]:
        """Gather forms and examples. Gives its listed themes, the main one first."""

    def describe(self, listing: Listing) -> Description: ...
