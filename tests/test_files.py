"""POST /extract/file, on files made here."""

import hashlib
import io
import zipfile

import pytest

from tests.samples import FRENCH, pdf, word_file
from tests.test_api import assert_problem


def send(http, name, content, **fields):
    return http.post("/extract/file", files={"file": (name, content)}, data={"n": "30", **fields})


def found(response):
    result = response.json()
    for phrase in result["keyphrases"]:
        span = result["text"][phrase["occurrences"][0]["start"] : phrase["occurrences"][0]["end"]]
        assert "".join(filter(str.isalpha, span)) == "".join(filter(str.isalpha, phrase["text"]))
    return {phrase["text"] for phrase in result["keyphrases"]}


def archive(**entries):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in entries.items():
            zipped.writestr(name, content)
    return file.getvalue()


def test_pdf(http):
    lines = [
        "Medical imaging",
        "The authors have described an auto-",
        "matic segmentation for a long-",
        "term study of the neural",
    ]
    content = pdf(lines, ["networks that guide surgeons."])
    response = send(http, "upload", content)
    assert found(response) == {
        "Medical imaging",
        "authors",
        "automatic segmentation",
        "long-term study",
        "neural networks",
        "surgeons",
    }
    assert response.json()["document_hash"] == hashlib.sha256(content).hexdigest()


def test_pdf_running_heads_are_not_prose(http):
    pages = [
        ["Glaciers are melting.", "Rivers are rising.", f"Bulletin page {number}"]
        for number in range(4)
    ]
    assert found(send(http, "a.pdf", pdf(*pages))) == {"Glaciers", "Rivers"}


def test_docx(http):
    assert found(send(http, "a.docx", word_file())) == {
        "Wind energy",
        "Engineers",
        "offshore turbines",
        "drones",
        "Maintenance costs",
        "Annual output",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_as_windows_saves_it(http, phrases, encoding):
    text = FRENCH + " Le cœur de l’Europe."
    assert found(send(http, "a.txt", text.replace("\n", "\r\n").encode(encoding))) == set(
        phrases(text, n=30)
    )


def test_markup_by_name_by_content_or_as_stated(http):
    page = b"<html><script>alert(tracker)</script><p>Solar <b>panels</b></p></html>"
    assert (
        found(send(http, "A.HTM", page)) == found(send(http, "download", page)) == {"Solar panels"}
    )
    assert (
        found(send(http, "a.md", b"Solar **panels**"))
        == found(send(http, "a.txt", b"Solar **panels**", format="markdown"))
        == {"Solar panels"}
    )
    assert found(send(http, "a.txt", b"")) == set()


def test_form_fields_are_the_parameters(http):
    fields = {
        "method": "singlerank",
        "options": '{"window": 3}',
        "stop_words": ["drones", "wind"],
        "min_words": "2",
    }
    assert found(send(http, "a.docx", word_file(), **fields)) == {
        "offshore turbines",
        "Maintenance costs",
        "Annual output",
    }
    assert_problem(send(http, "a.txt", b"x", colour="red"), 422, "colour: unknown field")
    assert_problem(send(http, "a.txt", b"x", n="many"), 422, "n: ")
    assert_problem(http.post("/extract/file", json={}), 415, "multipart/form-data")
    assert_problem(http.post("/extract/file", files={"document": b"x"}), 422, "file: ")


@pytest.mark.parametrize(
    ("name", "make", "status", "cause"),
    [
        ("scan.pdf", lambda: pdf([]), 422, "scanned"),
        ("locked.pdf", lambda: pdf(["Secret"], encrypt="password"), 422, "encrypted"),
        ("cut.pdf", lambda: pdf(["Text"])[:300], 422, "broken"),
        ("cut.docx", lambda: word_file()[:5000], 422, "broken"),
        ("other.zip", lambda: archive(readme="x"), 422, "not a DOCX"),
        ("locked.docx", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), 422, "encrypted"),
        ("bomb.docx", lambda: archive(document=bytes(101_000_000)), 413, "unpacks"),
        ("photo.png", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 415, "not text"),
        ("deep.html", lambda: b"<div>" * 300_000, 413, "elements open"),
        ("long.txt", lambda: b"word " * 500_000, 413, "characters"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(http, name, make, status, cause):
    assert_problem(send(http, name, make()), status, cause)
