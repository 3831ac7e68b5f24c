"""The fast methods against their plain versions, and against the TopicRank paper's example."""

import random

import pytest

from tests import samples
from tests.methods import reference
from tests.methods.tagged import Tagged
from topicrank.errors import TooLarge
from topicrank.graph import distance
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.collection import Collection, Summary, in_memory
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pos import Tag
from topicrank.text.traits import USABLE

SMALL = [(seed, length, 12) for seed, length in enumerate([0, 1, 2, 3, 5, 9, 20, 40, 60, 90, 120])]
LARGE = [(20, 700, 220)]  # Enough for the sparse and the convolved forms.
TAGS = [Tag.NOUN] * 3 + [Tag.ADJ, Tag.VERB, Tag.DET, Tag.ADP, Tag.PUNCT]


def generate(seed, length, vocabulary):
    choose = random.Random(seed)
    return [
        (f"w{int(vocabulary * choose.random() ** 2)}", choose.choice(TAGS)) for _ in range(length)
    ]


def analysed(document):
    words, tags = [word for word, _ in document], [tag for _, tag in document]
    pipeline = Tagged("en", words, tags, USABLE)
    return analyse(" ".join(words), pipeline, CandidateRules(candidates="paper"))


def check(name, document, expected, options, collection=None):
    method, analysis = METHODS[name], analysed(document)
    ranking = method.rank(
        analysis, method.options(**options), BackgroundData("en", request={"en": collection})
    )
    found = [tuple(form.split()) for form in analysis.first_written(ranking.phrases, ranking.order)]
    assert dict(zip(found, ranking.scores, strict=True)) == pytest.approx(expected, abs=1e-6)
    keys = list(
        zip(
            -ranking.scores,
            ranking.phrases.first_tokens()[ranking.order],
            strict=True,
        )
    )
    assert keys == sorted(keys), "best first, ties by first position"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("topicrank", {}),
        ("topicrank", {"selection": "frequent", "damping": 0.5}),
        ("topicrank", {"selection": "centroid"}),
        ("topicrank", {"linkage": "single", "threshold": 0.4}),
        ("topicrank", {"linkage": "complete", "threshold": 0.2}),
        ("topicrank", {"threshold": 0.1}),
        ("multipartiterank", {}),
        ("singlerank", {}),
        ("singlerank", {"window": 2}),
        ("singlerank", {"weighted": False}),
        ("singlerank", {"graph": "complete"}),
        ("singlerank", {"vertices": "phrases"}),
        ("singlerank", {"vertices": "topics"}),
        ("singlerank", {"phrases": "top_words"}),
        ("textrank", {}),
        ("textrank", {"top_share": 1.0}),
        ("textrank", {"top_count": 3}),
        ("positionrank", {}),
        ("keycluster", {}),
        ("keycluster", {"cluster_share": 0.5, "seed": 3}),
    ],
)
def test_method_equals_its_plain_version(name, options):
    for shape in SMALL:
        document = generate(*shape)
        check(name, document, getattr(reference, name)(document, **options), options)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("topicrank", {}),
        ("multipartiterank", {}),
        ("singlerank", {}),
        ("singlerank", {"graph": "complete"}),
        ("positionrank", {}),
    ],
)
def test_long_document_forms_equal_the_plain_version(name, options, monkeypatch):
    document = generate(*LARGE[0])
    expected = getattr(reference, name)(document, **options)
    monkeypatch.setattr(distance, "DIRECT_LIMIT", 0)
    for pairs_per_position in (distance.PAIRS_PER_POSITION, 0):  # At 0, every topic is convolved.
        monkeypatch.setattr(distance, "PAIRS_PER_POSITION", pairs_per_position)
        check(name, document, expected, options)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("tfidf", {}),
        ("tfidf", {"scoring": "sum"}),
        ("expandrank", {}),
        ("expandrank", {"neighbours": 1}),
    ],
)
def test_collection_method_equals_its_plain_version(name, options):
    documents = [
        generate(seed, length, 90) for seed, length in enumerate([0, 1, 4, *range(30, 140, 10)])
    ]
    summaries = [Summary.of(analysed(document)) for document in documents]
    collection = Collection.build(lambda: summaries, in_memory)
    for document in documents:
        check(
            name,
            document,
            getattr(reference, name)(document, documents, **options),
            options,
            collection,
        )


def test_the_topicrank_papers_figure_2(extract):
    text = (
        "Inverse problems for a mathematical model of ion exchange in a compressible ion"
        " exchanger\n"
        "A mathematical model of ion exchange is considered,"
        " allowing for ion exchanger compression in"
        " the process of ion exchange. Two inverse problems are investigated for this model, unique"
        " solvability is proved, and numerical solution methods are proposed. The efficiency of the"
        " proposed methods is demonstrated by a numerical experiment."
    )
    found = {each["text"].lower(): each["variants"] for each in extract(text)["keyphrases"]}
    assert list(found)[:4] == [
        "ion exchange",
        "mathematical model",
        "inverse problems",
        "numerical solution methods",
    ]
    assert set(list(found)[4:]) == {
        "process",
        "unique solvability",
        "efficiency",
        "numerical experiment",
    }
    assert found["ion exchange"] == ["compressible ion exchanger", "ion exchanger compression"]
    assert found["mathematical model"] == ["model"]
    assert found["numerical solution methods"] == ["methods"]


@pytest.mark.parametrize("method", sorted(set(METHODS) - {"expandrank", "vocabulary"}))
def test_every_method_copes_with_tiny_and_awkward_texts(phrases, method):
    for text in ("", "!!!", "x" * 100_000, "(" * 100_000, "1 22 3.5\n" * 5000):
        assert phrases(text, method=method) == []
    for text in ("Deforestation", "Deforestation. " * 20_000):
        assert phrases(text, method=method, language="en") == ["Deforestation"]
    assert phrases(samples.FRENCH, method=method) == phrases(samples.FRENCH, method=method) != []


def test_methods_that_cannot_scale_refuse(phrases):
    text = " ".join(f"The X{number}a network failed." for number in range(9000))
    with pytest.raises(TooLarge, match="pairs of candidate phrases share a word"):
        phrases(text)
    with pytest.raises(TooLarge, match="keycluster stops at"):
        phrases(text, method="keycluster")
    assert len(phrases(text, method="learned")) > 0


def test_keycluster_drops_frequent_single_words(phrases):
    text = "The results surprised the glaciologists."
    options = {"cluster_share": 1.0}
    assert phrases(text, method="keycluster", candidates="paper", options=options) == [
        "glaciologists"
    ]
    assert phrases(
        text, method="keycluster", candidates="paper", options={**options, "frequent_share": 1.0}
    ) == [
        "results",
        "glaciologists",
    ]
