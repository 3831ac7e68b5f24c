"""Themes by meaning, and codebooks, through the library. The texts are model-written."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import topicrank
from topicrank.theme_analysis.by_meaning import sample

ISSUES = {
    "crash": [
        "The app keeps crashing",
        "It crashes every time I open it",
        "Constant crashes on my phone",
        "Die App stürzt ständig ab",
        "The app crashed again today",
    ],
    "delivery": [
        "My parcel arrived a week late",
        "The delivery was very late",
        "The package was delayed for days",
        "El paquete llegó con mucho retraso",
        "La livraison était en retard",
        "Late delivery again",
    ],
    "cold": [
        "The food was cold",
        "Our meal arrived cold",
        "Cold food, once again",
        "Das Essen war kalt",
        "Il cibo era freddo",
        "The dishes were served cold",
    ],
    "tasty": [
        "The food was delicious",
        "Really tasty meals",
        "Every dish tasted wonderful",
        "La comida estaba deliciosa",
        "Het eten was heerlijk",
        "Delicious food",
    ],
}
PRAISE = ["Great app!", "Love it", "Excellent", "Très bien", "awesome 👍", "Best ever"]
INSULTS = ["Garbage", "Worst app ever", "It sucks", "Terrible!!!", "Nul", "useless"]
KINDS = ISSUES | {"praise": PRAISE, "insults": INSULTS}
DOCUMENTS = [
    {"id": f"{kind} {at}", "text": text} for kind in KINDS for at, text in enumerate(KINDS[kind])
]
CODEBOOK = [{"name": kind, "examples": texts[:3]} for kind, texts in ISSUES.items()]


def by_meaning(documents, **fields):
    return topicrank.themes(documents, merge="meaning", assignments=True, **fields)


def counts(result):
    return {theme.key: theme.documents for theme in result.themes}


def pairs(size):
    """Each document raises two issues."""
    chance = random.Random(0)
    kinds = [chance.sample(["crash", "delivery", "cold"], 2) for _ in range(size)]
    texts = [". ".join(chance.choice(ISSUES[kind][:3]) for kind in two) + "." for two in kinds]
    return texts, Counter(kind for two in kinds for kind in two)


def test_what_says_the_same_is_one_theme_in_any_wording_and_language():
    result = by_meaning(DOCUMENTS)
    members = {theme.key: set() for theme in result.themes}
    for each in result.assignments:
        members[each.themes[0]].add(each.id.split()[0])
    assert sorted(map(sorted, members.values())) == sorted([kind] for kind in KINDS)
    for theme in result.themes:
        (kind,) = members[theme.key]
        assert theme.text.lower() in [text.lower().rstrip("!") for text in KINDS[kind]]
        assert {example.text for example in theme.examples} <= set(KINDS[kind])
        assert theme.negative == (kind not in ("tasty", "praise"))
    assert any("cold" in phrase for theme in result.themes for phrase in theme.keyphrases)


@pytest.mark.xfail(reason='The encoder takes "plante" for a plant.', strict=True)
def test_a_french_crash_is_a_crash():
    result = topicrank.themes(["L'application plante sans arrêt"], codebook=CODEBOOK)
    assert result.unassigned == 0


def test_a_document_counts_once_for_each_issue_that_it_raises():
    texts, expected = pairs(90)
    texts[0] += " " + texts[0]
    result = by_meaning(texts, language="en")
    assert sorted(counts(result).values()) == sorted(expected.values())
    assert {len(each.themes) for each in result.assignments} == {2}


def test_a_clause_is_judged_apart_from_its_neighbour():
    documents = ["The food was delicious, but the delivery was very late."] * 3
    assert {(theme.text, theme.negative) for theme in by_meaning(documents).themes} == {
        ("The food was delicious", 0),
        ("The delivery was very late", 1),
    }


def test_unrelated_texts_are_not_forced_together():
    texts = ["The roof leaks.", "I forgot my password.", "The violin is out of tune."]
    assert counts(by_meaning([*texts, *ISSUES["cold"]])) == {"the food was cold": 6}


def test_a_sample_is_clustered_and_all_are_counted(monkeypatch):
    texts, expected = pairs(300)
    monkeypatch.setattr(sample, "MOST_STATEMENTS", 120)
    assert sorted(counts(by_meaning(texts, language="en")).values()) == sorted(expected.values())


def test_a_result_s_codebook_gives_the_same_counts_again():
    found = by_meaning(DOCUMENTS)
    again = topicrank.themes(DOCUMENTS, codebook=found.codebook, assignments=True)
    assert (counts(again), again.assignments) == (counts(found), found.assignments)


def test_a_codebook_counts_new_texts_and_says_how_many_fit_none():
    new = [text for kind in ("crash", "cold") for text in ISSUES[kind][3:]]
    result = topicrank.themes([*new, "The roof leaks.", "Great app!"], codebook=CODEBOOK, n=1)
    assert counts(result) == {"crash": 2, "cold": 3, "delivery": 0, "tasty": 0}
    assert result.unassigned == 2


def test_a_codebook_can_be_renamed_merged_and_cut():
    texts = [text for kind in ISSUES.values() for text in kind]
    crash, delivery, cold, _ = CODEBOOK
    joined = [{"name": "Logistics", "examples": delivery["examples"] + cold["examples"]}]
    namesakes = [delivery | {"name": "Logistics"}, cold | {"name": "logistics"}]
    for merged in (joined, namesakes):
        result = topicrank.themes(texts, codebook=[crash | {"name": "Bugs"}, *merged])
        assert (counts(result), result.unassigned) == ({"bugs": 5, "logistics": 12}, 6)


@pytest.mark.parametrize("text", ISSUES["delivery"])
def test_a_name_alone_will_do(text, request):
    if text == "El paquete llegó con mucho retraso":
        request.applymarker(pytest.mark.xfail(reason="One example is too few for this wording."))
    result = topicrank.themes([text, "Great app!"], codebook=[{"name": "Late delivery"}])
    assert counts(result) == {"late delivery": 1}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"codebook": []}, "codebook"),
        ({"codebook": [{"name": " "}]}, "codebook.0.name"),
        ({"codebook": [{"name": "a", "examples": ["b"] * 5001}]}, "the limit is 5,000"),
        ({"codebook": CODEBOOK, "merge": "words"}, "applied by meaning"),
    ],
)
def test_a_wrong_codebook_is_refused_with_its_cause(fields, cause):
    with pytest.raises(topicrank.InvalidInput, match=cause):
        topicrank.themes(["A screen"], **fields)


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from("bad food and , . ! 👍 7 N/A é".split())), min_size=1))
def test_any_texts_give_counts_that_agree_with_their_assignments(texts):
    documents = [{"text": " ".join(words), "group": len(words) % 2} for words in texts]
    result = by_meaning(documents, language="en", n=200)
    assert Counter(key for each in result.assignments for key in each.themes) == counts(result)
    assert result.documents + result.blank == len(texts)
