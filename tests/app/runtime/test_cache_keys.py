"""An upgrade of anything that a result depends on must change the cache's keys."""

import pytest

from app.runtime import keys
from topicrank.extraction.analyser import Analyser


@pytest.fixture
def fingerprint(tmp_path, monkeypatch):
    """Of an installation with packages and models of its own."""
    (tmp_path / "topicrank" / "models").mkdir(parents=True)
    monkeypatch.setattr(keys, "MODELS", tmp_path / "topicrank" / "models")
    monkeypatch.syspath_prepend(tmp_path)
    return lambda: keys.fingerprint(Analyser({}))


def test_any_library_counts(fingerprint, tmp_path):
    (installed := tmp_path / "a_new_reader-1.0.dist-info").mkdir()
    before = fingerprint()
    installed.rename(tmp_path / "a_new_reader-1.1.dist-info")
    assert fingerprint() != before


@pytest.mark.parametrize(
    ("name", "counts"),
    [("models/new.table", True), ("new.py", True), ("new.cpython-311.pyc", False)],
)
def test_any_file_of_the_library_counts_unless_it_is_built(fingerprint, tmp_path, name, counts):
    before = fingerprint()
    (tmp_path / "topicrank" / name).write_text("new")
    assert (fingerprint() != before) == counts
