"""Where tasks run: in the pool of workers, or in this process."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class TaskFailed(Exception):
    """A task met a fault of ours. The message is its stack, which is safe to log."""


class Runner(Protocol):
    size: int

    async def run(self, function: Callable[..., T], *arguments: Any, cost: int = 0) -> T:
        """Call `function(*arguments)`. Its `cost` is about the characters that it works on."""


class InlineRunner:
    """Runs tasks in this process, for a command with too little work to start a pool for."""

    size = 1

    async def run(self, function: Callable[..., T], *arguments: Any, cost: int = 0) -> T:
        return function(*arguments)
