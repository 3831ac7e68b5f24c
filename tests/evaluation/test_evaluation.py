"""POST /evaluate against scores worked out by hand."""

from math import log2

import pytest
from pytest import approx
from scipy.stats import ttest_rel

from tests.app.api.test_api import assert_problem
from tests.samples import SWEDISH, corpus
from topicrank.evaluation.matching import match_key

TEXT = "Neural networks and decision trees classify images."
DOCUMENTS = [
    # Hits at ranks 1 and 3 of 4, against 3 references, of which "robotics" is absent.
    {
        "id": "a",
        "text": TEXT,
        "keyphrases": ["neural network", "Decision Trees", "robotics"],
        "predictions": ["Neural Networks", "images", "decision tree", "cats"],
    },
    # A hit at rank 2 of 2, against 1 reference.
    {"id": "b", "text": TEXT, "keyphrases": ["images"], "predictions": ["trees", "image"]},
]


@pytest.fixture
def evaluate(http):
    def run(documents, **fields):
        response = http.post("/evaluate", json={"documents": documents, "method": [], **fields})
        assert response.status_code == 200, response.text
        return response.json()

    return run


def scores(precision, recall, f1):
    return approx({"precision": precision, "recall": recall, "f1": f1})


def test_measures(evaluate):
    at_2, at_10, whole = evaluate(DOCUMENTS, n=[2, 10, "all"])["results"]
    assert at_2["macro"] == scores(1 / 2, (1 / 3 + 1) / 2, (2 / 5 + 2 / 3) / 2)
    assert at_10["macro"] == whole["macro"] == scores(1 / 2, (2 / 3 + 1) / 2, (4 / 7 + 2 / 3) / 2)
    assert at_10["micro"] == scores(3 / 6, 3 / 4, 6 / 10)
    assert at_10["map"] == approx(((1 + 2 / 3) / 3 + 1 / 2) / 2)
    assert at_10["ndcg"] == approx(((1 + 1 / 2) / (1 + 1 / log2(3) + 1 / 2) + 1 / log2(3)) / 2)
    assert at_2["ndcg"] == approx((1 / (1 + 1 / log2(3)) + 1 / log2(3)) / 2)
    assert at_10["f1_interval"] == approx([4 / 7, 2 / 3])


def test_present_only_and_statistics(evaluate):
    evaluation = evaluate(
        [*DOCUMENTS, {"text": TEXT, "keyphrases": [], "predictions": ["x"]}], present_only=True
    )
    assert evaluation["results"][0]["macro"] == scores(1 / 2, 1, 2 / 3)
    assert evaluation["statistics"] == {
        "documents": 3,
        "documents_without_references": 1,
        "tokens_per_document": 8,
        "candidate_words_per_document": 5,
        "candidates_per_document": 3,
        "tokens_per_candidate": approx(5 / 3),
        "references": 4,
        "references_per_document": approx(4 / 3),
        "words_per_reference": 1.5,
        "reference_lengths": [0.5, 0.5, 0, 0],
        "absent_references": 0.25,
    }


def test_no_references_at_all(evaluate):
    evaluation = evaluate(
        [{"text": TEXT, "keyphrases": []}],
        method=["topicrank", "textrank"],
        curves=True,
        details=True,
    )
    assert evaluation["results"][0]["macro"] == scores(0, 0, 0)
    assert evaluation["statistics"]["documents_without_references"] == 1


def test_matching(evaluate):
    def hits(keyphrases, predictions, **fields):
        document = {"text": TEXT, "keyphrases": keyphrases, "predictions": predictions, **fields}
        return evaluate([document], details=True)["results"][0]["documents"][0]["hits"]

    assert hits(["decis tree"], ["decision trees"], stemmed=True) == ["decision trees"]
    assert hits([["NN", "neural network"]], ["neural networks", "NN"]) == ["neural networks"]
    assert hits(["tree"], ["trees", "Tree", "decision tree"]) == ["trees"]
    assert hits(["generous"], ["general"]) == ["general"], (
        "the original Porter stemmer conflates these"
    )
    assert hits(["pouvoir d’achat", "cheval"], ["pouvoirs  d'achat", "chevaux"], language="fr") == [
        "pouvoirs  d'achat",
        "chevaux",
    ]


