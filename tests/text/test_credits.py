"""Bylines and outlets' own names. The expectations are model-labelled."""

# ruff: noqa: E501  (a case is one line)

import random

import pytest

import topicrank
from tests.text.test_terms import ALL_METHODS, by_text, cases
from topicrank.languages import get_language

STORY = "Floods close the harbour\n\nFloods closed the harbour and damaged the fish market."


def phrases(text, language, method="multipartiterank", **fields):
    """A "¶" is a line break."""
    return " | ".join(
        by_text(text.replace(" ¶ ", "\n"), language=language, method=method, **fields)
    )


@cases(
    """
    en | Floods close the harbour ¶ By Maria Okafor ¶ The harbour is closed. | Maria | Okafor
    en | By Maria Okafor and Tunde Adeyemi, Transport Correspondents ¶ The harbour is closed. | Okafor | Adeyemi | Correspondents
    en | By Maria Okafor The harbour is closed. | Okafor
    en | By John F. Okafor | John | Okafor
    en | The harbour is closed. (Reporting by Maria Okafor in Lagos; Editing by Tom Price) | Reporting | Okafor | Lagos | Editing | Price
    en | The harbour is closed. Maria Okafor and Tom Price contributed to this report. | Okafor | Price | report
    en | The harbour is closed. Photograph: Maria Okafor/Getty Images | Photograph | Okafor | Getty | Images
    en | Boats wait in the harbour. (AP Photo/Maria Okafor) | AP | Okafor
    en | LONDON (Reuters) - The harbour is closed. | LONDON | Reuters
    en | LAGOS (Zorvex) - The harbour is closed. | Zorvex
    en | A pilot told the Guardian that the harbour is closed. | Guardian
    en | The plan, seen by the Daily Bugle, closes the harbour. | Daily | Bugle
    en | The harbour is closed, CBS Boston reports. | CBS | Boston
    en | The harbour will close, the Bugle understands. | Bugle
    en | "The harbour is closed," a pilot told Zorvex. | Zorvex
    en | A pilot told the Danish newspaper Zorvex that the harbour is closed. | Zorvex
    fr | Le port ferme ¶ Par Claire Dumont ¶ Le port est fermé. | Dumont
    fr | Le port est fermé, a déclaré à l'AFP un pilote. | AFP
    fr | Interrogé par Le Parisien, un pilote confirme la fermeture du port. | Parisien
    fr | Le port est fermé, selon un rapport que Zorvex a pu consulter. | Zorvex
    de | Hafen gesperrt ¶ Von Anna Berg, Berlin ¶ Der Hafen ist gesperrt. | Berg | Berlin
    de | Von Anna Berg, Berlin. Der Hafen ist gesperrt. | Berg | Berlin
    de | Der Hafen ist gesperrt. Foto: dpa | Foto | dpa
    de | Der Hafen sei gesperrt, sagte er der Rheinischen Post. | Rheinisch | Post
    de | Ein Lotse sagte der Rheinischen Post, der Hafen sei gesperrt. | Rheinisch | Post
    es | Cierra el puerto ¶ Por Elena Ortega ¶ El puerto está cerrado. | Ortega
    es | El puerto está cerrado, dijo un piloto en declaraciones a eldiario.es. | eldiario
    es | El puerto está cerrado, según fuentes consultadas por ABC. | ABC
    es | El puerto está cerrado, según fuentes consultadas por Zorvex. | Zorvex
    es | Madrid, 3 ene (EFE).- El puerto está cerrado. | EFE | Madrid
    it | Chiude il porto ¶ Di Elena Moretti ¶ Il porto è chiuso. | Moretti
    it | Il porto è chiuso, ha detto un pilota al Corriere della Sera. | Corriere | Sera
    pt | Porto fechado ¶ Por Helena Barros ¶ O porto está fechado. | Barros
    pt | O piloto disse à Folha que o porto está fechado. | Folha
    nl | Haven dicht ¶ Door Anna Verbeek ¶ De haven is dicht. | Verbeek
    nl | Een loods zegt tegen de NOS dat de haven dicht is. | NOS
    """
)
def test_a_credit_gives_no_keyphrase(language, text, expected):
    found = phrases(text, language)
    assert [each for each in expected if each in found] == []


