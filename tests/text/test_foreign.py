"""Sentences in another language than the text's."""

import pytest

import topicrank
from tests.text.test_terms import by_text

ENGLISH = "The plant removes iron from the groundwater. The filters are cleaned with air."
GERMAN = "In einer zweiten Stufe kann auch Mangan abgetrennt werden."


@pytest.mark.parametrize("method", ["topicrank", "learned"])
@pytest.mark.parametrize(
    ("language", "own", "foreign"),
    [
        ("en", ENGLISH, GERMAN),
        ("en", ENGLISH, "Il n'est pas possible de traiter les boues sur place."),
        ("en", ENGLISH, "Sedan renas vattnet genom flera olika filter innan det pumpas vidare."),
        ("fr", "L'usine retire le fer de la nappe. On nettoie les filtres à l'air.", GERMAN),
        (
            "de",
            "Das Werk entfernt Eisen aus dem Grundwasser.",
            "The sludge is dried before it leaves.",
        ),
        (
            "es",
            "La planta elimina el hierro del agua.",
            "Daarna wordt het slib in de zon gedroogd.",
        ),
        ("it", "L'impianto toglie il ferro dall'acqua.", "Depois as lamas são secas em um forno."),
    ],
)
def test_a_foreign_sentence_gives_no_phrase(language, own, foreign, method):
    found = by_text(f"{own} {foreign}", language=language, method=method)
    assert found
    assert [each for each in found if each not in own] == []


def test_a_word_that_the_text_also_uses_keeps_its_mention():
    text = "The plant was built by Veolia. Die Anlage wird seit Jahren von Veolia betrieben."
    assert len(by_text(text, language="en")["Veolia"].occurrences) == 2


@pytest.mark.parametrize(
    ("language", "text", "kept"),
    [
        ("de", "Das Kino zeigt „The Lord of the Rings“ im Original.", "Lord"),
        (
            "en",
            "The plant is new.\n\nsolar panel inverter battery cable fuse meter roof mount",
            "inverter",
        ),
        ("en", "The vote was close. Ursula von der Leyen won again.", "Ursula von der Leyen"),
        ("en", "The menu is short. We ordered chili con carne and pico de gallo.", "carne"),
    ],
)
def test_names_loans_and_lists_are_kept(language, text, kept):
    assert kept in " ".join(by_text(text, language=language))


def test_a_text_that_is_all_foreign_is_read_in_the_stated_language():
    assert "Mangan" in " ".join(by_text(GERMAN, language="en"))


def test_a_long_foreign_passage_is_named_in_a_warning():
    short = topicrank.extract(f"{ENGLISH * 20} {GERMAN}", language="en")
    assert short.warnings == []
    (warning,) = topicrank.extract(f"{ENGLISH} {f'{GERMAN} ' * 4}", language="en").warnings
    assert warning.code == "other_language"
    assert "German" in warning.detail


def test_one_telling_sentence_does_not_decide_a_short_text_s_language():
    result = topicrank.extract(
        "Manganese recovery from mine water. The process removes manganese with a ceramic filter."
        " Dabei muss das Mangan abgetrennt werden, bevor es in den Fluss gelangt. The filter lasts"
        " a year."
    )
    found = {each.text for each in result.keyphrases}
    assert (result.language, "ceramic filter" in found, "Mangan" in found) == ("en", True, False)
