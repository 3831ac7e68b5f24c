"""`n: "auto"`: the cut, and what the library's methods make of it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.samples import ENGLISH, FRENCH, document
from topicrank.errors import InvalidInput
from topicrank.methods.base import Suggestion
from topicrank.methods.cutoff import how_many, likely
from topicrank.methods.registry import METHODS
from topicrank.methods.vocabulary import VocabularyOptions

RANKERS = ["learned", "neural"]
OTHERS = [name for name in METHODS if name not in (*RANKERS, "vocabulary")]
rankings = st.lists(st.floats(0, 1), min_size=1, max_size=60).map(
    lambda chances: sorted(chances, reverse=True)
)


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ([], 0),
        ([0.01], 1),
        ([0, 0, 0], 1),
        ([1, 1, 1, 0, 0], 3),
        ([0.9, 0.1, 0.1, 0.1], 1),
        ([0.8] * 6 + [0.05] * 30, 6),
        ([0.9, 0.3], 1),  # The second would add a hundredth to the expected F.
        ([0.9, 0.4], 2),
        ([0.3, 0.25, 0.2, 0.02], 3),  # Among weak phrases, less is enough.
    ],
)
def test_the_cut(chances, expected):
    assert how_many(np.array(chances)) == expected


@given(rankings)
def test_the_cut_is_the_shortest_that_is_near_the_highest_expected_f(chances):
    f = [2 * sum(chances[:n]) / (n + sum(chances) + 1) for n in range(1, len(chances) + 1)]
    n = how_many(np.array(chances))
    assert 1 <= n <= f.index(max(f)) + 1
    assert f[n - 1] >= 0.94 * max(f) - 1e-12
    assert all(each < 0.94 * max(f) + 1e-12 for each in f[: n - 1])


@given(rankings, st.integers(1, 400))
def test_hopeless_phrases_change_nothing(chances, padding):
    assert how_many(np.array(chances + [0] * padding)) == how_many(np.array(chances))


@pytest.mark.parametrize(
    ("chances", "min_score", "expected"),
    [
        ([], None, 0),
        ([0.09, 0.08], None, 0),
        ([0.1, 0.08], None, 1),
        ([0.09, 0.08], 0, 2),
        ([0.9, 0.6, 0.1], None, 2),
        ([0.9, 0.6, 0.1], 0.7, 1),
    ],
)
def test_unlikely_concepts_are_given_only_on_request(chances, min_score, expected):
    concepts = [Suggestion("id", "label", chance, []) for chance in chances]
    options = VocabularyOptions(min_score=min_score)
    assert likely(None, iter(concepts), options) == concepts[:expected]


@pytest.mark.parametrize("method", RANKERS)
@pytest.mark.parametrize("candidates", ["terms", "paper"])
@pytest.mark.parametrize("text", [ENGLISH, FRENCH, document(1, 40)["text"]], ids=range(3))
def test_a_ranker_cuts_its_whole_ranking(extract, method, candidates, text):
    whole = extract(text, method=method, candidates=candidates, n=1000)["keyphrases"]
    n = how_many(np.array([each["score"] for each in whole]))
    assert 1 <= n < len(whole)
    assert extract(text, method=method, candidates=candidates, n="auto")["keyphrases"] == whole[:n]


@given(st.integers(0, 1000), st.integers(1, 20), st.floats(0, 1))
def test_min_score_drops_phrases_without_moving_the_cut(extract, seed, sentences, least):
    text = document(seed, sentences)["text"]
    fields = {"method": "learned", "n": "auto", "language": "en"}
    cut = extract(text, **fields)["keyphrases"]
    kept = extract(text, **fields, options={"min_score": least})["keyphrases"]
    assert cut
    assert kept == [each for each in cut if each["score"] >= least]


@pytest.mark.parametrize("method", RANKERS)
def test_a_short_text_is_not_padded(phrases, method):
    text = "I love this remote, but the batteries die after a few uses. A real shame for the price."
    cut = phrases(text, method=method, n="auto")
    assert "batteries" in cut
    assert "uses" in set(phrases(text, method=method)) - set(cut)
    assert phrases("", method=method, n="auto") == []


@pytest.mark.parametrize("method", OTHERS)
def test_other_methods_refuse_it_and_say_why(method):
    message = f"^n: .*probabilities.* of {method} are not.* learned, neural, vocabulary\\.$"
    with pytest.raises(InvalidInput, match=message):
        topicrank.extract(ENGLISH, method=method, n="auto")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"n": "Auto"}, 'n: must be an integer or "auto".'),
        ({"n": "5"}, 'n: must be an integer or "auto".'),
        ({"n": 0}, "n: Input should be greater than or equal to 1."),
        ({"n": ["auto"]}, "n: Input should be a valid integer."),
    ],
)
def test_a_wrong_n_gets_one_message(fields, message):
    with pytest.raises(InvalidInput) as refusal:
        topicrank.extract(ENGLISH, method="learned", **fields)
    assert str(refusal.value) == message


def test_an_unknown_method_is_the_only_fault_named():
    with pytest.raises(InvalidInput, match=r"^method: unknown method[^:]*$"):
        topicrank.extract(ENGLISH, method="lerned", n="auto")
