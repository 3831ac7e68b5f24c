"""The bundled ranker."""

from itertools import permutations

import numpy as np
import pytest

from tests.app.api.test_api import assert_problem
from tests.samples import ENGLISH, FRENCH
from topicrank.methods.learned.network import bundled_network
from topicrank.profiles.styles import STYLES


def test_it_finds_the_subject(phrases):
    assert {"coral bleaching", "Coral reefs"} <= set(phrases(ENGLISH, method="learned", n=5))
    assert {"pistes cyclables", "vélo électrique"} <= set(phrases(FRENCH, method="learned", n=6))


def test_it_sees_wider_candidates(phrases):
    text = (
        "Distributed systems and quality of service\n\nWe measure the quality of service in"
        " distributed systems."
    )
    assert {"Distributed systems", "quality of service"} <= set(phrases(text, method="learned"))
    assert "pomme de terre" in phrases(
        "La pomme de terre\n\nOn cultive la pomme de terre au Pérou.", method="learned"
    )


def test_auto_is_the_default_and_each_style_has_its_own_scores(extract):
    answers = [extract(ENGLISH, method="learned", options={"style": style}) for style in STYLES]
    assert answers[STYLES.index("auto")] == extract(ENGLISH, method="learned")
    assert len({answer["keyphrases"][0]["score"] for answer in answers}) == len(STYLES)


def test_an_unknown_style_is_refused_with_the_choices(http):
    body = {"text": ENGLISH, "method": "learned", "options": {"style": "terms"}}
    assert_problem(http.post("/extract", json=body), 422, "'keywords'")


@pytest.mark.parametrize(
    ("sentence", "best"),
    [
        ("Les panneaux solaires alimentent la bibliothèque.", "panneaux solaires"),
        ("The sound quality is poor at high volume, but my kids love it.", "sound quality"),
        pytest.param(
            "Why has my direct debit not reached the account?",
            "direct debit",
            marks=pytest.mark.xfail(reason='"account" scores a little more.'),
        ),
    ],
)
def test_a_single_sentence_gives_its_subject_first(phrases, sentence, best):
    assert phrases(sentence, method="learned", n=1) == [best]


def test_a_word_that_comes_late_and_once_can_be_chosen_but_not_a_phrase(phrases):
    text = "It is so, and so it is. " * 80 + "We saw a walrus, and then a polar bear."
    assert set(phrases(text, method="learned", language="en")) == {"walrus", "bear"}


@pytest.mark.parametrize("seed", range(5))
def test_the_network_s_scores_do_not_depend_on_the_order_of_the_candidates(seed):
    network, random = bundled_network(), np.random.default_rng(seed)
    table = random.exponential(size=(30, len(network.feature_names))).astype(np.float32)
    order = random.permutation(len(table))
    scores = network.scores(table, "auto")
    assert network.scores(table[order], "auto") == pytest.approx(scores[order], abs=1e-3)


def test_min_score_cuts_at_a_probability(extract):
    everything = extract(ENGLISH, method="learned", n=100)["keyphrases"]
    assert all(0 < each["score"] < 1 for each in everything)
    middle = everything[len(everything) // 2]["score"] - 1e-6
    likely = extract(ENGLISH, method="learned", n=100, options={"min_score": middle})["keyphrases"]
    assert 0 < len(likely) < len(everything)
    assert likely == [each for each in everything if each["score"] >= middle]


def test_no_phrase_occurs_only_inside_a_better_one(extract):
    for first, second in permutations(
        enumerate(extract(ENGLISH, method="learned", n=30)["keyphrases"]), 2
    ):
        if first[0] < second[0]:
            outer = [(each["start"], each["end"]) for each in first[1]["occurrences"]]
            inside = [
                any(a <= each["start"] and each["end"] <= b for a, b in outer)
                for each in second[1]["occurrences"]
            ]
            assert not all(inside)


def test_it_obeys_the_candidate_rules(phrases):
    found = phrases(ENGLISH, method="learned", n=50, stop_words=["coral"], min_words=2, max_words=2)
    assert found
    assert all(len(phrase.split()) == 2 and "coral" not in phrase.lower() for phrase in found)
