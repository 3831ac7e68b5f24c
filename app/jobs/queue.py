"""The job queue: its connection to Redis, and the submission of a job."""

import asyncio
import hashlib
from collections.abc import AsyncIterable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from dramatiq import Message
from redis import Redis
from redis.backoff import NoBackoff
from redis.exceptions import ReadOnlyError, RedisError
from redis.retry import Retry

from topicrank.errors import InvalidInput
from topicrank.extraction.processor import check_collection_size, chosen_profile
from topicrank.extraction.requests import CommonParameters

from ..errors import Unavailable
from ..runtime.redis_faults import checking
from ..settings import Settings
from .broker import QUEUE, Broker
from .kinds import kind_of
from .store import JobRecord, JobStore, new_id

T = TypeVar("T")

CHUNK_BYTES = 250_000


def connect(settings: Settings) -> Redis:
    if not settings.queue_url:
        raise Unavailable(
            "Jobs are not set up. Point TOPICRANK_QUEUE_URL at a Redis that persists and never"
            " evicts, and run `topicrank worker` with the same setting."
        )
    return Redis.from_url(
        settings.queue_url.get_secret_value(),
        socket_timeout=5,
        socket_connect_timeout=2,
        # After a failover, connections still lead to the old primary. A retry reconnects.
        retry=Retry(NoBackoff(), 1, supported_errors=(ReadOnlyError,)),
    )


class JobQueue:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Threads of its own, so that a frozen Redis holds up nothing but submissions.
        self._threads = ThreadPoolExecutor(16)
        with checking("TOPICRANK_QUEUE_URL"):
            redis = connect(settings)
            self.store, self.broker = JobStore(redis, settings.job_ttl), Broker(redis)
            self.store.probe()

    def send(self, actor: str, *arguments: str | int, delay_ms: int | None = None) -> None:
        self.broker.enqueue(Message(QUEUE, actor, arguments, {}, {}), delay=delay_ms)

    async def submit(
        self,
        parameters: CommonParameters,
        chunks: AsyncIterable[list[bytes]],
        owner: str,
        idempotency_key: str,
    ) -> JobRecord:
        """Store chunks of JSON Lines as they arrive, and then queue the work on them.

        Only the calls to Redis take a thread, so a client that stalls holds none.
        """
        if parameters.uses_request_collection() and "neighbours" in parameters.needs():
            raise InvalidInput(
                "A job cannot be its own collection of neighbours. For expandrank, name a"
                ' "profile" built by `topicrank train`.'
            )
        profile = chosen_profile(parameters, self._settings.profiles_dir)
        job = JobRecord(
            id=new_id(),
            owner=owner,
            kind=kind_of(parameters),
            parameters=parameters.model_dump_json(),
            profile=profile.manifest_json if profile else "",
        )
        digest = hashlib.sha256(job.parameters.encode())
        try:
            async for lines in chunks:
                await self._in_thread(self.store.add_chunk, job.id, job.chunks, job.total, lines)
                digest.update(b"\n".join(lines))
                job.total, job.chunks = job.total + len(lines), job.chunks + 1
            if not job.total:
                raise InvalidInput("The job has no documents. Send at least one.")
            if parameters.uses_request_collection():
                check_collection_size(job.total)
            job.digest = digest.hexdigest()
            return await self._in_thread(self._accept, job, idempotency_key)
        except BaseException:
            with suppress(RedisError):
                await self._in_thread(self.store.erase, job.id)
            raise

    async def _in_thread(self, call: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, call, *arguments)

    def _accept(self, job: JobRecord, idempotency_key: str) -> JobRecord:
        key = hashlib.sha256(idempotency_key.encode()).hexdigest() if idempotency_key else ""
        job = self.store.commit(job, key)
        if job.state == "queued":  # Again for a retry, in case the first try stopped just here.
            self.send("dispatch", job.id)
        self.store.keep(job.id)
        return job