@cases(
    """
    en | The BBC will cut 500 jobs, its chairman told the BBC. | BBC
    en | Trump told Congress that the harbour is closed. | Trump | Congress
    en | "The harbour is closed," Trump told Congress. | Trump | Congress
    en | The union told Zentrix that the harbour is closed. | Zentrix
    en | She told BBC staff about the cuts. | BBC staff
    en | She told Sun Microsystems about the fault. | Sun Microsystems
    en | It is a novel by Zadie Smith. | Zadie Smith
    en | By Monday, Acme had closed. | Acme
    en | By Christmas Eve, Acme had closed. | Christmas Eve | Acme
    en | By Maria Okafor's count, the harbour lost ten ships. | Maria Okafor | harbour
    en | Acme understands the market. | Acme
    en | The Financial Times reported a loss. | Financial Times
    en | A convolutional neural network (CNN) finds the ships. | convolutional neural network
    en | The results obtained by SVM are good. | SVM
    en | Photo: Angela Merkel opens the harbour. | Angela Merkel | harbour
    en | Maria Okafor, who leads the union, contributed to this report. | Maria Okafor | union
    en | By Maria Okafor ¶ The harbour is closed. Maria Okafor was arrested there. | Maria Okafor
    en | An interview with Banksy ¶ "Walls talk," he said in an interview with Banksy. | Banksy
    fr | Le port est fermé, a déclaré à l'AFP Claire Dumont. | Claire Dumont
    fr | Le port est fermé, a déclaré au Parisien Kassem Haddad. | Kassem Haddad
    fr | "Le port est fermé", a-t-il déclaré à Roubaix. | Roubaix
    fr | Interrogé par le FBI, le pilote a nié. | FBI
    de | Von Angela Merkel kam kein Wort. | Angela Merkel
    de | Das Porto steigt, sagte der Chef der Deutschen Post. | Deutschen Post
    es | El puerto está cerrado, explicó a Efe Elena Ortega. | Elena Ortega
    es | Por Pedro Sánchez votaron los socialistas. | Pedro Sánchez
    it | Di Maio ha detto al Senato che il porto è chiuso. | Maio | Senato
    pt | O ministro disse à Petrobras que o porto está fechado. | Petrobras
    nl | Rutte zegt tegen de Tweede Kamer dat de haven dicht is. | Rutte | Kamer
    """
)
def test_other_names_stay(language, text, expected):
    found = phrases(text, language)
    assert [each for each in expected if each not in found] == []


@pytest.mark.parametrize("method", ALL_METHODS)
def test_no_method_gives_a_credit(method):
    text = f"By Maria Okafor\n\n{STORY} The harbour is unsafe, a pilot told the Daily Bugle."
    options = {"textrank": {"top_share": 1}, "keycluster": {"cluster_share": 1}}.get(method, {})
    found = phrases(text, "en", method=method, options=options)
    assert "harbour" in found
    assert "Okafor" not in found
    assert "Bugle" not in found


def test_the_papers_candidates_keep_credits():
    assert "Maria Okafor" in phrases(f"By Maria Okafor\n\n{STORY}", "en", candidates="paper")


@pytest.mark.parametrize(
    ("headline", "credits", "mentions"),
    [("Floods return", 3, 0), ("Floods return", 2, 1), ("Floods hit the Guardian", 9, 2)],
)
def test_other_mentions_go_only_if_nearly_all_are_credits(headline, credits, mentions):
    text = (
        f"{headline}\n\nThe Guardian went to the harbour." + " So he told the Guardian." * credits
    )
    found = by_text(text).get("Guardian")
    assert (len(found.occurrences) if found else 0) == mentions


@pytest.mark.parametrize("seed", range(20))
def test_credits_with_made_up_names_add_and_remove_nothing(seed):
    chance = random.Random(seed)

    def name():
        return "".join(chance.choices(["zor", "vek", "tal", "mun", "bri"], k=3)).title()

    notes = [
        f"By Maria {name()}",
        f"Photograph: Tom {name()}/{name()}",
        f"(Reporting by Anna {name()}; Editing by Tom {name()})",
        f"Peter {name()} contributed to this report.",
        f"So she told the {name()} Herald.",
        f"It is so, the Daily {name()} understands.",
    ]
    lines = STORY.split("\n\n")
    for note in chance.sample(notes, 3):
        lines.insert(chance.randint(1, len(lines)), note)
    assert set(by_text("\n\n".join(lines))) == set(by_text(STORY))


@pytest.mark.parametrize("language", "en fr de es it pt nl".split())
def test_wording_in_any_order_is_read_to_both_ends_of_a_text(language):
    chance = random.Random(language)
    frames = get_language(language).credit_words.frames_by_word
    others = [*'().,:;/-"\n', "Anna", "Berg", "BBC", "Times", "Radio", "4"]
    for _ in range(200):
        word = chance.choice(sorted(frames))
        _, before, after, after_gap, _ = chance.choice(frames[word])
        places = [*before, {word}, *after, *after_gap]
        words = [chance.choice(sorted(place)) for place in places]
        around = [chance.choices(others, k=chance.randint(0, 5)) for _ in range(2)]
        text = " ".join([*around[0], *words, *around[1]])
        for each in topicrank.extract(text, language=language).keyphrases:
            assert each.text in text
