"""A queue that shares the workers between tasks of different sizes."""

from collections import defaultdict, deque
from contextlib import suppress
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """Start-time fair queueing (Goyal et al. 1996) between lanes of tasks of like cost.

    The lane that has had the least work done goes next. So after one large task, a great many small
    ones may go first, but they cannot keep the next large one waiting for ever.

    >>> queue = FairQueue()
    >>> for name, cost in [("large", 50_000)] * 2 + [("small", 20)] * 2:
    ...     queue.add(name, cost)
    >>> [queue.pop() for _ in range(4)]
    ['small', 'large', 'small', 'large']
    """

    def __init__(self) -> None:
        self._lanes: dict[int, deque[tuple[T, int]]] = {}
        """Only those in which something waits."""
        self._work_done = defaultdict[int, int](int)
        self._clock = 0
        """The work done by the lane that went last. A lane earns no credit while it is empty."""

    def __len__(self) -> int:
        return sum(map(len, self._lanes.values()))

    def add(self, item: T, cost: int) -> None:
        lane = _lane(cost)
        self._work_done[lane] = max(self._work_done[lane], self._clock)
        self._lanes.setdefault(lane, deque()).append((item, cost))

    def pop(self) -> T:
        lane = min(self._lanes, key=lambda lane: (self._work_done[lane], lane))
        item, cost = self._lanes[lane][0]
        self.remove(item, cost)
        self._clock = self._work_done[lane]
        self._work_done[lane] += cost
        return item

    def remove(self, item: T, cost: int) -> None:
        """Take an item out, if it is still there."""
        with suppress(KeyError, ValueError):
            (waiting := self._lanes[_lane(cost)]).remove((item, cost))
            if not waiting:
                del self._lanes[_lane(cost)]


def _lane(cost: int) -> int:
    """Costs in one lane differ by at most four times."""
    return cost.bit_length() // 2
