"""What `topicrank worker` does with each message. Any message may be delivered twice."""

import asyncio
import json
import os
import signal
from collections.abc import Callable, Coroutine
from threading import Event
from typing import Any, TypeVar

import dramatiq
from pydantic_core import from_json
from redis.exceptions import RedisError

from app.jobs.queue import QUEUE, JobQueue
from app.jobs.store import JobRecord
from app.runtime.batches import Entry, read_entry, with_id
from app.runtime.logs import describe_failure, log
from app.runtime.pool import Pool, WorkerDied
from app.runtime.service import Service
from app.settings import Settings
from topicrank.errors import Conflict, DeadlinePassed, InvalidInput, TopicRankError
from topicrank.evaluation.requests import EvaluateParameters, LabelledDocument
from topicrank.evaluation.results import DocumentError
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import summarise
from topicrank.extraction.chunks import Outcome
from topicrank.extraction.extract import extract
from topicrank.extraction.requests import Document, ExtractParameters

T = TypeVar("T")

_CHUNK_ATTEMPTS = 3
"""After this many starts, a chunk's documents are tried one at a time."""
_DOCUMENT_ATTEMPTS = 2


async def work(settings: Settings) -> None:
    """Run jobs until SIGTERM or SIGINT."""
    queue, loop, stop = JobQueue(settings), asyncio.get_running_loop(), asyncio.Event()
    async with Pool(settings) as pool:
        actors = _Actors(queue, Service(settings, pool), loop)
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
    def __init__(self, queue: JobQueue, service: Service, loop: asyncio.AbstractEventLoop) -> None:
        self._queue, self._store, self._service, self._loop = queue, queue.store, service, loop
        self.stopping = Event()
        for step in (self.dispatch, self.process):
            dramatiq.actor(actor_name=step.__name__, queue_name=QUEUE, broker=queue.broker)(
                self._persist(step)
            )

    def dispatch(self, job: JobRecord) -> None:
        for number in range(job.chunks):
            self._queue.send("process", job.id, number)

    def process(self, job: JobRecord, number: int) -> None:
        parameters = (
            EvaluateParameters if job.kind == "evaluate" else ExtractParameters
        ).model_validate_json(job.parameters)
        if lines := self._store.inputs(job.id, number):
            entries = [
                self._read(line, at, parameters) for at, line in enumerate(lines[1:], int(lines[0]))
            ]
            outcomes = self._work_through(job, number, entries, parameters)
            self._store.complete(
                job.id,
                number,
                [with_id(id_, each) for (id_, _), each in zip(entries, outcomes, strict=True)],
            )
        if (now := self._store.find(job.id)) and now.done == now.total and now.state == "running":
            self._store.finish(
                job.id,
                self._summarise(now, parameters)
                if isinstance(parameters, EvaluateParameters)
                else b"",
            )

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

    def _read(
        self, line: bytes, position: int, parameters: ExtractParameters | EvaluateParameters
    ) -> Entry:
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            return position, InvalidInput(
                "The line is not JSON in UTF-8. Write one JSON object on each line."
            )
        kind = LabelledDocument if isinstance(parameters, EvaluateParameters) else Document
        return read_entry(kind, record, position, parameters, self._service.settings.max_text_chars)

    def _work_through(
        self,
        job: JobRecord,
        number: int,
        entries: list[Entry],
        parameters: ExtractParameters | EvaluateParameters,
    ) -> list[Outcome]:
        deadline = self._service.settings.deadline
        use_case = score if job.kind == "evaluate" else extract

        def attempt(some: list[Entry]) -> list[Outcome] | None:
            try:
                return self._wait(
                    asyncio.wait_for(
                        self._service.apply_to_entries(use_case, parameters, some), deadline
                    )
                )[0]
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
                outcomes.append(WorkerDied())
                continue
            outcomes += attempt([entry]) or [
                DeadlinePassed(f"The document took over {deadline:g} s. Split it.")
            ]
            self._store.count_attempt(job.id, f"{number}.{index}", -1)
        return outcomes

    def _summarise(self, job: JobRecord, parameters: EvaluateParameters) -> bytes:
        if self._store.count_attempt(job.id, "summary") > 2 * _CHUNK_ATTEMPTS:
            raise InvalidInput(
                "Merging the results keeps stopping the worker. Evaluate fewer documents at once."
            )
        scored: list[tuple[str | int, bytes]] = []
        errors: list[DocumentError] = []
        for lines in self._store.results(job):
            for line, result in zip(lines, map(from_json, lines), strict=True):
                if error := result.get("error"):
                    errors.append(
                        {"id": result["id"], "status": error["status"], "detail": error["detail"]}
                    )
                else:
                    scored.append((result["id"], line))
        if not scored:
            raise InvalidInput(f"Every document failed. The first: {errors[0]['detail']}")
        return self._wait(self._service.runner.run(summarise, scored, parameters, errors))

    def _wait(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
