"""No client, however careless, may cause an outage for the others."""

import gzip
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.runtime.fair_queue import FairQueue
from benchmarks import careless
from benchmarks.processes import Server, wait_for
from tests.app.api.test_api import assert_problem
from tests.app.runtime.test_faults import frozen_worker, post
from tests.samples import slow_text, texts
from topicrank.documents.json_text import count_marks

CAUSES = {
    "integers as keyphrases": (422, "keyphrases.0: Input should be a valid list."),
    "integers as forms": (422, "keyphrases.0.0: Input should be a valid string."),
    "pairs as keyphrases": (422, "keyphrases.0.1: Input should be a valid string."),
    "a list as a string": (422, "its phrases take over"),
    "a map as the body": (422, "documents: send a list"),
    "a map as the documents": (422, "documents: send a list"),
    "a map as a document": (422, "it has 20,000 fields"),
    "a map as predictions": (422, "predictions: must be a list of phrases"),
    "a map as options": (422, "options: has 20,000 fields"),
    "texts as methods": (422, "at most 30 methods"),
    "empty lists": (413, "400,000 lists, objects and fields"),
}


def test_a_wrongly_shaped_body_is_refused_at_its_first_fault(http):
    for name, body in careless.wrongly_shaped(120_000).items():
        assert_problem(http.post("/evaluate", json=body), *CAUSES[name])
    assert_problem(
        http.post("/extract", json=dict.fromkeys(map(str, range(999)))), 422, "999 fields"
    )
    assert_problem(http.post("/extract", json={"text": [0] * 2_600_000}), 413, "2,500,000 values")
    assert http.post("/extract", json={"text": '[{"a": 1},' * 150_000}).status_code == 200
    assert_problem(http.post("/extract", content=gzip.compress(b"{}")), 415, "gzipped")


JSON = st.recursive(
    st.text('a,:[{"\\', max_size=6) | st.integers(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a,:"\\', max_size=4), inner),
)


@given(JSON)
def test_marks_inside_strings_do_not_count(value):
    def without_strings(value):
        if isinstance(value, dict):
            return {number: without_strings(each) for number, each in enumerate(value.values())}
        return list(map(without_strings, value)) if isinstance(value, list) else 0

    plain = json.dumps(without_strings(value))
    assert count_marks(json.dumps(value).encode()) == {mark: plain.count(mark) for mark in ",:[{"}


@pytest.fixture
def tight(redis_server):
    """Room for about two of the large requests below."""
    with Server(workers=1, queue_url=redis_server.url, max_queue_bytes=30_000_000) as server:
        yield server


def test_stalled_uploads_hold_no_thread(tight):
    with careless.stalled_uploads(tight.port, 45):
        job = tight.http.post("/jobs", json={"documents": texts(1)}).headers["location"]
        assert [tight.http.get(path, timeout=20).status_code for path in (job, "/")] == [200, 200]


def test_a_stalled_client_is_cut_off_and_leaves_nothing(redis_server):
    with (
        Server(workers=1, queue_url=redis_server.url, deadline=1) as server,
        careless.stalled_uploads(server.port, 1) as (upload,),
        careless.stalled_bodies(server.port, 1, 1000) as (body,),
    ):
        assert [careless.status(upload), careless.status(body)] == [408, 408]
    assert redis_server.client.keys("topicrank:*") == []


def test_stalled_bodies_give_way_to_others(tight):
    with careless.stalled_bodies(tight.port, 8, 7_000_000) as stalled:
        assert post(tight).status_code == 200
        wait_for(
            lambda: tight.http.post("/extract", content=b" " * 9_000_000).status_code == 400, 30
        )
        assert careless.status(stalled[0]) == 408


def test_unread_responses_count_against_the_limit(tight):
    with ExitStack() as stack:
        statuses = []
        while 429 not in statuses and len(statuses) < 6:
            client = stack.enter_context(careless.unread_response(tight.port, megabytes=10))
            statuses.append(careless.status(client))
        assert (statuses[0], statuses[-1]) == (200, 429)
        assert post(tight).status_code == 200

        def admitted():  # Once the first clients have been cut off.
            with careless.unread_response(tight.port, megabytes=10) as client:
                return careless.status(client) == 200

        wait_for(admitted, 30)


@pytest.mark.parametrize(("character", "status"), [("!", 422), ("😀", 429)])
def test_a_body_counts_for_the_memory_that_its_text_takes(tight, character, status):
    worker = frozen_worker(tight)
    body = json.dumps({"text": "a" * 1_900_000 + character}, ensure_ascii=False).encode()
    with ExitStack() as stack:
        for number in (1, 2):
            distinct = body.replace(b"aa", b"%d " % number, 1)
            stack.enter_context(careless.start_request(tight.port, "/extract", distinct, len(body)))
            wait_for(lambda waiting=number - 1: tight.metric("topicrank_queue_depth") == waiting)
        time.sleep(0.3)
        assert (
            tight.http.post("/graph", content=body.replace(b"text", b"typo")).status_code == status
        )
    worker.resume()


def test_a_client_that_gives_up_and_retries_costs_no_worker_and_gets_its_answer():
    with Server(workers=1) as server:

        def answered():
            assert server.http.get("/readyz").status_code == 200
            with suppress(httpx.TimeoutException):
                return post(server, text, timeout=0.25).status_code == 200

        text, worker = slow_text(), frozen_worker(server)
        assert not any(answered() for _ in range(3))
        worker.resume()
        wait_for(answered)
        assert server.metric("topicrank_worker_restarts_total") == 0


def test_a_small_request_goes_before_large_ones_that_wait():
    with Server(workers=1) as server, ThreadPoolExecutor(6) as threads:
        worker = frozen_worker(server)
        large = [threads.submit(post, server, slow_text(seed)[:400_000]) for seed in range(5)]
        wait_for(lambda: server.metric("topicrank_queue_depth") == 4)
        small = threads.submit(post, server)
        wait_for(lambda: server.metric("topicrank_queue_depth") == 5)
        worker.resume()
        assert small.result().status_code == 200
        assert sum(each.done() for each in large) <= 2


@given(st.integers(300, 3000), st.integers(50_000, 500_000))
def test_a_flood_of_small_tasks_gets_half_the_work_and_no_more(small, large):
    queue = FairQueue()
    for cost in (large, large, small):
        queue.add(cost, cost)
    served = []
    while served.count(large) < 2:
        served.append(queue.pop())
        queue.add(small, small)
    assert abs(served.count(small) * small - large) <= 2 * small
