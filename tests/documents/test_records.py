"""A record means the same in a batch, a job, the command and the library."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from benchmarks.processes import JobWorker, Server
from tests.app.cli.test_cli import write_lines
from tests.app.jobs.test_jobs import JSON_LINES, lines, results, submit
from topicrank.documents.fields import is_misspelling

TEXT = "Engineers have inspected the turbines."
ACCEPTED = [
    TEXT,
    {"id": "titled", "title": "Wind energy", "text": TEXT},
    {"ID": "capitals", "Text": TEXT, "Lang": "en"},
    {"id": "columns", "text": TEXT, "rating": 5, "method": "card", "titre": "x", "format": None},
    {"id": "null", "text": None, "Note": "a", "note": "b"},
    {"id": "references", "text": TEXT, "keywords": "turbines; engineers"},
]
REFUSED = {
    "langauge: unknown field; write 'language'": {"text": TEXT, "langauge": "fr"},
    "titel: unknown field; write 'title'": {"text": TEXT, "titel": "Wind energy"},
    "txt: unknown field; write 'text'": {"txt": TEXT},
    "no field 'text'": {"body": TEXT},
    "method: cannot be set for one document": {"text": TEXT, "method": "learned"},
    "format: Input should be 'text'": {"text": TEXT, "format": "htlm"},
    "same name": {"text": TEXT, "TEXT": TEXT},
    "must be a string, or a JSON object": [TEXT],
}


def test_every_interface_reads_records_alike(command, redis_server, tmp_path):
    records = [*ACCEPTED, *REFUSED.values()]
    with (
        Server(workers=1, queue_url=redis_server.url) as server,
        JobWorker(workers=1, queue_url=redis_server.url),
    ):
        api = server.http
        batch = api.post("/extract/batch", json={"documents": records}).json()["results"]
        assert results(api, submit(api, json={"documents": records})) == batch
        assert results(api, submit(api, content=lines(records), headers=JSON_LINES)) == batch
    printed = command("extract", write_lines(tmp_path / "a.jsonl", records), "--json").stdout
    for line, expected in zip(printed.splitlines(), batch, strict=True):  # Its ids name lines.
        assert json.loads(line) | {"id": expected["id"]} == expected
    accepted, refused = batch[: len(ACCEPTED)], batch[len(ACCEPTED) :]
    library = topicrank.extract_many(ACCEPTED)
    assert [json.loads(topicrank.to_json(result)) for result in library] == accepted

    assert [result["id"] for result in accepted] == [
        0,
        "titled",
        "capitals",
        "columns",
        "null",
        "references",
    ]
    for result, cause in zip(refused, REFUSED, strict=True):
        assert cause in result["error"]["detail"]


class Missing:
    """Compares as pandas's NA does."""

    def __ne__(self, other):
        return self

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


@pytest.mark.parametrize("null", [None, float("nan"), np.datetime64("NaT", "s"), Missing()])
def test_a_null_text_is_empty_and_any_other_null_is_absent(null):
    others = dict.fromkeys(["id", "title", "language", "format", "group"], null)
    records = [{"text": null}, {"text": TEXT, **others}, {"text": "", "id": np.float64(7)}]
    results = list(topicrank.extract_many(records))
    assert [(each.id, len(each.keyphrases)) for each in results] == [(0, 0), (1, 2), (7, 0)]
    themes = topicrank.themes(records)
    assert (themes.documents, themes.blank, themes.failed) == (1, 2, 0)


@pytest.mark.parametrize("own", [{"Format": "Paperback"}, {"Language": "Klingon"}])
def test_a_users_own_value_is_passed_over_in_their_data_and_refused_in_a_request(http, own):
    record = {"text": TEXT, **own}
    assert list(topicrank.extract_many([record])) == list(topicrank.extract_many([TEXT]))
    (result,) = http.post("/extract/batch", json={"documents": [record]}).json()["results"]
    assert result["error"]["status"] == 422
    assert next(iter(own)).lower() in result["error"]["detail"]


def test_the_library_takes_other_columns_or_none():
    record = {"Review": TEXT, "Title": "Five Stars", "langauge": "x", "group": "a"}
    columns = {"text_column": "review", "title_column": None, "language_column": None}
    assert list(topicrank.extract_many([record], **columns)) == list(topicrank.extract_many([TEXT]))
    assert topicrank.themes([record], group_column=None, **columns).groups == []
    scores = topicrank.evaluate(
        [record | {"tags": "turbines"}], keyphrases_column="tags", **columns
    )
    assert scores.results[0].macro.recall == 1
    with pytest.raises(topicrank.InvalidInput, match="text_column"):
        topicrank.themes([record], text_column=None)


def test_offsets_under_a_title_point_into_the_returned_text():
    (result,) = topicrank.extract_many([ACCEPTED[1]])
    assert {
        result.text[each.start : each.end]
        for keyphrase in result.keyphrases
        for each in keyphrase.occurrences
    } == {"Wind energy", "Engineers", "turbines"}


def test_references_go_by_any_of_their_names_but_not_by_a_misspelt_one(http):
    (result,) = http.post("/evaluate", json={"documents": [ACCEPTED[-1]]}).json()["results"]
    assert result["macro"]["f1"] == 1
    with pytest.raises(topicrank.InvalidInput, match="write 'stemmed'"):
        topicrank.evaluate([{**ACCEPTED[-1], "stemed": True}])


@given(st.sampled_from(["text", "language", "keyphrases"]), st.data())
def test_one_slip_is_a_misspelling_and_two_added_letters_are_not(name, data):
    at = data.draw(st.integers(0, len(name) - 2))
    head, first, second, tail = name[:at], name[at], name[at + 1], name[at + 2 :]
    for middle in (second, second + first, "z" + second, "z" + first + second):
        assert is_misspelling(head + middle + tail, name)
    assert not is_misspelling(f"{head}zz{first}{second}{tail}", name)
    assert not is_misspelling(f"{head}zz{tail}", name)
