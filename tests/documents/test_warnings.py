"""What could not be read is named, through every interface."""

import json
from collections import Counter
from email.message import EmailMessage
from typing import get_args

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.app.api.test_api import assert_problem
from tests.documents.test_files import send
from tests.samples import ENGLISH
from topicrank.documents.formats.reading import ReadingWarning, WarningCode
from topicrank.documents.unread import WarningsOfASet, abridged

MARKUP = "<img src=x onerror=alert(1)>"
TEMPLATE = {"text": "<h1>Solar panels</h1><p>{{ article.body }}</p>", "format": "html"}
RECORDS = [
    {"id": "whole", "text": "Solar panels give warnings.", "keyphrases": ["solar panels"]},
    {"id": "partial", **TEMPLATE, "keyphrases": ["solar panels"]},
]
WARNINGS = st.builds(ReadingWarning, st.sampled_from(get_args(WarningCode)), st.text())


def mail_with(*attachments, text=ENGLISH):
    message = EmailMessage()
    message.set_content(text)
    for name in attachments:
        message.add_attachment(b"\0\1\2", "application", "octet-stream", filename=name)
    return message.as_bytes()


def named(result):
    return [(each.get("id"), each["code"]) for each in result["warnings"]]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "docs").mkdir()
    (folder / "a.txt").write_text(ENGLISH)
    (folder / "a.key").write_text("coral reefs")
    (folder / "b.eml").write_bytes(mail_with(f"{MARKUP}.bin"))
    return folder


def test_a_file_has_the_same_warnings_in_the_library_and_the_service(http, folder):
    result = topicrank.extract_file(folder / "b.eml")
    (warning,) = result.warnings
    assert result.keyphrases and MARKUP in warning.detail
    for cache in ("miss", "hit"):
        response = send(http, "b.eml", (folder / "b.eml").read_bytes(), n="17")
        assert response.headers["x-cache"] == cache
        expected = {"code": "attachment_not_read", "detail": warning.detail}
        assert response.json()["warnings"] == [expected]
    assert [each.warnings for each in topicrank.extract_many(folder)] == [[], [warning]]
    for of_all in (topicrank.themes(folder), topicrank.evaluate(folder)):
        assert of_all.warnings == [topicrank.DocumentWarning(**expected, id=f"{folder}/b.eml")]


@pytest.mark.parametrize("route", ["/extract", "/graph"])
def test_a_text_has_warnings_only_if_a_part_is_not_read(http, route):
    assert named(http.post(route, json=TEMPLATE).json()) == [(None, "unfilled_template")]
    assert "warnings" not in http.post(route, json={"text": ENGLISH}).json()


def test_graphs_with_warnings_still_open(http):
    graphml = http.post("/graph", json={**TEMPLATE, "output": "graphml"}).text
    assert nx.parse_graphml(graphml).graph["warnings"].startswith("unfilled_template: The page")
    assert len(nx.node_link_graph(http.post("/graph", json=TEMPLATE).json(), edges="edges")) == 1


def test_a_batch_warns_of_each_document(http):
    whole, partial = http.post("/extract/batch", json={"documents": RECORDS}).json()["results"]
    assert "warnings" not in whole
    assert named(partial) == [(None, "unfilled_template")]


@pytest.mark.parametrize("route", ["/themes", "/evaluate"])
def test_a_result_about_many_names_the_document_though_it_was_cached(http, route):
    for id_ in ("partial", 0):
        response = http.post(route, json={"documents": [RECORDS[0], {**RECORDS[1], "id": id_}]})
        assert named(response.json()) == [(id_, "unfilled_template")]
    assert response.headers["x-cache"] == "hit"
    assert "warnings" not in http.post(route, json={"documents": RECORDS[:1]}).json()


@pytest.mark.parametrize(
    "arguments",
    [
        "extract",
        "extract --json",
        "extract --csv",
        "extract -m tfidf --collection request",
        "themes",
        "themes --csv",
        "evaluate",
        "evaluate --json",
        "train --profile warned",
    ],
)
def test_the_command_warns_on_standard_error_and_succeeds(command, folder, tmp_path, arguments):
    for number in range(10):  # Enough for a collection, and with a phrase named as the field is.
        (folder / f"c{number}.txt").write_text("The warnings were ignored.")
    done = command(*arguments.split(), folder, profiles_dir=tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 0
    assert line.startswith(f"{folder}/b.eml: warning: ") and MARKUP in line
    assert ("--json" in arguments) == ("attachment_not_read" in done.stdout)


@pytest.mark.parametrize("name", ["themes", "evaluate"])
def test_a_report_lists_warnings_as_text(command, folder, tmp_path, name):
    command(name, folder, "--report", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text()
    assert "Read only in part" in page and "b.eml" in page
    assert "&lt;img src=x" in page and MARKUP not in page


def test_a_file_with_nothing_else_is_an_error_that_gives_the_details(http):
    response = send(http, "a.eml", mail_with("minutes.bin", text=""))
    assert_problem(response, 422, "No text could be read from the file.")
    assert "minutes.bin" in response.json()["detail"]


def test_thousands_of_warnings_are_counted(http):
    content = mail_with("x" * 5000 + ".bin", *(f"{number}.bin" for number in range(1999)))
    warnings = send(http, "a.eml", content).json()["warnings"]
    assert len(warnings) == 11 and len(warnings[0]["detail"]) <= 300
    assert warnings[-1]["detail"] == "And 1,990 more of this kind."


def test_the_warnings_of_hundreds_of_documents_are_counted():
    *listed, more = topicrank.themes([TEMPLATE] * 250).warnings
    assert [each.id for each in listed] == list(range(100))
    assert (more.id, more.detail) == (None, "And 150 more of the documents had such a part.")


@given(st.lists(WARNINGS), st.integers(1, 30))
def test_no_kind_of_warning_is_hidden_by_another(warnings, times):
    warnings = [ReadingWarning("broken_part", "\ud800\x1b\n" * 200)] * 50 + warnings * times
    kinds, short = {each.code for each in warnings}, abridged(warnings)
    assert max(Counter(each.code for each in short).values()) == 11
    assert all(each.detail.isprintable() and len(each.detail) <= 300 for each in short)
    assert {each["code"] for each in map(json.loads, map(topicrank.to_json, short))} == kinds

    of_a_set = WarningsOfASet()
    for id_, its in enumerate([short[:1]] * 99 + [short]):
        of_a_set.add(id_, its)
    assert {each.code for each in of_a_set.listed()} == kinds
