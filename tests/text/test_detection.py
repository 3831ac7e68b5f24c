"""Choosing a document's language, and refusing one that is not supported."""

import unicodedata

import pytest

from tests.samples import ENGLISH, FRENCH, GERMAN, SWEDISH, TEXTS
from topicrank.errors import InvalidInput
from topicrank.languages import get_language
from topicrank.text import detection
from topicrank.text.pipelines import BUNDLED

PROSE = {
    "de": "Die Stadt will das alte Hafenbecken nicht verkaufen, denn es wird auch von den Fischern"
    " genutzt. Für den Umbau sind zwei Jahre geplant, und eine Brücke soll sich anschließen.",
    "es": "El ayuntamiento no quiere vender el puerto, pero los vecinos y las cofradías piden más"
    " ayudas. La obra fue muy cara, y también sus accesos quedan lejos del centro de la ciudad.",
    "it": "Il comune non vuole vendere il porto, che è anche la casa dei pescatori. Gli abitanti"
    " della zona hanno chiesto più aiuti, e i lavori nel bacino sono fermi dal mese di marzo.",
    "nl": "De gemeente wil het oude dok niet verkopen, maar het wordt ook door vissers gebruikt."
    " Voor de verbouwing zijn twee jaar nodig, en er komt een brug naar het eiland bij de sluis.",
    "pt": "A câmara não quer vender o porto, que também é usado pelos pescadores. A obra foi"
    " entregue a uma empresa em março, e os acessos ao cais são pagos pela região com um fundo.",
}
UNSUPPORTED = {
    "Swedish": SWEDISH,
    "Catalan": "El govern ha aprovat una nova llei per reduir la contaminació a les grans ciutats"
    " del país, amb el suport dels ajuntaments.",
    "Galician": "O goberno aprobou unha nova lei para reducir a contaminación nas grandes cidades"
    " do país, e tamén máis axudas para os concellos.",
    "Afrikaans": "Die regering het 'n nuwe wet aanvaar om besoedeling in die groot stede te"
    " verminder, maar dit sal nie vir ou motors geld nie.",
    "Romanian": "Guvernul a aprobat o nouă lege pentru a reduce poluarea în marile orașe"
    " ale țării.",
    "Russian": "Правительство приняло новый закон о снижении загрязнения воздуха в крупных"
    " городах.",
    "Chinese": "政府周三通过了一项新的法律，以减少大城市的空气污染并发展公共交通。",
}


def detect(text, supported=BUNDLED):
    return detection.resolve_language("auto", text, supported)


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
        (ENGLISH, "pt_BR", "pt"),
    ],
)
def test_language(extract, text, language, expected):
    assert extract(text, language=language)["language"] == expected


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("written", [str, str.upper, lambda text: f"{text} " * 40])
def test_each_bundled_language_is_detected(language, written):
    assert detect(written(TEXTS[language])) == language


@pytest.mark.parametrize(
    ("language", "text"), [*PROSE.items(), ("en", ENGLISH), ("fr", FRENCH)], ids=lambda v: v[:2]
)
def test_plain_prose_needs_no_model(monkeypatch, language, text):
    monkeypatch.setattr(detection, "identifier", None)
    assert detect(text) == language


@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("en", "Hi!|I love Alexa!|Neat|Fantastic|Twitter|Fake twitter|Risotto|Serie A"),
        ("en", "im not sure|Don’t|👍"),
        ("en", "How do I get an actual card?|How to bake a chicken?|Alternatives to halloumi?"),
        ("fr", "Quel dommage|Il a fallu|Prix corrects mais|Espace client"),
        ("de", "Sehr gute Qualität|Der Akku ist leer|Lieferung zu spät"),
        ("es", "Muy buena aplicación|¿Dónde está mi tarjeta?|No funciona el botón"),
        ("it", "La batteria non funziona più|Consegna molto veloce|Qualità della stampa"),
        ("nl", "Waar blijft mijn pakket?|Het werkt niet"),
        ("pt", "Não funciona|Muito bom, recomendo|Onde está o meu cartão?"),
    ],
)
def test_a_few_words_leave_english_and_french_only_on_good_evidence(language, rows):
    assert [row for row in rows.split("|") if detect(row) != language] == []


@pytest.mark.xfail(reason="the model knows too little of these few words", strict=True)
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Op"),
        ("en", "How do I enable auto-top up?"),
        ("fr", "De plus, on me met"),
        ("de", "Erneuerbare Energien"),
        ("it", "Intelligenza artificiale"),
        ("nl", "De accu is leeg"),
    ],
)
def test_a_few_words_that_mislead(language, text):
    assert detect(text) == language


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("text", ["Écran cassé", "Qualité médiocre", "Sécurité réseau"])
def test_accents_show_a_short_text_to_be_french_however_they_are_encoded(text, form):
    assert detect(unicodedata.normalize(form, text)) == "fr"


@pytest.mark.parametrize("name", UNSUPPORTED)
@pytest.mark.parametrize("copies", [1, 4, 60])
def test_a_language_without_a_pipeline_is_named(extract, name, copies):
    text = UNSUPPORTED[name]
    with pytest.raises(InvalidInput, match=f"{name}.*TOPICRANK_PIPELINES"):
        extract(f"{text} " * copies)
    assert extract(text[:15])["language"] in BUNDLED, "very short text is never refused"


@pytest.mark.parametrize("language", ["auto", "sv"])
def test_a_refusal_lists_the_supported_languages_and_advises_none_of_them(extract, language):
    with pytest.raises(InvalidInput, match=r"languages are en, fr, de, es, it, nl, pt\.") as error:
        extract(SWEDISH, language=language)
    assert "`language`" not in str(error.value)


def test_a_neighbours_names_do_not_get_a_text_refused():
    text = (
        "La Associació dels Amics del Liceu y Ciutadans amb Memòria piden más ayudas al gobierno."
    )
    assert detect(text) == "es"


@pytest.mark.parametrize(
    ("code", "name"), [("ca", "Catalan"), ("gl", "Galician"), ("sv", "Swedish")]
)
def test_a_language_is_detected_once_it_has_a_pipeline(code, name):
    assert detect(UNSUPPORTED[name], [*BUNDLED, code]) == code


def test_another_language_is_detected_by_its_own_small_words(monkeypatch):
    # No model knows this language, so only its telltales can name it.
    monkeypatch.setattr(get_language("xy"), "telltales", frozenset("zib zob zub zeb".split()))
    made_up = "Zib weir zob mill zub sluice zeb lock. " * 3
    found = [detect(text, [*BUNDLED, "xy"]) for text in (made_up, *TEXTS.values())]
    assert found == ["xy", *TEXTS]
