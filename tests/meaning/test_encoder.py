"""The sentence encoder. These model-written sentences are not among its lessons."""

import subprocess
import sys

import numpy as np
import pytest

from topicrank.meaning.encoder import meaning_of

TRANSLATIONS = [
    "I forgot the password of my account",
    "J'ai oublié le mot de passe de mon compte",
    "Ich habe das Passwort meines Kontos vergessen",
    "Olvidé la contraseña de mi cuenta",
    "Ho dimenticato la password del mio account",
    "Esqueci a senha da minha conta",
    "Ik ben het wachtwoord van mijn account vergeten",
]
COMPLAINTS = [
    "The kettle started leaking after a month",
    pytest.param("These boots gave me blisters", marks=pytest.mark.xfail(reason="It needs facts.")),
    "The tent is not waterproof at all",
    "Le siège de la poussette s'est déchiré",
    "Der Staubsauger ist viel zu laut",
]
PRAISES = [
    "The kettle boils really quickly",
    "These boots are wonderfully warm",
    "The tent was easy to put up",
    "La poussette est très maniable",
    "Der Staubsauger ist angenehm leise",
]


def test_translations_lie_close_and_other_subjects_far():
    vectors = np.array([meaning_of(text).vector for text in TRANSLATIONS])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert (vectors @ vectors.T).min() > 0.7
    assert (vectors @ meaning_of("Volcanoes shape the island's coast").vector).max() < 0.2


@pytest.mark.parametrize("text", COMPLAINTS)
def test_it_hears_a_complaint(text):
    assert meaning_of(text).complaint > 0.5


@pytest.mark.parametrize("text", PRAISES)
def test_it_hears_none_in_praise(text):
    assert meaning_of(text).complaint < 0.5


def test_a_very_long_or_empty_text_has_a_meaning():
    assert all(np.isfinite(meaning_of(text).vector).all() for text in ("", "word " * 5000))


def test_themes_by_words_do_not_load_it():
    program = "import sys, topicrank; topicrank.themes(['A screen']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "topicrank.theme_analysis.merge" in loaded
    assert {"onnxruntime", "sentencepiece", "scipy.cluster"}.isdisjoint(loaded)
