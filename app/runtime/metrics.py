"""Prometheus metrics. Every label comes from a fixed set, never from a request's content."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

from topicrank.timing import add_time

_SECONDS = (0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 25, 60)

REQUESTS = Counter("topicrank_requests", "Requests answered.", ["route", "method", "status"])
LATENCY = Histogram(
    "topicrank_request_seconds", "Time to answer a request.", ["route"], buckets=_SECONDS
)
STAGES = Counter("topicrank_stage_seconds", "Time spent in each stage of the work.", ["stage"])
CACHE = Counter("topicrank_cache_lookups", "Documents looked up in the result cache.", ["result"])
CACHE_ERRORS = Counter("topicrank_cache_errors", "Redis calls that failed, and corrupt entries.")
QUEUE_DEPTH = Gauge("topicrank_queue_depth", "Tasks waiting for a worker.")
WORKERS = Gauge("topicrank_workers", "Workers that are warm.")
WORKER_RESTARTS = Counter(
    "topicrank_worker_restarts", "Workers replaced, after dying or being stopped."
)

# Looking a series up by its labels costs more than updating it.
_requests, _latency, _stage = cache(REQUESTS.labels), cache(LATENCY.labels), cache(STAGES.labels)


def record_request(route: str, method: str, status: int, seconds: float) -> None:
    _requests(route, method, status).inc()
    _latency(route).observe(seconds)


def record_stages(seconds: dict[str, float]) -> None:
    """Add a task's times to the metrics, and to its request's Server-Timing header."""
    for stage, spent in seconds.items():
        _stage(stage).inc(spent)
        add_time(stage, spent)
