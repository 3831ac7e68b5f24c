"""`topicrank train`, and the service's use of what it builds."""

import json
import shutil

import pytest

from tests.samples import FRENCH, corpus, document, texts
from tests.test_api import assert_problem
from tests.test_cli import write_lines


@pytest.fixture(scope="module")
def trained(command, tmp_path_factory):
    done = command(
        "train",
        write_lines(tmp_path_factory.mktemp("corpus") / "a.jsonl", corpus(400)),
        "--profile",
        "reports",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_profile_learns_its_corpus(trained, http):
    def f1(**fields):
        unseen = [document(seed) for seed in range(1000, 1040)]
        return http.post(
            "/evaluate", json={"documents": unseen, "method": "learned", "n": 2, **fields}
        ).json()["results"][0]["macro"]["f1"]

    assert "this profile" in trained
    assert "bundled model" in trained
    assert "reports" in http.get("/methods").json()["profiles"]
    assert f1(profile="reports") > f1() + 0.3


@pytest.mark.parametrize("method", ["tfidf", "expandrank"])
def test_a_profile_is_the_same_collection_as_its_documents(trained, http, method):
    def results(**fields):
        return http.post(
            "/extract/batch", json={"documents": texts(400), "method": method, **fields}
        ).json()

    assert results(profile="reports") == results(collection="request")
    assert_problem(
        http.post("/extract", json={"text": FRENCH, "method": method, "profile": "reports"}),
        422,
        "no documents in the language 'fr'",
    )


def test_training_again_changes_answers_at_once_and_keeps_the_old_version(
    command, http, profiles, tmp_path
):
    answers = []
    for size in (12, 30):
        done = command(
            "train", write_lines(tmp_path / "a.jsonl", texts(size)), "--profile", "plain"
        )
        assert "No ranker was trained" in done.stdout
        answers.append(
            http.post(
                "/extract",
                json={"text": document(99)["text"], "method": "tfidf", "profile": "plain"},
            ).json()
        )
    assert answers[0] != answers[1]

    assert (
        command(
            "train",
            write_lines(tmp_path / "a.jsonl", [*texts(5), {"text": 3}]),
            "--profile",
            "plain",
        ).returncode
        == 2
    )
    (kept,) = profiles.glob("plain/*/profile.json")
    shutil.copy(kept, profiles / "plain")
    assert (
        http.post(
            "/extract", json={"text": document(99)["text"], "method": "tfidf", "profile": "plain"}
        ).json()
        == answers[0]
    )


def test_it_holds_no_pickle(trained, profiles):
    assert {file.suffix for file in (profiles / "reports").rglob("*") if file.is_file()} == {
        ".json",
        ".npy",
        ".txt",
    }


@pytest.mark.parametrize(
    ("name", "pattern", "change", "cause"),
    [
        ("cut", "*/ranker.txt", lambda content: content[:-500], "is damaged"),
        ("flipped", "*/en/postings.npy", lambda content: content[:-1] + b"\x7f", "is damaged"),
        ("garbled", "profile.json", lambda content: content[:20], "is damaged"),
        (
            "future",
            "profile.json",
            lambda content: json.dumps({**json.loads(content), "format_version": 99}).encode(),
            "format version 99",
        ),
    ],
)
def test_a_damaged_or_unknown_profile_gets_a_clear_error(
    trained, http, profiles, name, pattern, change, cause
):
    (file,) = shutil.copytree(profiles / "reports", profiles / name).glob(pattern)
    file.write_bytes(change(file.read_bytes()))
    assert_problem(
        http.post("/extract", json={"text": name, "method": "learned", "profile": name}), 422, cause
    )
