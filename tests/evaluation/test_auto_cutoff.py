"""`auto` among an evaluation's cut-offs."""

from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import topicrank
from tests.samples import corpus, document
from topicrank.errors import InvalidInput
from topicrank.evaluation.report import render_report
from topicrank.evaluation.requests import EvaluateParameters

CORPUS = corpus(8)
MIXED = {"method": ["topicrank", "learned", "neural"], "n": ["auto", 5], "common_errors": True}


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(0, 99), st.integers(1, 12)), min_size=1, max_size=4),
    st.sampled_from([0, 0.05, 0.4, 1]),
    st.sampled_from([[], [1], ["all"], [2, 30]]),
)
def test_it_scores_what_extraction_gives(phrases, shapes, min_score, others):
    documents, options = [document(*shape) for shape in shapes], {"min_score": min_score}
    for each in documents:
        each["predictions"] = phrases(
            each["text"], method="learned", n="auto", options=options, language="en"
        )
    method = {"name": "learned", "options": options}
    results = topicrank.evaluate(
        documents, method=method, n=["auto", *others], details=True
    ).results
    ours, given_ = (each for each in results if each.n == "auto")
    assert replace(ours, method="predictions", label="predictions") == given_
    lengths = [len(each["predictions"]) for each in documents]
    assert ours.phrases_per_document == pytest.approx(fmean(lengths))
    assert [len(each.hits + each.false_positives) for each in ours.documents] == lengths


def test_it_changes_no_other_result():
    fields = {"method": ["topicrank", "learned"], "details": True, "curves": True}
    without = topicrank.evaluate(CORPUS, n=[1, 3], **fields)
    beside = topicrank.evaluate(CORPUS, n=[1, "auto", 3], **fields)
    assert [each for each in beside.results if each.n != "auto"] == without.results
    assert (beside.comparisons, beside.curves) == (without.comparisons, without.curves)
    assert b"phrases_per_document" not in topicrank.to_json(without)


@pytest.mark.parametrize("scores", [None, [0.9, 0.01, 0.01], [-3, 7, 120]])
def test_given_predictions_are_scored_whole_whatever_their_scores(scores):
    phrases = ["wind", "rain", "sun"]
    predictions = [list(pair) for pair in zip(phrases, scores, strict=True)] if scores else phrases
    documents = [{"text": "Sun and wind", "keyphrases": ["sun"], "predictions": predictions}]
    auto, whole = topicrank.evaluate(documents, method=[], n=["auto", "all"], details=True).results
    assert auto == replace(whole, n="auto", phrases_per_document=3)


def test_in_a_mix_only_the_methods_that_take_it_have_a_result():
    evaluation = topicrank.evaluate(CORPUS, **MIXED)
    f = {(each.label, each.n): each.macro.f1 for each in evaluation.results}
    assert list(f) == [
        ("topicrank", 5),
        ("learned", "auto"),
        ("learned", 5),
        ("neural", "auto"),
        ("neural", 5),
    ]
    [comparison] = [each for each in evaluation.comparisons if each.n == "auto"]
    assert (comparison.first, comparison.second) == ("learned", "neural")
    assert comparison.difference == pytest.approx(f["learned", "auto"] - f["neural", "auto"])
    assert len(evaluation.comparisons) == 4


@pytest.mark.parametrize(
    ("method", "n", "remedy"),
    [
        ("topicrank", "auto", "learned, neural, vocabulary"),
        (["topicrank", "tfidf"], [5, "auto"], "learned, neural, vocabulary"),
        (["learned", "topicrank"], "auto", "To mix them"),
    ],
)
def test_a_method_or_cutoff_without_any_result_is_refused(method, n, remedy):
    with pytest.raises(InvalidInput, match=f"^n: .*probabilities.* of topicrank .*{remedy}"):
        topicrank.evaluate(CORPUS, method=method, n=n)


def test_documents_without_references_leave_nothing_to_score():
    documents = [{"text": "Solar panels", "keyphrases": []}]
    [result] = topicrank.evaluate(documents, method="learned", n="auto").results
    assert (result.macro.f1, result.phrases_per_document) == (0, 0)


def test_the_report_has_a_table_for_it_and_the_errors_of_every_method():
    evaluation = topicrank.evaluate(CORPUS, **MIXED)
    page = render_report(evaluation, EvaluateParameters.model_validate(MIXED), "reports", {})
    table = page.partition("N = auto <small>the likely phrases")[2].partition("</table>")[0]
    assert f'"Phrases">{evaluation.results[1].phrases_per_document:.1f}<' in table
    assert "topicrank" not in table
    assert "At N = 5, each with" in page
    assert "<h3>topicrank</h3>" in page
