"""Which phrases may be themes, and which of them are one theme."""

from collections import Counter
from dataclasses import dataclass

from topicrank.languages import get_language
from topicrank.languages.spelling import stemmer
from topicrank.text import pos
from topicrank.theme_analysis.by_words.short_names import (
    MOST_CONTEXTS,
    Name,
    context_of,
    full_names,
)
from topicrank.theme_analysis.contrast import FEWEST_DOCUMENTS
from topicrank.theme_analysis.keys import NOT, NOT_TO, is_negated, key_as_one_word
from topicrank.theme_analysis.phrases import DocumentPhrases

MOST_PHRASES = 200_000
"""How many are remembered at once. Past that, the rarer half is forgotten."""

_ONE_GROUP_FACTOR = 50
"""A phrase that a few documents of one group share is kept before far commoner ones."""


@dataclass(slots=True)
class Shortlisted:
    """What may become a theme."""

    keys: set[str]
    """A document that mentions any of these holds it."""
    stems: set[str]
    """Those of its words, by which it is related to other themes."""
    content_stems: set[str]

    @classmethod
    def of(cls, key: str, name: str, code: str) -> "Shortlisted":
        stem, language, words = stemmer(code), get_language(code), name.split()
        if is_negated(name):
            # It is no compound of what it negates, so it stays whole. And "not working" is the
            # same words whether the tagger saw a thing or an action.
            kind = NOT_TO if name.startswith(NOT_TO) else NOT
            whole = kind + stem(language.predicate_key(name.partition(":")[2], pos.VERB))
            return cls({key}, {whole}, {whole})
        small_words = language.function_words.union(*language.themes.particles.values())
        content = [word for word in words if small_words.isdisjoint((word, word + "'"))]
        return cls({key}, set(map(stem, words)), set(map(stem, content)))


@dataclass(slots=True, kw_only=True)
class _Candidate(Name):
    written: str
    """As first met."""
    language: str
    base_key: str = ""
    as_form: int = 0
    """The documents that have it as a form of its `base_key`, as "crashing" is of "crash"."""
    group: str | None = None
    lead: int = 0
    """If most of its documents are in one group, it is `group`, with at least this many."""

    def vote(self, group: str) -> None:
        """Boyer and Moore's majority vote."""
        if not self.lead:
            self.group = group
        self.lead += 1 if group == self.group else -1

    def claim(self) -> int:
        return self.documents + _ONE_GROUP_FACTOR * self.lead * (self.lead >= FEWEST_DOCUMENTS)


class Shortlist:
    def __init__(self) -> None:
        self._documents = 0
        self._candidates: dict[str, _Candidate] = {}
        self._definitions = Counter[tuple[str, str]]()
        """By short name and full name, the documents that use one for the other."""

    def add(self, document: DocumentPhrases, group: str | None) -> None:
        self._documents += 1
        context = None
        for key in document.weights:
            written = document.written(key)
            if key not in self._candidates:
                self._candidates[key] = _Candidate(written=written, language=document.language)
            candidate = self._candidates[key]
            candidate.documents += 1
            candidate.in_capitals += (is_acronym := written.rstrip("s").isupper())
            if (is_acronym or " " in key) and len(candidate.contexts) < MOST_CONTEXTS:
                candidate.contexts.append(context := context or context_of(document))
            if group is not None:
                candidate.vote(group)
            if key in document.base_keys:
                candidate.base_key = document.base_keys[key]
                candidate.as_form += 1
        self._definitions.update(document.full_names.items())
        if len(self._candidates) > MOST_PHRASES:
            self._candidates = {key: self._candidates[key] for key in self._top(MOST_PHRASES // 2)}
        if len(self._definitions) > MOST_PHRASES:
            self._definitions = Counter(dict(self._definitions.most_common(MOST_PHRASES // 2)))

    def themes(self, most: int) -> list[Shortlisted]:
        """The commonest candidates, with those that name one thing brought together."""
        keys = self._top(most)
        spelt_out = full_names(self._definitions, self._candidates, self._documents)
        closed_up = self._closed_up(keys)
        themes: dict[str, Shortlisted] = {}
        for key in keys:
            name = spelt_out.get(key) or self._base_key(key)
            if (main := closed_up.get(name, name)) not in themes:
                named = self._candidates.get(name, self._candidates[key])
                themes[main] = Shortlisted.of(main, name, named.language)
            themes[main].keys |= {key, name}
        for short, name in spelt_out.items():  # Some occur only beside their full name.
            if theme := themes.get(closed_up.get(name, name)):
                theme.keys.add(short)
        return list(themes.values())

    def _top(self, count: int) -> list[str]:
        """Those with the best claim, commonest first."""
        kept = sorted(self._candidates, key=lambda key: -self._candidates[key].claim())[:count]
        return sorted(kept, key=lambda key: -self._candidates[key].documents)

    def _base_key(self, key: str) -> str:
        """The whole set decides, so a word is in one theme however each use of it is tagged.

        "Crashing" is mostly a verb, and joins "crash". "Marketing" is mostly a noun, and does not.
        """
        candidate = self._candidates[key]
        return candidate.base_key if candidate.as_form > candidate.documents / 2 else key

    def _closed_up(self, keys: list[str]) -> dict[str, str]:
        """For each phrase of two words, its key as one word: "fire stick" is "firestick"."""
        pairs = {key: self._candidates[key] for key in keys if key.count(" ") == 1}
        return {
            key: key_as_one_word(pair.written, pair.language)
            for key, pair in pairs.items()
            if not is_negated(key)
        }
