"""A bound on the memory that all requests hold at once: their bodies, results and responses."""

import math
from contextvars import ContextVar
from time import monotonic

from ..errors import Overloaded

SMALL = 2**17
"""Bytes that a request may hold without being counted, so that small ones are never refused."""

_LARGEST_SHARE = 3 / 8
"""A request counts for no more of the limit than this, so the largest allowed can get in."""


class MemoryBudget:
    def __init__(self, limit: int) -> None:
        self.limit, self.held = limit, 0
        self.last_refusal = -math.inf


class Reservation:
    """One request's part of the budget."""

    __slots__ = ("_budget", "counted", "size")

    def __init__(self, budget: MemoryBudget) -> None:
        self._budget, self.size, self.counted = budget, 0, 0

    def resize(self, size: int, may_refuse: bool = True) -> None:
        """A request must leave as much free as it holds, so large ones cannot shut others out."""
        budget = self._budget
        counted = min(size, int(_LARGEST_SHARE * budget.limit)) if size > SMALL else 0
        held = budget.held - self.counted + counted
        if may_refuse and counted > self.counted and held + counted > budget.limit:
            budget.last_refusal = monotonic()
            raise Overloaded(
                "Too many large requests are waiting. Try again after the time in Retry-After."
            )
        budget.held, self.counted, self.size = held, counted, size

    def add(self, size: int) -> None:
        self.resize(self.size + size)


reservation: ContextVar[Reservation] = ContextVar("reservation")
"""That of the request in hand."""
