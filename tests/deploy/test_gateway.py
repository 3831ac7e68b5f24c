"""Behind nginx under a path prefix: keys, headers, logs and metrics."""

import json
import re

import httpx
import pytest

from benchmarks.processes import Gateway, Server, wait_for
from tests.app.api.test_api import assert_problem
from tests.conftest import require
from tests.samples import ENGLISH

KEY = {"X-API-Key": "first-secret"}


@pytest.fixture(scope="module")
def guarded():
    settings = {
        "root_path": "/keyphrases/",
        "api_keys": "first-secret, second-secret",
        "trusted_proxies": "127.0.0.1",
        "cors_origins": "https://app.example",
    }
    with Server(workers=1, **settings) as server:
        yield server


@pytest.fixture(scope="module")
def gateway(guarded):
    require("nginx")
    with (
        Gateway(guarded, "/keyphrases") as nginx,
        httpx.Client(base_url=nginx.url, trust_env=False, timeout=60) as client,
    ):
        yield client


def logged(server, request_id):
    return json.loads(
        wait_for(
            lambda: next((line for line in server.log.splitlines() if request_id in line), None)
        )
    )


def test_api_keys(gateway):
    def status(headers):
        return gateway.post("/extract", json={"text": ENGLISH}, headers=headers).status_code

    assert [
        status(KEY),
        status({"Authorization": "Bearer second-secret"}),
        status({"X-API-Key": "first"}),
        status({}),
    ] == [200, 200, 401, 401]
    for path in ("/methods", "/a-route-of-the-future", "/docs/more", "/playgrounds"):
        assert_problem(gateway.get(path), 401, "X-API-Key")
    assert gateway.get("/playground/main.js").status_code == 200
    assert [
        gateway.get(path).status_code for path in ("/", "/docs", "/healthz", "/readyz", "/metrics")
    ] == [200, 200, 200, 200, 404]


def test_the_prefix_holds_in_pages_and_redirects(gateway, guarded):
    addresses = re.findall(r"""["'](/[^"']+\.(?:js|css|json))["']""", gateway.get("/docs").text)
    assert len(addresses) == 5
    assert all(
        gateway.get(gateway.base_url.join(address)).status_code == 200 for address in addresses
    )
    assert gateway.get("/openapi.json").json()["servers"] == [{"url": "/keyphrases"}]
    assert gateway.get("/docs/").headers["location"] == f"{gateway.base_url}docs"
    assert guarded.http.get("/keyphrases/methods").status_code == 401, (
        "for gateways that leave the prefix on"
    )


def test_forwarded_headers_count_only_from_trusted_proxies(guarded, server):
    headers = {
        "X-Forwarded-For": "198.51.100.7",
        "X-Forwarded-Proto": "https",
        "X-Request-ID": "forwarded-1",
    }
    assert guarded.http.get("/docs/", headers=headers).headers["location"].startswith("https://")
    assert logged(guarded, "forwarded-1")["client"] == "198.51.100.7"
    assert server.http.get("/docs/", headers=headers).headers["location"].startswith("http://")
    assert logged(server, "forwarded-1")["client"] == "127.0.0.1"


def test_request_ids_are_passed_on_or_made(gateway, guarded):
    assert (
        gateway.get("/methods", headers={**KEY, "X-Request-ID": "trace-42"}).headers["x-request-id"]
        == "trace-42"
    )
    assert logged(guarded, "trace-42")["route"] == "/methods"
    assert re.fullmatch(
        "[0-9a-f]{24}",
        gateway.get("/healthz", headers={"X-Request-ID": '"<b>'}).headers["x-request-id"],
    )


def test_cors_is_off_unless_set(guarded, http):
    headers = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    assert (
        guarded.http.options("/extract", headers=headers).headers["access-control-allow-origin"]
        == "https://app.example"
    )
    assert "access-control-allow-origin" not in http.options("/extract", headers=headers).headers


def test_logs_and_metrics_hold_no_text_or_secret(gateway, guarded):
    timing = gateway.post("/extract", json={"text": "Confidential merger"}, headers=KEY).headers[
        "server-timing"
    ]
    assert re.findall(r"(\w+);dur=", timing) == ["queue", "read", "analyse", "rank", "total"]
    gateway.post("/extract?text=Confidential", json={"text": ["Confidential"]}, headers=KEY)
    gateway.request("PROPFIND", "/Confidential", headers={"X-Request-ID": "last-one"})
    logged(guarded, "last-one")
    metrics = guarded.http.get("/metrics").text
    assert not re.search("Confidential|secret|PROPFIND", guarded.log + metrics)
    assert all("timestamp" in json.loads(line) for line in guarded.log.splitlines())
    for series in (
        'requests_total{method="POST",route="/extract",status="200"}',
        "request_seconds_count",
        'stage_seconds_total{stage="rank"}',
        "cache_lookups_total",
    ):
        assert guarded.metric(f"topicrank_{series}") > 0
