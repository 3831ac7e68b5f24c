"""How long each stage of the work takes, for a caller that wants to know."""

from collections import defaultdict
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


def end_stage(name: str, start: float) -> float:
    """Count the time since `start`, and return the time at which the next stage starts."""
    add_time(name, (now := perf_counter()) - start)
    return now
