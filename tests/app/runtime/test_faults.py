"""Overload, deadlines, dying workers, a failing Redis and shutdown, with real processes."""

import itertools
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest
import redis

from benchmarks.processes import Server, wait_for
from tests.app.api.test_api import assert_problem
from tests.samples import ENGLISH, slow_text, texts

seeds = itertools.count()


@pytest.fixture(scope="module")
def small():
    with Server(
        workers=1, max_queue=2, cache_ttl=0, max_body_bytes=4_000_000, max_queue_bytes=6_000_000
    ) as server:
        yield server


@pytest.fixture
def threads():
    with ThreadPoolExecutor(12) as executor:
        yield executor


def post(server, text=None, **options):
    return server.http.post(
        "/extract", json={"text": text or f"Solar panels {next(seeds)}"}, **options
    )


def busy_worker(server):
    def find():
        with suppress(psutil.NoSuchProcess):
            return next(
                (
                    w
                    for w in server.workers()
                    if w.status() == "running" and w.cpu_percent(0.03) > 30
                ),
                None,
            )

    return wait_for(find)


def frozen_worker(server):
    wait_for(lambda: post(server).status_code == 200)
    (worker,) = server.workers()
    worker.suspend()
    return worker


def test_a_full_queue_refuses_while_probes_answer(small, threads):
    worker = frozen_worker(small)
    waiting = [threads.submit(post, small) for _ in range(3)]
    wait_for(lambda: small.metric("topicrank_queue_depth") == 2)
    refused = post(small)
    assert [small.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
    worker.resume()
    assert_problem(refused, 429, "queue is full")
    assert refused.headers["retry-after"] == "1"
    assert [each.result().status_code for each in waiting] == [200] * 3


def test_queued_work_is_dropped_when_its_client_leaves(small, threads):
    worker = frozen_worker(small)
    running = threads.submit(post, small)
    time.sleep(0.2)
    leaving = threads.submit(post, small, timeout=1)
    wait_for(lambda: small.metric("topicrank_queue_depth") == 1)
    assert isinstance(leaving.exception(), httpx.ReadTimeout)
    wait_for(lambda: small.metric("topicrank_queue_depth") == 0)
    worker.resume()
    assert running.result().status_code == 200


def test_a_big_batch_does_not_starve_small_requests(small, threads):
    batch = threads.submit(
        small.http.post, "/extract/batch", json={"documents": texts(5000, 12), "method": "learned"}
    )
    wait_for(lambda: small.metric("topicrank_queue_depth") > 0)
    assert [post(small).status_code for _ in range(3)] == [200] * 3
    assert not batch.done()
    assert len(batch.result().json()["results"]) == 5000


def test_a_deadline_gives_504_and_stops_the_work():
    with Server(workers=1, deadline=1) as server:
        worker = frozen_worker(server)
        assert_problem(post(server), 504, "within 1 s")
        wait_for(lambda: not worker.is_running())
        wait_for(lambda: post(server).status_code == 200)


def test_a_body_is_refused_as_it_streams_in(small):
    assert_problem(post(small, "a" * 4_000_001), 413, "4,000,000 bytes")
    with socket.create_connection(("127.0.0.1", small.port), timeout=30) as client:
        client.sendall(b"POST /extract HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n")
        client.sendall(b"%x\r\n%s\r\n" % (4_100_000, b" " * 4_100_000))  # The body never ends.
        assert client.recv(100).startswith(b"HTTP/1.1 413")


def test_bodies_held_at_once_are_bounded(small):
    def status():
        return small.http.post("/extract", content=b" " * 3_000_000).status_code

    def status_beside_an_unfinished_body():
        with socket.create_connection(("127.0.0.1", small.port)) as client:
            client.sendall(
                b"POST /extract HTTP/1.1\r\nHost: x\r\nContent-Length: 3900000\r\n\r\n"
                + b" " * 3_800_000
            )
            return status()

    # On a busy machine the second body may overtake the first, which is then the one refused.
    wait_for(lambda: status_beside_an_unfinished_body() == 429)
    wait_for(lambda: status() == 400)


def test_a_worker_killed_idle_or_busy_loses_no_request(small, threads):
    restarts = small.metric("topicrank_worker_restarts_total")
    small.workers()[0].kill()
    assert post(small).status_code == 200
    request = threads.submit(post, small, slow_text())
    busy_worker(small).kill()
    assert request.result().json() == post(small, slow_text()).json()
    assert small.metric("topicrank_worker_restarts_total") == restarts + 2


def test_a_document_that_kills_its_worker_twice_fails_alone(small, threads):
    documents = [*texts(2), {"id": "deadly", "text": slow_text()}, *texts(2)]
    batch = threads.submit(small.http.post, "/extract/batch", json={"documents": documents})
    while not batch.done():  # Kill any worker that takes the big document into memory.
        for worker in small.workers():
            with suppress(psutil.NoSuchProcess):
                if worker.memory_full_info().uss > 45e6:
                    worker.kill()
    results = batch.result().json()["results"]
    assert ["error" in result for result in results] == [False, False, True, False, False]
    assert "stopped its worker twice" in results[2]["error"]["detail"]


@pytest.mark.parametrize("whole_group", [False, True])
def test_sigterm_drains_and_leaves_no_orphan(threads, whole_group):
    with Server(workers=2) as server:
        request = threads.submit(post, server, slow_text())
        busy_worker(server)
        family = server.family()
        for process in family if whole_group else family[:1]:
            process.send_signal(signal.SIGTERM)
        assert request.result().status_code == 200
        server.process.wait(30)
        wait_for(lambda: not any(map(is_alive, family)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != "zombie"
    return False


def test_the_cache_survives_every_failure_of_redis(redis_server, extract):
    client = redis.Redis.from_url(redis_server.url)
    with Server(workers=1, redis_url=redis_server.url, cache_ttl=500) as server:

        def outcome(text=ENGLISH):
            response = post(server, text)
            assert response.json() == extract(text)
            assert server.http.get("/readyz").status_code == 200
            return response.headers["x-cache"]

        wait_for(lambda: outcome() == "hit")
        (key,) = client.keys()
        assert extract(ENGLISH)["document_hash"].encode() in key
        assert 400 < client.ttl(key) <= 500

        for corrupt in (b"\xff", b"{}", client.get(key).replace(b"coral", b"choir")):
            client.set(key, corrupt)
            assert outcome() == "miss"
            wait_for(lambda: outcome() == "hit")

        client.config_set("maxmemory", 1)
        assert [outcome("Full Redis"), outcome("Full Redis"), outcome()] == ["miss", "miss", "hit"]
        client.config_set("maxmemory", 0)

        redis_server.process.send_signal(signal.SIGSTOP)
        errors = server.metric("topicrank_cache_errors_total")
        assert {outcome() for _ in range(20)} == {"miss"}
        assert server.metric("topicrank_cache_errors_total") - errors < 10, (
            "most requests skip a frozen Redis"
        )
        redis_server.process.send_signal(signal.SIGCONT)
        wait_for(lambda: outcome() == "hit")

        redis_server.kill()
        assert outcome() == "miss"
        redis_server.start()
        wait_for(lambda: outcome("Back again") == "hit")
