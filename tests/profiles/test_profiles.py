"""`topicrank train`, and the service's use of what it builds."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.processes import TOPICRANK, Server, environment, wait_for
from tests.app.api.test_api import assert_problem
from tests.app.cli.test_cli import write_lines
from tests.app.runtime.test_faults import frozen_worker
from tests.samples import FRENCH, corpus, document, texts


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


def test_a_stated_style_overrides_the_profile_s(trained, http):
    def found(**fields):
        body = {"text": document(1000)["text"], "method": "learned", **fields}
        return http.post("/extract", json=body).json()["keyphrases"]

    assert "The nearest bundled style is" in trained
    assert found(profile="reports") != found()
    assert found(profile="reports", options={"style": "tags"}) == found(options={"style": "tags"})


@pytest.mark.parametrize("method", ["tfidf", "expandrank"])
def test_a_profile_is_the_same_collection_as_its_documents(trained, http, method):
    def results(**fields):
        return http.post(
            "/extract/batch", json={"documents": texts(400), "method": method, **fields}
        ).json()

    version = {"profile_version": trained.partition("Wrote version ")[2][:16]}
    expected = [result | version for result in results(collection="request")["results"]]
    assert results(profile="reports") == {"results": expected}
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


def test_a_profile_damaged_while_in_use_is_not_blamed_on_the_documents(trained, http, profiles):
    folder = shutil.copytree(profiles / "reports", profiles / "in-use")
    body = {"method": "expandrank", "profile": "in-use"}
    assert http.post("/extract/batch", json={**body, "documents": texts(900)}).status_code == 200
    (file,) = folder.glob("*/en/postings.npy")
    file.write_bytes(b"")  # Every worker has it mapped.
    assert_problem(http.post("/extract/batch", json={**body, "documents": ["New"]}), 422, "damaged")
    response = http.post("/evaluate", json={**body, "documents": corpus(2)})
    assert response.json()["detail"].startswith("The profile 'in-use' is damaged")


def test_a_request_keeps_the_version_that_it_was_accepted_with(command, tmp_path):
    for size in (12, 30):
        path = write_lines(tmp_path / "a.jsonl", texts(size))
        command("train", path, "--profile", "p", profiles_dir=tmp_path)
    (old,), current = tmp_path.glob("p/*/profile.json"), tmp_path / "p" / "profile.json"
    new = current.read_text()
    body = {"text": document(99)["text"], "method": "tfidf", "profile": "p"}
    with Server(workers=1, profiles_dir=tmp_path) as server, ThreadPoolExecutor(2) as threads:
        worker = frozen_worker(server)
        shutil.copy(old, current)
        waiting = [
            threads.submit(server.http.post, "/extract", json={**body, "n": n}) for n in (8, 9)
        ]
        wait_for(lambda: server.metric("topicrank_queue_depth") == 1)
        current.write_text(new)
        worker.resume()
        before, after = waiting[1].result().json(), server.http.post("/extract", json=body).json()
    assert (before["profile_version"], after["profile_version"]) == (
        old.parent.name,
        json.loads(new)["version"],
    )
    assert before["keyphrases"] != after["keyphrases"][:9]


def test_training_on_a_full_disk_names_the_cause(tmp_path):
    small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = f"mount -t tmpfs -o size=480k small {tmp_path / 'disk'}"
    (tmp_path / "disk").mkdir()
    if not shutil.which("unshare") or subprocess.run([*small_disk, mount]).returncode:
        pytest.skip("this machine lets nobody mount a small disk")
    # The analysed documents fit, and the index that is mapped beside them does not.
    path = write_lines(tmp_path / "a.jsonl", texts(300, 10))
    done = subprocess.run(
        [*small_disk, f"{mount} && exec {TOPICRANK} train {path} --profile p"],
        env=environment(profiles_dir=tmp_path / "disk", workers=1),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "No space left on device" in done.stderr) == (2, True)
