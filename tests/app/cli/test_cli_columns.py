"""The command says which columns it used, and takes others or none."""

import gzip
import json

import pytest

BOOKS = (
    "Title,text,Format,Language,group,keywords\n"
    "Five Stars,The plot is gripping.,Paperback,English,a,plot\n"
    "One Star,The binding fell apart.,Hardcover,Klingon,b,binding\n"
)


@pytest.fixture
def books(tmp_path):
    (folder := tmp_path / "books").mkdir()
    for name in ("a.csv", "b.csv"):
        (folder / name).write_text(BOOKS)
    return folder


@pytest.mark.parametrize(
    ("arguments", "also_used"),
    [
        (["extract"], ""),
        (["themes"], ", 'group' as the group"),
        (["evaluate"], ", 'keywords' as the keyphrases"),
        (["train", "--profile", "books"], ", 'keywords' as the keyphrases"),
    ],
)
def test_each_command_says_once_which_columns_it_used(command, books, arguments, also_used):
    done = command(*arguments, books)
    assert done.returncode == 0, done.stderr
    (line,) = done.stderr.splitlines()
    assert f"Columns used: 'text' as the text, 'Title' as the title{also_used}." in line
    assert "Not used: 'Format', 'Language'" in line and "--title-column" in line


def test_a_column_can_be_turned_off_or_replaced(command, books):
    done = command("themes", books, "--title-column", "none", "--group-column", "none", "--json")
    assert json.loads(done.stdout)["groups"] == [] and "Star" not in done.stdout
    done = command("extract", books, "--title-column", "format", "--json")
    assert json.loads(done.stdout.splitlines()[0])["text"].startswith("Paperback\n\nThe plot")


def test_json_lines_say_so_only_when_more_than_the_text_and_the_id_is_used(command):
    assert command("extract", "-", stdin='{"id": 1, "text": "Pumps", "format": "LP"}').stderr == ""
    done = command("extract", "-", stdin='{"text": "Pumps", "title": "Five Stars"}\n' * 3)
    assert done.stderr.count("'title' as the title") == 1


def test_a_bad_row_and_a_skipped_one_are_named_and_the_rest_is_read(command):
    table = 'shop,text\nA,"Stray\nB,Heat pumps\nTotal,\n'
    done = command("extract", "-", "--input", "csv", "--csv", stdin=table)
    assert done.returncode == 1 and "Heat pumps" in done.stdout
    assert "line 2: a quote is not closed" in done.stderr
    assert "line 4: skipped, as it is a row of totals" in done.stderr


def test_a_file_that_is_cut_short_gives_no_report(command, books, tmp_path):
    (books / "c.csv.gz").write_bytes(gzip.compress(BOOKS.encode())[:-9])
    done = command("themes", books, "--report", tmp_path / "a.html")
    assert (done.returncode, done.stdout) == (2, "") and "the whole file fails" in done.stderr
    assert not (tmp_path / "a.html").exists()
