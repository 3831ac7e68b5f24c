"""Share work between requests that want the same result at the same time."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 10
"""Seconds that running work may go on with nobody waiting. The longest text allowed takes less."""


@dataclass(eq=False, slots=True)
class _SharedTask(Generic[T]):
    keys: list[str]
    task: asyncio.Task[dict[str, T]]
    deadline: float
    waiting: int = 0
    ending: asyncio.TimerHandle | None = None


class SharedTasks(Generic[T]):
    """Work that nobody waits for is dropped, unless a worker is already on it.

    Then it goes on for a while. Stopping it would cost the worker, and a client that has timed out
    usually tries again: it will find the work still running, or its result in the cache.
    """

    def __init__(self, is_running: Callable[[asyncio.Task[Any]], bool], deadline: float) -> None:
        self._is_running, self._deadline = is_running, deadline
        self._by_key: dict[str, _SharedTask[T]] = {}

    async def share(
        self, keys: list[str], compute: Callable[[list[str]], Coroutine[Any, Any, dict[str, T]]]
    ) -> dict[str, T]:
        """The value of each key, calling `compute` for those that nobody is working on."""
        if new := [key for key in keys if key not in self._by_key]:
            task = asyncio.create_task(compute(new))
            shared = _SharedTask(new, task, task.get_loop().time() + self._deadline)
            self._by_key |= dict.fromkeys(new, shared)
        awaited = {self._by_key[key] for key in keys}
        for shared in awaited:
            shared.waiting += 1
            if shared.ending:
                shared.ending.cancel()
        try:
            values: dict[str, T] = {}
            for shared in awaited:
                values |= await asyncio.shield(shared.task)
            return values
        finally:
            for shared in awaited:
                shared.waiting -= 1
                if not shared.waiting:
                    self._abandon(shared)

    def _abandon(self, shared: _SharedTask[T]) -> None:
        if self._is_running(shared.task):
            loop = shared.task.get_loop()
            when = min(loop.time() + _PATIENCE, shared.deadline)
            shared.ending = loop.call_at(when, self._end, shared)
            shared.task.add_done_callback(lambda _: self._end(shared))
        else:
            self._end(shared)

    def _end(self, shared: _SharedTask[T]) -> None:
        if shared.ending:
            shared.ending.cancel()
        if not shared.task.cancel() and not shared.task.cancelled():
            shared.task.exception()  # Nobody may be left to hear of it, which is no fault to log.
        for key in shared.keys:
            if self._by_key.get(key) is shared:
                del self._by_key[key]
