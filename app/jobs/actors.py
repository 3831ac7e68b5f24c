"""What `topicrank worker` does with each message. Any message may be delivered twice."""

import asyncio
import os
import signal
from collections.abc import Callable, Coroutine
from threading import Event
from typing import Any, TypeVar

import dramatiq
from pydantic_core import from_json
from redis.exceptions import RedisError

from app.errors import Conflict, DeadlinePassed
from app.jobs.queue import QUEUE, JobQueue
from app.jobs.store import JobRecord
from app.runtime.batches import outcome_json, run_stream
from app.runtime.logs import describe_failure, log
from app.runtime.pool import Pool, WorkerDied
from app.runtime.tasks import counts_json, evaluation_json, extraction_json
from app.settings import Settings
from topicrank.documents.record_files import parse_line
from topicrank.documents.records import RecordReader, References
from topicrank.documents.source import DocumentId, Failure, Source
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.results import DocumentError
from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.work import Work

T = TypeVar("T")

_CHUNK_ATTEMPTS = 3
"""After this many starts, a chunk's documents are tried one at a time."""
_DOCUMENT_ATTEMPTS = 2


async def work(settings: Settings) -> None:
    """Run jobs until SIGTERM or SIGINT."""
    queue, loop, stop = JobQueue(settings), asyncio.get_running_loop(), asyncio.Event()
    async with Pool(settings) as pool:
        actors = _Actors(settings, queue, pool)
        # The threads only wait, for Redis and for the pool. One more than it has workers keeps it
        # busy.
        worker = dramatiq.Worker(queue.broker, worker_threads=pool.size + 1, worker_timeout=250)
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stop.set)
        worker.start()
        log.info("waiting for jobs", workers=pool.size)
        await stop.wait()
        actors.stopping.set()
        await asyncio.to_thread(worker.stop)


class _Actors:
    def __init__(self, settings: Settings, queue: JobQueue, pool: Pool) -> None:
        self._settings, self._queue, self._store, self._pool = settings, queue, queue.store, pool
        self._loop = asyncio.get_running_loop()
        self.stopping = Event()
        for step in (self.dispatch, self.process):
            dramatiq.actor(actor_name=step.__name__, queue_name=QUEUE, broker=queue.broker)(
                self._persist(step)
            )

    def dispatch(self, job: JobRecord) -> None:
        for number in range(job.chunks):
            self._queue.send("process", job.id, number)

    def process(self, job: JobRecord, number: int) -> None:
        work: Work[Any, bytes]
        if job.kind == "evaluate":
            parameters = EvaluateParameters.model_validate_json(job.parameters)
            work = self._settings.work(counts_json, parameters)
        else:
            work = self._settings.work(
                extraction_json, ExtractParameters.model_validate_json(job.parameters)
            )
        if lines := self._store.inputs(job.id, number):
            references: References = "required" if job.kind == "evaluate" else "ignored"
            reader = RecordReader(work.parameters, self._settings.max_text_chars, references)
            documents = list(reader.read_all(map(parse_line, lines[1:]), start=int(lines[0])))
            outcomes = self._work_through(job, number, documents, work)
            self._store.complete(job.id, number, list(map(outcome_json, outcomes)))
        if (now := self._store.find(job.id)) and now.done == now.total and now.state == "running":
            summary = self._summarise(now, parameters) if job.kind == "evaluate" else b""
            self._store.finish(job.id, summary)

    def _persist(self, step: Callable[..., None]) -> Callable[..., None]:
        """Dramatiq drops a message whose retry it cannot queue, so wait here for Redis."""

        def actor(id_: str, *arguments: int) -> None:
            failure = ""
            while True:
                try:
                    job = self._store.find(id_)
                    if failure:
                        self._store.finish(id_, error=failure)
                    elif job and job.state in ("queued", "running"):
                        step(job, *arguments)
                    return
                except (RedisError, Conflict) as error:  # A Conflict is a job of a newer release.
                    log.warning("waiting to go on with a job", cause=type(error).__name__)
                    if self.stopping.wait(1):
                        os._exit(1)  # Dramatiq would acknowledge the message after any exception.
                except TopicRankError as error:
                    failure = str(error)
                except Exception as error:
                    log.error("a job failed", exception=describe_failure(error))
                    failure = "The service failed on this job. Please report it."

        return actor

    def _work_through(
        self, job: JobRecord, number: int, entries: list[Source | Failure], work: Work[Any, bytes]
    ) -> list[bytes | Failure]:
        deadline = self._settings.deadline

        async def run(some: list[Source | Failure]) -> list[bytes | Failure]:
            return [outcome async for outcome in run_stream(self._pool, work, some)]

        def attempt(some: list[Source | Failure]) -> list[bytes | Failure] | None:
            try:
                return self._wait(asyncio.wait_for(run(some), deadline))
            except TimeoutError:
                return None

        # The pool copes with a document that kills its process. Attempts are counted beforehand
        # for one that takes the whole machine down, since Dramatiq does not count redeliveries.
        if self._store.count_attempt(job.id, str(number)) <= _CHUNK_ATTEMPTS and (
            outcomes := attempt(entries)
        ):
            return outcomes
        outcomes = []
        for index, entry in enumerate(entries):
            if self._store.count_attempt(job.id, f"{number}.{index}") > _DOCUMENT_ATTEMPTS:
                outcomes.append(entry.failure(WorkerDied()))
                continue
            outcomes += attempt([entry]) or [
                entry.failure(DeadlinePassed(f"The document took over {deadline:g} s. Split it."))
            ]
            self._store.count_attempt(job.id, f"{number}.{index}", -1)
        return outcomes

    def _summarise(self, job: JobRecord, parameters: EvaluateParameters) -> bytes:
        if self._store.count_attempt(job.id, "summary") > 2 * _CHUNK_ATTEMPTS:
            raise InvalidInput(
                "Merging the results keeps stopping the worker. Evaluate fewer documents at once."
            )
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
        return self._wait(self._pool.run(evaluation_json, scored, parameters, errors))

    def _wait(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
