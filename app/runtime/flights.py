"""Share work between requests that want the same result at the same time."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(eq=False, slots=True)
class _Flight(Generic[T]):
    keys: list[str]
    task: asyncio.Task[dict[str, T]]
    passengers: int = 0


class Flights(Generic[T]):
    """Work goes on while anyone waits for it, and stops when the last one leaves."""

    def __init__(self) -> None:
        self._by_key: dict[str, _Flight[T]] = {}

    async def share(
        self, keys: list[str], compute: Callable[[list[str]], Coroutine[Any, Any, dict[str, T]]]
    ) -> dict[str, T]:
        """The value of each key, calling `compute` for those that nobody is working on."""
        if new := [key for key in keys if key not in self._by_key]:
            self._by_key |= dict.fromkeys(new, _Flight(new, asyncio.create_task(compute(new))))
        flights = {self._by_key[key] for key in keys}
        for flight in flights:
            flight.passengers += 1
        try:
            values: dict[str, T] = {}
            for flight in flights:
                values |= await asyncio.shield(flight.task)
            return values
        finally:
            for flight in flights:
                flight.passengers -= 1
                if not flight.passengers:
                    flight.task.cancel()
                    for key in flight.keys:
                        del self._by_key[key]