SNOWBALL_PARTS_THEM = pytest.mark.xfail(reason="the usual protocol's stemmer", strict=True)


@pytest.mark.parametrize(
    ("language", "reference", "phrase"),
    [
        ("de", "erneuerbare Energie", "erneuerbaren Energien"),
        ("es", "energía renovable", "energías renovables"),
        pytest.param("es", "panel solar", "paneles solares", marks=SNOWBALL_PARTS_THEM),
        ("it", "qualità dell' acqua", "qualità dell’acqua"),
        ("nl", "warmtepomp", "warmtepompen"),
        pytest.param("nl", "zonnepaneel", "zonnepanelen", marks=SNOWBALL_PARTS_THEM),
        ("pt", "energia solar", "energias solares"),
    ],
)
def test_each_language_matches_by_its_own_stems_and_elisions(language, reference, phrase):
    assert match_key(reference, language) == match_key(phrase, language)


def test_several_annotators(evaluate):
    document = {
        "text": TEXT,
        "annotators": [["images"], ["images", "robotics", "trees"]],
        "predictions": ["images"],
    }
    assert evaluate([document])["results"][0]["macro"] == scores(1, 1 / 3, 1 / 2)
    assert evaluate([document], annotators="average")["results"][0]["macro"] == scores(
        1, 2 / 3, 3 / 4
    )


def test_details_and_common_errors(evaluate):
    (result,) = evaluate([*DOCUMENTS, DOCUMENTS[0]], n=3, details=True, common_errors=True)[
        "results"
    ]
    assert result["documents"][0] == {
        "id": "a",
        "f1": approx(2 / 3),
        "hits": ["Neural Networks", "decision tree"],
        "false_positives": ["images"],
        "misses": ["robotics"],
    }
    assert result["common_false_positives"] == [
        {"text": "images", "documents": 2},
        {"text": "trees", "documents": 1},
    ]
    assert result["common_false_negatives"] == [{"text": "robotics", "documents": 2}]


def test_common_errors_count_a_phrases_forms_as_one(evaluate):
    documents = [
        {"text": TEXT, "keyphrases": [form], "predictions": [f"other {form}"]}
        for form in ("web sites", "Web site", "web site")
    ]
    (result,) = evaluate(documents, common_errors=True)["results"]
    assert result["common_false_negatives"] == [{"text": "web site", "documents": 3}]
    assert result["common_false_positives"] == [{"text": "other web site", "documents": 3}]


@pytest.mark.parametrize(
    ("written", "tokenised"),
    [
        ("real-time systems", "real - time systems"),
        ("Alzheimer’s disease", "alzheimer 's disease"),
        ("TCP/IP", "tcp / ip"),
        ("qualité de l'eau", "qualité de l' eau"),
        ("pouvoir d'achat", "pouvoir d ' achat"),
        ("carcinoma (HCC)", "carcinoma ( hcc )"),
    ],
)
def test_a_tokenised_reference_matches_and_is_present(evaluate, written, tokenised):
    for text in (written, tokenised):
        document = {"text": text, "keyphrases": [tokenised], "predictions": [written]}
        evaluation = evaluate([document], present_only=True, language="en")
        assert evaluation["results"][0]["macro"]["f1"] == 1


def test_predictions_may_come_with_scores(evaluate):
    scored = [
        {
            **each,
            "predictions": [[phrase, 0.1 * at] for at, phrase in enumerate(each["predictions"])],
        }
        for each in DOCUMENTS
    ]
    assert evaluate(scored) == evaluate(DOCUMENTS)


