"""`topicrank worker`: take messages from the queue, and ride out what goes wrong with each."""

import asyncio
import os
import signal
from collections.abc import Callable
from threading import Event

import dramatiq
from redis.exceptions import RedisError

from topicrank.errors import BadProfile, TopicRankError

from ..errors import Conflict
from ..runtime.logs import describe_failure, log
from ..runtime.pool import Pool
from ..runtime.redis_faults import describe
from ..settings import Settings
from .broker import QUEUE
from .queue import JobQueue
from .steps import JobSteps


async def run_jobs(settings: Settings) -> None:
    """Run jobs until SIGTERM or SIGINT."""
    queue, stop, stopping = JobQueue(settings), asyncio.Event(), Event()
    async with Pool(settings) as pool:
        steps = JobSteps(settings, queue, pool)
        for step in (steps.dispatch, steps.process):
            actor = _actor(step, queue, settings, stopping)
            dramatiq.actor(actor_name=step.__name__, queue_name=QUEUE, broker=queue.broker)(actor)
        # The threads only wait, for Redis and for the pool, so spare ones keep the pool busy. A
        # message is fetched only when a thread is free, or it would wait here while others idle.
        threads = 2 * pool.size + 1
        worker = dramatiq.Worker(queue.broker, worker_threads=threads, worker_timeout=250)
        worker.queue_prefetch = threads
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        worker.start()
        log.info("waiting for jobs", workers=pool.size)
        await stop.wait()
        stopping.set()
        await asyncio.to_thread(worker.stop)


def _actor(
    step: Callable[..., None], queue: JobQueue, settings: Settings, stopping: Event
) -> Callable[..., None]:
    """A step that ends in progress, in another try, or in the job's failure with its cause."""

    def run_step(id_: str, *arguments: int) -> None:
        job = queue.store.find(id_)
        try:
            if job and job.state in ("queued", "running"):
                step(job, *arguments)
        except BadProfile as error:  # Another worker may have it.
            if queue.store.seconds_without_progress(id_) > settings.deadline:
                queue.store.finish(id_, error=f"No worker can read the job's profile. {error}")
            else:
                log.warning("leaving a job to other workers", cause="its profile cannot be read")
                queue.send(step.__name__, id_, *arguments, delay_ms=500)
        except (RedisError, Conflict):
            raise
        except TopicRankError as error:
            queue.store.finish(id_, error=str(error))
        except Exception as error:
            log.error("a job failed", exception=describe_failure(error))
            queue.store.finish(id_, error="The service failed on this job. Please report it.")

    def actor(id_: str, *arguments: int) -> None:
        """Dramatiq drops a message whose retry it cannot queue, so wait here for Redis."""
        while True:
            try:
                return run_step(id_, *arguments)
            except (RedisError, Conflict) as error:
                cause = str(error) if isinstance(error, Conflict) else describe(error)
                log.warning("waiting to go on with a job", cause=cause)
                if stopping.wait(1):
                    os._exit(1)  # Dramatiq would acknowledge the message after any exception.

    return actor
