"""German, Spanish, Italian, Portuguese and Dutch. The expectations are model-labelled."""

# ruff: noqa: E501  (a case is one line)

import random
import re

import pytest

import topicrank
from tests.text.test_terms import ALL_METHODS, by_text, cases
from topicrank.methods.learned.network import BUNDLED_NETWORK
from topicrank.text.pipelines import BUNDLED, MODELS

NEWS = {
    "de": "Wärmepumpen senken die Heizkosten\n\nImmer mehr Haushalte in Bayern bauen Wärmepumpen ein. Nach Angaben der Verbraucherzentrale sinken die Heizkosten damit um 30 Prozent. Am Dienstag forderte Umweltministerin Anna Hartmann mehr Geld für Wärmepumpen.",
    "es": "La sequía reduce la cosecha\n\nLa sequía ha reducido a la mitad la cosecha en Andalucía. El Ministerio de Agricultura anunció el martes ayudas de 300 millones de euros contra la sequía, según la ministra Elena Ortega.",
    "it": "La siccità riduce il raccolto\n\nLa siccità ha dimezzato il raccolto in Puglia. Martedì il Ministero dell'Agricoltura ha annunciato aiuti per 300 milioni di euro contro la siccità, ha detto la ministra Elena Moretti.",
    "pt": "A seca reduz a colheita\n\nA seca reduziu a colheita para metade no Alentejo. O Ministério da Agricultura anunciou na terça-feira apoios de 300 milhões de euros contra a seca, disse a ministra Helena Barros.",
    "nl": "Warmtepompen verlagen de energierekening\n\nSteeds meer huishoudens in Utrecht kopen warmtepompen. De energierekening daalt daardoor met 30 procent. Dinsdag vroeg minister Anna Verbeek om meer geld voor warmtepompen.",
}
SUBJECTS = {
    "de": "Wärmepumpen",
    "es": "sequía",
    "it": "siccità",
    "pt": "seca",
    "nl": "Warmtepompen",
}
AMOUNTS_AND_DATES = set(
    "prozent dienstag martes millones euros martedì milioni euro terça-feira milhões procent dinsdag".split()
)


@pytest.mark.parametrize("method", ALL_METHODS)
@pytest.mark.parametrize("language", NEWS)
def test_every_method_finds_the_subject_and_no_date_or_amount(language, method):
    options = {
        "textrank": {"top_share": 1},
        "keycluster": {"cluster_share": 1, "frequent_share": 1},
    }.get(method, {})
    result = topicrank.extract(NEWS[language], method=method, options=options, n=15)
    found = [each.text for each in result.keyphrases]
    assert result.language == language
    assert SUBJECTS[language] in found
    assert AMOUNTS_AND_DATES.isdisjoint(" ".join(found).lower().split())


