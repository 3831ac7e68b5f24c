"""How German, Dutch, Spanish, Italian and Portuguese negate."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.theme_analysis.test_themes import apart
from topicrank.languages import get_language

OTHER = {
    "de": "Wir sehen das Wetter.",
    "nl": "Wij zien de regen.",
    "es": "Vemos la lluvia.",
    "it": "Vediamo la pioggia.",
    "pt": "Vemos a chuva.",
}
# A line has a complaint, with what is negated in brackets, and the praise that has the same words.
COMPLAINTS = {
    "de": """Das Gerät ist [nicht zuverlässig]. / Das Gerät ist zuverlässig.
    Die App [funktioniert leider nicht]. / Die App funktioniert.
    Leider [funktioniert die App nicht] mehr. / Jetzt funktioniert die App.
    Die App hat [nicht funktioniert]. / Die App hat funktioniert.
    Ich kann das Hotel [nicht empfehlen]. / Ich kann das Hotel empfehlen.
    Es lässt sich [nicht mit dem Router verbinden]. / Es lässt sich mit dem Router verbinden.
    Es gab [keine Erstattung]. / Es gab eine Erstattung.
    Eine [Erstattung gab es nicht]. / Eine Erstattung gab es.
    Es kam [ohne Netzteil]. / Es kam mit Netzteil.
    Die Anleitung ist [wenig hilfreich]. / Die Anleitung ist hilfreich.""",
    "nl": """Het apparaat is [niet betrouwbaar]. / Het apparaat is betrouwbaar.
    De app [werkt helaas niet]. / De app werkt.
    Nu [werkt de app niet] meer. / Nu werkt de app.
    De app heeft [nooit gewerkt]. / De app heeft gewerkt.
    Ik kan [niet met de router verbinden]. / Ik kan met de router verbinden.
    Er was [geen ontbijt]. / Er was een ontbijt.
    Het kwam [zonder oplader]. / Het kwam met oplader.""",
    "es": """El aparato [no es fiable]. / El aparato es fiable.
    El aparato [no es nada fiable]. / El aparato es fiable.
    El aparato es [poco fiable]. / El aparato es fiable.
    La aplicación [no funciona] nunca. / La aplicación funciona.
    La aplicación [dejó de funcionar]. / La aplicación funciona.
    Yo [no se la recomiendo]. / Yo se la recomiendo.
    Aquí [no hay ningún ascensor]. / Aquí hay un ascensor.
    Viene [sin cargador]. / Viene con cargador.""",
    "it": """Il telefono [non è affidabile]. / Il telefono è affidabile.
    Il telefono è [poco affidabile]. / Il telefono è affidabile.
    Il telefono [non funziona] più. / Il telefono funziona.
    Il telefono [non ha mai funzionato]. / Il telefono ha funzionato.
    Il telefono ha [smesso di funzionare]. / Il telefono funziona.
    Il telefono [non si accende]. / Il telefono si accende.
    Qui [non c'è nessun ascensore]. / Qui c'è un ascensore.
    Qui [non c'è la piscina]. / Qui c'è la piscina.
    Viene [senza garanzia]. / Viene con garanzia.""",
    "pt": """O aparelho [não é confiável]. / O aparelho é confiável.
    O aparelho é [pouco confiável]. / O aparelho é confiável.
    O aplicativo [não funciona] mais. / O aplicativo funciona.
    O aplicativo [parou de funcionar]. / O aplicativo funciona.
    Eu [não o recomendo]. / Eu o recomendo.
    Aqui [não tem nenhum elevador]. / Aqui tem um elevador.
    Veio [sem carregador]. / Veio com carregador.""",
}


@pytest.mark.parametrize(
    ("language", "line"),
    [(code, line.strip()) for code, lines in COMPLAINTS.items() for line in lines.splitlines()],
)
def test_a_complaint_never_counts_as_praise(language, line):
    marked, praise = line.split(" / ")
    negated = marked[marked.index("[") + 1 : marked.index("]")].lower()
    complaint = marked.replace("[", "").replace("]", "")
    assert apart(complaint, praise, language) == {negated: 0}
    assert set(apart(praise, complaint, language).values()) == {0}


@pytest.mark.parametrize(
    ("language", "text", "theme"),
    [
        ("de", "Das Gerät ist nicht nur zuverlässig.", "zuverlässig"),
        ("de", "Die App funktioniert und ist nicht teuer.", "funktioniert"),
        ("de", "Sie liefern ein nicht passendes Kabel.", "liefern"),
        ("de", "Das ist kein guter Lautsprecher.", "lautsprecher"),
        ("de", "Ich kann es nicht genug empfehlen.", "empfehlen"),
        ("de", "Der Lautsprecher ist es nicht.", "lautsprecher"),
        ("nl", "Het apparaat is niet alleen betrouwbaar.", "betrouwbaar"),
        ("nl", "De app werkt maar is niet goedkoop.", "werkt"),
        ("es", "El aparato no solo es fiable.", "fiable"),
        ("es", "Es sin duda fiable.", "fiable"),
        ("es", "El aparato es un poco lento.", "lento"),
        ("es", "Hace poco compramos el altavoz.", "compramos"),
        ("es", "La alarma no deja de sonar.", "sonar"),
        ("it", "Il telefono non solo è affidabile.", "affidabile"),
        ("it", "Il telefono è più affidabile.", "affidabile"),
        ("pt", "O defeito está no carregador.", "carregador"),
        ("pt", "O aparelho não só é confiável.", "confiável"),
    ],
)
def test_negation_reaches_no_further_than_it_should(language, text, theme):
    assert theme in apart(text, OTHER[language], language)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("de", ["Es funktioniert nicht.", "Es hat nie funktioniert.", "Sie funktionieren nicht."]),
        ("nl", ["Het werkt niet.", "Het heeft nooit gewerkt.", "Ze werken niet meer."]),
        ("es", ["No funciona.", "Nunca ha funcionado.", "Dejaron de funcionar."]),
        ("it", ["Non funziona.", "Non ha mai funzionato.", "Non funzionano più."]),
        ("pt", ["Não funciona.", "Nunca funcionou.", "Pararam de funcionar."]),
    ],
)
def test_a_complaint_is_one_theme_in_any_tense(language, texts):
    (theme,) = topicrank.themes(texts, language=language).themes
    assert theme.documents == 3
    assert theme.key.startswith("not ")


@given(st.sampled_from(sorted(OTHER)), st.data())
def test_any_words_give_an_answer(language, data):
    lists = get_language(language).themes
    cues = sorted(lists.negation_cues | lists.linking_verbs)
    words = st.sampled_from(cues) | st.sampled_from([*OTHER[language].split(), "de", ",", "."])
    text = " ".join(data.draw(st.lists(words)))
    result = topicrank.themes([text, ""], language=language)
    assert result.documents + result.blank == 2
