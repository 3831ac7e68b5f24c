"""Jobs when Redis is full, fails over or is set up wrongly, and when workers differ."""

import shutil
import sys
import time

import pytest

from benchmarks.careless import WITH_CLOCK_AHEAD, RedisAddress
from benchmarks.processes import JobWorker, RedisServer, Server, free_port, wait_for
from tests.app.api.test_api import assert_problem
from tests.app.cli.test_cli import write_lines
from tests.app.jobs.test_jobs import results, submit
from tests.app.runtime.test_faults import post
from tests.conftest import require
from tests.samples import ENGLISH, document, texts

CLUSTER = ["--cluster-enabled", "yes", "--cluster-port"]


@pytest.fixture
def api(redis_server, tmp_path):
    with Server(workers=1, queue_url=redis_server.url, profiles_dir=tmp_path) as server:
        yield server.http


def test_a_job_that_fills_redis_fails_alone_and_frees_its_space(api, redis_server):
    client = redis_server.client
    titles = [f"Solar panel {number}" for number in range(20_000)]
    large, small = (submit(api, json={"documents": each}) for each in (titles, titles[:3]))
    client.config_set("maxmemory", client.info("memory")["used_memory"] + 500_000)
    with JobWorker(workers=1, queue_url=redis_server.url):
        assert "do not fit in the queue's Redis" in results(api, large)["detail"]
        assert len(results(api, small)) == 3
        assert client.hkeys(f"topicrank:job:{large[-32:]}:results") == [b"summary"]


def test_jobs_end_even_when_redis_is_already_past_its_limit(api, redis_server):
    job = submit(api, json={"documents": texts(2)})
    redis_server.client.config_set("maxmemory", 1)
    with JobWorker(workers=1, queue_url=redis_server.url):
        assert "do not fit" in results(api, job)["detail"]


def test_a_small_job_does_not_wait_for_the_whole_of_a_large_one(api, redis_server):
    large = submit(api, json={"documents": texts(30_000), "method": "learned"})
    with JobWorker(workers=1, queue_url=redis_server.url):
        wait_for(lambda: api.get(large).json()["done"])
        assert len(results(api, submit(api, json={"documents": texts(3)}))) == 3
        assert api.get(large).json()["done"] < 15_000


def test_a_failover_is_followed_at_once(redis_server):
    with (
        RedisServer() as replica,
        RedisAddress(redis_server) as address,
        Server(workers=1, queue_url=address.url, redis_url=address.url) as server,
        JobWorker(workers=1, queue_url=address.url),
    ):
        before = results(server.http, submit(server.http, json={"documents": texts(2)}))
        wait_for(lambda: post(server, "Before").headers["x-cache"] == "hit")
        redis_server.fail_over_to(replica)
        address.target = replica
        assert results(server.http, submit(server.http, json={"documents": texts(2)})) == before
        wait_for(lambda: post(server, "After").headers["x-cache"] == "hit")


def test_the_cache_works_over_a_slow_link(redis_server):
    with (
        RedisAddress(redis_server, delay=0.04) as address,
        Server(workers=1, redis_url=address.url.replace("/0", "/3")) as server,
    ):
        for _ in range(2):  # The second time, it must connect while requests come.
            wait_for(lambda: post(server, ENGLISH).headers["x-cache"] == "hit", 30)
            redis_server.client.client_kill_filter(_type="normal")


def test_a_worker_whose_clock_is_ahead_takes_nobodys_work(api, redis_server):
    with JobWorker(workers=1, queue_url=redis_server.url) as first:
        (process,) = first.workers()
        process.suspend()
        job = submit(api, json={"documents": texts(2)})
        attempts = f"topicrank:job:{job[-32:]}:attempts"
        wait_for(lambda: redis_server.client.hget(attempts, "0"))
        with JobWorker(
            [sys.executable, "-c", WITH_CLOCK_AHEAD], workers=1, queue_url=redis_server.url
        ):
            time.sleep(1.5)
            assert redis_server.client.hget(attempts, "0") == b"1"
        process.resume()
        assert len(results(api, job)) == 2


@pytest.fixture
def train(command, tmp_path):
    def run(size):
        corpus = write_lines(tmp_path / "a.jsonl", texts(size))
        printed = command("train", corpus, "--profile", "p", profiles_dir=tmp_path).stdout
        return printed.partition("Wrote version ")[2][:16]

    return run


def test_a_job_keeps_its_profiles_version_and_finds_a_worker_that_has_it(
    api, redis_server, train, tmp_path
):
    body = {"documents": [document(99)["text"]], "method": "tfidf", "profile": "p"}
    version = train(12)
    expected = api.post("/extract/batch", json=body).json()["results"]
    job = submit(api, json=body)
    assert train(30) != version == expected[0]["profile_version"]
    with JobWorker(workers=1, queue_url=redis_server.url, profiles_dir=tmp_path / "no") as lacking:
        wait_for(lambda: "leaving a job to other workers" in lacking.log)
        with JobWorker(workers=1, queue_url=redis_server.url, profiles_dir=tmp_path):
            assert results(api, job) == expected
    assert api.get(job).json()["profile_version"] == version

    job = submit(api, json=body)
    shutil.rmtree(tmp_path / "p")
    with JobWorker(workers=1, queue_url=redis_server.url, profiles_dir=tmp_path, deadline=1):
        assert "No worker can read the job's profile" in results(api, job)["detail"]


@pytest.fixture(scope="module")
def guarded_redis():
    require("redis-server")
    with RedisServer(*CLUSTER, str(free_port())) as cluster, RedisServer() as plain:
        plain.client.execute_command("ACL SETUSER reader on >hunter2 ~* +@all -@write")
        plain.client.execute_command("ACL SETUSER other on >hunter2 ~other:* +@all")
        yield {"cluster": f"127.0.0.1:{cluster.port}", "plain": f"127.0.0.1:{plain.port}"}


@pytest.mark.parametrize("setting", ["queue_url", "redis_url"])
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://reader:hunter3@{plain}", "refuses the user name or password"),
        ("redis://reader:hunter2@{plain}", "ACL denies"),
        ("redis://other:hunter2@{plain}", "ACL denies"),
        ("redis://{plain}/99", "no database of that number"),
        ("redis://{plain}/jobs", "must look like"),
        ("redis://{cluster}", "cluster mode"),
        ("redis://{plain}?ssl=true", "write rediss://"),
    ],
)
def test_a_wrong_redis_stops_start_up_with_its_cause(command, guarded_redis, setting, url, cause):
    arguments = ["worker"] if setting == "queue_url" else ["serve", "--port", "0"]
    done = command(*arguments, log_level="error", **{setting: url.format(**guarded_redis)})
    (line,) = done.stderr.splitlines()
    assert done.returncode != 0
    assert line.startswith(f"TOPICRANK_{setting.upper()}: ")
    assert cause in line
    assert "hunter" not in line


def test_a_redis_that_is_down_at_start_up_may_come_back_and_a_later_fault_is_named(redis_server):
    redis_server.kill()
    with Server(workers=1, queue_url=redis_server.url, redis_url=redis_server.url) as server:
        redis_server.start()
        submit(server.http, json={"documents": texts(1)})
        redis_server.client.config_set("requirepass", "hunter2")
        redis_server.client.client_kill_filter(_type="normal")
        assert_problem(server.http.post("/jobs", json={"documents": texts(1)}), 503, "password")
        wait_for(lambda: post(server) and "the cache is unavailable" in server.log)
        assert "refuses the user name or password" in server.log
