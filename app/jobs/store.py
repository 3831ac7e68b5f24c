"""Jobs in Redis. Every change is one atomic script, so a crash between two leaves a valid job.

    topicrank:job:ID            hash: the fields of `JobRecord`, and the idempotency key's name
    topicrank:job:ID:inputs     hash: chunk number to its documents, until the chunk is done
    topicrank:job:ID:results    hash: chunk number to its results, and "summary" to an evaluation
    topicrank:job:ID:attempts   hash: how often a chunk, or one of its documents, was started

Documents and results are zlib-compressed JSON Lines.
"""

import secrets
import zlib
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel
from redis import Redis

from app.errors import Conflict, NotFound, Unavailable

FORMAT_VERSION = 1

Kind = Literal["extract", "evaluate"]
State = Literal["queued", "running", "done", "failed"]

_UPLOAD_TTL = 3600
"""Seconds after which a submission that stopped halfway is erased."""
_NOT_FOUND = "There is no such job for this API key. It may have expired or been deleted."

# Scripts get a job's four keys. Those that finish accepted work may run when Redis is full.
_EXPIRE = "for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[1]) end"
_COMMIT = f"""#!lua
if redis.call('HLEN', KEYS[2]) ~= tonumber(ARGV[4]) then return redis.error_reply('chunks lost') end
if ARGV[2] ~= '' then
  local earlier = redis.call('GET', ARGV[2])
  if earlier and redis.call('EXISTS', 'topicrank:job:' .. earlier) == 1 then return earlier end
  redis.call('SET', ARGV[2], ARGV[3], 'EX', ARGV[1])
end
redis.call('HSET', KEYS[1], 'idempotency', ARGV[2], unpack(ARGV, 5))
{_EXPIRE}
return ARGV[3]
"""
_KEEP = """#!lua flags=allow-oom
local job = redis.call('HMGET', KEYS[1], 'state', 'idempotency')
if job[1] ~= 'queued' and job[1] ~= 'running' then return end
for _, key in ipairs(KEYS) do redis.call('PERSIST', key) end
redis.call('PERSIST', job[2])
"""
_ATTEMPT = """#!lua flags=allow-oom
local state = redis.call('HGET', KEYS[1], 'state')
if state ~= 'queued' and state ~= 'running' then return 0 end
redis.call('HSET', KEYS[1], 'state', 'running')
return redis.call('HINCRBY', KEYS[4], ARGV[1], ARGV[2])
"""
_COMPLETE = """#!lua flags=allow-oom
if redis.call('HDEL', KEYS[2], ARGV[1]) == 0 then return end
redis.call('HSET', KEYS[3], ARGV[1], ARGV[2])
redis.call('HINCRBY', KEYS[1], 'done', ARGV[3])
"""
_FINISH = f"""#!lua flags=allow-oom
local job = redis.call('HMGET', KEYS[1], 'state', 'idempotency')
if job[1] ~= 'queued' and job[1] ~= 'running' then return end
redis.call('HSET', KEYS[1], 'state', ARGV[2], 'error', ARGV[3])
redis.call('HSET', KEYS[3], 'summary', ARGV[4])
redis.call('UNLINK', KEYS[2], KEYS[4])
{_EXPIRE}
redis.call('EXPIRE', job[2], ARGV[1])
"""
_ERASE = """#!lua flags=allow-oom
redis.call('UNLINK', redis.call('HGET', KEYS[1], 'idempotency') or KEYS[1], unpack(KEYS))
"""


class JobRecord(BaseModel):
    format_version: int = FORMAT_VERSION
    id: str
    owner: str
    """A hash of the API key that made it."""
    kind: Kind
    parameters: str
    digest: str
    """Of the parameters and documents, to recognise a retried submission."""
    total: int
    chunks: int
    state: State = "queued"
    done: int = 0
    error: str = ""


def new_id() -> str:
    return secrets.token_hex(16)


