"""Share work between requests that want the same result at the same time."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 10
"""Seconds that running work may go on with nobody waiting. The longest text allowed takes less."""


@dataclass(eq=False, slots=True)
class _Flight(Generic[T]):
    keys: list[str]
    task: asyncio.Task[dict[str, T]]
    deadline: float
    waiting: int = 0
    ending: asyncio.TimerHandle | None = None


class Flights(Generic[T]):
    """Work that nobody waits for is dropped, unless a worker is already on it.

    Then it goes on for a while. Stopping it would cost the worker, and a client that has timed out
    usually tries again: it will find the work still running, or its result in the cache.
    """

    def __init__(self, is_running: Callable[[asyncio.Task[Any]], bool], deadline: float) -> None:
        self._is_running, self._deadline = is_running, deadline
        self._by_key: dict[str, _Flight[T]] = {}

    async def share(
        self, keys: list[str], compute: Callable[[list[str]], Coroutine[Any, Any, dict[str, T]]]
    ) -> dict[str, T]:
        """The value of each key, calling `compute` for those that nobody is working on."""
        if new := [key for key in keys if key not in self._by_key]:
            task = asyncio.create_task(compute(new))
            flight = _Flight(new, task, task.get_loop().time() + self._deadline)
            self._by_key |= dict.fromkeys(new, flight)
        flights = {self._by_key[key] for key in keys}
        for flight in flights:
            flight.waiting += 1
            if flight.ending:
                flight.ending.cancel()
        try:
            values: dict[str, T] = {}
            for flight in flights:
                values |= await asyncio.shield(flight.task)
            return values
        finally:
            for flight in flights:
                flight.waiting -= 1
                if not flight.waiting:
                    self._abandon(flight)

    def _abandon(self, flight: _Flight[T]) -> None:
        if self._is_running(flight.task):
            loop = flight.task.get_loop()
            when = min(loop.time() + _PATIENCE, flight.deadline)
            flight.ending = loop.call_at(when, self._end, flight)
            flight.task.add_done_callback(lambda _: self._end(flight))
        else:
            self._end(flight)

    def _end(self, flight: _Flight[T]) -> None:
        if flight.ending:
            flight.ending.cancel()
        if not flight.task.cancel() and not flight.task.cancelled():
            flight.task.exception()  # Nobody may be left to hear of it, which is no fault to log.
        for key in flight.keys:
            if self._by_key.get(key) is flight:
                del self._by_key[key]
