"""The merge's first pass: which phrases may be themes, and which of them are one theme."""

from collections import Counter, defaultdict

from topicrank.theme_analysis.phrases import DocumentPhrases

MOST_PHRASES = 200_000
"""How many are remembered at once. Past that, the half with the least weight is forgotten."""

_AGREEMENT = 0.75
"""The share of the documents that spell a short name out, which must agree on its full name."""


class Shortlist:
    def __init__(self) -> None:
        self._weights = defaultdict[str, float](float)
        self._documents = Counter[str]()
        self._definitions = Counter[tuple[str, str, bool]]()
        """By short name, full name, and whether the short one is an acronym."""

    def add(self, document: DocumentPhrases) -> None:
        for key, weight in document.weights.items():
            self._weights[key] += weight
        self._documents.update(document.weights.keys())
        for short, full in document.aliases.items():
            start, end = document.mentions.get(short, (0, 0))
            self._definitions[short, full, document.text[start:end].rstrip("s").isupper()] += 1
        if len(self._weights) > MOST_PHRASES:
            kept = self._heaviest(MOST_PHRASES // 2)
            self._weights = defaultdict(float, {key: self._weights[key] for key in kept})
            self._documents = Counter({key: self._documents[key] for key in kept})
        if len(self._definitions) > MOST_PHRASES:
            self._definitions = Counter(dict(self._definitions.most_common(MOST_PHRASES // 2)))

    def themes(self, most: int) -> dict[str, int]:
        """By key, the number of its theme. The weightiest phrases come first."""
        full_names = self._full_names()
        numbers: dict[str, int] = {}
        for key in self._heaviest(len(self._weights)):
            if len(numbers) < most:
                numbers.setdefault(joined_up(full_names.get(key, key)), len(numbers))
        for short, full in full_names.items():
            if joined_up(full) in numbers:
                numbers[joined_up(short)] = numbers[joined_up(full)]
        return numbers

    def _heaviest(self, count: int) -> list[str]:
        return sorted(self._weights, key=self._weights.__getitem__, reverse=True)[:count]

    def _full_names(self) -> dict[str, str]:
        """What a short name stands for in the documents that do not spell it out.

        One definition is enough for an acronym. A surname must come with its full name in most of
        its documents.
        """
        defined, by_name = Counter[str](), Counter[tuple[str, str]]()
        for (short, full, _), count in self._definitions.items():
            defined[short] += count
            by_name[short, full] += count
        return {
            short: full
            for short, full, is_acronym in self._definitions
            if by_name[short, full] >= _AGREEMENT * defined[short]
            and (is_acronym or by_name[short, full] > self._documents[short])
        }


def joined_up(key: str) -> str:
    """Equal for "Fire Stick" and "firestick"."""
    return key.replace(" ", "")
