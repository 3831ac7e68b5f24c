"""The public functions and the spaCy component."""

import doctest
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import count, islice

import pytest
import spacy
from spacy.tokens import Doc

import topicrank
from benchmarks.processes import ROOT
from tests.app.cli.test_cli import write_lines
from tests.samples import ENGLISH, FRENCH, SWEDISH, TEXTS, corpus, document, pdf, texts
from topicrank.arguments import EvaluateArguments, ExtractArguments, ThemesArguments
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.requests import ExtractParameters
from topicrank.theme_analysis.requests import ThemesParameters


def as_json(result):
    return json.loads(topicrank.to_json(result))


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = re.sub("(?m)^```.*", "", (ROOT / "docs" / "library.md").read_text())
    examples = doctest.DocTestParser().get_doctest(page, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 15) == (0, True)


def test_the_typed_keywords_are_the_requests_fields():
    assert set(ExtractArguments.__annotations__) == set(ExtractParameters.model_fields)
    assert set(EvaluateArguments.__annotations__) == set(EvaluateParameters.model_fields)
    assert set(ThemesArguments.__annotations__) == set(ThemesParameters.model_fields)


def test_results_are_the_services(http, tmp_path):
    fields = {"method": "learned", "n": 4, "stop_words": ["reef"]}
    expected = http.post("/extract", json={"text": ENGLISH, **fields}).json()
    assert as_json(topicrank.extract(ENGLISH, **fields)) == expected

    fields = {"documents": texts(12), "method": "expandrank", "collection": "request"}
    expected = http.post("/extract/batch", json=fields).json()["results"]
    assert list(map(as_json, topicrank.extract_many(**fields))) == expected

    (file := tmp_path / "a.pdf").write_bytes(pdf(["Solar panels"]))
    expected = http.post("/extract/file", files={"file": file.read_bytes()}).json()
    assert as_json(topicrank.extract_file(str(file))) == expected

    fields = {"method": ["topicrank", "tfidf", "textrank"], "n": [2, "all"], "curves": True}
    expected = http.post("/evaluate", json={"documents": corpus(12), **fields}).json()
    assert as_json(topicrank.evaluate(corpus(12), **fields)) == expected
    path = write_lines(tmp_path / "a.jsonl", corpus(12))
    assert as_json(topicrank.evaluate(path, **fields)) == expected


def test_results_compare_by_value():
    assert topicrank.extract(ENGLISH) == topicrank.extract(ENGLISH) != topicrank.extract(FRENCH)
    assert list(topicrank.extract_many([ENGLISH, FRENCH], stop_words={"reef"})) == [
        topicrank.extract(text, stop_words=("reef",)) for text in (ENGLISH, FRENCH)
    ]


def test_extract_many_reads_no_further_than_it_must():
    seeds = count()
    results = topicrank.extract_many(map(document, seeds))
    assert [result.id for result in islice(results, 3)] == ["d0", "d1", "d2"]
    assert next(seeds) == 3


def test_a_bad_document_among_many_is_named():
    documents = [ENGLISH, {"id": "sv", "text": SWEDISH}, 5, FRENCH]
    with pytest.raises(topicrank.InvalidInput, match=r"Document 'sv': .* Swedish"):
        list(topicrank.extract_many(documents))
    first, swedish, number, last = topicrank.extract_many(documents, return_errors=True)
    assert (first.language, last.id) == ("en", 3)
    assert isinstance(swedish, topicrank.InvalidInput)
    assert str(number).startswith("Document 2: a document must be a string")


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: topicrank.extract("a", topn=3), "InvalidInput", "topn: unknown field"),
        (lambda: topicrank.extract(b"a"), "InvalidInput", "text: .* valid string"),
        (lambda: topicrank.extract("a", method="rake"), "InvalidInput", "choose one of"),
        (lambda: topicrank.extract("a", profile="absent"), "InvalidInput", "no profile 'absent'"),
        (lambda: topicrank.extract_many(["a"], n=0), "InvalidInput", "n: "),
        (lambda: topicrank.extract_many("one text"), "InvalidInput", "not a str"),
        (lambda: topicrank.extract_many({"a": "text"}), "InvalidInput", "not a dict"),
        (
            lambda: topicrank.extract_file("absent.pdf"),
            "InvalidInput",
            "absent.pdf: cannot be read",
        ),
        (lambda: topicrank.evaluate([]), "InvalidInput", "none to evaluate"),
        (lambda: topicrank.evaluate([ENGLISH]), "InvalidInput", "Document 0: .* keyphrases"),
        (lambda: topicrank.Extractor(max_text_chars=3).extract("Long"), "TooLarge", "3 characters"),
        (
            lambda: list(topicrank.Extractor(pipelines={"en": "absent"}).extract_many([ENGLISH])),
            "BadSetting",
            "cannot load 'absent'",
        ),
    ],
)
def test_an_error_names_its_cause(call, kind, cause):
    with pytest.raises(getattr(topicrank, kind), match=cause):
        call()


