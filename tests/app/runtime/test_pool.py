"""Races between a task's cancellation and its worker, with real worker processes."""

import asyncio
import os
import random
import time

import pytest

from app.runtime.pool import Pool
from app.settings import Settings


def echo(value, seconds=0.0):
    time.sleep(seconds)
    return value


def with_pool(scenario, workers=1):
    async def run():
        async with Pool(Settings(workers=workers)) as pool, asyncio.timeout(90):
            await pool.run(echo, "The worker imports this module.")
            return await scenario(pool)

    return asyncio.run(run())


async def started(call):
    """Run a call until it waits, for a worker or for its reply."""
    task = asyncio.create_task(call)
    await asyncio.sleep(0)
    return task


def test_a_task_cancelled_just_as_it_is_given_the_worker_hands_it_on():
    async def scenario(pool):
        async def first_then_cancel():
            # When this resumes, the worker has been promised to `second`, which has not yet run.
            pid = await pool.run(os.getpid)
            second.cancel()
            return pid

        first = await started(first_then_cancel())
        second = await started(pool.run(echo, "second"))
        third = await started(pool.run(os.getpid))
        assert await third == await first
        assert second.cancelled()

    with_pool(scenario)


def test_a_cancelled_tasks_late_reply_goes_to_nobody():
    async def scenario(pool):
        (await started(pool.run(echo, "abandoned", 0.02))).cancel()
        assert await pool.run(echo, "mine") == "mine"

    with_pool(scenario)


def test_the_end_of_an_abandoned_tasks_grace_spares_the_next_task():
    async def scenario(pool):
        pid = await pool.run(os.getpid)
        (await started(pool.run(echo, "abandoned"))).cancel()
        await pool.run(echo, "still running when the grace ends", 1.5)
        assert await pool.run(os.getpid) == pid

    with_pool(scenario)


def test_an_abandoned_task_that_goes_on_loses_its_worker():
    async def scenario(pool):
        pid = await pool.run(os.getpid)
        (await started(pool.run(echo, "abandoned", 600))).cancel()
        assert await pool.run(os.getpid) != pid

    with_pool(scenario)


@pytest.mark.parametrize("seed", range(2))
def test_random_cancellations_mix_up_no_reply_and_leak_no_worker(seed):
    draw = random.Random(seed)

    async def scenario(pool):
        tasks = [
            asyncio.create_task(pool.run(echo, number, draw.choice([0, 0, 0.002])))
            for number in range(300)
        ]
        for task in draw.sample(tasks, 150):
            await asyncio.sleep(draw.choice([0, 0, 0.001]))
            task.cancel()
        await asyncio.wait(tasks)
        kept = {number: task.result() for number, task in enumerate(tasks) if not task.cancelled()}
        assert len(kept) >= 150
        assert list(kept) == list(kept.values())
        pids = set()
        while len(pids) < 2:  # Both workers must take work again.
            pids = set(await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid)))

    with_pool(scenario, workers=2)
