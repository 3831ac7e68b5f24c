"""Nouns and verbs in headlines, short sentences and headings. The expectations are model-labelled.

None of these texts is trained on. A case that the tagger gets wrong stays, as an expected failure.
"""

import pytest

MISTAGGED = pytest.mark.xfail(strict=True, reason="the tagger confuses a noun and a verb here")


@pytest.fixture
def candidates(extract):
    """Every phrase that TopicRank finds, whether it leads its topic or is a variant."""

    def find(text, language="en"):
        found = extract(text, language=language, n=50)["keyphrases"]
        return {form.lower() for each in found for form in (each["text"], *each["variants"])}

    return find


def test_heat_pumps_rank_first(phrases):
    text = "Heat pumps cut energy bills. A heat pump also cools the house."
    assert phrases(text, n=1) == ["Heat pumps"]


@pytest.mark.parametrize("recase", [str, str.title, str.upper, str.lower])
def test_a_headline_has_its_verb_in_any_letter_case(candidates, recase):
    assert candidates(recase("Heat pumps cut energy bills")) == {"heat pumps", "energy bills"}


@pytest.mark.parametrize(
    "recase", [str, pytest.param(str.title, marks=MISTAGGED), str.upper, str.lower]
)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The storm damages crops.", {"storm", "crops"}),
        ("The new tax hits farmers.", {"new tax", "farmers"}),
    ],
)
def test_a_short_sentence_has_its_verb_in_any_letter_case(candidates, text, expected, recase):
    assert candidates(recase(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The H5N1 virus worries farmers.", {"h5n1 virus", "farmers"}),
        ("The virus worries farmers.", {"virus", "farmers"}),
        ("Currency volatility worries the board.", {"currency volatility", "board"}),
        ("Currency volatility worries investors.", {"currency volatility", "investors"}),
        ("The shortage concerns pharmacists.", {"shortage", "pharmacists"}),
        (
            "Water temperature gives park managers an early warning.",
            {"water temperature", "park managers", "early warning"},
        ),
        ("Marine heatwaves cause coral bleaching.", {"marine heatwaves", "coral bleaching"}),
        ("The pesticide harms bees.", {"pesticide", "bees"}),
        ("Port strike halts grain exports", {"port strike", "grain exports"}),
        ("Steel tariffs raise car prices", {"steel tariffs", "car prices"}),
        ("Regulator fines water company", {"regulator", "water company"}),
        ("Museum Returns Bronze Statues", {"museum", "bronze statues"}),
        ("Does salt change the texture of bread?", {"salt", "texture", "bread"}),
        ("How do I store fresh herbs?", {"fresh herbs"}),
    ],
)
def test_english_verbs_that_could_be_nouns(candidates, text, expected):
    assert candidates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("La tempête menace les cultures.", {"tempête", "cultures"}),
        ("La nouvelle taxe frappe les agriculteurs.", {"nouvelle taxe", "agriculteurs"}),
        ("Le tribunal annule le permis", {"tribunal", "permis"}),
        ("La banque ferme ses agences rurales", {"banque", "agences rurales"}),
        ("La consommation baisse en Italie", {"consommation", "italie"}),
        ("Le syndicat conteste la hausse", {"syndicat", "hausse"}),
        ("La douane contrôle les camions.", {"douane", "camions"}),
    ],
)
def test_french_verbs_that_could_be_nouns(candidates, text, expected):
    assert candidates(text, "fr") == expected


@pytest.mark.parametrize(
    ("heading", "language"),
    [
        ("Energy bills", "en"),
        ("Storm damage", "en"),
        ("Corporate tax cuts", "en"),
        ("Annual maintenance costs", "en"),
        ("Blood test results", "en"),
        ("Software release notes", "en"),
        ("Air traffic control systems", "en"),
        ("Menace terroriste", "fr"),
        ("Contrôle technique", "fr"),
        ("Forte baisse", "fr"),
    ],
)
def test_a_heading_needs_no_verb(candidates, heading, language):
    assert candidates(heading, language) == {heading.lower()}
