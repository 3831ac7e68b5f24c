"""What careless clients, and the job queue's own troubles, may do to a service under load.

Each drill checks that its own requests and jobs end as they should, and says what it saw.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from app.api.examples import ENGLISH
from benchmarks import careless
from benchmarks.careless import RedisAddress
from benchmarks.processes import (
    TOPICRANK,
    JobWorker,
    RedisServer,
    Server,
    environment,
    peak_megabytes,
    wait_for,
)

LONG_TEXT = (ENGLISH + " ") * 7000
TITLES = [f"Solar garden lamp, model {number}" for number in range(60_000)]


class Lost(Exception):
    """A request or a job did not end as it should."""


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Lost(what)


@dataclass
class Deployment:
    server: Server
    queue: RedisServer
    address: RedisAddress
    """By which the service and the workers reach the queue."""
    profiles: Path

    def worker(self, command: list[str] | None = None, **settings: object) -> JobWorker:
        defaults = {"workers": 1, "queue_url": self.address.url, "profiles_dir": self.profiles}
        return JobWorker(command, **(defaults | settings))

    def submit(self, documents: list[str], **fields: str) -> str:
        response = self.server.http.post("/jobs", json={"documents": documents, **fields})
        expect(response.status_code == 202, f"a job was refused: {response.text}")
        return response.headers["location"]

    def outcome(self, job: str) -> Any:
        """Wait for a job to end, and delete it."""
        http = self.server.http
        wait_for(lambda: http.get(job).json().get("state") in ("done", "failed"), 120)
        ended = http.get(job).json()
        http.delete(job)
        return ended

    @contextmanager
    def peak_memory(self) -> Iterator[Callable[[], str]]:
        """How far the API process's resident memory rises."""
        pid = self.server.process.pid
        Path(f"/proc/{pid}/clear_refs").write_text("5")  # Resets the peak.
        before = peak_megabytes(pid)
        yield lambda: f"+{peak_megabytes(pid) - before:.0f} MB"


def wrong_shapes(deployment: Deployment) -> str:
    bodies = {name: json.dumps(body) for name, body in careless.wrongly_shaped(2_000_000).items()}
    slowest = 0.0
    with deployment.peak_memory() as rise:
        for name, body in bodies.items():
            response = deployment.server.http.post("/evaluate", content=body)
            expect(response.status_code in (413, 422), f"{name} gave {response.status_code}")
            slowest = max(slowest, response.elapsed.total_seconds())
        return f"The slowest refusal took {slowest:.2f} s; {rise()}"


def stalled_uploads(deployment: Deployment) -> str:
    with careless.stalled_uploads(deployment.server.port, 40), deployment.worker():
        expect(deployment.server.http.get("/").status_code == 200, "the playground failed")
        expect(deployment.outcome(deployment.submit(TITLES[:9]))["state"] == "done", "a job failed")
    return "The playground answered, and a job ran"


def stalled_bodies(deployment: Deployment) -> str:
    large = {"documents": [ENGLISH + " " * 1_900_000] * 15}
    with careless.stalled_bodies(deployment.server.port, 8, 2**25):
        start = time.monotonic()
        while deployment.server.http.post("/extract/batch", json=large).status_code == 429:
            expect(time.monotonic() - start < 30, "a large request never got in")
            time.sleep(1)
        return f"A request of 28 MB was answered after {time.monotonic() - start:.0f} s"


def unread_responses(deployment: Deployment) -> str:
    with deployment.peak_memory() as rise, ExitStack() as stack:
        clients = (careless.unread_response(deployment.server.port, 25) for _ in range(31))
        statuses = [careless.status(stack.enter_context(client)) for client in clients]
        expect(set(statuses) <= {200, 429}, f"the statuses were {set(statuses)}")
        return f"{statuses.count(429)} of 31 got 429; {rise()}"


def emoji_bodies(deployment: Deployment) -> str:
    def send(number: int) -> int:
        documents = [f"😀 {number} {at} " + LONG_TEXT for at in range(16)]
        body = json.dumps({"documents": documents}, ensure_ascii=False).encode()
        with suppress(httpx.TransportError):  # The refusal may come before the body has gone.
            return deployment.server.http.post("/extract/batch", content=body).status_code
        return 429

    with deployment.peak_memory() as rise, ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(send, range(8)))
        expect(200 in statuses and set(statuses) <= {200, 429}, f"the statuses were {statuses}")
        return f"{statuses.count(429)} of 8 got 429; {rise()}"


