"""Which languages load at start-up, and how the others load in a worker."""

import subprocess
import sys

import pytest

from app.settings import Settings
from benchmarks.processes import Server, environment, wait_for
from tests.samples import TEXTS

OPENED = """if True:
    import sys
    opened = []
    sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
    import app.runtime.preload, topicrank
    from app.runtime.keys import fingerprint
    from app.settings import load_settings
    from tests.samples import ENGLISH, FRENCH
    from topicrank.text.pipelines import BUNDLED

    fingerprint(load_settings().analyser)
    list(topicrank.extract_many([ENGLISH, FRENCH, "Solar panels", "Super"]))
    print(*(code for code, folder in BUNDLED.items() if f"{folder}/" in " ".join(opened)))
"""


@pytest.mark.parametrize(("listed", "read"), [("", "en fr"), ("pt, de", "en fr de pt")])
def test_no_file_of_another_languages_pipeline_is_opened_unless_it_is_listed(listed, read):
    variables = environment(preload_languages=listed)
    printed = subprocess.check_output([sys.executable, "-c", OPENED], env=variables, text=True)
    assert printed.split() == read.split()


@pytest.mark.parametrize(
    ("written", "others"),
    [
        ("de,pt", "de pt"),
        (" DE, pt-BR ,", "de pt"),
        ("de pt_BR;en", "de pt"),
        ('"de,pt"', "de pt"),
        ('["de", "pt"]', "de pt"),
        ("sv", ""),
        ("All", "de es it nl pt"),
    ],
)
def test_the_languages_to_preload_are_read_as_people_write_them(monkeypatch, written, others):
    monkeypatch.setenv("TOPICRANK_PRELOAD_LANGUAGES", written)
    settings = Settings(pipelines={"sv": "sv_core_news_sm"})
    assert settings.start_up_languages == ["en", "fr", "sv", *others.split()]


def test_a_small_worker_loads_every_language_and_so_does_its_replacement(extract):
    expected = [extract(text) for text in TEXTS.values()]
    with Server(workers=1, worker_memory_mb=320, cache_ttl=0) as server:
        for restarts in range(2):
            answers = [server.http.post("/extract", json={"text": t}) for t in TEXTS.values()]
            assert [each.json() for each in answers] == expected
            assert server.metric("topicrank_worker_restarts_total") == restarts
            (worker,) = server.workers()
            worker.kill()
            wait_for(lambda worker=worker: not worker.is_running())
