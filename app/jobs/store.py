"""Jobs in Redis. Every change is one atomic script, so a crash between two leaves a valid job.

    topicrank:job:ID            hash: the fields of `JobRecord`, and the idempotency key's name
    topicrank:job:ID:inputs     hash: chunk number to its documents, until the chunk is done
    topicrank:job:ID:results    hash: chunk number to its results, and "summary" to their merge
    topicrank:job:ID:attempts   hash, until the job ends: how often a chunk or one of its documents
                                was started, and the progress and frequencies that workers share

Documents and results are zlib-compressed JSON Lines.
"""

import math
import secrets
import zlib
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel
from redis import Redis

from topicrank.errors import TooLarge

from ..errors import Conflict, NotFound, Unavailable
from ..runtime.redis_faults import PROBE_KEYS

FORMAT_VERSION = 1

Kind = Literal["extract", "evaluate", "themes"]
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
_COUNT = """#!lua flags=allow-oom
local state = redis.call('HGET', KEYS[1], 'state')
if state ~= 'queued' and state ~= 'running' then return 0 end
redis.call('HSET', KEYS[1], 'state', 'running')
return redis.call('HINCRBY', KEYS[4], ARGV[1], ARGV[2])
"""
_SET = """#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[4]) == 1 then redis.call('HSET', KEYS[4], ARGV[1], ARGV[2]) end
"""
_STUCK = """#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[2]) == 0 then return 0 end
local now = redis.call('TIME')[1]
redis.call('HSETNX', KEYS[4], 'stuck since', now)
return now - redis.call('HGET', KEYS[4], 'stuck since')
"""
_COMPLETE = """#!lua flags=allow-oom
if redis.call('HDEL', KEYS[2], ARGV[1]) == 0 then return end
redis.call('HSET', KEYS[3], ARGV[1], ARGV[2])
redis.call('HINCRBY', KEYS[1], 'done', ARGV[3])
redis.call('HINCRBY', KEYS[4], 'result bytes', #ARGV[2])
redis.call('HDEL', KEYS[4], 'stuck since')
"""
_FINISH = f"""#!lua flags=allow-oom
local job = redis.call('HMGET', KEYS[1], 'state', 'idempotency', 'kind')
if job[1] ~= 'queued' and job[1] ~= 'running' then return end
if ARGV[2] == 'failed' or job[3] ~= 'extract' then redis.call('DEL', KEYS[3]) end
redis.call('HSET', KEYS[1], 'state', ARGV[2], 'error', ARGV[3])
redis.call('HSET', KEYS[3], 'summary', ARGV[4])
redis.call('DEL', KEYS[2], KEYS[4])
{_EXPIRE}
redis.call('EXPIRE', job[2], ARGV[1])
"""
_ERASE = """#!lua flags=allow-oom
redis.call('UNLINK', redis.call('HGET', KEYS[1], 'idempotency') or KEYS[1], unpack(KEYS))
"""
# A sample of each family of commands that we and Dramatiq use. It leaves nothing behind.
_PROBE = """#!lua flags=allow-oom
for _, key in ipairs(KEYS) do
  redis.call('HDEL', key, 'x'); redis.call('SREM', key, 'x'); redis.call('ZREM', key, 'x')
  redis.call('LPOP', key); redis.call('GET', key); redis.call('PERSIST', key)
end
redis.call('TIME'); redis.call('KEYS', KEYS[1])
"""


class JobRecord(BaseModel):
    format_version: int = FORMAT_VERSION
    id: str
    owner: str
    """A hash of the API key that made it."""
    kind: Kind
    parameters: str
    profile: str = ""
    """The manifest of the profile's version when the job was accepted."""
    digest: str = ""
    """Of the parameters and documents, to recognise a retried submission."""
    total: int = 0
    chunks: int = 0
    state: State = "queued"
    done: int = 0
    error: str = ""


def new_id() -> str:
    return secrets.token_hex(16)


class JobStore:
    def __init__(self, redis: Redis, ttl: int) -> None:
        self._redis, self._ttl = redis, ttl

    def probe(self) -> None:
        """Raise whatever error the first job would meet."""
        self._redis.mget(PROBE_KEYS)
        self._memory()
        self._redis.register_script(_PROBE)(keys=[PROBE_KEYS[0], "dramatiq:probe"])

    def add_chunk(self, id_: str, number: int, position: int, lines: list[bytes]) -> None:
        """Store documents, the first of which has this position in the job."""
        used, limit = self._memory()
        if used > limit / 2:  # The rest is for the results of accepted jobs.
            raise Unavailable(
                "The job queue's Redis is full. Delete finished jobs, or try again later."
            )
        inputs, lines = _keys(id_)[1], [b"%d" % position, *lines]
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

    def inputs(self, id_: str, number: int) -> tuple[int, list[bytes]]:
        """The position of a chunk's first document, and its documents, or none if it is done."""
        position, *lines = _unpack(self._redis.hget(_keys(id_)[1], str(number))) or [b"0"]
        return int(position), lines

    def count(self, id_: str, what: str, change: int = 1) -> int:
        """Change one of an unfinished job's counters, and mark the job as running."""
        return int(self._run(_COUNT, id_, what, change))

    def set_dispatched(self, id_: str, chunks: int) -> None:
        self._run(_SET, id_, "dispatched", chunks)

    def seconds_without_progress(self, id_: str) -> int:
        """Since the first such call after a chunk was last completed, by Redis's clock."""
        return int(self._run(_STUCK, id_))

    def save_frequencies(self, id_: str, frequencies: bytes) -> None:
        self._run(_SET, id_, "frequencies", self._fitting(id_, [frequencies]))

    def frequencies(self, id_: str) -> bytes:
        if not (lines := _unpack(self._redis.hget(_keys(id_)[3], "frequencies"))):
            raise NotFound(_NOT_FOUND)
        return lines[0]

    def complete(self, id_: str, number: int, lines: list[bytes]) -> None:
        """Store a chunk's results, unless another worker has already."""
        self._run(_COMPLETE, id_, number, self._fitting(id_, lines), len(lines))

    def finish(self, id_: str, summary: bytes = b"", error: str = "") -> None:
        """End a job, and erase all that its caller will not ask for."""
        packed = self._fitting(id_, [summary]) if summary else _pack([b""])
        self._run(_FINISH, id_, self._ttl, "failed" if error else "done", error, packed)

    def results(self, job: JobRecord) -> Iterator[list[bytes]]:
        return (self._result(job, str(number)) for number in range(job.chunks))

    def summary(self, job: JobRecord) -> bytes:
        return self._result(job, "summary")[0]

    def erase(self, id_: str) -> None:
        self._run(_ERASE, id_)

    def _memory(self) -> tuple[int, float]:
        """The bytes that Redis uses, and its limit."""
        memory: Any = self._redis.info("memory")
        used = memory["used_memory"] - memory.get("mem_not_counted_for_evict", 0)
        return used, memory.get("maxmemory") or math.inf

    def _fitting(self, id_: str, lines: list[bytes]) -> bytes:
        """Results packed for storing, if there is room for them.

        A job must leave free a quarter of what it holds. So the job that is filling Redis fails
        first, and smaller ones still find room.
        """
        packed, (used, limit) = _pack(lines), self._memory()
        held: Any = self._redis.hget(_keys(id_)[3], "result bytes") or 0
        if used + len(packed) + int(held) / 4 > limit:
            raise TooLarge(
                "The job's results do not fit in the queue's Redis. Split the job, ask for fewer"
                " keyphrases, delete finished jobs, or raise Redis's maxmemory."
            )
        return packed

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
