"""`n: "auto"` gives the same in each interface."""

import json

import numpy as np
import pytest
import spacy

import topicrank
from benchmarks.processes import JobWorker, Server
from tests.app.api.test_api import assert_problem
from tests.app.cli.test_cli import write_lines
from tests.app.jobs.test_jobs import JSON_LINES, lines, results, submit
from tests.samples import DATA, ENGLISH, corpus, texts
from topicrank.errors import InvalidInput
from topicrank.methods.cutoff import how_many

AUTO = {"method": "learned", "n": "auto"}
TAKERS = "learned, neural, vocabulary"


@pytest.fixture(scope="module")
def expected(extract):
    return extract(ENGLISH, **AUTO)["keyphrases"]


def test_over_http(http, expected):
    answers = [
        http.post("/extract", json={"text": ENGLISH, **AUTO}).json(),
        http.post("/extract", json={"text": ENGLISH, "method": "learned", "N": "auto"}).json(),
        http.post("/extract/batch", json={"documents": [ENGLISH], **AUTO}).json()["results"][0],
        http.post("/extract/file", files={"file": ("a.txt", ENGLISH)}, data=AUTO).json(),
    ]
    assert [each["keyphrases"] for each in answers] == [expected] * 4


def test_it_is_cached_apart_from_any_number(http):
    body = {"text": f"{ENGLISH} Cached.", "method": "learned"}
    answers = [http.post("/extract", json={**body, "n": n}) for n in (10, "auto", "auto")]
    assert [each.headers["x-cache"] for each in answers] == ["miss", "miss", "hit"]
    assert answers[0].json() != answers[1].json() == answers[2].json()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/extract", {"text": ENGLISH}),
        ("/extract/batch", {"documents": [ENGLISH]}),
        ("/evaluate", {"documents": corpus(2)}),
        ("/graph", {"text": ENGLISH}),
        ("/themes", {"documents": [ENGLISH]}),
    ],
)
def test_a_refusal_names_the_methods_that_take_it(http, path, body):
    assert_problem(http.post(path, json={**body, "n": "auto"}), 422, TAKERS)


def test_the_list_of_methods_says_which_take_it(http):
    methods = http.get("/methods").json()["methods"]
    takers = [each for each in methods if each["has_probabilities"]]
    assert ", ".join(each["name"] for each in takers) == TAKERS
    assert all("min_score" in each["options"] for each in takers)


def test_in_jobs(redis_server):
    settings = {"workers": 1, "queue_url": redis_server.url}
    with Server(**settings) as server, JobWorker(**settings):
        api, documents = server.http, texts(5)
        batch = api.post("/extract/batch", json={"documents": documents, **AUTO}).json()["results"]
        assert results(api, submit(api, json={"documents": documents, **AUTO})) == batch
        upload = {"content": lines(documents), "headers": JSON_LINES}
        assert results(api, submit(api, "/jobs?method=learned&n=auto", **upload)) == batch
        assert_problem(api.post("/jobs?n=auto", **upload), 422, TAKERS)

        body = {"method": ["topicrank", "learned"], "n": [5, "auto"], "details": True}
        evaluation = api.post("/evaluate", json={"documents": corpus(5), **body}).json()
        assert [each["n"] for each in evaluation["results"]] == [5, 5, "auto"]
        job = submit(api, params=body, content=lines(corpus(5)), headers=JSON_LINES)
        assert results(api, job) == evaluation


def test_in_the_spacy_component(expected):
    nlp = spacy.blank("en")
    nlp.add_pipe("topicrank", config=AUTO)
    assert [each.text for each in nlp(ENGLISH)._.keyphrases] == [each["text"] for each in expected]
    with pytest.raises(InvalidInput, match=TAKERS):
        spacy.blank("en").add_pipe("topicrank", config={"n": "auto"})


def test_the_command_extracts(command, expected):
    done = command("extract", "-", "-m", "learned", "-n", "auto", "--json", stdin=ENGLISH)
    assert json.loads(done.stdout)["keyphrases"] == expected
    for n, message in [("auto", TAKERS), ("some", 'an integer or "auto"'), ("-1", "equal to 1")]:
        done = command("extract", "-", "-n", n, stdin=ENGLISH)
        assert (done.returncode, message in done.stderr) == (2, True)


def test_the_command_evaluates(command, tmp_path):
    file, report = write_lines(tmp_path / "corpus.jsonl", corpus(5)), tmp_path / "report.html"
    done = command("evaluate", file, "-m", "learned", "-n", "auto", "--report", report)
    [result] = topicrank.evaluate(corpus(5), **AUTO).results
    rows = [line.split() for line in done.stdout.splitlines()]
    assert ["learned", "auto", f"{100 * result.macro.precision:.1f}"] in [row[:3] for row in rows]
    assert ["learned", f"{result.phrases_per_document:.1f}"] in rows
    assert "N = auto" in report.read_text()


def test_a_profile_is_cut_by_its_own_scores(command, tmp_path):
    file = write_lines(tmp_path / "corpus.jsonl", corpus(60))
    assert command("train", file, "--profile", "own", profiles_dir=tmp_path).returncode == 0
    extractor, text = topicrank.Extractor(profiles_dir=tmp_path), corpus(61)[-1]["text"]
    whole = extractor.extract(text, method="learned", profile="own", n=1000).keyphrases
    cut = extractor.extract(text, profile="own", **AUTO).keyphrases
    assert cut == whole[: how_many(np.array([each.score for each in whole]))]
    assert cut != extractor.extract(text, **AUTO).keyphrases


def test_with_a_vocabulary(command, tmp_path):
    thesaurus = DATA / "vocabularies" / "energy.ttl"
    command("train", "--profile", "energy", "--vocabulary", thesaurus, profiles_dir=tmp_path)
    extractor = topicrank.Extractor(profiles_dir=tmp_path)
    fields = {"method": "vocabulary", "profile": "energy"}
    text = "Photovoltaic modules feed the heat pump. A solar panel lasts."
    cut = extractor.extract(text, n="auto", **fields).keyphrases
    assert cut
    assert cut == extractor.extract(text, **fields).keyphrases[: len(cut)]
    assert extractor.extract("The cat sleeps.", n="auto", **fields).keyphrases == []

    documents = [{"text": text, "keyphrases": ["solar panels"]}]
    first, auto = extractor.evaluate(documents, n=[1, "auto"], details=True, **fields).results
    assert first.documents[0].hits == auto.documents[0].hits == ["solar panels"]
    assert auto.phrases_per_document == len(cut)