@cases(
    """
    de | Die Opposition wirft Bundesverkehrsminister Scheuer große Versäumnisse vor. | Opposition | Scheuer | große Versäumnisse
    de | Heute hat die Bank dem Kunden Kredite verweigert. | Bank | Kunden | Kredite
    de | Sie arbeitet in der Wärme- und Kältetechnik. | Wärme- und Kältetechnik
    de | Es gab Bundes-, Landes- und Kommunalwahlen. | Bundes-, Landes- und Kommunalwahlen
    de | Wir helfen bei der Datenerfassung und -auswertung. | Datenerfassung und -auswertung
    de | Er schrieb an das Bundesamt für Migration und Flüchtlinge. | Bundesamt für Migration und Flüchtlinge
    de | Sie lehrt an der Universität Heidelberg. | Universität Heidelberg
    de | Am Dienstagabend um 20 Uhr stieg der Pegel um 3 Prozent. | Pegel
    de | Die Mitarbeiter*innen haben gestreikt. | Mitarbeiter*innen
    de | Wir müssen schnell Brot kaufen. | Brot
    de | Der in Wien lebende Bildhauer ist krank. | Wien | Bildhauer
    de | Er sagt, dass Deutschland 2019 Weizen exportiert hat. | Deutschland | Weizen
    de | Die Schule ist auf Windows 11 umgestiegen. | Schule | Windows 11
    de | Wir nutzen Machine Learning und Big Data. | Machine Learning | Big Data
    de | Das sagte der Vorsitzende, Elmar Gesse. | Vorsitzende | Elmar Gesse
    de | Wir sprachen mit Ursula von der Leyen. | Ursula von der Leyen
    nl | De in- en uitvoer is gedaald. | in- en uitvoer
    nl | Volgens het ministerie van Financiën stijgt de staatsschuld. | ministerie van Financiën | staatsschuld
    nl | Zondag won Ajax van Feyenoord. | Ajax | Feyenoord
    nl | Toen gaf de gemeente bewoners subsidie. | gemeente | bewoners | subsidie
    nl | Hij sprak dinsdagavond om 20.00 uur met Van der Sar. | Van der Sar
    nl | Ze kochten een groot kasteel. | groot kasteel
    es | El Ministerio de Hacienda anunció el martes una auditoría. | Ministerio de Hacienda | auditoría
    es | La tasa de paro subió un 3 por ciento la semana pasada. | tasa de paro
    es | Habló ante el Tribunal Superior de Justicia de Cataluña. | Tribunal Superior de Justicia de Cataluña
    es | Denunció a la empresa estadounidense Apple. | empresa estadounidense | Apple
    es | Sin embargo, el presidente Pedro Sánchez rechazó la amnistía. | Pedro Sánchez | amnistía
    es | Tiene diabetes de tipo 2. | diabetes de tipo 2
    it | Il Ministero della Salute ha ritirato lunedì il farmaco. | Ministero della Salute | farmaco
    it | La Corte dei conti indaga sull'appalto. | Corte dei conti | appalto
    it | Hanno speso 3 milioni di euro per il motore di ricerca. | motore di ricerca
    pt | O Banco do Brasil cortou os juros na quarta-feira. | Banco do Brasil | juros
    pt | Ela mora no Rio de Janeiro desde janeiro. | Rio de Janeiro
    pt | Trata-se de uma lavagem de dinheiro. | lavagem de dinheiro
    pt | O ex-presidente Luiz Inácio Lula da Silva falou. | Luiz Inácio Lula da Silva
    pt | O juiz ouviu Maria Pereira dos Anjos. | juiz | Maria Pereira dos Anjos
    """
)
def test_a_sentence_gives_whole_phrases_and_nothing_else(language, text, expected):
    assert set(by_text(text, language=language)) == expected


def test_the_cases_of_a_german_phrase_are_one_keyphrase():
    text = "Wir brauchen fossile Energieträger. Die Abkehr von fossilen Energieträgern ist teuer."
    assert len(by_text(text, language="de")["fossile Energieträger"].occurrences) == 2


@pytest.mark.parametrize("language", NEWS)
def test_any_order_of_words_gives_phrases_that_are_in_the_text(language):
    chance = random.Random(0)
    words = [*NEWS[language].split(), *"- , und en de von Wärme- -bau 3. „ “ ( ) \n".split(" ")]
    for _ in range(40):
        text = " ".join(chance.choices(words, k=chance.randint(1, 40)))
        for method in ("topicrank", "learned"):
            for each in topicrank.extract(text, language=language, method=method).keyphrases:
                # A hyphen at the end of a line is mended.
                written = [re.sub(r"- \n ", "", text[at.start : at.end]) for at in each.occurrences]
                assert each.text in [" ".join(form.split()) for form in written]


@pytest.mark.parametrize("language", NEWS)
def test_a_language_adds_at_most_six_megabytes(language):
    assert language in BUNDLED
    files = [
        *MODELS.glob(f"{language}/**/*"),
        *MODELS.glob(f"wordlists/{language}-*"),
        *MODELS.glob(f"profile/*/{language}/*"),
        *BUNDLED_NETWORK.glob(f"{language}/*"),
    ]
    assert 1e6 < sum(file.stat().st_size for file in files) <= 6e6


def test_a_noun_that_mostly_stands_alone_is_not_hidden_behind_a_link():
    text = "Sube la cosecha de aceitunas. Las aceitunas son caras. Exportamos aceitunas."
    found = {each.text for each in topicrank.extract(text, language="es").keyphrases}
    assert "aceitunas" in found
    assert "cosecha de aceitunas" not in found


def test_a_link_goes_with_neither_a_person_nor_the_name_before():
    text = "El Consistorio de Manuela Carmena ha decidido tomar medidas. Carmena dijo que no."
    found = {each.text for each in topicrank.extract(text, language="es").keyphrases}
    assert found == {"Manuela Carmena", "Consistorio", "medidas"}
