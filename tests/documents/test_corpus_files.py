"""Corpus files as people save them give the same documents as clean ones, or name the fault."""

import gzip
import json

import pytest

from tests.documents.office_files import ods, xlsx
from topicrank import InvalidInput
from topicrank.documents.paths import PathReader
from topicrank.documents.predictions import with_predictions
from topicrank.documents.records import ReadingParameters, RecordReader
from topicrank.documents.source import Failure

EXPECTED = [
    ("1", "Café prices, again; rising.", ["café prices", "inflation"]),
    ("2", "Solar panels.", ["solar panels"]),
]
RECORDS = [{"id": id_, "text": text, "keyphrases": phrases} for id_, text, phrases in EXPECTED]
LINES = "\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)
CSV = (
    'id,text,keyphrases\n1,"Café prices, again; rising.",café prices; inflation\n2,Solar'
    " panels.,solar panels\n"
)
SEMICOLONS = (
    'ID;Text;Keywords;\n1;"Café prices, again; rising.";café prices, inflation;\n;;;\n2;'
    " Solar panels. ;solar panels;\n"
)
TSV = (
    "Keyphrases\tid\tnote\tTEXT\ncafé prices|inflation\t1\t\tCafé prices, again;"
    " rising.\nsolar panels\t2\tx\tSolar panels.\n"
)
ROWS = [["ID", "Text", "Keywords"], *([int(id_), text, "\n".join(p)] for id_, text, p in EXPECTED)]


def read(path):
    records = RecordReader(ReadingParameters(), 1000, references="optional", is_own_data=True)
    return list(PathReader(records, 1000).read(path))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINES.encode()),
        ("a.jsonl.gz", gzip.compress(LINES.encode())),
        (
            "A.JSONL",
            ("\n" + LINES.replace('"text"', '"Text"').replace("\n", "\r\n\r\n")).encode("utf-16"),
        ),
        ("a.json", json.dumps(RECORDS, indent=2).encode("utf-8-sig")),
        ("a.json", json.dumps({"documents": RECORDS}).encode()),
        ("a.json", LINES.encode()),
        ("a.csv", CSV.encode()),
        ("a.xlsx", xlsx(Notes=[["Draft"]], Reviews=[["Our reviews"], [], *ROWS])),
        ("a.ods", ods([["", id_, text, p.replace("\n", ";")] for id_, text, p in ROWS])),
        ("a.csv", CSV.replace("\n", "\r").encode("cp1252")),
        (
            "a.csv",
            CSV.replace("café prices; inflation", "\"['café prices', 'inflation']\"").encode(),
        ),
        ("a.csv", ("Our corpus, 2026\n\n" + SEMICOLONS).encode("utf-8-sig")),
        ("a.tsv", TSV.encode("utf-16")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_saved_in_any_way(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert [
        (each.id, each.content, each.labels.keyphrases) for each in read(tmp_path / name)
    ] == EXPECTED


def test_a_folder_with_key_files_beside_or_apart(tmp_path):
    files = {
        "docs/1.txt": "One",
        "docs/1.key": "a b\r\nc, d\r\n",
        "docs/2.txt": "Two",
        "keys/2.KEY": "e; f",
        "docs/3.txt": "Three",
        "docs/.4.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-16")
    assert [each.labels and each.labels.keyphrases for each in read(tmp_path)] == [
        ["a b", "c, d"],
        ["e", "f"],
        None,
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", CSV + "3,Unquoted, comma,x\n", "a.csv, line 4: it has 4 cells"),
        ("a.csv", CSV + '3,"Never closed,x\n4,a,b\n', "a.csv, line 4: a quote is not closed"),
        ("a.csv", CSV.replace("text", "body"), "no header line has a column 'text'"),
        ("a.csv", CSV.replace("id,", "Text,"), "line 1: two columns are named 'text'"),
        ("a.jsonl", LINES + "\n{oops}", "a.jsonl, line 3: not valid JSON"),
        ("a.jsonl", '{"text": "x", "keyphrases": [3]}', "a.jsonl, line 1: keyphrases.0"),
        ("a.jsonl.gz", "plain", "cannot be read"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_names_its_line_and_cause(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    (fault,) = [
        str(each.named_error()) for each in read(tmp_path / name) if isinstance(each, Failure)
    ]
    assert message in fault


def joined(tmp_path, name, content, corpus=LINES):
    (tmp_path / "corpus.jsonl").write_text(corpus)
    (tmp_path / name).write_text(content)
    sources = with_predictions(read(tmp_path / "corpus.jsonl"), tmp_path / name, "mine")
    return [source.labels.predictions["mine"] for source in sources]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.jsonl",
            '{"id": 2, "keyphrases": []}\n{"ID": 1, "predictions": [["a", 1], ["b", 0.5]]}',
        ),
        ("a.json", '{"2": [], "1": ["a", "b"], "3": ["of a document that is not scored"]}'),
        ("a.csv", "Id;Keywords\n2;\n1;a|b\n"),
        ("a.tsv", "id\tkeyphrase\tscore\n1\ta\t0.9\n1\tb\t0.5\n2\t\t\n"),
    ],
)
def test_predictions_are_joined_by_id(tmp_path, name, content):
    assert joined(tmp_path, name, content) == [["a", "b"], []]


@pytest.mark.parametrize(
    ("content", "corpus", "cause"),
    [
        ('{"id": 1, "keyphrases": []}', LINES, "nothing for the document '2'"),
        ('{"keyphrases": []}', LINES, "line 1: it has no `id`"),
        ('{"id": 1, "phrases": []}', LINES, "line 1: give its phrases as a list"),
        ('{"1": [5], "2": []}', LINES, "id '1': predictions.mine.0"),
        ('{"1": []}', LINES.replace('"2"', '"1"'), "several documents go by the id '1'"),
    ],
)
def test_predictions_that_cannot_be_joined_name_the_cause(tmp_path, content, corpus, cause):
    with pytest.raises(InvalidInput, match=cause):
        joined(tmp_path, "a.jsonl", content, corpus)


def test_a_sheets_faults_name_its_row(tmp_path):
    path = tmp_path / "a.xlsx"
    path.write_bytes(
        xlsx(Reviews=[[], [], ["Text", "Format"], ["Pumps", "text"], ["Fans", "htlm"]])
    )
    good, bad = read(path)
    assert good.content == "Pumps" and bad.place.endswith("sheet 'Reviews', row 5")
    path.write_bytes(xlsx(Reviews=[["Comment"], ["Pumps"]]))
    assert "--text-column" in str(read(path)[0].error)
