"""How long each stage of the work takes, for a caller that wants to know."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter

_seconds: ContextVar[defaultdict[str, float] | None] = ContextVar("seconds", default=None)


def start_timing() -> defaultdict[str, float]:
    """The seconds spent in each stage from now on, in this thread or asyncio task."""
    _seconds.set(seconds := defaultdict[str, float](float))
    return seconds


def add_time(name: str, spent: float) -> None:
    if (seconds := _seconds.get()) is not None:
        seconds[name] += spent


@contextmanager
def stage(name: str) -> Iterator[None]:
    start = perf_counter()
    yield
    add_time(name, perf_counter() - start)
