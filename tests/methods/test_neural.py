"""The method `neural`."""

import asyncio
import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from app.runtime.batches import run_stream
from app.runtime.runner import InlineRunner
from app.settings import Settings
from benchmarks.processes import JobWorker, Server, environment, wait_for
from tests.samples import ENGLISH, FRENCH, SWEDISH, document, texts
from tests.text.test_text import MESSY
from topicrank.documents.source import Source
from topicrank.extraction.extract import EXTRACTION
from topicrank.extraction.requests import ExtractParameters
from topicrank.methods.learned.candidates import wide_candidates
from topicrank.methods.learned.network import bundled_network
from topicrank.methods.neural.encoder import bundled_encoder, tuned_languages
from topicrank.methods.neural.windows import MOST_WINDOWS, WINDOW, cut_windows
from topicrank.profiles.styles import STYLES
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pipelines import BUNDLED, MODELS, load_pipeline
from topicrank.word_pieces import bundled_pieces

NEURAL = {"method": "neural"}
WITH_SWEDISH = {"sv": str(MODELS / "fr")}


def read(text, language="en"):
    analysis = analyse(text, load_pipeline(language, BUNDLED[language]), CandidateRules())
    phrases = wide_candidates(analysis).phrases
    return analysis, phrases, cut_windows(bundled_pieces().tokenizer, analysis.tokens, phrases)


@pytest.mark.parametrize(
    ("text", "n", "expected"),
    [
        (ENGLISH, 5, "coral bleaching"),
        (ENGLISH, 5, "Coral reefs"),
        (FRENCH, 6, "pistes cyclables"),
        (FRENCH, 6, "vélo électrique"),
    ],
    ids=["bleaching", "reefs", "pistes", "vélo"],
)
def test_it_finds_the_subject(phrases, text, n, expected):
    assert expected in phrases(text, n=n, **NEURAL)


def test_it_reads_the_words_that_no_feature_describes(extract):
    """The two texts differ in one verb, which is in no candidate."""
    first, second = (
        f"The council {verb} the old bridge over the river." for verb in ("painted", "demolished")
    )

    def scores(text, method):
        return [each["score"] for each in extract(text, method=method)["keyphrases"]]

    assert scores(first, "learned") == scores(second, "learned")
    assert scores(first, "neural") != scores(second, "neural")


@pytest.mark.parametrize("text", [ENGLISH, FRENCH])
def test_each_style_has_its_own_answer(extract, text):
    answers = [extract(text, options={"style": style}, **NEURAL) for style in STYLES]
    assert answers[STYLES.index("auto")] == extract(text, **NEURAL)
    assert len({answer["keyphrases"][0]["score"] for answer in answers}) == len(STYLES)


def test_min_score_cuts_at_a_probability(extract):
    everything = extract(ENGLISH, n=100, **NEURAL)["keyphrases"]
    assert all(0 < each["score"] < 1 for each in everything)
    likely = extract(ENGLISH, n=100, options={"min_score": 0.3}, **NEURAL)["keyphrases"]
    assert 0 < len(likely) < len(everything)
    assert likely == [each for each in everything if each["score"] >= 0.3]


@pytest.mark.parametrize("seed", range(4))
def test_a_candidate_s_pieces_spell_it_in_any_window(seed):
    analysis, phrases, windows = read(document(seed, sentences=10 + 25 * seed)["text"])
    pieces, tokenizer = windows.pieces[:, 1:-1].ravel().tolist(), bundled_pieces().tokenizer
    written = analysis.first_written(phrases, np.arange(len(phrases)))
    assert windows.is_read.any()
    for number in windows.is_read.nonzero()[0]:
        for first, last in zip(windows.firsts[number], windows.lasts[number], strict=True):
            assert tokenizer.decode(pieces[first : last + 1]) == written[number]


@given(MESSY | st.text(), st.sampled_from(["en", "fr"]))
def test_any_text_gets_pieces_inside_its_windows_and_probabilities(extract, text, language):
    found = extract(text, language=language, **NEURAL)["keyphrases"]
    assert all(0 <= each["score"] <= 1 for each in found)
    if found:
        *_, windows = read(text, language)
        assert (windows.firsts <= windows.lasts).all()
        assert windows.lasts.max() < windows.pieces[:, 1:-1].size


