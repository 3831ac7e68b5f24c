"""The merge's third pass: how the chosen themes are written, and sentences that show them."""

import re
from bisect import insort
from collections import Counter
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from topicrank.languages import get_language
from topicrank.text.offsets import GAP
from topicrank.theme_analysis.keys import public_key
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.results import Example

EXAMPLES, VARIANTS = 3, 20
_MOST_FORMS = 200
_CONTEXT = 120
"""The characters that an example keeps on each side of its theme, at most."""
_GOOD_LENGTH = range(40, 161)


class Forms:
    """The ways in which one theme is written."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._keys: dict[str, str] = {}
        """By form, its key in the tally."""

    def add(self, document: DocumentPhrases, keys: list[str]) -> None:
        """A document that has both a full and a short name counts for the full one."""
        fullest = max(keys, key=len)
        for key in keys:
            form = _tidy(document.written(key))
            if form in self._keys or len(self._keys) < _MOST_FORMS:
                self._counts[form] += key == fullest
                self._keys.setdefault(form, key)

    def described(self) -> tuple[str, str, list[str]]:
        """The usual form, its key, and the other forms."""
        in_any_case = Counter[str]()
        for form, count in self._counts.items():
            in_any_case[form.lower()] += count

        def preference(form: str) -> tuple[int, int, int, bool]:
            """The commonest, or else a full name before its acronym."""
            return in_any_case[form.lower()], form.count(" "), self._counts[form], form.islower()

        usual, *others = sorted(self._counts, key=preference, reverse=True)
        return usual, public_key(self._keys[usual]), others[:VARIANTS]


class _Rank(NamedTuple):
    """Of an example. Less is better."""

    faults: int
    """One for being cut, and one for being too short or long to read well."""
    minus_weight: float


class Examples:
    """A few different sentences: readable ones, from the documents most about the theme."""

    def __init__(self) -> None:
        self._best: list[tuple[_Rank, Example]] = []

    def add(self, document: DocumentPhrases, keys: list[str]) -> None:
        weight, key = max((document.weights.get(key, 0), key) for key in keys)
        if len(self._best) == EXAMPLES and _Rank(0, -weight) >= self._best[-1][0]:
            return  # Even a faultless sentence would not do better.
        sentence = _sentence_around(document, *document.mentions[key])
        if all(sentence.lower() != example.text.lower() for _, example in self._best):
            rank = _Rank(("…" in sentence) + (len(sentence) not in _GOOD_LENGTH), -weight)
            insort(self._best, (rank, Example(document.id, sentence)), key=itemgetter(0))
            del self._best[EXAMPLES:]

    def chosen(self) -> list[Example]:
        return [example for _, example in self._best]


@cache
def _sentence_end(code: str) -> re.Pattern[str]:
    """Not after an initial, a title, an ordinal, "vs" or the "e.g" of "e.g."."""
    language = get_language(code)
    short = (language.titles | language.name_abbreviations | language.abbreviations) - {"etc"}
    guards = "".join(rf"(?<!\b{re.escape(word)})" for word in sorted(short))
    if language.themes.has_ordinal_dots:
        guards += r"(?<!\b\d)(?<!\b\d\d)"
    return re.compile(
        rf"\n|(?=[.!?…])(?<!\b[A-Z])(?<!\.\w)(?:(?!\.)|{guards})"
        r"[.!?…]+[\"”’»)]*(?:\s+|$|(?=[A-Z][a-z]))"
    )


def _sentence_around(document: DocumentPhrases, start: int, end: int) -> str:
    """A long one is cut between words, and an ellipsis shows where."""
    text, sentence_end = document.text, _sentence_end(document.language)
    left, right = max(start - _CONTEXT, 0), end + _CONTEXT
    before, after = text[left:start], text[end:right]
    # The pattern looks two characters ahead, for a sentence that follows without a space.
    ends = [found.end() for found in sentence_end.finditer(text, left, start + 2)]
    if ends := [at for at in ends if at <= start]:
        before = text[ends[-1] : start]
    elif left:
        before = "… " + before.partition(" ")[2]
    if found := sentence_end.search(text, end, right):
        after = text[end : found.end()]
    elif right < len(text):
        after = after.rpartition(" ")[0] + " …"
    return _tidy(before + text[start:end] + after)


def _tidy(text: str) -> str:
    return " ".join(text.replace(GAP, " ").split())
