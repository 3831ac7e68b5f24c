"""A 50,000-abstract job on one worker, on two, and on two while things are killed."""

import gzip
import hashlib
import json
import time
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from redis import Redis

from benchmarks.common import figure, load, publish
from benchmarks.processes import JobWorker, RedisServer, Server, wait_for

DOCUMENTS = 50_000


def run(upload: bytes, workers: int, with_faults: bool) -> tuple[float, list[object]]:
    with ExitStack() as stack:
        queue = stack.enter_context(RedisServer(persistent=True))
        api = stack.enter_context(Server(workers=1, queue_url=queue.url))
        first, *_ = [
            stack.enter_context(JobWorker(workers=1, queue_url=queue.url)) for _ in range(workers)
        ]
        start = time.perf_counter()
        job = (
            api.http.post("/jobs", content=upload, headers={"content-type": "application/gzip"})
            .raise_for_status()
            .headers["location"]
        )
        accepted = time.perf_counter() - start

        def status() -> Any:
            time.sleep(0.2)
            return api.http.get(job).json()

        for step, victim in enumerate([first, queue, api] if with_faults else [], 1):
            wait_for(lambda goal=step * DOCUMENTS // 5: status().get("done", 0) > goal, 300)  # type: ignore[misc]
            victim.kill()
            victim.start()
        wait_for(lambda: status().get("state") == "done", 600)
        seconds = time.perf_counter() - start
        results = api.http.get(f"{job}/results").content
        if results.count(b"\n") != DOCUMENTS:
            raise RuntimeError("results are missing")
        phrase_counts: Any = Redis.from_url(queue.url).info()
        redis_seconds = phrase_counts["used_cpu_sys"] + phrase_counts["used_cpu_user"]
        costs = (
            ["", ""]
            if with_faults
            else [f"{redis_seconds:.2f}", f"{phrase_counts['used_memory_peak'] / 1e6:.0f}"]
        )
        return seconds, [
            f"{accepted:.1f}",
            f"{seconds:.1f}",
            figure(DOCUMENTS / seconds),
            *costs,
            f"`{hashlib.sha256(results).hexdigest()[:10]}`",
        ]


def main(data: Path) -> None:
    texts = [each["text"] for split in ("train", "dev") for each in load(data, "inspec", split)]
    lines = (
        json.dumps({"id": number, "text": f"{text} ({number})"})
        for number, text in enumerate(islice(cycle(texts), DOCUMENTS))
    )
    upload = gzip.compress("\n".join(lines).encode(), 1)
    runs = {
        "1 worker": run(upload, 1, False),
        "2 workers": run(upload, 2, False),
        "2 workers, with faults": run(upload, 2, True),
    }
    rows = [
        [name, f"{runs['1 worker'][0] / seconds:.2f}×", *cells]
        for name, (seconds, cells) in runs.items()
    ]
    publish(
        "benchmarks.md",
        "jobs",
        [
            "",
            "Speed",
            "Accepted after, s",
            "Done after, s",
            "Documents a second",
            "Redis CPU, s",
            "Redis peak MB",
            "Results' hash",
        ],
        rows,
    )
    if len({row[-1] for row in rows}) > 1:
        raise SystemExit("The results differ between runs.")
