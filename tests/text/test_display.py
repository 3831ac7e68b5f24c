"""The form in which to publish a keyphrase. The expectations are model-labelled."""

# ruff: noqa: E501  (a case is one line)

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.text.test_terms import ALL_METHODS, cases


def keyphrases(text, language="en", **fields):
    fields = {"method": "singlerank", "n": 50, **fields}
    return topicrank.extract(text, language=language, **fields).keyphrases


def shown(text, language):
    return {each.display for each in keyphrases(text.replace(" ¶ ", "\n\n"), language)}


@cases(
    """
    en | Drought has hurt the harvest. Solar panels are cheap. | drought | solar panels
    en | She said: "Inflation is back." | inflation
    en | Benefits ¶ • Parental leave ¶ • Flexible hours | parental leave | flexible hours
    en | Storm Damages Coastal Roads in Norway ¶ The coastal roads were closed. | coastal roads | Norway
    en | Neural Networks for Fault Diagnosis ¶ We train them. | neural networks | fault diagnosis
    en | OIL PRICES FALL IN NORWAY ¶ They fell again. | oil prices | Norway
    en | BACKGROUND: Insulin resistance is common. | insulin resistance
    en | Long-term care is dear. E-commerce is growing. | long-term care | e-commerce
    en | We train a Decision Tree. The decision tree is small, as any decision tree should be. | decision tree
    fr | Sécheresse dans le Loiret ¶ Les récoltes souffrent. | sécheresse | Loiret
    fr | LA QUALITÉ DE L'AIR SE DÉGRADE À LYON ¶ On y respire mal. | Lyon
    es | Científicos españoles descubren un fósil en Burgos. | científicos españoles | Burgos
    it | Terremoto in Sicilia ¶ Molte case sono crollate. | terremoto | Sicilia
    pt | Chuva forte atinge o Recife. | chuva forte | Recife
    nl | Hoge huren jagen studenten uit Utrecht. | hoge huren | Utrecht
    de | Künstliche Intelligenz verändert die Medizin. | künstliche Intelligenz | Medizin
    de | NEUE BRÜCKE FÜR HAMBURG ¶ Hamburg bekommt eine neue Brücke. | neue Brücke | Hamburg
    """
)
def test_a_capital_that_is_due_to_its_place_goes(language, text, expected):
    assert expected <= shown(text, language)


@cases(
    """
    en | NEW YORK — The subway has closed. | New York
    en | NASA - the agency that runs it - has no comment. | NASA
    en | NASA IS IN TALKS WITH IBM ¶ It works. | NASA | IBM
    en | THE IPHONE IS BACK ¶ Shops sell the iPhone again. | iPhone
    en | WHY WE NEED GPUS ¶ We bought a GPU. | GPUs
    en | iPhone sales fell. pH values rose. mRNA vaccines work. | iPhone sales | pH values | mRNA vaccines
    en | Alzheimer's disease is common. German shepherds are loyal. | Alzheimer's disease | German shepherds
    en | Bayesian inference is slow. X-ray images are cheap. | Bayesian inference | X-ray images
    en | Northern Ireland has voted. | Northern Ireland
    en | Anti-Trump protests grew. Severe TBI is rare. | anti-Trump protests | severe TBI
    en | Apple sells phones. Investors like Apple, and analysts praise Apple. I ate an apple. | Apple
    en | University students protested at Harvard University. | university students | Harvard University
    en | We use the IBM PC and the WHO guidelines, and know who wrote them. | IBM PC | WHO guidelines
    es | MADRID.- El museo ha cerrado. | Madrid
    nl | Nederlandse boeren protesteren. Zwolse scholen sluiten. | Nederlandse boeren | Zwolse scholen
    de | Berliner Schulen bleiben geschlossen. | Berliner Schulen
    de | Europäische Union beschließt Sanktionen ¶ Sie gelten ab sofort. | Europäische Union
    de | Wissen ist wichtig, wie wir alle wissen. | Wissen
    """
)
def test_a_capital_that_is_the_words_own_stays(language, text, expected):
    assert expected <= shown(text, language)


@cases(
    """
    de | Wir heizen mit fossilen Energieträgern. | fossile Energieträger
    de | Sie ist Mitglied der Europäischen Union. | Europäische Union
    de | Die Folgen des Klimawandels sind sichtbar. | Klimawandel
    de | Wir forschen an der künstlichen Intelligenz. | künstliche Intelligenz
    de | Er hilft den Kindern in den Städten. | Kinder | Städte
    de | Das Ziel des Prozesses ist der Schutz des Gebäudes. | Prozess | Gebäude
    de | Sie arbeitet mit einem neuronalen Netz. | neuronales Netz
    de | Der öffentliche Nahverkehr ist teuer. | öffentlicher Nahverkehr
    de | Sie sprach vor dem Deutschen Bundestag. | Deutscher Bundestag
    de | Er wohnt im Weißen Haus. | Weißes Haus
    de | Das ist der Sitz der Vereinten Nationen. | Vereinte Nationen
    de | Die Rede des Präsidenten war kurz. | Präsident
    de | Sie sprach mit den Abgeordneten. | Abgeordnete
    de | Wir lernen in den Berliner Schulen. | Berliner Schulen
    de | Die Wirtschaft Frankreichs wächst. | Frankreich
    de | Wir messen mit dem optischen Spektrometer. Das Spektrometer ist neu. | optisches Spektrometer
    de | Er fordert die Reform des Stabilitäts- und Wachstumspakts. | Stabilitäts- und Wachstumspakt
    de | Das ist das Tagebuch eines Angestellten. | Angestellter
    """
)
def test_a_german_phrase_is_in_the_nominative(language, text, expected):
    assert expected <= shown(text, language)


