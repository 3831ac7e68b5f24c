"""The three passes, by words: shortlist the phrases, count them, and find their forms."""

from collections.abc import Iterable

from topicrank.theme_analysis.by_words.merits import merits_of
from topicrank.theme_analysis.by_words.shortlist import Shortlist
from topicrank.theme_analysis.by_words.tally import Tally
from topicrank.theme_analysis.counts import Counts
from topicrank.theme_analysis.examples import Examples, Forms
from topicrank.theme_analysis.finder import Description, Listing
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.ranking import Merits

_MOST_THEMES, _MOST_COUNTS = 50_000, 10_000_000
"""Bounds on the shortlist, and on its length times the number of groups."""


class WordFinder:
    def __init__(self) -> None:
        self._shortlist, self._tally = Shortlist(), Tally([])
        self._forms: dict[tuple[int, int | None], Forms] = {}
        """By listing. Every listed theme also has those of all the documents, for its key."""
        self._examples: dict[tuple[int, int | None], Examples] = {}

    def survey(self, document: DocumentPhrases, likely_group: str | None) -> None:
        self._shortlist.add(document, likely_group)

    def settle(self, groups: int) -> int:
        self._tally = Tally(self._shortlist.themes(min(_MOST_THEMES, _MOST_COUNTS // (groups + 1))))
        return len(self._tally.shortlisted)

    def count(self, document: DocumentPhrases) -> Iterable[int]:
        return self._tally.add(document)

    def merits(self, counts: Counts) -> Merits:
        return merits_of(self._tally, counts)

    def expect(self, listings: list[Listing]) -> None:
        self._examples = {listing: Examples() for listing in listings}
        self._forms = {(theme, at): Forms() for theme, group in listings for at in (group, None)}

    def illustrate(self, document: DocumentPhrases, group: int) -> list[int]:
        weights = {}
        for theme, keys in self._tally.themes_in(document).items():
            if (theme, None) not in self._forms:
                continue
            weights[theme], key = max((document.weights.get(key, 0), key) for key in keys)
            for listing in ((theme, None), (theme, group)):
                if forms := self._forms.get(listing):
                    forms.add(document, keys)
                if examples := self._examples.get(listing):
                    examples.add(document, document.mentions[key], weights[theme])
        return sorted(weights, key=weights.__getitem__, reverse=True)

    def describe(self, listing: Listing) -> Description:
        """A group names a theme in its own words, but the key is the same in every list."""
        text, _, variants = self._forms[listing].described()
        _, key, _ = self._forms[listing.theme, None].described()
        return Description(text, key, variants, self._examples[listing].chosen())
