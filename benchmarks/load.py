"""HTTP throughput under wrk, which shares the machine's cores. Also start-up time and memory."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from app.extraction.toolkit import Toolkit
from app.settings import Settings
from benchmarks.common import extractor, figure, load, publish
from benchmarks.processes import TOPICRANK, Server

SECONDS = 6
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


def rate(url: str, bodies: list[object], connections: int = 16) -> float:
    """Requests a second, in the better of two runs."""
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "post.lua")).write_text(_SCRIPT)
        (file := Path(folder, "bodies")).write_text("\n".join(map(json.dumps, bodies)))
        command = [
            "wrk",
            "-t1",
            f"-c{connections}",
            f"-d{SECONDS}s",
            "--timeout=30s",
            "-s",
            str(script),
            url,
            "--",
            str(file),
        ]
        reports = [subprocess.check_output(command, text=True) for _ in range(2)]
    if any("Non-2xx" in report for report in reports):
        raise RuntimeError(f"some requests failed:\n{reports}")
    return max(float(re.findall(r"Requests/sec:\s*(\S+)", report)[0]) for report in reports)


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
    plain = {}
    for workers in (1, 2, 3):
        with baseline(workers) as server:
            plain[workers] = rate(f"{server.url}/extract", singles)
    best = max(plain, key=plain.__getitem__)
    with Server(workers=2, cache_ttl=0) as server:
        uncached = rate(f"{server.url}/extract", singles)
    with Server(workers=1, cache_ttl=0) as server:
        batched = 250 * rate(f"{server.url}/extract/batch", batches, 2)
    function, passes = extractor(Toolkit(Settings())), []
    for _ in range(3):
        start = time.perf_counter()
        for text in texts:
            function(text)
        passes.append(len(texts) / (time.perf_counter() - start))
    with baseline(1) as server:
        empty = rate(f"{server.url}/empty", singles)
    start = time.perf_counter()
    with Server(workers=2) as server:
        ready, idle = time.perf_counter() - start, server.megabytes()
        hits = rate(f"{server.url}/extract", singles)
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
            f"FastAPI + pytextrank at its best, {best} workers",
            plain[best],
        ),
        ("Abstracts a second in batches, 1 worker", batched, "The function", max(passes)),
        ("Cache hits a second", hits, "An empty FastAPI route", empty),
    ]
    rows = [
        [name, figure(ours), other, figure(theirs), f"{figure(ours / theirs)}×"]
        for name, ours, other, theirs in comparisons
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
