"""An upgrade of anything that a result depends on must change the cache's keys."""

import os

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


def test_a_model_counts_though_it_keeps_its_size(fingerprint, tmp_path):
    (weights := tmp_path / "topicrank" / "models" / "weights.npz").write_text("old")
    os.utime(weights, (1, 1))
    before = fingerprint()
    weights.write_text("new")
    assert fingerprint() != before


def test_an_installed_model_goes_by_its_checksum_until_it_is_replaced(fingerprint, tmp_path):
    weights = tmp_path / "topicrank" / "models" / "weights.npz"
    (record := tmp_path / "topicrank_service-1.0.dist-info" / "RECORD").parent.mkdir()

    def install(checksum, time):
        weights.write_text("old")
        record.write_text(f"topicrank/models/weights.npz,sha256={checksum},3\n")
        for file in (weights, record):
            os.utime(file, (time, time))
        return fingerprint()

    assert install("b", 1) != install("a", 1) == (before := install("a", 2))
    weights.write_text("new")
    assert fingerprint() != before
