"""Each row of a table comes out, whatever is wrong with another, and whatever its other columns."""

import csv
import gzip
import io
import json
import random
import sys
from itertools import islice, repeat
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.documents.office_files import xlsx
from topicrank.documents.paths import PathReader
from topicrank.documents.records import RecordReader
from topicrank.documents.source import Failure, Source
from topicrank.documents.tables.delimited import Splitter
from topicrank.theme_analysis.requests import ThemesParameters


def read(path, layout=None, **settings):
    records = RecordReader(ThemesParameters(), 10**6, is_own_data=True, **settings)
    notes = []
    found = list(PathReader(records, 10**6, layout, notes.append).read(path))
    sources = [each for each in found if isinstance(each, Source)]
    return SimpleNamespace(
        sources=sources,
        texts=[each.content for each in sources],
        faults=[str(each.named_error()) for each in found if isinstance(each, Failure)],
        notes=notes,
    )


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Reads a file of this content. Hypothesis may call it many times in one test."""
    folder = tmp_path_factory.mktemp("tables")

    def read_content(content, name="a.csv", **settings):
        content = content.encode(errors="surrogateescape") if isinstance(content, str) else content
        (folder / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
        return read(folder / name, **settings)

    return read_content


def written(rows, delimiter=",", **dialect):
    csv.writer(file := io.StringIO(), delimiter=delimiter, **dialect).writerows(rows)
    return file.getvalue()


PIECES = ["café", "pump", " ", ", ", "; ", "\n", "\n\n", '"', ' 7"', '"good"', "|", "Total"]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map(lambda pieces: f"Né {''.join(pieces)}.")
delimiters = st.sampled_from(",;|\t")


def rows_of(all_texts, text_at):
    rows = [["id", "stars"], *([str(at), "5"] for at in range(len(all_texts)))]
    return [
        [*row[:text_at], text, *row[text_at:]]
        for row, text in zip(rows, ["text", *all_texts], strict=True)
    ]


@given(st.lists(texts), delimiters, st.integers(0, 2), st.sampled_from([0, csv.QUOTE_ALL]))
def test_a_sound_table_is_read_as_it_was_written(table, all_texts, delimiter, text_at, quoting):
    found = table(written(rows_of(all_texts, text_at), delimiter, quoting=quoting))
    assert (found.texts, found.faults, found.notes) == (all_texts, [], [])


@given(
    st.lists(texts, min_size=1),
    st.sampled_from(",;|"),
    st.integers(0, 2),
    st.sampled_from(['"Never closed', '"Half" quoted', '"A "bad" one"', "Bad \udcff", "a,;|b"]),
    st.sampled_from(["a.csv", "a.csv.gz"]),
    st.data(),
)
def test_a_bad_row_anywhere_fails_alone(table, all_texts, delimiter, text_at, bad, name, data):
    at = data.draw(st.integers(0, len(all_texts)))
    rows = rows_of([*all_texts[:at], "BAD", *all_texts[at:]], text_at)
    content = written(rows, delimiter)
    line = content[: content.index("BAD")].count("\n") + 1
    found = table(content.replace("BAD", bad), name)
    assert found.texts == all_texts
    assert len(found.faults) == 1 and f"{name}, line {line}: " in found.faults[0]


@given(
    st.lists(st.sampled_from(['"Great', 'a 7"', '"So" good', 'say "hi"', "fine, really", 'end"'])),
    st.integers(0, 2),
)
def test_a_tsv_that_quotes_nothing_is_read_as_it_stands(table, all_texts, text_at):
    found = table("".join("\t".join(row) + "\n" for row in rows_of(all_texts, text_at)), "a.tsv")
    assert (found.texts, found.faults) == (all_texts, [])


@given(st.lists(st.text(max_size=9).map("é{}".format), min_size=2), st.data())
def test_a_bad_byte_in_json_lines_fails_its_own_line(table, all_texts, data):
    lines = [json.dumps({"text": text}, ensure_ascii=False) for text in all_texts]
    lines.insert(at := data.draw(st.integers(0, len(lines))), '{"text": "\udcff"}')
    found = table("\n".join(lines), "a.jsonl")
    assert found.texts == all_texts
    assert len(found.faults) == 1 and f"line {at + 1}: it holds a byte" in found.faults[0]


@pytest.mark.parametrize(
    ("content", "expected", "fault"),
    [
        ('id,text\n1,"Stray\n2,Fine\n3,A 7"\n', ["Fine", 'A 7"'], "line 2: a quote"),
        ('id,text\n1,"Stray\n2,"Stray\n3,Fine', ["Fine"], "line 3: a quote"),
        ('id,text\n1,"He said\n"no" to\nit"\n2,Fine\n', ["Fine"], "seems to run to line 4"),
        ('id,text\n1,"Sizes:\nsmall, or 7"\n', ["Sizes:\nsmall, or 7"], ""),
        ('id,text\n1,"My data:\n2,b\n3,c"\n', ["My data:\n2,b\n3,c"], ""),
        ('id,text\n1,"Spaced, out" \n', ["Spaced, out"], ""),
        ('text\n"Two\nlines"\nOne, line\n"Stray\nLast', ["Two\nlines", "One, line", "Last"], "5"),
        ('"Our\ntitle"\n"Order\nnumber"," Text\n"\n1,Fine\n2,a,b', ["Fine"], "line 7: it has 3"),
        ("id,text,\n1,Fine,a note\n2,Good,\n", ["Fine", "Good"], ""),
    ],
)
def test_quotes_that_could_be_read_in_two_ways(table, content, expected, fault):
    found = table(content)
    assert found.texts == expected
    assert fault in found.faults[-1] if fault else not found.faults


def test_piped_rows_recover_too(monkeypatch):
    piped = b'id,text\n1,"Stray\n2,Bad \xff\n3,Fine\n'
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    found = read(Path("-"), "csv")
    assert (found.texts, len(found.faults)) == (["Fine"], 2)


@pytest.mark.parametrize("line", ["1,Fine\n", '1,"Stray\n', 'a","b\n'])
def test_a_stray_quote_reads_only_a_little_ahead(line):
    lines = iter(['1,"Stray\n', *repeat(line, 50_000)])
    assert [number for number, _ in islice(Splitter(lines, 1, ",", 2), 100)] == [*range(1, 101)]
    assert len(list(lines)) > 48_000


@pytest.mark.parametrize("rows", [10, 100_000])
def test_a_file_that_is_cut_short_fails_as_a_whole(tmp_path, rows):
    numbers = random.Random(0)
    lines = (f"{numbers.getrandbits(200)},Pumps\n" for _ in range(rows))
    content = gzip.compress(f"id,text\n{''.join(lines)}".encode(), compresslevel=1)
    (path := tmp_path / "a.csv.gz").write_bytes(content[:-20])
    (fault,) = read(path).faults
    assert "the whole file fails: the gzip file is broken or cut short" in fault


def test_themes_are_not_counted_over_a_file_that_is_cut_short(tmp_path):
    (tmp_path / "a.txt").write_text("Heat pumps")
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(b"text\nSolar panels\n")[:-9])
    with pytest.raises(topicrank.InvalidInput, match=r"b\.csv\.gz: .* the whole file fails"):
        topicrank.themes(tmp_path)


def test_a_sheet_that_stops_the_reading_fails_its_whole_file(tmp_path):
    (path := tmp_path / "a.xlsx").write_bytes(xlsx(A=[["text"], ["Pumps"]], B=[["text", "Text"]]))
    with pytest.raises(topicrank.InvalidInput, match="whole file fails: sheet 'B', row 1: two"):
        topicrank.themes(path)


def test_rows_with_one_id_all_count(tmp_path):
    (path := tmp_path / "a.csv").write_text("id,text,keywords\n" + "7,Heat pumps,heat pumps\n" * 3)
    assert [each.id for each in topicrank.extract_many(path)] == ["7"] * 3
    assert topicrank.themes(path).themes[0].documents == 3
    assert topicrank.evaluate(path).statistics.documents == 3


REVIEWS = "Slow,2\nLoud,4\nFine,5\n"


@pytest.mark.parametrize(
    ("content", "skipped"),
    [
        ('text,Q2\nWhy?,Stars\n"{""ImportId"":""QID1""}",x\n' + REVIEWS, [2, 3]),
        ("text,StartDate,EndDate\nWhy?,Start Date,End Date\n" + REVIEWS.replace(",", ",,"), [2]),
        ("text,Stars\nOpen-Ended Response,Response\n" + REVIEWS, [2]),
        ("text,stars\nSlow,2\nLoud,4\nText,Stars\nFine,5\n", [4]),
        (f"text,stars\n{REVIEWS}\nTotal,11\nAverage,3.67\n", [6, 7]),
        ("shop,text,sold\nA,Slow,2\nSubtotal,,2\nB,Loud,4\nB,Fine,5\nTotal:,3,11\n", [3, 6]),
        ("id,stars,text\n1,2,Slow\n2,4,Loud\n3,5,Fine\nTotal: 3 reviews\n", [5]),
        ("area,text,n\nN,Slow,1\nN,Loud,2\nN Total,,3\nS,Fine,4\nS Total,,4\n", [4, 6]),
        ("area,text,n\nN,Slow,1\nN,Loud,2\nS,Fine,4\nTOTAL:,3 comments,7\n", [5]),
        ("text,n\nSlow,0\nLoud,1\nFine,2\nGrand Total,3\n", [5]),
        ("id;note;text\n;Réponse;Réponse ouverte\n1;2;Slow\n2;4;Loud\n3;5;Fine\n", [2]),
    ],
)
def test_further_headers_and_totals_are_skipped_and_named(table, content, skipped):
    found = table(content)
    assert (found.texts, found.faults) == (["Slow", "Loud", "Fine"], [])
    assert [int(note.split("line ")[1].split(":")[0]) for note in found.notes] == skipped


@pytest.mark.parametrize("text", ["Total", "Total rubbish", "Average", "Text", "Response"])
@pytest.mark.parametrize("text_at", range(3))
@pytest.mark.parametrize("at", [0, 2, 300])
def test_a_review_that_looks_like_such_a_row_is_kept(table, text, text_at, at):
    all_texts = ["Fine"] * max(at, 4)
    all_texts.insert(at, text)
    assert table(written(rows_of(all_texts, text_at))).texts == all_texts


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Format", ["Paperback", "HTML", "Audio CD"]),
        ("Language", ["English", "Klingon", "N/A"]),
        ("Language", ["Python", "JS", "Go"]),
        *((name, ["a", "b", "c"]) for name in ("test", "tile", "Formats", "langauge", "stemmed")),
        ("method", ["learned", "card", "cash"]),
        ("n", ["1", "2", "3"]),
        ("keywords", ["a" * 200_000, "", "["]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_users_own_column_changes_nothing(table, name, values):
    found = table(written([["text", name, name], *(["<Slow>", each, each] for each in values)]))
    assert [(each.content, each.format, each.language) for each in found.sources] == [
        ("<Slow>", "text", "auto")
    ] * 3


def test_our_own_columns_are_read_and_others_can_be_chosen(table):
    content = "id,Title,text,lang,Format,Head,Tongue,id\n1,Stars,Slow,fr,html,Kettle,English,2\n"

    def only(**columns):
        (found,) = table(content, columns=columns).sources
        return found.id[-6:], found.content, found.language, found.format

    assert only() == ("1", "Stars\n\nSlow", "fr", "html")
    assert only(title="head", language="tongue") == ("1", "Kettle\n\nSlow", "en", "html")
    assert only(id=None, title=None, language=None, format=None) == (
        "line 2",
        "Slow",
        "auto",
        "text",
    )


def test_a_group_column_of_ids_groups_only_when_it_is_chosen(table):
    content = written([["text", "group"], *(["Slow", at] for at in range(1200))])
    assert table(content, group_column="group").sources[0].group is None
    assert table(content, columns={"group": "group"}).sources[0].group == "0"
