"""Analysed documents on their way into a profile, kept on disk so that memory stays bounded."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from topicrank.profiles.collection import Summary
from topicrank.training.examples import Example, IndexedDocument, TrainingDocument


class TrainingCorpus:
    """An anonymous temporary file. Only this process reads the pickles that it writes there."""

    def __init__(self, folder: Path | None = None) -> None:
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._summaries: list[tuple[str, int]] = []
        """Each document's language, and its summary's place in the file."""
        self.examples: list[int] = []
        """Each example's place in the file."""
        self.indexed: list[int] = []
        """Each indexed document's place in the file."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def add(self, document: TrainingDocument) -> None:
        self._summaries.append((document.language, self._write(document.summary)))
        if isinstance(document.example, IndexedDocument):
            self.indexed.append(self._write(document.example))
        elif document.example:
            self.examples.append(self._write(document.example))

    def languages(self) -> Counter[str]:
        return Counter(language for language, _ in self._summaries)

    def summaries(self, language: str) -> Iterator[Summary]:
        return (self._read(place) for each, place in self._summaries if each == language)

    def example(self, place: int) -> Example:
        example: Example = self._read(place)
        return example

    def indexed_document(self, place: int) -> IndexedDocument:
        document: IndexedDocument = self._read(place)
        return document

    def _write(self, value: Summary | Example | IndexedDocument) -> int:
        place = self._file.seek(0, 2)
        pickle.dump(value, self._file)
        return place

    def _read(self, place: int) -> Any:
        self._file.seek(place)
        return pickle.load(self._file)
