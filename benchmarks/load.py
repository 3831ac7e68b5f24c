"""HTTP throughput under wrk, which shares the machine's cores. Also start-up time and memory."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.common import extractor, figure, load, publish
from benchmarks.processes import TOPICRANK, Server

SECONDS, ROUNDS = 3, 4
_SCRIPT = """
local requests, sent = {}, 0
function init(arguments)
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
"""


def rate(url: str, bodies: list[object], connections: int = 16, seconds: int = SECONDS) -> float:
    """Requests a second."""
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "post.lua")).write_text(_SCRIPT)
        (file := Path(folder, "bodies")).write_text("\n".join(map(json.dumps, bodies)))
        command = [
            "wrk",
            "-t1",
            f"-c{connections}",
            f"-d{seconds}s",
            "--timeout=30s",
            "-s",
            str(script),
            url,
            "--",
            str(file),
        ]
        report = subprocess.check_output(command, text=True)
    time.sleep(1)  # The server is still answering what wrk left behind.
    if "Non-2xx" in report:
        raise RuntimeError(f"some requests failed:\n{report}")
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def best_of_turns(*measures: Callable[[], float]) -> list[float]:
    """Each measure's best round. They take turns, so a noisy minute falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return list(map(max, zip(*rounds, strict=True)))


def baseline(workers: int) -> Server:
    return Server(
        [
            sys.executable,
            "-m",
            "uvicorn",
            "benchmarks.baseline:app",
            "--no-access-log",
            "--workers",
            str(workers),
        ]
    )


def main(data: Path) -> None:
    texts = [each["text"] for split in ("train", "dev") for each in load(data, "inspec", split)]
    singles: list[object] = [{"text": text} for text in texts]
    batches: list[object] = [
        {"documents": singles[at : at + 250]} for at in range(0, len(texts), 250)
    ]
    function = extractor()

    def function_rate() -> float:
        start = time.perf_counter()
        for text in texts * 3:
            function(text)
        return 3 * len(texts) / (time.perf_counter() - start)

    with (
        baseline(1) as one,
        baseline(2) as two,
        baseline(3) as three,
        Server(workers=2, cache_ttl=0) as ours,
    ):
        *plain, uncached = best_of_turns(
            *(partial(rate, f"{each.url}/extract", singles) for each in (one, two, three, ours))
        )
    with Server(workers=1, cache_ttl=0) as ours:
        batched, direct = best_of_turns(
            lambda: 250 * rate(f"{ours.url}/extract/batch", batches, 2, 8), function_rate
        )
    start = time.perf_counter()
    with Server(workers=2) as server, ExitStack() as stack:
        ready, idle = time.perf_counter() - start, server.megabytes()
        one = stack.enter_context(baseline(1))
        hits, empty = best_of_turns(
            partial(rate, f"{server.url}/extract", singles),
            partial(rate, f"{one.url}/empty", singles),
        )
        stack.close()
        for corpus in ("semeval2010", "deft2012"):
            papers = [{"text": each["text"]} for each in load(data, corpus, "train")]
            server.http.post(
                "/extract/batch", json={"documents": papers, "method": "learned"}
            ).raise_for_status()
        used = server.megabytes()
    start = time.perf_counter()
    subprocess.check_output([TOPICRANK, "--help"])
    help_seconds = time.perf_counter() - start
    comparisons = [
        (
            "Uncached abstracts a second, 2 workers",
            uncached,
            f"FastAPI + pytextrank at its best, {plain.index(max(plain)) + 1} workers",
            max(plain),
        ),
        ("Abstracts a second in batches, 1 worker", batched, "The function", direct),
        ("Cache hits a second", hits, "An empty FastAPI route", empty),
    ]
    rows = [
        [name, figure(a), other, figure(b), f"{figure(a / b)}×"]
        for name, a, other, b in comparisons
    ]
    publish("benchmarks.md", "load", ["", "Ours", "Compared with", "Theirs", "Ratio"], rows)
    publish(
        "benchmarks.md",
        "footprint",
        [
            "Ready",
            "PSS with 2 workers, at the start",
            "After 268 papers in both languages",
            "`topicrank --help`",
        ],
        [[f"{ready:.1f} s", f"{idle:.0f} MB", f"{used:.0f} MB", f"{help_seconds:.2f} s"]],
    )
