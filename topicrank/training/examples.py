"""Analysed documents on their way into a profile, kept on disk so that memory stays bounded."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from topicrank.arrays import Hashes, Mask
from topicrank.evaluation.matching import Matcher, match
from topicrank.evaluation.requests import Labels
from topicrank.extraction.requests import CommonParameters, Source
from topicrank.extraction.toolkit import Prepared
from topicrank.methods.learned.candidates import Candidates, wide_candidates
from topicrank.methods.learned.features import counted_keys
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.collection import Summary
from topicrank.text.analysis import Analysis


@dataclass(frozen=True, slots=True)
class Lesson:
    """A document with references, as the ranker learns from it."""

    analysis: Analysis
    candidates: Candidates
    is_keyphrase: Mask
    references: int

    def counted_keys(self) -> tuple[Hashes, Hashes]:
        """The keys that it sees, and those that it chooses."""
        owners, keys = counted_keys(self.analysis, self.candidates)
        return keys, keys[self.is_keyphrase[owners]]


def to_example(
    source: Source, document: Prepared, parameters: CommonParameters, background: BackgroundData
) -> bytes:
    """The use case that readies a document for a `Spool`."""
    analysis, lesson = document.analysis, None
    if isinstance(source.labels, Labels):
        matcher, candidates = (
            Matcher(analysis.language, analysis.tokens.source.text),
            wide_candidates(analysis),
        )
        references = matcher.references(
            chain(*source.labels.reference_sets()), source.labels.stemmed
        )
        forms = analysis.first_written(candidates.phrases, np.arange(len(candidates.phrases)))
        is_keyphrase = np.zeros(len(forms), dtype=bool)
        is_keyphrase[list(match(([matcher.key(form)] for form in forms), references))] = True
        if references and forms:
            lesson = pickle.dumps(Lesson(analysis, candidates, is_keyphrase, len(references)))
    return pickle.dumps((analysis.language, pickle.dumps(Summary.of(analysis)), lesson))


class Spool:
    """An anonymous temporary file. Only this process reads the pickles that it writes there."""

    def __init__(self, folder: Path | None = None) -> None:
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._summaries: list[tuple[str, int]] = []
        self.lessons: list[tuple[str, int]] = []
        """Each lesson's corpus, and its place for `lesson`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def add(self, corpus: str, example: bytes) -> None:
        language, summary, lesson = pickle.loads(example)
        self._summaries.append((language, self._write(summary)))
        if lesson:
            self.lessons.append((corpus, self._write(lesson)))

    def languages(self) -> Counter[str]:
        return Counter(language for language, _ in self._summaries)

    def summaries(self, language: str) -> Iterator[Summary]:
        for its_language, place in self._summaries:
            if its_language == language:
                self._file.seek(place)
                yield pickle.load(self._file)

    def lesson(self, place: int) -> Lesson:
        self._file.seek(place)
        lesson: Lesson = pickle.load(self._file)
        return lesson

    def _write(self, content: bytes) -> int:
        place = self._file.seek(0, 2)
        self._file.write(content)
        return place
