"""Pages, feeds, Markdown and tables in German, Spanish, Italian, Portuguese and Dutch."""

import re

import pytest

from tests.documents.test_paper_languages import PAPERS
from tests.documents.text_files import read, read_with_warnings
from topicrank.documents.fields import is_a_word_itself, truth_of
from topicrank.documents.formats.office.styles import is_prompt, role_of
from topicrank.documents.tables.extra_rows import data_rows
from topicrank.languages import language_codes, wording
from topicrank.vocabulary.readers.columns import column_of

LINK = '<a href="/next">{}</a>'
# What a site says, and then the writer's own lines that are much like it.
PAGES = {
    "de": (
        ["Anzeige", "Von Ada Roth", "Foto: Udo Fenn", f"Lesen Sie auch: {LINK.format('Wehre')}"],
        ["Anzeige gegen den Müller", "Von der Quelle zur Mündung", "Quelle: das Wasser ist kalt."],
    ),
    "es": (
        ["Publicidad", "Por Ángel Ruiz", "Foto: Eva Sanz", "Te puede interesar", "3 comentarios"],
        ["Publicidad engañosa", "Por el canal", "Fuente: el agua sale fría.", "Compartir piso"],
    ),
    "it": (
        ["Pubblicità", "di Ada Neri", "Foto: Eva Riva", f"Leggi anche: {LINK.format('Chiuse')}"],
        ["Pubblicità ingannevole", "Di nuovo in piena", "Fonte: qui sgorga acqua fredda."],
    ),
    "pt": (
        ["Continua após a publicidade", "Por Ada Lima", "Foto: Eva Reis", "Leia também"],
        [
            "Publicidade enganosa",
            "Por dentro do moinho",
            "Saiba mais sobre o açude",
            "Fonte: aqui nasce água fria.",
        ],
    ),
    "nl": (
        ["Advertentie", "Door Ada van der Meer", "Beeld: Eva Smit", "Lees ook", "Deel dit artikel"],
        ["Advertentie verboden", "Door de sluis", "Bron: hier stroomt koud water.", "Deel 2"],
    ),
}
FEED_FOOTERS = {
    "de": "Der Beitrag Wehre erschien zuerst auf Mühlenblog.",
    "es": "La entrada Azudes se publicó primero en Molinos.",
    "it": "L'articolo Chiuse proviene da Mulini.",
    "pt": "O post Açudes apareceu primeiro em Moinhos.",
    "nl": "Het bericht Stuwen verscheen eerst op Molens.",
}


@pytest.mark.parametrize("code", PAGES)
def test_a_page_loses_the_sites_remarks_and_keeps_the_writers_lines(code):
    paper, (remarks, own) = PAPERS[code], PAGES[code]
    text = [paper.abstract, paper.body] * 2
    lines = "".join(f"<p>{each}</p>" for each in [*text, *remarks, paper.body, *own, *text])
    found = read(f"<html><h1>{paper.title}</h1><article>{lines}</article>", "a.html")
    assert found.split("\n\n") == [paper.title, *text, paper.body, *own, *text]


@pytest.mark.parametrize("code", FEED_FOOTERS)
def test_a_feed_loses_the_line_that_a_blog_adds(code):
    paper = PAPERS[code]
    body = f"<![CDATA[<p>{paper.body}</p><p>{FEED_FOOTERS[code]}</p>]]>"
    item = f"<item><title>{paper.title}</title><description>{body}</description></item>"
    assert (
        read(f"<rss><channel>{item}</channel></rss>", "a.rss") == f"{paper.title}\n\n{paper.body}"
    )


@pytest.mark.parametrize(
    "notice",
    [
        "Bitte aktivieren Sie JavaScript.",
        "Necesitas habilitar JavaScript para usar esta aplicación.",
        "Abilita JavaScript per continuare.",
        "Ative o JavaScript para continuar.",
        "Schakel JavaScript in om verder te gaan.",
    ],
)
def test_a_shell_that_asks_for_scripts_gets_a_warning(notice):
    page = f"<html><title>Fen</title><noscript>{notice}</noscript><script src=a.js></script>"
    text, warnings = read_with_warnings(page, "a.html")
    assert (text, [code for code, _ in warnings]) == ("Fen", ["unfilled_template"])


