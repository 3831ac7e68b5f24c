"""/extract, /extract/batch, /graph and /methods on a running service."""

import hashlib
import io
import json
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest

from tests.samples import ENGLISH, FRENCH, SWEDISH, TEXTS, slow_text, texts
from topicrank.methods.registry import METHODS


def assert_problem(response, status, cause):
    assert (response.status_code, response.headers["content-type"]) == (
        status,
        "application/problem+json",
    )
    assert response.json()["status"] == status
    assert cause in response.json()["detail"]


def test_extract(http):
    text = (
        "Two inverse problems are studied. The first inverse problem is about ion exchange."
        " Inverse problems matter."
    )
    response = http.post("/extract", json={"text": text, "N": 1, "method": "TopicRank"})
    result = response.json()
    (best,) = result.pop("keyphrases")
    assert result == {
        "language": "en",
        "method": "topicrank",
        "document_hash": hashlib.sha256(text.encode()).hexdigest(),
        "model": "topicrank_en-1.2.0",
    }
    assert (best["text"], best["variants"]) == ("inverse problems", ["first inverse problem"])
    assert best["occurrences"] == [{"start": 4, "end": 20}, {"start": 83, "end": 99}]
    assert response.headers["cache-control"] == "no-store"


def test_the_cache_tells_requests_apart_only_by_what_matters(http):
    def outcome(**fields):
        return http.post("/extract", json={"text": ENGLISH + " Cached.", **fields}).headers[
            "x-cache"
        ]

    assert [
        outcome(),
        outcome(),
        outcome(N=10, method="TOPICRANK", options={"threshold": 0.25}),
    ] == ["miss", "hit", "hit"]
    changes = [
        {"n": 3},
        {"language": "fr"},
        {"format": "html"},
        {"options": {"threshold": 0.5}},
        {"stop_words": ["reef"]},
    ]
    assert [outcome(**change) for change in changes] == ["miss"] * 5


