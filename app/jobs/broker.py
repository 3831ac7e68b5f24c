"""Dramatiq's Redis broker, changed so that it neither stops nor repeats work."""

from typing import Any
from uuid import uuid4

from dramatiq import Consumer
from dramatiq.brokers.redis import RedisBroker
from redis import Redis

QUEUE = "jobs"
HEARTBEAT_TIMEOUT_MS = 5000
"""A worker that is silent for this long is taken for dead, and its chunks go to others."""

# Goes before Dramatiq's script. That must run when Redis is full, or no job could end and free its
# space. Its second argument is the time, which must come from one clock for all machines.
_PREAMBLE = b"""#!lua flags=allow-oom
local now = redis.call('TIME')
ARGV[2] = string.format('%d', now[1] * 1000 + now[2] / 1000)
"""


class Broker(RedisBroker):
    def __init__(self, redis: Redis) -> None:
        super().__init__(  # type: ignore[no-untyped-call]
            client=redis,
            middleware=[],
            maintenance_chance=10**6,  # Every call looks for dead workers, not one in a thousand.
            heartbeat_timeout=HEARTBEAT_TIMEOUT_MS,
        )
        theirs: Any = self.scripts["dispatch"].script
        self.scripts["dispatch"] = redis.register_script(_PREAMBLE + theirs)

    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 5000) -> Consumer:
        # A fetch whose reply was lost leaves messages booked to a live worker that never saw them.
        # Reconnecting under a new name makes the old one look dead, so they are delivered again.
        if queue_name == QUEUE:
            self.broker_id = str(uuid4())
        return super().consume(queue_name, prefetch, timeout)
