"""Themes over HTTP, as a job and in the command, and the columns that `extract` carries."""

import csv
import io
import json

import pytest

import topicrank
from app.api.examples import THEMES
from app.jobs.queue import CHUNK_BYTES
from benchmarks.processes import JobWorker, Server
from tests.app.api.test_api import assert_problem
from tests.app.cli.test_cli import write_lines
from tests.app.jobs.test_jobs import JSON_LINES, lines, results, submit
from tests.samples import SWEDISH
from tests.theme_analysis.plain_themes import reviews
from tests.theme_analysis.test_meaning import DOCUMENTS

TABLE = """Ticket;Opened;Score;Comment
T-1;03/01/2024;-1;I like the keyboard.
T-2;25/01/2024;=1+1;The keyboard is loud.
=T3;02/02/2024;;We like the screen and the keyboard.
T-4;soon;2;I like the screen.
"""
COLUMNS = ["--text-column", "comment", "--id-column", "ticket"]


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "tickets.csv").write_text(TABLE)
    return path


def rows(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_the_documented_example(http):
    answer = http.post("/themes", json=THEMES["reviews_by_rating"]["value"]).json()
    counts = {theme["key"]: theme["documents"] for theme in answer["themes"]}
    assert (answer["documents"], counts["sound quality"], counts["battery"]) == (13, 8, 6)
    assert [each["text"] for each in answer["groups"][0]["themes"] if each["stands_out"]] == [
        "battery"
    ]


@pytest.mark.parametrize("merge", ["words", "meaning"])
def test_every_interface_gives_the_same_themes(command, redis_server, tmp_path, merge):
    documents = [*reviews(900), {"id": "sv", "text": SWEDISH}, {"id": "bad", "text": 3}]
    assert len(lines(documents)) + 300 * len(documents) > CHUNK_BYTES  # So a job has two chunks.
    fields = {"n": 5, "merge": merge, "assignments": True, "bands": ["1-3", "5"]}
    expected = json.loads(topicrank.to_json(topicrank.themes(documents, **fields)))
    assert [error["id"] for error in expected["errors"]] == ["sv", "bad"]
    with (
        Server(workers=1, queue_url=redis_server.url) as server,
        JobWorker(workers=2, queue_url=redis_server.url),
    ):
        api, body = server.http, {"documents": documents, **fields}
        assert api.post("/themes", json=body).json() == expected
        assert results(api, job := submit(api, json={"kind": "themes", **body})) == expected
        assert api.get(job).json()["kind"] == "themes"
        address = f"/jobs?kind=themes&n=5&merge={merge}&assignments=true&bands=1-3,5"
        upload = submit(api, address, content=lines(documents), headers=JSON_LINES)
        assert results(api, upload) == expected

        doubtful = {"documents": [{"text": "", "group": "01/02/2024"}], "group_by": "month"}
        failed = results(api, submit(api, json={"kind": "themes", **doubtful}))
        assert "Set date_order" in failed["detail"]
    flags = "-n", 5, "--merge", merge, "--assignments", tmp_path / "a.csv", "--bands", "1-3,5"
    done = command("themes", write_lines(tmp_path / "a.jsonl", documents), *flags, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (1, expected)


def test_the_cache_keeps_no_callers_ids_or_groups(http):
    for name in ("first", "second"):
        documents = [{"id": name, "group": name, "text": "I like the cached keyboard."}]
        response = http.post("/themes", json={"documents": documents})
        (group,), theme = response.json()["groups"], response.json()["themes"][0]
        assert (group["name"], theme["examples"][0]["id"]) == (name, name)
    assert response.headers["x-cache"] == "hit"


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"documents": []}, 422, "documents"),
        ({"method": "learned"}, 422, "method: unknown field"),
        ({"date_order": "dmy"}, 422, "group_by"),
        ({"profile": "absent"}, 422, "absent"),
        ({"documents": [{"text": "", "group": at} for at in range(1001)]}, 413, "groups"),
        ({"documents": [""] * 5001}, 413, "/jobs"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(http, fields, status, cause):
    assert_problem(http.post("/themes", json={"documents": ["A screen"], **fields}), status, cause)


def test_the_command_groups_a_table_by_month_and_reports_a_bad_row(command, table, tmp_path):
    options = ["--group-column", "Opened", "--group-by", "month", "--report", tmp_path / "a.html"]
    done = command("themes", table, *COLUMNS, *options)
    assert (done.returncode, "line 5: group: 'soon' is not a date" in done.stderr) == (1, True)
    assert done.stdout.splitlines()[1].split() == ["1", "3", "100.0%", "keyboard"]
    assert "Group 2024-01 (2 documents)" in done.stdout
    assert "Themes by month" in (tmp_path / "a.html").read_text()


def test_users_text_stays_text_in_csv(command, tmp_path):
    documents = [{"id": "@1", "group": "=A1", "text": "+ I like the keyboard."}] * 9
    documents += [{"text": "I like the screen."}] * 9
    done = command("themes", write_lines(tmp_path / "a.jsonl", documents), "--csv")
    assert [(row["group"], row["theme"], row["example_id"]) for row in rows(done)][-1] == (
        "'=A1",
        "keyboard",
        "'@1",
    )
    assert rows(done)[-1]["example"] == "'+ I like the keyboard."


def test_the_command_writes_each_row_with_its_themes(command, table, tmp_path):
    options = ["--group-column", "Opened", "--group-by", "year", "--assignments"]
    command("themes", table, *COLUMNS, *options, written := tmp_path / "rows.csv")
    found = list(csv.reader(io.StringIO(written.read_text())))
    assert found[0] == ["Ticket", "Opened", "Score", "Comment", "main_theme", "themes", "error"]
    assert found[2] == [
        "T-2",
        "25/01/2024",
        "'=1+1",
        "The keyboard is loud.",
        *["keyboard"] * 2,
        "",
    ]
    assert found[4][:6] == ["T-4", "soon", "2", "I like the screen.", "", ""]
    assert "not a date" in found[4][6]
    done = command("themes", table, *COLUMNS, *options, table)
    assert (done.returncode, table.read_text()) == (2, TABLE)


def test_the_command_saves_a_codebook_and_applies_it(command, tmp_path):
    first, saved = write_lines(tmp_path / "a.jsonl", DOCUMENTS), tmp_path / "codebook.json"
    assert "--merge meaning" in command("themes", first, "--save-codebook", saved).stderr
    command("themes", first, "--merge", "meaning", "--save-codebook", saved)
    codebook = json.loads(saved.read_text())
    for theme in codebook:
        theme["name"] = "Kälte" if "The food was cold" in theme["examples"] else theme["name"]
    saved.write_text(json.dumps(codebook, ensure_ascii=False), "utf-16")  # As Notepad may.
    second = write_lines(tmp_path / "b.jsonl", ["My soup was cold.", "The roof leaks."])
    report = tmp_path / "a.html"
    printed = rows(command("themes", second, "--codebook", saved, "--csv", "--report", report))
    assert [(row["theme"], row["documents"]) for row in printed[:1]] == [("Kälte", "1")]
    assert [row["documents"] for row in printed[1:]] == ["0"] * (len(codebook) - 1)
    assert "With none of them: 1 document." in report.read_text()
    saved.write_text('[{"name": "a",]')
    assert "the codebook is not valid JSON" in command("themes", second, "--codebook", saved).stderr


def test_the_command_gives_a_repeated_error_one_line(command, tmp_path):
    documents = [{"text": "A screen", "group": f"week {at}"} for at in range(150)]
    documents += [{"text": "A screen", "group": "2024-01-05"}]
    done = command("themes", write_lines(tmp_path / "a.jsonl", documents), "--group-by", "week")
    (line,) = [each for each in done.stderr.splitlines() if "not a date" in each]
    assert line.endswith("(149 more failed like this.)")


def test_a_request_that_cannot_meet_the_deadline_is_refused_at_once():
    with Server(workers=1, deadline=2) as server:
        body = {"documents": ["The food was cold. " * 50] * 100, "merge": "meaning"}
        assert_problem(server.http.post("/themes", json=body), 413, "/jobs")


def test_a_missing_column_is_named_beside_those_that_there_are(command, table):
    done = command("themes", table, *COLUMNS, "--group-column", "rating")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no column is named 'rating'. The header has: ticket, opened, score" in done.stderr


def test_keyphrases_can_be_joined_back_to_their_rows(command, table):
    options = [*COLUMNS, "--keep-column", "Opened", "--keep-column", "Score", "-n", 1]
    printed = rows(command("extract", table, *options, "--csv"))
    assert [(row["id"], row["Opened"], row["input_Score"]) for row in printed] == [
        ("T-1", "03/01/2024", "-1"),
        ("T-2", "25/01/2024", "'=1+1"),
        ("'=T3", "02/02/2024", ""),
        ("T-4", "soon", "2"),
    ]
    first = json.loads(command("extract", table, *options, "--json").stdout.splitlines()[0])
    assert (first["id"], first["columns"]) == ("T-1", {"Opened": "03/01/2024", "Score": "-1"})
