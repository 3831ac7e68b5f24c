"""The type of each keyphrase, and whose a surname is. The expectations are model-labelled."""

# ruff: noqa: E501  (a case is one line)

import pytest

import topicrank
from tests.text.test_terms import by_text, cases


@cases(
    """
    en | Maria Okafor said that Siemens will build wind turbines in Portugal. | Maria Okafor: person | Siemens: organisation | wind turbines: term | Portugal: place
    en | The school moved to Windows 11 last autumn. | school: term | Windows 11: name
    en | Mr Brindlecombe, who lives in Upper Farnsworth, wrote to Zentrix Ltd. | Brindlecombe: person | Upper Farnsworth: place | Zentrix Ltd: organisation
    en | Drought has hurt the Trump administration. | Drought: term | Trump administration: term
    fr | Claire Dumont a quitté la Banque de France pour ouvrir une librairie à Lyon. | Claire Dumont: person | Banque de France: organisation | librairie: term | Lyon: place
    de | Anna Hartmann sagte, dass Siemens in Portugal neue Windräder baut. | Anna Hartmann: person | Siemens: organisation | Portugal: place | neue Windräder: term
    es | Elena Ortega dejó el Banco de España para abrir una librería en Sevilla. | Elena Ortega: person | Banco de España: organisation | librería: term | Sevilla: place
    it | Elena Moretti ha lasciato la Fiat per aprire una libreria a Napoli. | Elena Moretti: person | Fiat: organisation | libreria: term | Napoli: place
    pt | Helena Barros deixou a Petrobras para abrir uma livraria em Lisboa. | Helena Barros: person | Petrobras: organisation | livraria: term | Lisboa: place
    nl | Anna Verbeek werkt voor Philips en opent een boekwinkel in Utrecht. | Anna Verbeek: person | Philips: organisation | boekwinkel: term | Utrecht: place
    """
)
def test_each_keyphrase_has_its_type(language, text, expected):
    found = by_text(text, language=language)
    assert {f"{each.text}: {each.type}" for each in found.values()} == expected


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [
        ("Mr Tavrosk said so. Tavrosk's wife agreed.", "person"),
        ("We flew to Tavrosk. It snows in Tavrosk, Russia.", "place"),
    ],
)
def test_an_unknown_name_is_told_by_its_mentions(mentions, expected):
    assert by_text(mentions)["Tavrosk"].type == expected


@pytest.mark.parametrize("method", ["topicrank", "learned", "neural", "textrank"])
def test_a_phrase_has_the_same_type_under_every_method(method):
    text = "Norway sells gas. Prices rose in Norway, and gas from Norway is dear."
    found = {each.text: each.type for each in topicrank.extract(text, method=method).keyphrases}
    assert found["Norway"] == "place"


@cases(
    """
    en | The EU-U.S. Data Privacy Framework was adopted. | EU-U.S. Data Privacy Framework
    en | They fear a U.S.-China trade war. | U.S.-China trade war
    fr | L'école est passée à Windows 11 l'automne dernier. | école | Windows 11
    """
)
def test_a_name_is_whole_and_holds_no_date(language, text, expected):
    assert set(by_text(text, language=language)) == expected


def mentions_of(name, text):
    found = by_text(text, method="learned")
    return [text[at.start : at.end] for at in found[name].occurrences]


@pytest.mark.parametrize(
    ("text", "subject", "relative"),
    [
        ("Serena Williams won. Her sister Venus Williams watched. Williams was tired.", "Serena Williams", "Venus Williams"),
        ("Peter Novak won the race. Novak was tired. Anna Novak watched. Then Novak left.", "Peter Novak", "Anna Novak"),
        ("Peter Novak won. His wife, Anna Novak, cried. We met Anna Novak. Novak trains daily.", "Peter Novak", "Anna Novak"),
        ("Lena Dahl met Peter Novak. Peter Novak is a poet. We like Anna Novak. Novak writes daily.", "Peter Novak", "Anna Novak"),
    ],
)  # fmt: skip
def test_a_surname_goes_to_the_person_that_the_text_is_about(text, subject, relative):
    assert subject.split()[-1] in mentions_of(subject, text)
    assert set(mentions_of(relative, text)) == {relative}


@pytest.mark.parametrize(
    "text",
    [
        "Obama spoke in Ohio. Michelle Obama listened. Obama left at noon.",
        "Obama visits Ohio\n\nThe president came with his wife Michelle Obama. Obama left at noon.",
    ],
)
def test_a_surname_does_not_go_to_a_relative_who_alone_is_named_in_full(text):
    assert mentions_of("Obama", text) == ["Obama", "Obama"]


def test_a_surname_in_the_headline_goes_to_the_person_below():
    text = "Novak wins the race\n\nPeter Novak came first on the hill. Novak was tired."
    assert mentions_of("Peter Novak", text) == ["Novak", "Peter Novak", "Novak"]


def test_an_elided_article_with_its_own_capital_is_part_of_the_name():
    text = "L'Occitane ouvre une usine\nLe patron de L'Occitane est ravi. L'Italie l'est aussi."
    found = {each.text for each in topicrank.extract(text, language="fr").keyphrases}
    assert found == {"L'Occitane", "usine", "patron", "Italie"}