def test_a_long_text_gets_few_windows_and_its_late_subject_is_still_found(phrases):
    text = "It is so, and so it is. " * 2000 + "The walrus colony feeds. " * 30
    *_, windows = read(text)
    assert windows.pieces.shape == (MOST_WINDOWS, WINDOW + 2)
    assert not windows.is_read.any()
    assert phrases(text, language="en", n=1, **NEURAL) == ["walrus colony"]


def test_a_document_gets_one_answer_alone_or_among_others_in_every_interface(
    extract, command, redis_server, tmp_path
):
    documents = [*texts(6), {"id": "fr", "text": FRENCH}, {"id": "long", "text": ENGLISH * 20}]
    expected = [{"id": each["id"], **extract(each["text"], **NEURAL)} for each in documents]
    many = topicrank.extract_many(documents[::-1], **NEURAL)
    assert [json.loads(topicrank.to_json(each)) for each in many] == expected[::-1]

    (file := tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, documents)))
    printed = command("extract", file, "--method=neural", "--json").stdout
    assert list(map(json.loads, printed.splitlines())) == expected

    settings, body = {"workers": 1, "queue_url": redis_server.url}, {"documents": documents}
    with Server(**settings) as server, JobWorker(**settings):
        assert server.http.post("/extract/batch", json=body | NEURAL).json()["results"] == expected
        job = server.http.post("/jobs", json=body | NEURAL).headers["location"]
        wait_for(lambda: server.http.get(job).json()["state"] == "done")
        lines = server.http.get(f"{job}/results").text.splitlines()
        assert list(map(json.loads, lines)) == expected


def test_it_reads_every_bundled_language():
    assert set(tuned_languages()) == set(BUNDLED)


def test_it_refuses_a_language_that_it_was_not_tuned_for(monkeypatch):
    counts, extractor = bundled_network().counts, topicrank.Extractor(pipelines=WITH_SWEDISH)
    monkeypatch.setitem(counts, "sv", counts["en"])  # What `learned` knows has no say.
    for text in (SWEDISH, ""):
        with pytest.raises(topicrank.InvalidInput, match=r"only .*English.*French.*'sv'"):
            extractor.extract(text, language="sv", **NEURAL)


def test_every_interface_refuses_that_document_and_no_other(command):
    cause, body = "this text is in Swedish ('sv'). Use learned", {"documents": [ENGLISH, SWEDISH]}
    with Server(workers=1, pipelines=json.dumps(WITH_SWEDISH)) as server:
        refused = server.http.post("/extract", json={"text": SWEDISH} | NEURAL)
        answered, failed = server.http.post("/extract/batch", json=body | NEURAL).json()["results"]
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)
    assert answered["keyphrases"] and cause in failed["error"]["detail"]
    done = command(
        "extract", "-", "--method=neural", stdin=SWEDISH, pipelines=json.dumps(WITH_SWEDISH)
    )
    assert (done.returncode, cause in done.stderr) == (1, True)


def test_a_batch_is_cut_finer_so_that_it_keeps_no_other_request_waiting():
    class CountingRunner(InlineRunner):
        tasks = 0

        async def run(self, function, *arguments, cost=0):
            self.tasks += 1
            return await super().run(function, *arguments)

    async def tasks(method):
        processor = Settings().processor(EXTRACTION, ExtractParameters(method=method))
        sources, runner = [Source(ENGLISH, "text", "en")] * 40, CountingRunner()
        assert len([outcome async for outcome in run_stream(runner, processor, sources)]) == 40
        return runner.tasks

    assert asyncio.run(tasks("neural")) > 2 * asyncio.run(tasks("learned"))


def test_it_loads_on_first_use_without_pytorch_and_reports_to_nobody(tmp_path):
    code = """if True:
        import sys, topicrank, app.runtime.preload
        heavy = {"onnxruntime", "sentencepiece", "torch"}
        for method in ("learned", "neural"):
            topicrank.extract("Solar panels", method=method)
            print(*sorted(heavy & set(sys.modules)))
    """
    home = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "TMPDIR"), str(tmp_path))
    # ONNX Runtime turns its telemetry off by itself where it sees the signs of a CI machine.
    variables = {"PATH": environment()["PATH"], **home}
    printed = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True)
    assert printed.splitlines() == ["", "onnxruntime sentencepiece"]
    assert not list(tmp_path.iterdir()), "its telemetry stores an identifier there"


def test_its_features_are_the_network_s():
    assert bundled_encoder().feature_names == bundled_network().feature_names


def test_all_the_models_stay_under_110_megabytes():
    assert sum(file.stat().st_size for file in MODELS.rglob("*")) < 110e6
