"""Break the service in each way while it is under load through nginx, and count what is lost.

python -m benchmarks.drills
"""

import json
import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
from redis import Redis

from app.api.examples import ENGLISH, FRENCH
from benchmarks.common import extractor, publish
from benchmarks.processes import Gateway, RedisServer, Server

SECONDS = 4
QUEUE = 16
TEXTS = [
    f"{text} " * (1 + number % 12) + f"({number})"
    for number in range(600)
    for text in (ENGLISH, FRENCH)
]


def under_load(
    url: str, expected: dict[str, object], fault: Callable[[], object], clients: int
) -> Counter[str]:
    """A request is answered if its result is right, refused if it is told so, and else lost."""
    stop = Event()

    def client(seed: int) -> Counter[str]:
        counts, choose = Counter[str](), random.Random(seed).choice
        with httpx.Client(base_url=url, timeout=30, trust_env=False) as http:
            while not stop.is_set():
                text, verdict = choose(TEXTS), "lost"
                try:
                    response = http.post("/extract", json={"text": text})
                except httpx.TransportError:
                    counts[verdict] += 1
                    continue
                if response.status_code == 200 and response.json() == expected[text]:
                    verdict = "answered"
                elif response.status_code in (429, 502):  # 502: nginx found the port closed.
                    verdict = "refused"
                    time.sleep(0.05)
                counts[verdict] += 1
        return counts

    with ThreadPoolExecutor(clients) as threads:
        running = [threads.submit(client, seed) for seed in range(clients)]
        try:
            time.sleep(1)
            fault()
            time.sleep(1)
        finally:
            stop.set()
    return sum((each.result() for each in running), Counter[str]())


def main() -> None:
    function = extractor()
    expected = {text: json.loads(function(text)) for text in TEXTS}
    with (
        RedisServer() as cache,
        Server(workers=2, redis_url=cache.url, cache_ttl=1, max_queue=QUEUE) as server,
        Gateway(server) as gateway,
    ):
        redis = Redis.from_url(cache.url)

        def between(begin: Callable[[], object], end: Callable[[], object]) -> Callable[[], object]:
            return lambda: (begin(), time.sleep(SECONDS), end())  # type: ignore[func-returns-value]

        def repeatedly(action: Callable[[], object]) -> Callable[[], None]:
            def fault() -> None:
                for _ in range(2 * SECONDS):
                    action()
                    time.sleep(0.5)

            return fault

        def restart() -> None:
            server.process.terminate()
            server.process.wait(60)
            server.start()

        drills: dict[str, tuple[Callable[[], object], int]] = {
            "A worker killed twice a second": (repeatedly(lambda: server.workers()[0].kill()), 8),
            "Redis frozen": (
                between(
                    lambda: cache.process.send_signal(signal.SIGSTOP),
                    lambda: cache.process.send_signal(signal.SIGCONT),
                ),
                8,
            ),
            "Redis stopped": (between(cache.kill, cache.start), 8),
            "Redis full": (
                between(
                    lambda: redis.config_set("maxmemory", 1),
                    lambda: redis.config_set("maxmemory", 0),
                ),
                8,
            ),
            "Entries corrupted": (
                repeatedly(lambda: [redis.set(key, "{}", ex=5) for key in redis.scan_iter()]),
                8,
            ),
            "Overload: workers frozen": (
                between(
                    lambda: [each.suspend() for each in server.workers()],
                    lambda: [each.resume() for each in server.workers()],
                ),
                3 * QUEUE,
            ),
            "SIGTERM, then a restart": (restart, 8),
        }
        results = {
            name: under_load(gateway.url, expected, *drill) for name, drill in drills.items()
        }
    results["All"] = sum(results.values(), Counter[str]())
    rows = [
        [name, counts.total(), counts["answered"], counts["refused"], counts["lost"]]
        for name, counts in results.items()
    ]
    publish("operations.md", "drills", ["Drill", "Sent", "Answered", "Refused", "Lost"], rows)
    raise SystemExit(bool(results["All"]["lost"]))


if __name__ == "__main__":
    main()