class JobStore:
    def __init__(self, redis: Redis, ttl: int) -> None:
        self._redis, self._ttl = redis, ttl

    def check_room(self) -> None:
        """Take documents only while Redis is under half full. Their results need the rest."""
        memory: Any = self._redis.info("memory")
        if 0 < memory["maxmemory"] < 2 * memory["used_memory"]:
            raise Unavailable(
                "The job queue's Redis is full. Delete finished jobs, or try again later."
            )

    def add_chunk(self, id_: str, number: int, lines: list[bytes]) -> None:
        inputs = _keys(id_)[1]
        transaction = self._redis.pipeline()
        transaction.hset(inputs, str(number), _pack(lines))
        transaction.expire(inputs, _UPLOAD_TTL)
        transaction.execute()

    def commit(self, job: JobRecord, idempotency_key: str) -> JobRecord:
        """Create the job, unless the same key has made one. Return whichever stands."""
        key = f"topicrank:idempotency:{job.owner}:{idempotency_key}" if idempotency_key else ""
        fields = [part for pair in job.model_dump().items() for part in pair]
        standing = self._run(
            _COMMIT, job.id, _UPLOAD_TTL, key, job.id, job.chunks, *fields
        ).decode()
        if standing == job.id:
            return job
        self.erase(job.id)
        earlier = self.get(standing, job.owner)
        if earlier.digest != job.digest:
            raise Conflict("This Idempotency-Key was used for a different job. Send a new key.")
        return earlier

    def keep(self, id_: str) -> None:
        """Stop an accepted job from expiring until it has finished."""
        self._run(_KEEP, id_)

    def find(self, id_: str) -> JobRecord | None:
        stored: Any = self._redis.hgetall(_keys(id_)[0]) if id_.isascii() and id_.isalnum() else {}
        fields = {name.decode(): value.decode() for name, value in stored.items()}
        if fields and fields.get("format_version") != str(FORMAT_VERSION):
            raise Conflict(
                "The job was stored by a newer release. Upgrade this service to read it."
            )
        return JobRecord.model_validate(fields) if fields else None

    def get(self, id_: str, owner: str) -> JobRecord:
        job = self.find(id_)
        if job is None or not secrets.compare_digest(job.owner, owner):
            raise NotFound(_NOT_FOUND)
        return job

    def inputs(self, id_: str, number: int) -> list[bytes]:
        """A chunk's documents, or none if it is done."""
        return _unpack(self._redis.hget(_keys(id_)[1], str(number)))

    def count_attempt(self, id_: str, what: str, change: int = 1) -> int:
        return int(self._run(_ATTEMPT, id_, what, change))

    def complete(self, id_: str, number: int, lines: list[bytes]) -> None:
        """Store a chunk's results, unless another worker has already."""
        self._run(_COMPLETE, id_, number, _pack(lines), len(lines))

    def finish(self, id_: str, summary: bytes = b"", error: str = "") -> None:
        self._run(_FINISH, id_, self._ttl, "failed" if error else "done", error, _pack([summary]))

    def results(self, job: JobRecord) -> Iterator[list[bytes]]:
        return (self._result(job, str(number)) for number in range(job.chunks))

    def summary(self, job: JobRecord) -> bytes:
        return self._result(job, "summary")[0]

    def erase(self, id_: str) -> None:
        self._run(_ERASE, id_)

    def _result(self, job: JobRecord, field: str) -> list[bytes]:
        if not (lines := _unpack(self._redis.hget(_keys(job.id)[2], field))):
            raise NotFound(_NOT_FOUND)
        return lines

    def _run(self, script: str, id_: str, *arguments: Any) -> Any:
        return self._redis.eval(script, 4, *_keys(id_), *arguments)


def _keys(id_: str) -> list[str]:
    return [f"topicrank:job:{id_}{part}" for part in ("", ":inputs", ":results", ":attempts")]


def _pack(lines: list[bytes]) -> bytes:
    return zlib.compress(b"\n".join(lines), 1)


def _unpack(packed: Any) -> list[bytes]:
    return zlib.decompress(packed).split(b"\n") if packed else []
