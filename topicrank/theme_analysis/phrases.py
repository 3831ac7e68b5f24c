"""The use case on one document: which phrases it holds, and how much it is about each.

Of "Great sound quality, but it is not reliable":

    mentions    great sound, great sound quality, sound, sound quality, quality, not reliable
    weights     great sound quality, sound quality, not reliable

Only a phrase with a weight in some documents can be a theme. Its mentions are then all counted.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from topicrank.arrays import ranges
from topicrank.documents.source import DocumentId
from topicrank.errors import InvalidInput
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.profiles.background import BackgroundData
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.keys import key_of
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.theme_analysis.languages import theme_words
from topicrank.theme_analysis.negation import Negation, negations
from topicrank.theme_analysis.requests import ThemesParameters

Span = tuple[int, int]
"""A start, and the place after the end."""

LONGEST = 8  # tokens
NEGATED = ("no:", "not:")
"""How the key of a negated thing, and of a negated quality or action, starts."""

_ADJ, _VERB = Tag.ADJ.value, Tag.VERB.value
_RAREST = 6.0
"""An inverse document frequency past which a word is no more telling, and may be a typo."""
_VAGUE_WORD = 0.25
"""The factor for a word such as "issue" or "company", when it stands alone."""
_SEVERAL_WORDS = 1.5
"""The factor for a phrase, which says more than a word."""


@dataclass(slots=True)
class DocumentPhrases:
    """All that the merge needs of a document. Phrases go by their keys, in one spelling."""

    id: DocumentId | None
    group: str | None
    language: str
    text: str
    """Cleaned."""
    mentions: dict[str, Span]
    """Where in the text each phrase first stands."""
    weights: dict[str, float]
    """How much the document is about each of its candidates."""
    aliases: dict[str, str]
    """The full name that each acronym or surname stands for here."""


def find_phrases(
    document: AnalysedDocument, parameters: ThemesParameters, background: BackgroundData
) -> DocumentPhrases:
    analysis, source = document.analysis, document.source
    finder = _Finder(analysis, _rarities(analysis, background))
    return DocumentPhrases(
        source.id,
        source.group,
        analysis.language,
        analysis.tokens.source.text,
        finder.mentions,
        finder.weights(),
        finder.aliases,
    )


def _rarities(analysis: Analysis, background: BackgroundData) -> list[float]:
    """By token, from 0 to 1: how seldom other texts hold its word."""
    try:
        frequencies = background.collection.words
    except InvalidInput:  # The language has none, so no word is known to be common.
        return [1.0] * len(analysis.tokens)
    rarities: list[float] = np.minimum(frequencies.idf(analysis.tokens.stems) / _RAREST, 1).tolist()
    return rarities


@lru_cache(maxsize=50_000)
def _word_keys(word: str, language: str) -> tuple[str, str, str]:
    """A word folded, its key within a phrase, and its key alone, where "US" is not "us"."""
    folded = spelt = words.fold(word)
    lists = theme_words(language)
    for pattern, replacement in lists.spellings:
        spelt = re.sub(pattern, replacement, spelt)
    own = key_of(word, language)
    key = own.lower() if spelt == folded else key_of(spelt, language)
    return folded, key, key if own.islower() or folded in lists.casual_acronyms else own


@cache
def _particles(language: str) -> dict[str, set[str]]:
    """By the first word of a particle compound, the words that may follow it."""
    particles = defaultdict[str, set[str]](set)
    for compound in theme_words(language).particle_compounds:
        word, particle = compound.split("-")
        particles[word] |= {particle, particle + "s"}
    return dict(particles)


class _Finder:
    """Works in plain Python, since most documents are a sentence or two. Lists are by token."""

    def __init__(self, analysis: Analysis, rarities: list[float]) -> None:
        tokens, language = analysis.tokens, analysis.language
        self._analysis, self._rarities, self._lists = analysis, rarities, theme_words(language)
        self._starts: list[int] = tokens.starts.tolist()
        self._ends: list[int] = tokens.ends.tolist()
        self._tags: list[int] = tokens.tags.tolist()
        self._traits: list[int] = tokens.traits.tolist()
        text = tokens.source.text
        described = [
            _word_keys(text[start:end], language)
            for start, end in zip(self._starts, self._ends, strict=True)
        ]
        self._words, self._keys, self._lone_keys = (
            [each[column] for each in described] for column in range(3)
        )
        self._is_negated = [False] * len(tokens)
        self._counts = Counter[str]()
        self._specificity: dict[str, float] = {}

        self.mentions: dict[str, Span] = {}
        self.aliases: dict[str, str] = {}
        candidates = self._candidates()
        for negation in negations(self._words, self._tags, self._lists):
            self._add_negation(negation, candidates)
        for span, main in candidates.items():
            self._add_candidate(span, main)
        self._add_mentions()

    def weights(self) -> dict[str, float]:
        """A candidate's specificity, times its frequency beside that of the commonest."""
        most = max(self._counts.values(), default=1)
        return {
            key: round(self._specificity[key] * count / most, 3)
            for key, count in self._counts.items()
        }

    def _candidates(self) -> dict[Span, Span]:
        """Each occurrence of a candidate, and the one that has its main name."""
        phrases = self._analysis.candidates
        stops = phrases.firsts + phrases.lengths
        spans: list[Span] = list(zip(phrases.firsts.tolist(), stops.tolist(), strict=True))
        mains = phrases.main_occurrences[phrases.numbers].tolist()
        candidates = {
            span: spans[main]
            for span, main in zip(spans, mains, strict=True)
            if span[1] - span[0] <= LONGEST
        }
        if compounds := list(self._particle_compounds()):
            # What the tagger made of their halves, as "auto top" or "ups", is no candidate.
            inside = {at for span in compounds for at in range(*span)}
            candidates = {
                span: main for span, main in candidates.items() if inside.isdisjoint(range(*span))
            }
        return candidates | {span: span for span in compounds}

    def _particle_compounds(self) -> Iterator[Span]:
        particles = _particles(self._analysis.language)
        if self._analysis.rules.min_words <= 2 <= self._analysis.rules.max_words:
            for at, word in enumerate(self._words[:-1]):
                is_compound = word in particles and self._words[at + 1] in particles[word]
                if is_compound and not self._analysis.stopped[at : at + 2].any():
                    yield at, at + 2

    def _key(self, first: int, stop: int) -> str:
        if stop - first == 1:
            return self._lone_keys[first]
        return " ".join(filter(None, self._keys[first:stop]))

    def _add_candidate(self, span: Span, main: Span) -> None:
        key, main_key = self._key(*span), self._key(*main)
        if key != main_key and span[1] - span[0] == 1:
            self.aliases[key] = main_key
        if not any(self._is_negated[slice(*span)]):
            self._count(main_key, main, main)
        if core := self._core(*span):
            self._count(self._key(*core), core, core)

    def _core(self, first: int, stop: int) -> Span | None:
        """A candidate without its outer adjectives, if it has any and still says something."""
        nouns = [at for at in range(first, stop) if self._tags[at] <= LAST_NOUN]
        if not nouns or (core := (nouns[0], nouns[-1] + 1)) == (first, stop):
            return None
        # Taggers take "sound" and "material" for adjectives, so shed opinions alone if any lead.
        if self._words[first] in self._lists.opinions and core[0] > first:
            core = first + 1, core[1]
        is_allowed = self._analysis.phrases(np.array([core[0]]), np.array([core[1] - core[0]]))
        return core if len(is_allowed) and not any(self._is_negated[slice(*core)]) else None

    def _count(self, key: str, phrase: Span, written: Span) -> None:
        """Count one occurrence of a candidate. If it is negated, more is `written` than it."""
        self._counts[key] += 1
        if key in self._specificity:
            return
        first, stop = phrase
        specificity = max(self._rarities[first:stop])
        if written[1] - written[0] > 1:
            specificity *= _SEVERAL_WORDS
        elif self._traits[first] & (words.VAGUE | words.GENERIC):
            specificity *= _VAGUE_WORD
        self._specificity[key] = specificity
        self.mentions[key] = self._starts[written[0]], self._ends[written[1] - 1]

    def _add_negation(self, negation: Negation, candidates: dict[Span, Span]) -> None:
        """Count what is negated as a phrase of its own, and keep it from counting as itself."""
        rules, stopped = self._analysis.rules, self._analysis.stopped
        for first, stop in self._negated_spans(negation, candidates):
            qualities = [at for at in range(first, stop) if self._is_quality(at)]
            # "Not a good speaker" still mentions a speaker, but "no sound" mentions no sound.
            for at in qualities or range(first, stop):
                self._is_negated[at] = True
            is_thing = not qualities and self._tags[stop - 1] <= LAST_NOUN
            written = negation.first, max(stop, negation.negator + 1)
            is_empty = stop - first == 1 and self._words[first] in self._lists.empty_predicates
            fits = rules.min_words <= stop - first + 1 <= rules.max_words
            if fits and not is_empty and not stopped[slice(*written)].any():
                key = NEGATED[not is_thing] + self._key(first, stop)
                self._count(key, (first, stop), written)

    def _negated_spans(self, negation: Negation, candidates: dict[Span, Span]) -> Iterator[Span]:
        """What it bears on directly, and the opinions in the rest of its clause."""
        first = negation.target
        while first < negation.stop:
            whole = (
                stop
                for stop in range(first + 1, first + LONGEST + 1)
                if (first, stop) in candidates
            )
            stop = next(whole, first + 1)
            is_word = self._analysis.usable[first] and self._tags[first] <= _VERB
            is_opinion = not self._lists.opinions.isdisjoint(self._words[first:stop])
            if is_word and (first == negation.target or is_opinion):
                yield first, stop
            first = stop

    def _is_quality(self, at: int) -> bool:
        return self._tags[at] == _ADJ or self._words[at] in self._lists.opinions

    def _add_mentions(self) -> None:
        """Every run of words that a theme could be, also inside a longer one or wrongly tagged."""
        analysis, keys, starts, ends = self._analysis, self._keys, self._starts, self._ends
        is_content = analysis.usable & (analysis.tokens.tags <= _VERB)
        is_inner = is_content | analysis.terms.inside if analysis.terms else is_content.copy()
        if len(analysis.bridges[0]):
            is_inner[ranges(*analysis.bridges)] = True
        goes_on = [*(is_inner & analysis.joined).tolist(), False]
        for first in is_inner.nonzero()[0].tolist():
            if self._is_negated[first]:
                continue
            if self._may_be_noun(first):
                self.mentions.setdefault(self._lone_keys[first], (starts[first], ends[first]))
            key = keys[first]
            for last in range(first + 1, first + LONGEST):
                if not goes_on[last] or self._is_negated[last]:
                    break
                if keys[last]:
                    key = f"{key} {keys[last]}"
                    self.mentions.setdefault(key, (starts[first], ends[last]))

    def _may_be_noun(self, at: int) -> bool:
        """By their stems, "sounds great" would mention sound, and "activate" an activity. So a
        word that is not tagged as a noun must be its own stem, but for an "e" or an "s"."""
        word = self._words[at].removesuffix("s").removesuffix("e")
        return self._tags[at] <= LAST_NOUN or len(word) <= len(self._keys[at])
