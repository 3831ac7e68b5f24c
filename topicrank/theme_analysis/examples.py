"""The merge's third pass: how the chosen themes are written, and sentences that show them."""

import re
from collections import Counter

from topicrank.text.keys import key_of
from topicrank.text.offsets import GAP
from topicrank.theme_analysis.phrases import NEGATED, DocumentPhrases
from topicrank.theme_analysis.results import Example

EXAMPLES, VARIANTS = 3, 10
_MOST_FORMS = 200
_CONTEXT = 120
"""The characters that an example keeps on each side of its theme, at most."""
_GOOD_LENGTH = range(40, 161)
_SENTENCE_END = re.compile(
    r"\n|(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|vs))(?<!\.\w)[.!?…]+[\"”’»)]*(?:\s+|$|(?=[A-Z][a-z]))"
)


class Forms:
    """The ways in which one theme is written."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._keys: dict[str, tuple[str, str]] = {}
        """By form, its key in the tally and its language."""

    def add(self, document: DocumentPhrases, keys: list[str]) -> None:
        """A document that has both a full and a short name counts for the full one."""
        fullest = max(keys, key=len)
        for key in keys:
            form = _tidy(document.text[slice(*document.mentions[key])])
            if form in self._keys or len(self._keys) < _MOST_FORMS:
                self._counts[form] += key == fullest
                self._keys.setdefault(form, (key, document.language))

    def described(self) -> tuple[str, str, list[str]]:
        """The usual form, its key, and the other forms."""
        in_any_case = Counter[str]()
        for form, count in self._counts.items():
            in_any_case[form.lower()] += count
        usual, *others = sorted(
            self._counts,
            key=lambda form: (-in_any_case[form.lower()], -self._counts[form], not form.islower()),
        )
        key, language = self._keys[usual]
        key = key.replace(":", " ", 1) if key.startswith(NEGATED) else key_of(usual, language)
        return usual, key, others[:VARIANTS]


class Examples:
    """The first few different sentences, preferring those of a readable length in which the theme
    is a candidate."""

    def __init__(self) -> None:
        self._best: dict[str, tuple[int, Example]] = {}
        """By sentence in lower case, how many of those two virtues it lacks, and the example."""
        self._is_settled = False

    def add(self, document: DocumentPhrases, keys: list[str]) -> None:
        if self._is_settled:
            return
        key = max(keys, key=document.weights.__contains__)
        sentence = _sentence_around(document.text, *document.mentions[key])
        faults = (len(sentence) not in _GOOD_LENGTH) + (key not in document.weights)
        self._best.setdefault(sentence.lower(), (faults, Example(document.id, sentence)))
        kept = sorted(self._best.items(), key=lambda item: item[1][0])[:EXAMPLES]
        self._best = dict(kept)
        self._is_settled = len(kept) == EXAMPLES and kept[-1][1][0] == 0

    def chosen(self) -> list[Example]:
        return [example for _, example in self._best.values()]


def _sentence_around(text: str, start: int, end: int) -> str:
    """A long one is cut between words, and an ellipsis shows where."""
    left, right = max(start - _CONTEXT, 0), end + _CONTEXT
    before, after = text[left:start], text[end:right]
    if ends := list(_SENTENCE_END.finditer(text, left, start + 2)):
        ends = [each for each in ends if each.end() <= start]
    if ends:
        before = text[ends[-1].end() : start]
    elif left:
        before = "… " + before.partition(" ")[2]
    if found := _SENTENCE_END.search(text, end, right):
        after = text[end : found.end()]
    elif right < len(text):
        after = after.rpartition(" ")[0] + " …"
    return _tidy(before + text[start:end] + after)


def _tidy(text: str) -> str:
    return " ".join(text.replace(GAP, " ").split())
