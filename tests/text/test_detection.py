"""Choosing a document's language, and refusing one that has no pipeline."""

import unicodedata

import pytest

from tests.samples import ENGLISH, FRENCH, GERMAN
from topicrank.errors import InvalidInput
from topicrank.languages import get_language
from topicrank.text.detection import resolve_language
from topicrank.text.pipelines import BUNDLED


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        (ENGLISH, "auto", "en"),
        (FRENCH, "auto", "fr"),
        (FRENCH.upper(), "AUTO", "fr"),
        ("Réchauffement climatique", "auto", "fr"),
        ("Machine learning", "auto", "en"),
        ("", "auto", "en"),
        (ENGLISH, "fr-CA", "fr"),
        (GERMAN, "EN", "en"),
    ],
)
def test_language(extract, text, language, expected):
    assert extract(text, language=language)["language"] == expected


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (GERMAN, "German"),
        (
            "El gobierno aprobó una nueva ley para reducir la contaminación en las grandes"
            " ciudades del país.",
            "Spanish",
        ),
        (
            "Il governo ha approvato una nuova legge per ridurre l'inquinamento nelle"
            " grandi città.",
            "Italian",
        ),
        (
            "De regering heeft een nieuwe wet aangenomen om de vervuiling in de grote steden te"
            " verminderen.",
            "Dutch",
        ),
        (
            "Правительство приняло новый закон о снижении загрязнения воздуха в крупных городах.",
            "Russian",
        ),
        ("政府周三通过了一项新的法律，以减少大城市的空气污染并发展公共交通。", "Chinese"),
    ],
)
def test_a_language_without_a_pipeline_is_named(extract, text, name):
    with pytest.raises(InvalidInput, match=f"{name}.*TOPICRANK_PIPELINES"):
        extract(text)
    assert extract(text[:15])["language"] in ("en", "fr"), "very short text is never refused"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("text", ["Écran cassé", "Qualité médiocre", "Sécurité réseau"])
def test_accents_show_a_short_text_to_be_french_however_they_are_encoded(text, form):
    assert resolve_language("auto", unicodedata.normalize(form, text), BUNDLED) == "fr"


def test_a_third_language_is_detected_by_its_own_small_words(monkeypatch):
    # No model knows this language, so only its telltales can name it.
    telltales = frozenset("die hat am ein werden damit".split())
    monkeypatch.setattr(get_language("xx"), "telltales", telltales)
    found = [resolve_language("auto", text, [*BUNDLED, "xx"]) for text in (GERMAN, ENGLISH, FRENCH)]
    assert found == ["xx", "en", "fr"]