def test_threads_get_the_answers_that_one_thread_gets(tmp_path):
    (file := tmp_path / "a.pdf").write_bytes(pdf(*[ENGLISH.split(". ")] * 3))

    def answers(seed):  # Each text has new words, which the shared pipeline must remember.
        text = f"{ENGLISH} " + " ".join(f"The zone{seed}x{at} failed." for at in range(40))
        return topicrank.extract(text, method="learned"), topicrank.extract_file(file)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            together = list(threads.map(answers, range(80)))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(answers, range(80)))


@pytest.mark.parametrize(
    ("language", "text"), [*TEXTS.items(), ("xx", FRENCH)], ids=lambda v: v[:2]
)
def test_the_component_gives_the_same_keyphrases_with_spans(language, text):
    nlp = spacy.blank(language)
    nlp.add_pipe("topicrank", config={"n": 5, "method": "singlerank", "options": {"window": 3}})
    found = nlp(text)._.keyphrases
    expected = topicrank.extract(text, n=5, method="singlerank", options={"window": 3}).keyphrases
    for keyphrase, plain in zip(found, expected, strict=True):
        assert {name: getattr(keyphrase, name) for name in asdict(plain)} == {
            name: getattr(plain, name) for name in asdict(plain)
        }
        assert [span.text for span in keyphrase.spans] == [
            text[each.start : each.end] for each in plain.occurrences
        ]


def test_the_component_and_its_docs_can_be_saved(tmp_path):
    nlp = spacy.blank("en")
    assert nlp(ENGLISH)._.keyphrases is None
    nlp.add_pipe("topicrank", config={"n": 2})
    nlp.to_disk(tmp_path)
    doc = Doc(nlp.vocab).from_bytes(spacy.load(tmp_path)(ENGLISH).to_bytes())
    assert [each.spans[0].text for each in doc._.keyphrases] == [
        each.text for each in topicrank.extract(ENGLISH, n=2).keyphrases
    ]
    with pytest.raises(ValueError, match="topn"):
        spacy.blank("en").add_pipe("topicrank", config={"topn": 2})
    with pytest.raises(topicrank.InvalidInput, match="n: "):
        spacy.blank("en").add_pipe("topicrank", config={"n": 0})


def test_a_doc_that_was_saved_without_display_shows_the_text():
    nlp = spacy.blank("en")
    nlp.add_pipe("topicrank", config={"n": 1})
    doc = nlp("Solar panels are cheap.")
    assert doc._.keyphrases[0].display == "solar panels"
    saved = doc.user_data["topicrank_keyphrases"]
    doc.user_data["topicrank_keyphrases"] = saved.replace(b'"display":"solar panels",', b"")
    assert doc._.keyphrases[0].display == "Solar panels"


@pytest.mark.parametrize("theirs_first", [True, False])
def test_another_packages_component_of_the_same_name_breaks_nothing(theirs_first):
    theirs = "spacy.Language.component('topicrank', func=lambda doc: doc)"
    ours = "nlp = spacy.blank('en')"
    code = [
        "import spacy",
        *([theirs, ours] if theirs_first else [ours, theirs]),
        "print(type(nlp.add_pipe('topicrank')).__name__)",
        "print(type(nlp.add_pipe('topicrank_keyphrases')).__name__)",
    ]
    assert subprocess.check_output([sys.executable, "-c", "\n".join(code)], text=True).split() == [
        "function" if theirs_first else "KeyphraseComponent",
        "KeyphraseComponent",
    ]