def test_identical_requests_in_flight_are_computed_once(http):
    body = {"text": slow_text(1)}
    with ThreadPoolExecutor(4) as threads:
        responses = list(threads.map(lambda _: http.post("/extract", json=body), range(4)))
    assert len({response.content for response in responses}) == 1
    assert sum("analyse" in response.headers["server-timing"] for response in responses) == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 422, "text: Field required"),
        ([], 422, "must be a JSON object"),
        ({"text": 5}, 422, "text: Input should be a valid string"),
        ({"text": "SECRET", "n": 0}, 422, "n: "),
        ({"text": "SECRET", "n": 1001}, 422, "n: "),
        ({"text": "SECRET", "n": True}, 422, "n: "),
        ({"text": "SECRET", "method": "rake"}, 422, "choose one of topicrank"),
        ({"text": "SECRET", "method": None}, 422, "method: "),
        ({"text": "SECRET", "topn": 3}, 422, "topn: unknown field"),
        ({"text": "SECRET", "options": {"window": 3}}, 422, "options.window: unknown field"),
        ({"text": "SECRET", "options": {"damping": float("nan")}}, 422, "options.damping"),
        (
            {"text": "SECRET", "method": "singlerank", "options": {"top_share": 0.5}},
            422,
            "only when phrases is top_words",
        ),
        ({"text": "SECRET", "language": "sv"}, 422, "TOPICRANK_PIPELINES"),
        ({"text": "SECRET", "method": "expandrank"}, 422, '"collection": "request"'),
        (
            {"text": "SECRET", "method": "tfidf", "collection": "request"},
            422,
            "at least 10 documents",
        ),
        ({"text": "SECRET", "profile": "../models/profile"}, 422, "profile: "),
        ({"text": "SECRET", "profile": "absent"}, 422, "no profile 'absent'"),
        ({"text": "SECRET \ud800"}, 422, "lone surrogate"),
        ({"text": "SECRET", "stop_words": ["\ud800"]}, 422, "lone surrogate"),
        ({"text": "SECRET", "\ud800": 1}, 422, "lone surrogate"),
        ({"text": "SECRET " * 300_000}, 413, "2,000,000 characters"),
        (b'{"text": "SECRET', 400, "not valid JSON"),
        (b'{"text": "\xff"}', 400, "not UTF-8"),
        (b"[" * 100_000, 400, "nested too deeply"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_bad_input_names_its_cause(http, body, status, cause):
    response = http.post("/extract", content=body if isinstance(body, bytes) else json.dumps(body))
    assert_problem(response, status, cause)
    assert "SECRET" not in response.text


def test_routing_errors_are_problems_too(http):
    assert_problem(http.post("/extract?n=3", json={"text": ""}), 422, "n: unknown query parameter")
    assert_problem(http.get("/extract"), 405, "another HTTP method")
    assert_problem(http.get("/nowhere"), 404, "no such route")
    assert_problem(http.post("/jobs", json={"documents": texts(1)}), 503, "TOPICRANK_QUEUE_URL")


def test_a_batch_keeps_order_and_fails_documents_alone(http):
    documents = [
        {"id": "en", "text": ENGLISH + " Batched."},
        {"id": 7, "text": SWEDISH},
        {"text": FRENCH},
        {"id": "null", "text": None},
        {"id": "surrogate", "text": "\ud800"},
        {"id": "\ud800", "text": ""},
        ["text"],
        {"id": "html", "text": "<p>Solar panels</p>", "format": "html", "language": "en"},
        {"id": "long", "text": "a" * 2_000_001},
    ]
    results = http.post(
        "/extract/batch", content=json.dumps({"documents": documents, "n": 4})
    ).json()["results"]
    assert [result.pop("id") for result in results] == [
        "en",
        7,
        2,
        "null",
        "surrogate",
        5,
        6,
        "html",
        "long",
    ]
    assert [result.get("language") or result["error"]["status"] for result in results] == [
        "en",
        422,
        "fr",
        "en",
        422,
        422,
        422,
        "en",
        413,
    ]
    alone = http.post("/extract", json={"text": documents[0]["text"], "n": 4})
    assert (alone.json(), alone.headers["x-cache"]) == (results[0], "hit")


def test_a_batch_may_mix_all_the_languages(http, extract):
    results = http.post("/extract/batch", json={"documents": [*TEXTS.values()]}).json()["results"]
    assert [each["language"] for each in results] == list(TEXTS)
    assert results == [{"id": at, **extract(text)} for at, text in enumerate(TEXTS.values())]
    schema = http.get("/openapi.json").json()["components"]["schemas"]["Keyphrase"]
    types = schema["properties"]["type"]["enum"]
    assert sorted(types) == ["name", "organisation", "person", "place", "term"]
    assert all(phrase["type"] in types for each in results for phrase in each["keyphrases"])


def test_a_keyphrase_has_a_form_to_publish(http):
    result = http.post("/extract", json={"text": "Solar panels are cheap.", "n": 1}).json()
    (best,) = result["keyphrases"]
    assert (best["text"], best["display"]) == ("Solar panels", "solar panels")
    schema = http.get("/openapi.json").json()["components"]["schemas"]["Keyphrase"]
    assert schema["properties"]["display"]["type"] == "string"


def test_a_batch_over_many_workers_equals_single_calls(http, extract):
    documents = texts(400)
    results = http.post(
        "/extract/batch", json={"documents": documents, "method": "learned"}
    ).json()["results"]
    assert results == [
        {"id": each["id"], **extract(each["text"], method="learned")} for each in documents
    ]
    assert_problem(
        http.post("/extract/batch", json={"documents": [{"text": ""}] * 5001}), 413, "5,000"
    )


@pytest.mark.parametrize("method", ["tfidf", "expandrank"])
def test_a_batch_as_its_own_collection_never_gets_another_batchs_answer(http, method):
    def results(documents):
        return http.post(
            "/extract/batch",
            json={"documents": documents, "method": method, "collection": "request"},
        ).json()["results"]

    first, *_, french = results([*texts(12), {"text": FRENCH}])
    assert first["keyphrases"] != results(texts(30))[0]["keyphrases"]
    assert "too few documents in the language 'fr'" in french["error"]["detail"]


@pytest.mark.parametrize("method", ["topicrank", "singlerank", "multipartiterank"])
def test_graph_gives_back_the_scores_in_both_formats(http, method):
    body = {"text": ENGLISH, "method": method, "n": 200}
    graph = nx.node_link_graph(http.post("/graph", json=body).json(), edges="edges")
    assert nx.pagerank(graph, tol=1e-10) == pytest.approx(dict(graph.nodes(data="score")), abs=1e-6)
    same = nx.read_graphml(
        io.BytesIO(http.post("/graph", json={**body, "output": "graphml"}).content), node_type=int
    )
    assert list(same.nodes(data="label")) == list(graph.nodes(data="label"))
    assert same.size("weight") == pytest.approx(graph.size("weight"))


def test_graph_limits(http):
    assert len(http.post("/graph", json={"text": ENGLISH, "n": 3}).json()["nodes"]) == 3
    assert http.post("/graph", json={"text": ""}).json()["nodes"] == []
    assert_problem(
        http.post("/graph", json={"text": ENGLISH, "method": "tfidf"}), 422, "ranks no graph"
    )


def test_methods_and_probes(http):
    service = http.get("/methods").json()
    assert [method["name"] for method in service["methods"]] == list(METHODS)
    assert service["methods"][0]["options"]["threshold"]["default"] == 0.25
    assert (service["languages"], service["limits"]["max_text_chars"]) == (list(TEXTS), 2_000_000)
    assert http.get("/readyz").json() == {"status": "ready", "languages": list(TEXTS)}
    assert [http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
