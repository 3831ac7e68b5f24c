"""The library and `topicrank extract`, in a Python that lacks what only Unix has."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.cli.test_cli import write_lines
from tests.samples import ENGLISH, FRENCH, pdf, texts, word_file


@pytest.fixture
def remove_unix(monkeypatch):
    def remove():
        folder = str(Path(__file__).with_name("without_unix"))
        monkeypatch.setenv("PYTHONPATH", folder, prepend=os.pathsep)
        monkeypatch.setenv("PYTHONWARNDEFAULTENCODING", "1")

    return remove


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf(ENGLISH.split(". ")))
    (tmp_path / "b.docx").write_bytes(word_file())
    (tmp_path / "c.html").write_text(f"<article><p>{FRENCH}</p></article>", "utf-8")
    (tmp_path / "d.csv").write_text("text\nCafé crème\n", "cp1252")
    return tmp_path


def test_the_library_gives_the_same_results(folder, remove_unix):
    code = """if True:
        import os, pathlib, sys, topicrank
        print(hasattr(os, "fork"))
        records = [{"text": "Solar panels", "keyphrases": ["solar panel"]}] * 3
        results = [topicrank.evaluate(records), topicrank.themes(records)]
        for method in ("topicrank", "learned", "neural", "keycluster"):
            results += topicrank.extract_many(pathlib.Path(sys.argv[1]), method=method)
        print(*map(topicrank.to_json, results), sep="\\n")
    """
    command = [sys.executable, "-c", code, folder]
    _, *expected = subprocess.check_output(command, text=True).splitlines()
    remove_unix()
    assert subprocess.check_output(command, text=True).splitlines() == ["False", *expected]


def test_the_command_gives_the_same_results_in_workers(command, folder, remove_unix, monkeypatch):
    write_lines(folder / "e.jsonl", texts(1000))
    expected = command("extract", folder, "--json").stdout
    assert [bool(json.loads(line)["keyphrases"]) for line in expected.splitlines()] == [True] * 1004
    remove_unix()
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = command("extract", folder, "--json")
    assert (done.returncode, done.stdout) == (0, expected)
    new_interpreters = done.stderr.count(" topicrank.extractor\n") - 1
    assert new_interpreters == 2


@pytest.mark.parametrize("name", ["serve", "worker"])
def test_the_servers_say_what_they_need(command, remove_unix, name):
    remove_unix()
    done = command(name)
    assert done.returncode == 1
    assert done.stderr.startswith(f"`topicrank {name}` needs Linux or macOS.")
