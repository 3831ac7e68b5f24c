"""What a worker does with each message about a job. Any message may be delivered twice."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from pydantic_core import from_json

from topicrank.documents.record_files import parse_line
from topicrank.documents.records import RecordReader
from topicrank.documents.source import DocumentError, DocumentId, Failure, Source
from topicrank.errors import InvalidInput
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.work import Work
from topicrank.profiles.collection import Collection
from topicrank.profiles.profile import ProfileVersion, profile_folder
from topicrank.theme_analysis.groups import checked
from topicrank.theme_analysis.spool import to_line

from ..errors import DeadlinePassed
from ..runtime.batches import outcome_json, run_stream
from ..runtime.pool import Pool, WorkerDied
from ..runtime.tasks import evaluation_json
from ..settings import Settings
from .frequencies import JobFrequencies, read_collections, word_stems
from .kinds import KINDS
from .queue import CHUNK_BYTES, JobQueue
from .store import JobRecord
from .themes import merge_themes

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
        if not first and (work := self._work(job)).parameters.uses_request_collection():
            self._count_words(job, work)
        last = min(first + _CHUNKS_A_TURN, job.chunks)
        for number in range(first, last):
            self._queue.send("process", job.id, number)
        self._store.set_dispatched(job.id, last)
        if last < job.chunks:
            self._queue.send("dispatch", job.id)

    def process(self, job: JobRecord, number: int) -> None:
        """Work on one chunk. Whoever finishes the last one finishes the job."""
        work = self._work(job)
        if documents := self._documents(job, number, work):
            if work.parameters.uses_request_collection():
                work = replace(work, collections=self._collections(job.id))
            outcomes = self._work_through(job, str(number), work, documents)
            write = to_line if job.kind == "themes" else outcome_json
            self._store.complete(job.id, number, list(map(write, outcomes)))
        if (now := self._store.find(job.id)) and now.done == now.total and now.state == "running":
            summary = b"" if job.kind == "extract" else self._summarise(now, work.parameters)
            self._store.finish(job.id, summary)

    def _work(self, job: JobRecord) -> Work[Any, bytes]:
        kind = KINDS[job.kind]
        parameters = kind.parameters.model_validate_json(job.parameters)
        work = Work(kind.use_case, parameters, self._settings.analyser)
        if not work.parameters.profile:
            return work
        folder = profile_folder(self._settings.profiles_dir, work.parameters.profile)
        profile = (
            ProfileVersion(folder, job.profile) if job.profile else ProfileVersion.current(folder)
        )
        profile.load()  # If this machine lacks it, find out before an attempt is counted.
        return replace(work, profile=profile)

    def _documents(
        self, job: JobRecord, number: int, work: Work[Any, Any]
    ) -> list[Source | Failure]:
        """A chunk's documents, or none if it is done."""
        position, lines = self._store.inputs(job.id, number)
        reader = RecordReader(
            work.parameters,
            self._settings.max_text_chars,
            references="required" if job.kind == "evaluate" else "ignored",
            group_column="group" if job.kind == "themes" else None,
        )
        documents = reader.read_all(map(parse_line, lines), position)
        return list(checked(documents, work.parameters) if job.kind == "themes" else documents)

    def _count_words(self, job: JobRecord, work: Work[Any, bytes]) -> None:
        """A first pass over all the documents, for a job that is its own collection."""
        frequencies, step = JobFrequencies(), partial(word_stems, work)
        for number in range(job.chunks):
            if not (documents := self._documents(job, number, work)):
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

    def _summarise(self, job: JobRecord, parameters: Any) -> bytes:
        if self._store.count(job.id, "summary") > 2 * _CHUNK_ATTEMPTS:
            raise InvalidInput(
                "Merging the results keeps stopping the worker. Send fewer documents at once."
            )
        if job.kind == "evaluate":
            return self._evaluation(job, parameters)
        cost = job.chunks * CHUNK_BYTES
        merge = self._pool.run(merge_themes, self._settings, job, parameters, cost=cost)
        return cast(bytes, self._wait(merge))

    def _evaluation(self, job: JobRecord, parameters: EvaluateParameters) -> bytes:
        scored: list[tuple[DocumentId | None, bytes]] = []
        errors: list[DocumentError] = []
        for lines in self._store.results(job):
            for line, result in zip(lines, map(from_json, lines), strict=True):
                if error := result.get("error"):
                    errors.append(DocumentError(result["id"], error["status"], error["detail"]))
                else:
                    scored.append((result["id"], line))
        if not scored:
            raise InvalidInput(f"Every document failed. The first: {errors[0].detail}")
        cost = sum(len(line) for _, line in scored)
        return self._wait(self._pool.run(evaluation_json, scored, parameters, errors, cost=cost))

    def _wait(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
