"""Folders: their links, their faults, and a command's own output in them."""

import json
import os
import shlex
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from benchmarks.processes import TOPICRANK, environment
from tests.samples import document
from topicrank.documents.folders import list_folder


def shell(line, folder, **variables):
    """Run a command line, in which `topicrank` is ours."""
    line = line.replace("topicrank", f"timeout 120 {shlex.quote(str(TOPICRANK))}")
    variables = environment(workers=1) | variables
    return subprocess.run(
        line, shell=True, cwd=folder, env=variables, capture_output=True, text=True
    )


def fill(folder, count):
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"d{number}.txt").write_text(document(number, 2)["text"])
    return folder


def ids_in(file):
    return [json.loads(line)["id"] for line in file.read_text().splitlines()]


@contextmanager
def without_root():
    """No folder is closed to root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_linked_folder_is_read_once_and_by_its_own_name_if_it_has_one(tmp_path):
    docs = fill(tmp_path / "docs", 0)
    inside, outside = fill(docs / "z" / "inside", 1), fill(tmp_path / "outside", 1)
    for name, target in {"a": inside, "b": outside, "c": outside, "z/loop": docs}.items():
        (docs / name).symlink_to(target)
    read = [each.id for each in topicrank.extract_many(docs)]
    assert read == [f"{docs}/b/d0.txt", f"{docs}/z/inside/d0.txt"]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=10))
def test_each_file_that_links_lead_to_is_listed_once(links):
    with tempfile.TemporaryDirectory() as root:
        folders = [fill(Path(root, str(number)), 1) for number in range(5)]
        for name, (start, end) in enumerate(links):
            (folders[start] / str(name)).symlink_to(folders[end])
        reached = {0}
        for _ in folders:
            reached |= {end for start, end in links if start in reached}
        listed = [int(file.resolve().parent.name) for file in list_folder(folders[0])]
    assert sorted(listed) == sorted(reached)


def test_a_broken_link_is_named_and_sets_the_status(command, tmp_path):
    docs = fill(tmp_path / "docs", 1)
    (docs / "archive").symlink_to("../moved")
    (docs / "self.txt").symlink_to("self.txt")
    (docs / ".#d0.txt").symlink_to("an editor's lock")
    done = command("extract", docs, "--json")
    assert done.returncode == 1
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [True, False, True]
    assert "archive: cannot be read: it links to ../moved, which is missing." in done.stderr
    assert "self.txt: cannot be read: Too many levels of symbolic links." in done.stderr
    with pytest.raises(topicrank.InvalidInput, match="archive: cannot be read"):
        list(topicrank.extract_many(docs))


@pytest.mark.parametrize(("mode", "named"), [(0o000, "closed"), (0o444, "closed/d0.txt")])
def test_an_unreadable_folder_is_named_and_the_rest_is_read(mode, named):
    with tempfile.TemporaryDirectory() as root:  # Only its owner can reach `tmp_path`.
        Path(root).chmod(0o755)
        docs = fill(Path(root, "docs"), 1)
        expected = list(topicrank.extract_many(docs))  # It also loads the models.
        fill(docs / "closed", 1).chmod(mode)
        with without_root():
            error, *results = topicrank.extract_many(docs, return_errors=True)
            (inner,) = topicrank.extract_many(docs / "closed" / "d0.txt", return_errors=True)
    assert str(error) == f"{docs}/{named}: cannot be read: Permission denied."
    assert results == expected
    assert "Permission denied" in str(inner)


def test_the_output_of_3000_files_is_not_read_again(tmp_path):
    docs = fill(tmp_path / "docs", 3000)
    done = shell("topicrank extract docs/ --json > docs/results.jsonl 2> docs/log.txt", tmp_path)
    assert (done.returncode, (docs / "log.txt").read_text()) == (0, "")
    assert len(set(ids := ids_in(docs / "results.jsonl"))) == len(ids) == 3000
    (docs / "log.txt").unlink()

    done = shell("topicrank extract docs/ --json >> docs/results.jsonl", tmp_path)
    assert (done.returncode, ids_in(docs / "results.jsonl")) == (0, ids * 2)
    assert done.stderr == "docs/results.jsonl: skipped, as the command writes to it.\n"


def test_output_that_comes_back_through_a_pipe_is_not_read_again(tmp_path):
    docs = fill(tmp_path / "docs", 3000)
    (results := docs / "results.jsonl").touch()
    done = shell("topicrank extract docs/ --json | tee docs/results.jsonl", tmp_path)
    assert len(ids := ids_in(results)) == 3000
    assert "results.jsonl: skipped" in done.stderr

    # What it held at the start is a file of records like any other.
    done = shell("topicrank extract docs/ --json | tee -a docs/results.jsonl", tmp_path)
    assert ids_in(results) == [*ids * 3, "docs/results.jsonl"]
    assert "results.jsonl: it is being written to" in done.stderr


def test_csv_and_reports_may_be_written_among_the_inputs_again_and_again(tmp_path):
    docs = fill(tmp_path / "docs", 3)
    for _ in range(2):
        done = shell("topicrank themes docs --csv --report docs/r.html > docs/t.csv", tmp_path)
        assert done.returncode == 0, done.stderr
        assert "<p>3 documents" in (docs / "r.html").read_text()


def test_a_report_never_overwrites_a_page_behind_a_link(tmp_path):
    (page := fill(tmp_path / "site", 1) / "index.html").write_text("<p>Solar panels")
    (fill(tmp_path / "docs", 1) / "site").symlink_to("../site")
    done = shell("topicrank themes docs --report site/index.html", tmp_path)
    assert (done.returncode, page.read_text()) == (2, "<p>Solar panels")


@pytest.mark.parametrize("source", ["a.jsonl", "- < a.jsonl"])
def test_an_input_that_is_also_the_output_is_an_error(tmp_path, source):
    (tmp_path / "a.jsonl").write_text('{"text": "Solar panels"}\n')
    done = shell(f"topicrank extract {source} --json >> a.jsonl", tmp_path)
    assert done.returncode == 1
    assert "the command writes to this file" in done.stderr
