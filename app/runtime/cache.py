"""The result cache. A failure of any kind is a miss."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from cachetools import TTLCache
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, OutOfMemoryError, ReadOnlyError, RedisError
from xxhash import xxh3_64_hexdigest

from ..settings import Settings
from . import metrics
from .logs import log
from .redis_faults import PROBE_KEYS, checking, describe


class Cache:
    """Keeps nothing. The others override it."""

    async def get(self, keys: list[str]) -> list[bytes | None]:
        return [None] * len(keys)

    async def put(self, entries: dict[str, bytes]) -> None:
        pass

    async def close(self) -> None:
        pass


class MemoryCache(Cache):
    _ENTRY_OVERHEAD = 500  # bytes, for the key and the bookkeeping

    def __init__(self, size: int, ttl: int) -> None:
        self._entries = TTLCache[str, bytes](
            size, ttl, getsizeof=lambda value: len(value) + self._ENTRY_OVERHEAD
        )

    async def get(self, keys: list[str]) -> list[bytes | None]:
        return [self._entries.get(key) for key in keys]

    async def put(self, entries: dict[str, bytes]) -> None:
        for key, value in entries.items():
            if len(value) + self._ENTRY_OVERHEAD <= self._entries.maxsize:
                self._entries[key] = value


class RedisCache(Cache):
    _PATIENCE = 0.15  # seconds that a request waits for a call
    _TIMEOUT = 3  # seconds that the call may take. redis-py would wait a minute.
    _PAUSE = 1.0  # seconds without Redis after a failure, so that few requests pay for finding out
    _KEYS_AT_ONCE = 250

    def __init__(self, url: str, ttl: int) -> None:
        # A retry reconnects, which after a failover leads to the new primary.
        retry = Retry(NoBackoff(), 1, supported_errors=(ConnectionError, ReadOnlyError))
        pool = BlockingConnectionPool.from_url(url, max_connections=32, retry=retry)
        self._redis, self._ttl = Redis.from_pool(pool), ttl
        self._paused_until = 0.0
        self._calls: set[asyncio.Task[Any]] = set()

    async def probe(self) -> None:
        """Try the commands that we use, without storing anything."""
        async with asyncio.timeout(self._TIMEOUT):
            await self._redis.mget(PROBE_KEYS)
            await self._redis.set(PROBE_KEYS[0], "", xx=True)

    async def get(self, keys: list[str]) -> list[bytes | None]:
        values: list[bytes | None] = []
        for start in range(0, len(keys), self._KEYS_AT_ONCE):
            part = keys[start : start + self._KEYS_AT_ONCE]
            values += map(
                _unseal, part, await self._call(self._redis.mget, part) or [None] * len(part)
            )
        return values

    async def put(self, entries: dict[str, bytes]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for key, value in entries.items():
            pipeline.set(key, _seal(key, value), ex=self._ttl)
        await self._call(pipeline.execute)

    async def close(self) -> None:
        for call in self._calls:
            call.cancel()
        await self._redis.aclose()

    async def _call(self, command: Callable[..., Awaitable[Any]], *arguments: Any) -> Any:
        """A command's answer, or None if it fails or is slow."""
        if self._paused_until:
            if monotonic() < self._paused_until:
                return None
            self._paused_until = monotonic() + self._PAUSE  # This call alone tries Redis again.
        # A slow call goes on without us. It may be making a connection, which the next can use.
        call = asyncio.create_task(self._try(command, *arguments))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        await asyncio.wait([call], timeout=self._PATIENCE)
        answer = call.result() if call.done() else TimeoutError()
        if not isinstance(answer, Exception):
            self._paused_until = 0.0
            return answer
        metrics.CACHE_ERRORS.inc()
        if isinstance(answer, OutOfMemoryError | ReadOnlyError):  # It answers, and still reads.
            self._paused_until = 0.0
        else:
            self._paused_until = monotonic() + self._PAUSE
            log.warning("the cache is unavailable", cause=describe(answer))
        return None

    async def _try(self, command: Callable[..., Awaitable[Any]], *arguments: Any) -> Any:
        try:
            return await asyncio.wait_for(command(*arguments), self._TIMEOUT)
        except (RedisError, OSError) as error:
            return error


def _seal(key: str, value: bytes) -> bytes:
    """Wrap JSON with a checksum, so that a corrupt or misplaced entry is never served."""
    return b'{"checksum":"%s","result":%s}' % (
        xxh3_64_hexdigest(key.encode() + value).encode(),
        value,
    )


def _unseal(key: str, entry: bytes | None) -> bytes | None:
    if entry is None:
        return None
    value = entry.partition(b'"result":')[2][:-1]
    if entry != _seal(key, value):
        metrics.CACHE_ERRORS.inc()
        return None
    return value


async def open_cache(settings: Settings) -> Cache:
    if not settings.cache_ttl:
        return Cache()
    if settings.redis_url:
        with checking("TOPICRANK_REDIS_URL"):
            cache = RedisCache(settings.redis_url.get_secret_value(), settings.cache_ttl)
            await cache.probe()
        return cache
    return MemoryCache(settings.cache_mb * 2**20, settings.cache_ttl)
