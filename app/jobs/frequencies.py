"""The document frequencies of a job that is its own collection, as all its workers share them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from pydantic_core import from_json, to_json

from topicrank.arrays import Hashes
from topicrank.documents.source import Failure, Source
from topicrank.extraction.processor import Processor
from topicrank.profiles.background import FEWEST_DOCUMENTS
from topicrank.profiles.collection import Collection, Summary
from topicrank.profiles.frequencies import Frequencies, FrequencyCounter


def word_stems(processor: Processor[Any, Any], source: Source) -> tuple[str, Hashes]:
    """A document's language, and the stems that count towards its collection."""
    analysis = processor.analyse(source).analysis
    return analysis.language, Summary.of(analysis).stems


class JobFrequencies:
    def __init__(self) -> None:
        self._counters = defaultdict[str, FrequencyCounter](FrequencyCounter)

    def add(self, documents: Iterable[tuple[str, Hashes] | Failure]) -> None:
        for document in documents:
            if not isinstance(document, Failure):  # It fails again, and is reported, in its turn.
                language, stems = document
                self._counters[language].add(stems)

    def to_json(self) -> bytes:
        """By language: the number of documents, the stems' keys, and their counts."""
        totals = {language: each.total().pruned(2) for language, each in self._counters.items()}
        return to_json(
            {
                language: (total.documents, total.keys.tolist(), total.counts.tolist())
                for language, total in totals.items()
                if total.documents >= FEWEST_DOCUMENTS
            }
        )


def read_collections(stored: bytes) -> dict[str, Collection]:
    return {
        language: Collection(
            Frequencies(documents, np.array(keys, np.uint64), np.array(counts, np.int32))
        )
        for language, (documents, keys, counts) in from_json(stored).items()
    }
