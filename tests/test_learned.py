"""The bundled ranker."""

from itertools import permutations

from tests.samples import ENGLISH, FRENCH


def test_it_finds_the_subject(phrases):
    assert {"Coral reefs", "Marine heatwaves"} <= set(phrases(ENGLISH, method="learned", n=6))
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


def test_min_score_cuts_at_a_probability(extract):
    everything = extract(ENGLISH, method="learned", n=100)["keyphrases"]
    assert all(0 < each["score"] < 1 for each in everything)
    likely = extract(ENGLISH, method="learned", n=100, options={"min_score": 0.2})["keyphrases"]
    assert 0 < len(likely) < len(everything)
    assert likely == [each for each in everything if each["score"] >= 0.2]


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
    found = phrases(ENGLISH, method="learned", n=60, stop_words=["coral"], min_words=2, max_words=2)
    assert found
    assert all(len(phrase.split()) == 2 and "coral" not in phrase.lower() for phrase in found)
