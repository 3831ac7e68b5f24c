"""Jobs, with real workers and a real Redis."""

import asyncio
import gzip
import json
from itertools import pairwise
from pathlib import Path

import pytest
import redis
from hypothesis import given, settings
from hypothesis import strategies as st

from app.jobs.queue import CHUNK_BYTES
from app.jobs.uploads import upload_chunks
from app.runtime.batches import chunked
from app.runtime.memory import MemoryBudget, Reservation, reservation
from app.settings import Settings
from benchmarks.processes import JobWorker, RedisServer, Server, wait_for
from tests.app.api.test_api import assert_problem
from tests.conftest import require
from tests.documents.test_warnings import RECORDS
from tests.samples import SWEDISH, TEXTS, corpus, texts

JSON_LINES = {"Content-Type": "application/x-ndjson"}


@pytest.fixture(scope="module")
def queue():
    require("redis-server")
    with RedisServer(persistent=True) as running:
        yield running


@pytest.fixture(scope="module")
def service(queue):
    with Server(
        workers=1, queue_url=queue.url, api_keys="mine,theirs", max_job_bytes=8_000_000
    ) as running:
        running.http.headers["X-API-Key"] = "mine"
        yield running


@pytest.fixture
def api(service):
    return service.http


@pytest.fixture
def store(queue):
    with redis.Redis.from_url(queue.url) as client:
        client.flushall()
        yield client


@pytest.fixture
def worker(queue, store):
    with JobWorker(workers=1, queue_url=queue.url, job_ttl=600) as running:
        yield running


def lines(documents):
    return "".join(json.dumps(each) + "\n" for each in documents).encode()


def submit(api, path="/jobs", **request):
    response = api.post(path, **request)
    assert response.status_code == 202, response.text
    return response.headers["location"]


def results(api, job):
    wait_for(lambda: api.get(job).json().get("state") in ("done", "failed"), 120)
    response = api.get(f"{job}/results")
    return (
        list(map(json.loads, response.text.splitlines()))
        if response.headers["content-type"].endswith("ndjson")
        else response.json()
    )


def test_jobs_equal_the_synchronous_routes(api, worker, store):
    body = {"documents": [*texts(1500), *TEXTS.values(), {"text": SWEDISH}, {"text": 3}], "n": 3}
    job = submit(api, json=body)
    assert results(api, job) == api.post("/extract/batch", json=body).json()["results"]
    assert api.get(job).json() == {
        "id": job[-32:],
        "kind": "extract",
        "state": "done",
        "done": 1509,
        "total": 1509,
    }

    body = {
        "documents": corpus(1500),
        "method": ["topicrank", "tfidf"],
        "n": [2, 5],
        "collection": "bundled",
        "curves": True,
    }
    expected = api.post("/evaluate", json=body).json()
    assert results(api, submit(api, json=body)) == expected
    query = "/jobs?method=topicrank&method=tfidf&n=2&n=5&collection=bundled&curves=true"
    assert (
        results(
            api,
            submit(
                api,
                query,
                content=iter([gzip.compress(lines(body["documents"]))]),
                headers=JSON_LINES,
            ),
        )
        == expected
    )
    assert all(0 < store.ttl(key) <= 600 for key in store.keys("topicrank:*")), (
        "finished jobs expire"
    )


def test_a_job_is_its_own_collection_as_a_request_is(api, worker):
    body = {"documents": corpus(1500), "method": "tfidf"}
    assert results(api, submit(api, json=body)) == api.post("/evaluate", json=body).json()
    body["collection"] = "request"
    expected = api.post("/extract/batch", json=body).json()["results"]
    assert "keyphrases" in expected[0], "references are no fault in an extraction"
    assert results(api, submit(api, json={**body, "kind": "extract"})) == expected
    assert_problem(api.post("/jobs", json={**body, "documents": corpus(9)}), 422, "too few")


@given(st.lists(st.integers(1, 200_000), max_size=6), st.booleans())
@settings(max_examples=12)
def test_an_upload_is_cut_alike_however_its_bytes_arrive(cuts, is_gzip):
    expected = [b'{"text": "%s"}' % (b"%d " % number * (number % 90)) for number in range(2000)]
    halves = [b"\r\n\n".join(expected[:1000]) + b"\n", b"\n".join(expected[1000:])]
    content = b"".join(map(gzip.compress, halves) if is_gzip else halves)

    async def read():
        async def pieces():
            for start, end in pairwise([0, *sorted(cuts), None]):
                yield content[start:end]

        reservation.set(Reservation(MemoryBudget(10**9)))
        return [chunk async for chunk in upload_chunks(pieces(), Settings())]

    assert asyncio.run(read()) == list(chunked(expected, len, CHUNK_BYTES))


def test_a_bad_line_or_document_fails_alone(api, worker):
    outcomes = results(
        api,
        submit(
            api,
            content=b"\xef\xbb\xbf" + lines(texts(1)) + b"\r\n{oops\r\n" + lines(texts(1)),
            headers=JSON_LINES,
        ),
    )
    assert [(each["id"], "error" in each) for each in outcomes] == [
        ("d0", False),
        (1, True),
        ("d0", False),
    ]
    swedish = {"id": "sv", "text": SWEDISH, "keyphrases": ["energi"]}
    evaluation = results(api, submit(api, json={"documents": [*corpus(3), swedish]}))
    assert (evaluation["statistics"]["documents"], evaluation["errors"][0]["id"]) == (3, "sv")
    assert (
        "Every document failed"
        in results(api, submit(api, json={"documents": [swedish]}))["detail"]
    )