def impatient_retries(deployment: Deployment) -> str:
    server, end = deployment.server, time.monotonic() + 12

    def retry(client: int) -> int:
        answers = 0
        while time.monotonic() < end:
            with suppress(httpx.TimeoutException):
                body = {"text": f"{client} {answers} {LONG_TEXT}"}
                answers += server.http.post("/extract", json=body, timeout=0.5).status_code == 200
            expect(server.http.get("/readyz").status_code == 200, "/readyz failed")
        return answers

    before = server.metric("topicrank_worker_restarts_total")
    with ThreadPoolExecutor(2) as threads:
        answers = sum(threads.map(retry, range(2)))
    restarts = server.metric("topicrank_worker_restarts_total") - before
    expect(answers and not restarts, f"{answers} answers and {restarts} restarts")
    return f"{answers} answers, and no worker restarted"


def small_behind_large(deployment: Deployment) -> str:
    def seconds(text: str) -> float:
        response = deployment.server.http.post("/extract", json={"text": text})
        expect(response.status_code == 200, f"a request got {response.status_code}")
        return response.elapsed.total_seconds()

    with ThreadPoolExecutor(8) as threads:
        large = threads.map(seconds, (f"Text {number}. {LONG_TEXT}" for number in range(8)))
        time.sleep(0.5)
        small, last = seconds("A small request"), max(large)
    expect(small < last / 2, "the small request waited for the large ones")
    return f"The small one took {small:.1f} s, and the last large one {last:.1f} s"


def small_job_behind_large(deployment: Deployment) -> str:
    with deployment.worker():
        large = deployment.submit(TITLES)
        wait_for(lambda: deployment.server.http.get(large).json()["done"])
        start = time.monotonic()
        expect(deployment.outcome(deployment.submit(TITLES[:3]))["state"] == "done", "it failed")
        seconds, progress = time.monotonic() - start, deployment.server.http.get(large).json()
        deployment.server.http.delete(large)
    expect(progress["state"] == "running", "the small job waited for the large one")
    return f"It took {seconds:.1f} s, with the large one {progress['done'] / len(TITLES):.0%} done"


def full_queue(deployment: Deployment) -> str:
    redis = deployment.queue.client
    redis.config_set("maxmemory", 2 * redis.info("memory")["used_memory"] + 1_000_000)
    try:
        jobs = [deployment.submit(TITLES), deployment.submit(TITLES[:3])]
        with deployment.worker():
            large, small = map(deployment.outcome, jobs)
            later = deployment.outcome(deployment.submit(TITLES[:3]))
    finally:
        redis.config_set("maxmemory", 0)
    expect("do not fit" in large.get("error", ""), f"the large job ended as {large}")
    expect(small["state"] == later["state"] == "done", "another job failed")
    return f"It failed after {large['done']:,} documents, with its reason; the others ended"


def unlike_workers(deployment: Deployment) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as corpus:
        print(*map(json.dumps, TITLES[:20]), sep="\n", file=corpus, flush=True)
        train = [TOPICRANK, "train", corpus.name, "--profile", "lamps"]
        subprocess.check_output(train, env=environment(profiles_dir=deployment.profiles))
    ahead = [sys.executable, "-c", careless.WITH_CLOCK_AHEAD]
    with deployment.worker(ahead, profiles_dir="/absent"), deployment.worker():
        job = deployment.outcome(deployment.submit(TITLES[:5000], profile="lamps"))
    shutil.rmtree(deployment.profiles / "lamps")
    expect(job["done"] == 5000, f"the job ended as {job}")
    return "The job was done"


def failover(deployment: Deployment) -> str:
    with deployment.worker(), RedisServer() as replica:
        running = deployment.submit(TITLES[:20_000])
        wait_for(lambda: deployment.server.http.get(running).json()["done"])
        deployment.queue.fail_over_to(replica)
        deployment.address.target = replica
        jobs = [deployment.outcome(job) for job in (deployment.submit(TITLES[:3]), running)]
    expect([job["done"] for job in jobs] == [3, 20_000], f"the jobs ended as {jobs}")
    return "A running job and a new one were done"


OUTAGES: dict[str, Callable[[Deployment], str]] = {
    "Wrongly shaped bodies of 2,000,000 items": wrong_shapes,
    "40 stalled uploads": stalled_uploads,
    "8 stalled bodies of 32 MiB": stalled_bodies,
    "31 unread responses of 25 MB": unread_responses,
    "8 bodies of 30 MB with emoji": emoji_bodies,
    "Long texts retried every 0.5 s": impatient_retries,
    "A small request behind 8 large ones": small_behind_large,
    "A small job behind a large one": small_job_behind_large,
    "A job that fills the queue's Redis": full_queue,
    "A worker 8 s ahead, without the profile": unlike_workers,
    "The queue's Redis fails over": failover,  # Last, since the old primary stays a replica.
}