@cases(
    """
    de | Sie spricht mit den Eltern. | Eltern
    de | Er arbeitet bei einem Konzern in Bayern. | Konzern | Bayern
    de | Wir warten auf den Prozess. | Prozess
    de | Sie handelt mit Wissen und mit Daten. | Wissen | Daten
    de | Er warnt vor Steuern und vor Regeln. | Steuern | Regeln
    de | Sie hilft den Bauern und den Nachbarn. | Bauern | Nachbarn
    de | Die Kinder lernen beim Spielen. | Spielen
    de | Die Teams fahren mit den Autos. | Teams | Autos
    de | Die Folgen des Tourismus und des Virus sind groß. | Tourismus | Virus
    de | Der Gewinn von Siemens steigt. | Siemens
    de | Leipziger Buchmesse beginnt ¶ Sie dauert vier Tage. | Leipziger Buchmesse
    de | Die Schule schließt zu Ostern wegen Masern. | Ostern | Masern
    """
)
def test_a_german_word_that_only_looks_inflected_stays(language, text, expected):
    assert expected <= shown(text, language)


@pytest.mark.xfail(strict=True, reason="Neither the document nor the lists show it.")
@cases(
    """
    en | THE IPHONE IS BACK ¶ Shops sell it again. | iPhone
    en | THE TRUTH ABOUT WOMEN'S FOOTBALL ¶ It is growing. | women's football
    en | We train a Support Vector Machine on the data. | support vector machine
    fr | LES MAURICIENS NETTOIENT LA PLAGE ¶ Elle est souillée. | Mauriciens
    de | Wir reisen mit dem schnellen Katamaran. | schneller Katamaran
    de | Er befragte den russischen Präsidenten. | russischer Präsident
    """
)
def test_what_is_not_solved(language, text, expected):
    assert expected <= shown(text, language)


@pytest.mark.parametrize("candidates", ["terms", "paper"])
@pytest.mark.parametrize("method", ALL_METHODS)
def test_every_method_gives_it_and_leaves_the_text(method, candidates):
    text = "Solar panels are cheap. Solar panels feed the grid. Solar panels last for decades."
    found = keyphrases(text, method=method, candidates=candidates)
    assert found and all(each.display == each.text.lower() for each in found)
    assert any(each.text.startswith("Solar") for each in found)


WORDS = """Solar panels PARIS Paris NASA iPhone the of The AND Anti-Trump X-RAY 's 'S L' d' İstanbul STRAßE ǅungla
    ÉTAT État des den dem Kindern fossilen Großen Hauses Merkels n s . , : - — ( ) " • 1 \n \n\n""".split(
    " "
)
texts = st.lists(st.sampled_from([*filter(None, WORDS), "A" * 70]), max_size=30).map(" ".join)


@given(texts, st.sampled_from(["en", "fr", "es", "it", "pt", "nl"]))
def test_only_letter_case_changes_outside_german(text, language):
    for each in keyphrases(text, language):
        assert each.display.casefold() == each.text.casefold()


@given(texts)
def test_only_case_and_endings_change_in_german(text):
    for each in keyphrases(text, "de"):
        pairs = zip(each.display.casefold().split(), each.text.casefold().split(), strict=True)
        assert all(
            new and old.startswith(new[:-2]) and len(old) - len(new) <= 3 for new, old in pairs
        )


@given(texts, st.sampled_from(["en", "de"]), st.integers(1, 5))
def test_it_does_not_depend_on_the_other_keyphrases(text, language, n):
    few, many = (topicrank.extract(text, language=language, n=size).keyphrases for size in (n, 50))
    forms = {each.text: each.display for each in many}
    assert all(forms.get(each.text, each.display) == each.display for each in few)


@given(texts.map(str.lower), st.sampled_from(["en", "fr", "de"]))
def test_a_text_without_capitals_stays_as_it_is(text, language):
    assert all(each.display == each.text for each in keyphrases(text, language))


@pytest.mark.parametrize("method", ["topicrank", "learned"])
@pytest.mark.parametrize(
    ("short", "long", "expected"),
    [(6, 0, "SVM"), (2, 0, "support vector machine"), (6, 3, "support vector machine")],
)
def test_a_text_that_nearly_always_writes_the_acronym_shows_it(method, short, long, expected):
    text = "We train a support vector machine (SVM). " + "The SVMs learn fast. " * short
    text += "A support vector machine is small. " * long
    best = keyphrases(text, method=method)[0]
    assert (best.text, best.display) == ("support vector machine", expected)


def test_a_surname_is_no_acronym():
    best = keyphrases("Maria Okafor has won. " + "Voters like Okafor. " * 8)
    assert "Maria Okafor" in {each.display for each in best}