def test_the_same_gap_on_every_document_gives_no_p_value(evaluate):
    document = {"text": TEXT, "keyphrases": ["images"], "predictions": {"a": ["images"], "b": []}}
    (comparison,) = evaluate([document, document])["comparisons"]
    assert (comparison["difference"], comparison["t"], comparison["p_value"]) == (1, None, None)


def test_the_upper_bound_counts_any_member_of_a_topic(evaluate):
    (result,) = evaluate(
        [
            {
                "text": "The mathematical model failed, so we changed the model.",
                "keyphrases": ["model"],
            }
        ],
        method="topicrank",
    )["results"]
    assert (result["macro"]["f1"], result["upper_bound"]["macro"]["f1"]) == (0, 1)


def test_a_method_scores_as_its_own_predictions_do(evaluate, phrases):
    documents = [{**each, "predictions": {"mine": phrases(each["text"])}} for each in corpus(20)]
    evaluation = evaluate(documents, method="topicrank", n=5)
    ours, theirs = evaluation["results"]
    assert (theirs["label"], theirs["macro"], theirs["map"]) == ("mine", ours["macro"], ours["map"])
    assert evaluation["comparisons"][0]["p_value"] == 1


def test_methods_curves_and_t_tests(evaluate):
    methods = [
        "tfidf",
        {"name": "singlerank", "options": {"window": 2}, "label": "window 2"},
        "expandrank",
        "textrank",
        "keycluster",
    ]
    evaluation = evaluate(corpus(30), method=methods, n=[3, "all"], curves=True, details=True)
    results = {(each["label"], each["n"]): each for each in evaluation["results"]}
    expected = ttest_rel(
        *(
            [each["f1"] for each in results[label, 3]["documents"]]
            for label in ("tfidf", "window 2")
        )
    )
    test = evaluation["comparisons"][0]
    assert (test["first"], test["second"], test["t"], test["p_value"]) == (
        "tfidf",
        "window 2",
        approx(expected.statistic),
        approx(expected.pvalue),
    )
    curves = {curve["label"]: curve for curve in evaluation["curves"]}
    assert [curve["parameter"] for curve in curves.values()] == [
        "n",
        "n",
        "n",
        "top_share",
        "cluster_share",
    ]
    assert curves["tfidf"]["points"][2]["macro"] == results["tfidf", 3]["macro"]
    assert curves["keycluster"]["points"][-1]["macro"] == results["keycluster", "all"]["macro"]
    assert all(
        curve["best"]["macro"]["f1"] == max(p["macro"]["f1"] for p in curve["points"])
        for curve in curves.values()
    )


def test_it_is_cached_by_references_too(http):
    def outcome(documents):
        return http.post("/evaluate", json={"documents": documents, "n": 7}).headers["x-cache"]

    assert [
        outcome(DOCUMENTS),
        outcome(DOCUMENTS),
        outcome([{**DOCUMENTS[0], "keyphrases": ["x"]}]),
    ] == ["miss", "hit", "miss"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"documents": []}, "documents: "),
        ({"documents": [{"id": "x", "text": TEXT}]}, "Document 'x': input: give either keyphrases"),
        (
            {"documents": [{"id": "x", "text": SWEDISH, "keyphrases": []}]},
            "Document 'x': The text seems to be in Swedish",
        ),
        (
            {"documents": [DOCUMENTS[0], {"id": "x", "text": TEXT, "keyphrases": ["a"]}]},
            "Document 'x': it has no predictions",
        ),
        ({"method": "tfidf"}, '"collection": "bundled"'),
        ({"method": ["topicrank", "topicrank"]}, "same label"),
        (
            {"method": {"name": "tfidf", "options": {"window": 2}}},
            "method.0.options.window: unknown",
        ),
        ({"n": [5, 0]}, "n.1: "),
    ],
)
def test_bad_input(http, fields, cause):
    assert_problem(http.post("/evaluate", json={"documents": DOCUMENTS, **fields}), 422, cause)