def test_idempotency_ownership_and_erasure(api, store):
    request = {"json": {"documents": texts(3)}, "headers": {"Idempotency-Key": "once"}}
    job = submit(api, **request)
    assert submit(api, **request) == job
    assert_problem(
        api.post("/jobs", json={"documents": texts(4)}, headers=request["headers"]),
        409,
        "different job",
    )
    assert_problem(api.get(f"{job}/results"), 409, "queued")
    assert {store.ttl(key) for key in store.keys("topicrank:*")} == {-1}, (
        "a waiting job never expires"
    )
    for method, path in (("GET", job), ("GET", f"{job}/results"), ("DELETE", job)):
        assert_problem(
            api.request(method, path, headers={"X-API-Key": "theirs"}), 404, "no such job"
        )
    assert api.delete(job).status_code == 204
    assert (api.get(job).status_code, store.keys("topicrank:*")) == (404, [])


def test_deleting_a_running_job_leaves_nothing(api, worker, store):
    job = submit(api, json={"documents": texts(8000)})
    wait_for(lambda: api.get(job).json()["done"])
    api.delete(job)
    wait_for(lambda: not store.hlen("dramatiq:jobs.msgs"))
    assert store.keys("topicrank:*") == []


def test_refusals_store_nothing(api, store, queue):
    assert_problem(
        api.post("/jobs", json={"documents": corpus(20), "method": "expandrank"}),
        422,
        "cannot be its own collection",
    )
    assert_problem(api.post("/jobs", json={"documents": []}), 422, "no documents")
    assert_problem(
        api.post("/jobs?colour=red", content=lines(texts(1)), headers=JSON_LINES),
        422,
        "colour: unknown",
    )
    assert_problem(
        api.post("/jobs", content=gzip.compress(lines(texts(3000)))[:-9], headers=JSON_LINES),
        400,
        "cut short",
    )
    assert_problem(
        api.post("/jobs", content=gzip.compress(lines(texts(1)) * 40_000), headers=JSON_LINES),
        413,
        "unpacks",
    )
    store.config_set("maxmemory", 1)
    assert_problem(api.post("/jobs", json={"documents": texts(1)}), 503, "full")
    store.config_set("maxmemory", 0)
    assert store.keys("topicrank:*") == []
    queue.kill()
    assert_problem(api.post("/jobs", json={"documents": texts(1)}), 503, "not available")
    assert api.post("/extract", json={"text": "Solar panels"}).status_code == 200
    queue.start()


def test_nothing_is_lost_or_counted_twice_under_faults(api, service, worker, queue):
    body = {"documents": texts(20_000), "n": 2}
    job = submit(api, json=body)
    done = 0
    for victim in (worker, queue, service):
        done = wait_for(
            lambda before=done: (now := api.get(job).json().get("done", 0)) > before and now
        )
        assert done < 20_000 or victim is service
        victim.kill()
        victim.start()
    assert results(api, job) == results(api, submit(api, json=body))
    assert api.get(job).json()["done"] == 20_000


def test_a_document_that_keeps_taking_its_machine_down_fails_alone(api, queue, store):
    job = submit(api, json={"documents": texts(3)})
    store.hset(
        f"topicrank:job:{job[-32:]}:attempts", mapping={"0": 5, "0.1": 2}
    )  # As five crashes leave it.
    with JobWorker(workers=1, queue_url=queue.url):
        assert ["error" in each for each in results(api, job)] == [False, True, False]


def test_a_job_of_an_unknown_format_is_not_misread(api, store):
    job = submit(api, json={"documents": texts(1)})
    assert store.hget(f"topicrank:job:{job[-32:]}", "format_version") == b"1"
    store.hset(f"topicrank:job:{job[-32:]}", "format_version", 99)
    assert_problem(api.get(job), 409, "newer release")


def test_a_queue_that_cannot_write_to_its_disk_says_so():
    """Redis refuses all writes once a save has failed, here for lack of its folder."""
    require("redis-server")
    with RedisServer("--save", "3600 1") as queue, Server(workers=1, queue_url=queue.url) as server:
        Path(queue.client.config_get("dir")["dir"]).rmdir()
        queue.client.bgsave()
        wait_for(lambda: queue.client.info()["rdb_last_bgsave_status"] == "err")
        response = server.http.post("/jobs", json={"documents": ["Solar panels"]})
    assert_problem(response, 503, "cannot write to its disk")


@pytest.mark.parametrize("kind", ["extract", "evaluate", "themes"])
def test_a_job_carries_warnings(api, worker, kind):
    result = results(api, submit(api, json={"documents": RECORDS, "kind": kind}))
    (warning,) = (result[1] if kind == "extract" else result)["warnings"]
    assert warning["code"] == "unfilled_template"
    assert (result[1] if kind == "extract" else warning)["id"] == "partial"
