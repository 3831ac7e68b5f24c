"""Which shortlisted themes each document mentions, and how much they weigh in all."""

from collections import defaultdict
from collections.abc import Iterable

from topicrank.theme_analysis.by_words.shortlist import Shortlisted
from topicrank.theme_analysis.phrases import DocumentPhrases


class Tally:
    """Its lists are by theme."""

    def __init__(self, shortlisted: list[Shortlisted]) -> None:
        self._numbers = {key: at for at, theme in enumerate(shortlisted) for key in theme.keys}
        self.shortlisted = shortlisted
        self.as_candidate = [0] * len(shortlisted)
        """The documents that have it as a candidate."""
        self.as_term = [0] * len(shortlisted)
        """The same, but not as a mere verb or adjective."""
        self.weights = [0.0] * len(shortlisted)
        """The sum of its weights in the documents."""

    def themes_in(self, document: DocumentPhrases) -> dict[int, list[str]]:
        """Each theme that a document mentions, and the keys that it has there."""
        found = defaultdict(list)
        for key in document.mentions:
            if key in self._numbers:
                found[self._numbers[key]].append(key)
        return found

    def add(self, document: DocumentPhrases) -> Iterable[int]:
        """Gives the themes that it mentions."""
        for theme, keys in (found := self.themes_in(document)).items():
            if candidates := [key for key in keys if key in document.weights]:
                key = max(candidates, key=document.weights.__getitem__)
                self.weights[theme] += document.weights[key]
                self.as_candidate[theme] += 1
                self.as_term[theme] += key not in document.predicates
        return found
