"""What a worker does with each message about a job. Any message may be delivered twice."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from topicrank.documents.record_files import parse_line
from topicrank.documents.records import RecordReader
from topicrank.documents.source import Failure, Source
from topicrank.errors import InvalidInput
from topicrank.extraction.processor import Processor
from topicrank.extraction.use_case import MergingUseCase
from topicrank.profiles.collection import Collection
from topicrank.profiles.profile import ProfileVersion, profile_folder

from ..errors import DeadlinePassed
from ..runtime.batches import run_stream
from ..runtime.pool import Pool, WorkerDied
from ..settings import Settings
from .frequencies import JobFrequencies, read_collections, word_stems
from .kinds import KINDS
from .merge import merge_stored, stored_line
from .queue import CHUNK_BYTES, JobQueue
from .store import JobRecord

T = TypeVar("T")

_CHUNKS_A_TURN = 4
_CHUNK_ATTEMPTS = 3
"""After this many starts, a chunk's documents are tried one at a time."""
_DOCUMENT_ATTEMPTS = 2


class JobSteps:
    """Its methods run in Dramatiq's threads, and wait there for the pool's event loop."""

    def __init__(self, settings: Settings, queue: JobQueue, pool: Pool) -> None:
        self._settings, self._queue, self._store, self._pool = settings, queue, queue.store, pool
        self._loop = asyncio.get_running_loop()
        self._collections = lru_cache(maxsize=4)(self._read_collections)

    def dispatch(self, job: JobRecord) -> None:
        """Queue a few of the job's chunks, and then go to the back, so that jobs take turns."""
        first = self._store.count(job.id, "dispatched", 0)
        if not first and (processor := self._processor(job)).parameters.uses_request_collection():
            self._count_words(job, processor)
        last = min(first + _CHUNKS_A_TURN, job.chunks)
        for number in range(first, last):
            self._queue.send("process", job.id, number)
        self._store.set_dispatched(job.id, last)
        if last < job.chunks:
            self._queue.send("dispatch", job.id)

    def process(self, job: JobRecord, number: int) -> None:
        """Work on one chunk. Whoever finishes the last one finishes the job."""
        processor = self._processor(job)
        if documents := self._documents(job, number, processor):
            if processor.parameters.uses_request_collection():
                processor = replace(processor, collections=self._collections(job.id))
            outcomes = self._work_through(job, str(number), processor, documents)
            self._store.complete(job.id, number, [stored_line(job, each) for each in outcomes])
        if (now := self._store.find(job.id)) and now.done == now.total and now.state == "running":
            self._store.finish(job.id, self._merged(now))

    def _processor(self, job: JobRecord) -> Processor[Any, bytes]:
        use_case = KINDS[job.kind]
        parameters = use_case.parameters.model_validate_json(job.parameters)
        processor = Processor(use_case.json_step, parameters, self._settings.analyser)
        if not parameters.profile:
            return processor
        folder = profile_folder(self._settings.profiles_dir, parameters.profile)
        profile = (
            ProfileVersion(folder, job.profile) if job.profile else ProfileVersion.current(folder)
        )
        profile.load()  # If this machine lacks it, find out before an attempt is counted.
        return replace(processor, profile=profile)

    def _documents(
        self, job: JobRecord, number: int, processor: Processor[Any, Any]
    ) -> list[Source | Failure]:
        """A chunk's documents, or none if it is done."""
        position, lines = self._store.inputs(job.id, number)
        use_case, limit = KINDS[job.kind], self._settings.max_text_chars
        reader = RecordReader(
            processor.parameters, limit, use_case.references, group_column=use_case.group_column
        )
        documents = reader.read_all(map(parse_line, lines), position)
        return list(use_case.check(documents, processor.parameters))

    def _count_words(self, job: JobRecord, processor: Processor[Any, bytes]) -> None:
        """A first pass over all the documents, for a job that is its own collection."""
        frequencies, step = JobFrequencies(), partial(word_stems, processor)
        for number in range(job.chunks):
            if not (documents := self._documents(job, number, processor)):
                return  # The job has been deleted, or another worker has counted already.
            frequencies.add(self._work_through(job, f"counting {number}", step, documents))
            self._store.count(job.id, f"counting {number}", -1)
        self._store.save_frequencies(job.id, frequencies.to_json())

    def _read_collections(self, id_: str) -> dict[str, Collection]:
        return read_collections(self._store.frequencies(id_))

    def _work_through(
        self,
        job: JobRecord,
        name: str,
        step: Callable[[Source], T],
        documents: list[Source | Failure],
    ) -> list[T | Failure]:
        """Each document's outcome, whatever one of them may do to the machine."""
        deadline = self._settings.deadline

        async def attempt(some: list[Source | Failure]) -> list[T | Failure] | None:
            try:
                async with asyncio.timeout(deadline):
                    return [outcome async for outcome in run_stream(self._pool, step, some)]
            except TimeoutError:
                return None

        # The pool copes with a document that kills its process. Attempts are counted beforehand
        # for one that takes the whole machine down, since Dramatiq does not count redeliveries.
        if self._store.count(job.id, name) <= _CHUNK_ATTEMPTS and (
            outcomes := self._wait(attempt(documents))
        ):
            return outcomes
        outcomes = []
        too_slow = DeadlinePassed(f"The document took over {deadline:g} s. Split it.")
        for index, document in enumerate(documents):
            if self._store.count(job.id, f"{name}.{index}") > _DOCUMENT_ATTEMPTS:
                outcomes.append(document.failure(WorkerDied()))
                continue
            alone = self._wait(attempt([document]))
            outcomes += alone or [document.failure(too_slow)]
            self._store.count(job.id, f"{name}.{index}", -1)
        return outcomes

    def _merged(self, job: JobRecord) -> bytes:
        if not isinstance(use_case := KINDS[job.kind], MergingUseCase):
            return b""
        if self._store.count(job.id, "summary") > 2 * _CHUNK_ATTEMPTS:
            raise InvalidInput(
                "Merging the results keeps stopping the worker. Send fewer documents at once."
            )
        cost = job.chunks * CHUNK_BYTES
        merge = self._pool.run(merge_stored, use_case, job, self._settings, cost=cost)
        return cast(bytes, self._wait(merge))

    def _wait(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
