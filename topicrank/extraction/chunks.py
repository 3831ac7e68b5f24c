"""Work on a few documents at a time: the unit that a pool's or a queue's worker is handed."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from app.settings import Settings
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.extraction.requests import CommonParameters, Source
from topicrank.extraction.toolkit import Prepared, Toolkit
from topicrank.profiles.background import FEWEST_DOCUMENTS, OTHER_COLLECTIONS, BackgroundData
from topicrank.profiles.collection import Collection, Summary, in_memory
from topicrank.profiles.profile import profile_folder, read_manifest

T = TypeVar("T")

UseCase = Callable[[Source, Prepared, Any, BackgroundData], bytes]
Outcome = bytes | TopicRankError
"""A document's result as JSON, or why it has none."""

CHUNK_CHARACTERS = 60_000
"""About 20 ms of work: long enough to hide the hand-over, short enough to keep nobody waiting."""


@dataclass(frozen=True, slots=True)
class Work:
    """What to do with each document."""

    use_case: UseCase
    parameters: CommonParameters
    collections: bytes | None = None
    """From `build_collections`, if the request's documents are the collection."""


def chunked(
    items: Iterable[T], size: Callable[[T], int], limit: int = CHUNK_CHARACTERS
) -> Iterator[list[T]]:
    chunk: list[T] = []
    total = 0
    for item in items:
        chunk.append(item)
        if (total := total + size(item) + 300) >= limit:  # Even an empty document costs something.
            yield chunk
            chunk, total = [], 0
    if chunk:
        yield chunk


def check_collection(parameters: CommonParameters, documents: int, settings: Settings) -> str:
    """Refuse a request whose collection cannot serve it. Return its profile's identity, if any."""
    if parameters.profile:
        return read_manifest(
            profile_folder(settings.profiles_dir, parameters.profile)
        ).model_dump_json()
    if parameters.uses_request_collection():
        if documents < FEWEST_DOCUMENTS:
            raise InvalidInput(
                f'The request has too few documents to be a collection. Use "collection": "bundled"'
                f" for TF-IDF, {OTHER_COLLECTIONS}."
            )
    elif "neighbours" in parameters.needs():
        raise InvalidInput(
            "expandrank needs a collection of neighbours, and none is bundled."
            f" In a batch or an evaluation, {OTHER_COLLECTIONS}."
        )
    return ""


def process(
    toolkit: Toolkit, items: Sequence[tuple[Source, Outcome | None]], work: Work
) -> list[Outcome]:
    """Apply a use case to documents. Each comes with its result of `prepare`, or with None."""
    collections = None if work.collections is None else pickle.loads(work.collections)
    outcomes: list[Outcome] = []
    for source, prepared in items:
        try:
            if isinstance(prepared, TopicRankError):
                raise prepared
            toolkit.start_lap()
            document = (
                pickle.loads(prepared) if prepared else toolkit.prepare(source, work.parameters)
            )
            background = toolkit.background(
                document.analysis.language, work.parameters, collections
            )
            outcomes.append(work.use_case(source, document, work.parameters, background))
            toolkit.end_lap("rank")
        except TopicRankError as error:
            outcomes.append(error)
    return outcomes


def prepare(
    source: Source, document: Prepared, parameters: CommonParameters, background: BackgroundData
) -> bytes:
    """The use case that only analyses. Its pickles pass between this service's own processes."""
    return pickle.dumps(document)


def build_collections(
    toolkit: Toolkit, prepared: list[bytes], parameters: CommonParameters
) -> bytes:
    by_language = defaultdict(list)
    for analysis in (pickle.loads(document).analysis for document in prepared):
        by_language[analysis.language].append(Summary.of(analysis))
    index = in_memory if "neighbours" in parameters.needs() else None
    return pickle.dumps(
        {
            language: Collection.build(summaries.__iter__, index)
            for language, summaries in by_language.items()
            if len(summaries) >= FEWEST_DOCUMENTS
        }
    )
