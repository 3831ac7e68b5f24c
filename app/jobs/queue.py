"""The Dramatiq queue, and the submission of a job to it."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from uuid import uuid4

from dramatiq import Consumer, Message
from dramatiq.brokers.redis import RedisBroker
from redis import Redis
from redis.exceptions import RedisError

from app.errors import Unavailable
from app.jobs.store import JobRecord, JobStore, new_id
from app.runtime.batches import chunked
from app.settings import Settings
from topicrank.errors import InvalidInput
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.work import chosen_profile

QUEUE = "jobs"
CHUNK_BYTES = 250_000
HEARTBEAT_TIMEOUT_MS = 5000
"""A worker that is silent for this long is taken for dead, and its chunks go to others."""


class _Broker(RedisBroker):
    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 5000) -> Consumer:
        # A fetch whose reply was lost leaves messages booked to a live worker that never saw them.
        # Reconnecting under a new name makes the old one look dead, so they are delivered again.
        if queue_name == QUEUE:
            self.broker_id = str(uuid4())
        return super().consume(queue_name, prefetch, timeout)


class JobQueue:
    def __init__(self, settings: Settings) -> None:
        if not settings.queue_url:
            raise Unavailable(
                "Jobs are not set up. Point TOPICRANK_QUEUE_URL at a Redis that persists and never"
                " evicts, and run `topicrank worker` with the same setting."
            )
        redis = Redis.from_url(
            settings.queue_url.get_secret_value(), socket_timeout=5, socket_connect_timeout=2
        )
        self._settings = settings
        self.store = JobStore(redis, settings.job_ttl)
        # By default only one call in a thousand looks for dead workers' messages. Here all do.
        self.broker = _Broker(  # type: ignore[no-untyped-call]
            client=redis,
            middleware=[],
            maintenance_chance=10**6,
            heartbeat_timeout=HEARTBEAT_TIMEOUT_MS,
        )

    def send(self, actor: str, *arguments: str | int) -> None:
        self.broker.enqueue(Message(QUEUE, actor, arguments, {}, {}))

    def submit(
        self,
        parameters: ExtractParameters | EvaluateParameters,
        documents: Iterable[bytes],
        owner: str,
        idempotency_key: str,
    ) -> JobRecord:
        """Store documents, one JSON object each, as they arrive. Then queue the work on them."""
        if parameters.uses_request_collection():
            raise InvalidInput(
                "A job cannot be its own collection."
                ' For tfidf give "collection": "bundled", and for'
                ' tfidf or expandrank a "profile" built by `topicrank train`.'
            )
        chosen_profile(parameters, self._settings.profiles_dir)
        id_, total, chunks = new_id(), 0, 0
        settled = parameters.model_dump_json()
        digest = hashlib.sha256(settled.encode())
        try:
            for lines in chunked(documents, len, CHUNK_BYTES):
                self.store.check_room()
                self.store.add_chunk(id_, chunks, [b"%d" % total, *lines])
                digest.update(b"\n".join(lines))
                total, chunks = total + len(lines), chunks + 1
            if not total:
                raise InvalidInput("The job has no documents. Send at least one.")
            kind = "evaluate" if isinstance(parameters, EvaluateParameters) else "extract"
            job = JobRecord.model_validate(
                {
                    "id": id_,
                    "owner": owner,
                    "kind": kind,
                    "parameters": settled,
                    "digest": digest.hexdigest(),
                    "total": total,
                    "chunks": chunks,
                }
            )
            job = self.store.commit(
                job, hashlib.sha256(idempotency_key.encode()).hexdigest() if idempotency_key else ""
            )
            if job.state == "queued":  # Again for a retry, in case the first try stopped just here.
                self.send("dispatch", job.id)
            self.store.keep(job.id)
        except BaseException:
            with suppress(RedisError):
                self.store.erase(id_)
            raise
        return job
