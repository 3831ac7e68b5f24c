"""The merge's first pass: which phrases may be themes, and which of them are one theme."""

from collections import Counter
from dataclasses import dataclass

from topicrank.languages import get_language
from topicrank.languages.spelling import stemmer
from topicrank.text import pos
from topicrank.theme_analysis.keys import NOT, is_negated, key_as_one_word
from topicrank.theme_analysis.phrases import DocumentPhrases

MOST_PHRASES = 200_000
"""How many are remembered at once. Past that, the rarer half is forgotten."""

_AGREEMENT = 0.75
"""The share of the documents that spell a short name out, which must agree on its full name."""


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
            whole = NOT + stem(language.predicate_key(name.partition(":")[2], pos.VERB))
            return cls({key}, {whole}, {whole})
        small_words = language.function_words.union(*language.themes.particles.values())
        content = [word for word in words if small_words.isdisjoint((word, word + "'"))]
        return cls({key}, set(map(stem, words)), set(map(stem, content)))


@dataclass(slots=True)
class _Candidate:
    written: str
    """As first met."""
    language: str
    documents: int = 0
    in_capitals: int = 0
    """The documents that write it as an acronym."""
    base_key: str = ""
    as_form: int = 0
    """The documents that have it as a form of its `base_key`, as "crashing" is of "crash"."""


class Shortlist:
    def __init__(self) -> None:
        self._candidates: dict[str, _Candidate] = {}
        self._definitions = Counter[tuple[str, str]]()
        """By short name and full name, the documents that use one for the other."""

    def add(self, document: DocumentPhrases) -> None:
        for key in document.weights:
            written = document.written(key)
            if key not in self._candidates:
                self._candidates[key] = _Candidate(written, document.language)
            candidate = self._candidates[key]
            candidate.documents += 1
            candidate.in_capitals += written.rstrip("s").isupper()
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
        full_names, closed_up = self._full_names(), self._closed_up(keys)
        themes: dict[str, Shortlisted] = {}
        for key in keys:
            name = full_names.get(key) or self._base_key(key)
            if (main := closed_up.get(name, name)) not in themes:
                named = self._candidates.get(name, self._candidates[key])
                themes[main] = Shortlisted.of(main, name, named.language)
            themes[main].keys |= {key, name}
        for short, name in full_names.items():  # Some occur only beside their full name.
            if theme := themes.get(closed_up.get(name, name)):
                theme.keys.add(short)
        return list(themes.values())

    def _top(self, count: int) -> list[str]:
        return sorted(self._candidates, key=lambda key: -self._candidates[key].documents)[:count]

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

    def _full_names(self) -> dict[str, str]:
        """What a short name stands for in the documents that do not spell it out.

        One definition is enough for an acronym. A surname must come with its full name in most of
        its documents.
        """
        defined = Counter[str]()
        for (short, _), count in self._definitions.items():
            defined[short] += count
        names = {}
        for (short, full), count in self._definitions.items():
            alone = self._candidates.get(short) or _Candidate(short, "")
            is_acronym = alone.in_capitals > alone.documents / 2
            if count >= _AGREEMENT * defined[short] and (is_acronym or count > alone.documents):
                names[short] = full
        return names