@pytest.mark.parametrize("label", ["Hinweis", "Advertencia", "Attenzione", "Dica", "Let op"])
def test_the_kind_of_a_box_in_markdown_is_left_out(label):
    assert read(f"> **{label}:** Fen\n\n> **Pumpe:** Fen", "a.md") == "Fen\n\nPumpe: Fen"


def last_rows(*rows):
    table = [["Ada", "weir", "1.000,50"], ["Bo", "mill", "200,25"], *rows]
    numbered = ((f"line {at}", cells) for at, cells in enumerate(table))
    warnings = []
    kept = [cells for _, cells in data_rows(["name", "text", "sum"], 1, numbered, warnings.append)]
    assert len(kept) + len(warnings) == len(table)
    return kept[2:]


@pytest.mark.parametrize(
    "label",
    "Summe,Gesamtergebnis,Nord Ergebnis,Total general,Suma:,Totale,Total Geral,Eindtotaal".split(
        ","
    ),
)
def test_a_row_of_totals_is_skipped(label):
    assert last_rows([label, "", "1.200,75"]) == []


def test_a_total_in_the_column_of_texts_is_skipped_only_if_it_adds_up():
    assert last_rows(["", "Gesamt", "1.200,75"]) == []
    assert last_rows(["", "Gesamt", "1.300,00"]) == [["", "Gesamt", "1.300,00"]]


@pytest.mark.parametrize("name", ["Media", "Social Media", "Soma", "Suma", "Som", "Surface totale"])
def test_an_english_or_french_row_is_not_taken_for_a_total(name):
    assert last_rows([name, "", "12"]) == [[name, "", "12"]]


@pytest.mark.parametrize(
    "header",
    [
        "Kennung,Schlagwort,Synonyme,Oberbegriff,Sprache",
        "Código,Término,Sinónimos,Término genérico,Idioma",
        "Codice,Termine preferito,Sinonimi,Termine generico,Lingua",
        "Código,Termo,Sinônimos,Termo genérico,Língua",
        "Code,Voorkeursterm,Synoniemen,Bredere term,Taal",
    ],
)
def test_a_vocabularys_columns_are_known(header):
    roles = [column_of(name).role for name in header.split(",")]
    assert roles == ["id", "preferred", "alternative", "broader", "language"]


@pytest.mark.parametrize("name", ["Nombre", "Terminé", "Thème", "Media", "Pair", "Up", "Concerto"])
def test_an_english_or_french_column_gets_no_role_from_another_language(name):
    assert column_of(name) is None


def test_a_spreadsheets_truth_values():
    assert set(map(truth_of, "WAHR VERDADERO VERO VERDADEIRO WAAR ja Sí sim".split())) == {True}
    assert set(map(truth_of, "FALSCH FALSO ONWAAR nein Não nee".split())) == {False}


def test_a_column_in_another_language_is_no_slip_for_a_field():
    names = ["Titel", "Formato", "formaat", "titre", "titel", "fromat"]
    assert list(filter(is_a_word_itself, names)) == names[:4]


def test_words_names_for_styles_and_its_placeholders():
    styles = ["Verzeichnis 1", "TDC 2", "Titolo sommario", "Cabeçalho do Sumário", "Inhopg 3"]
    assert set(map(role_of, styles)) == {"contents"}
    assert role_of("Sommario") == ""  # A writer's own style for an abstract.
    prompts = ["Klicken Sie hier", "Haga clic aquí", "Fare clic qui", "Clique aqui", "Klik of tik"]
    assert list(filter(is_prompt, [*prompts, "Fare rises", "Clique de pairs"])) == prompts


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("kind", wording.Words.__constraints__)
def test_no_wording_matches_an_empty_text(code, kind):
    """A stray bar in a list would, and then every line would be a label."""
    words = wording.words_in(code, kind)._asdict()
    assert [name for name, pattern in words.items() if re.fullmatch(pattern, "")] == []
