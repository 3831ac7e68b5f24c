"""Text that a spreadsheet has garbled on its way."""

import pytest

from topicrank.text.cleaning import clean

ENGLISH = "The café doesn’t open. The owner’s “espresso machine” costs €900 – a façade 😀 too."
FRENCH = "L’école a un cœur. Voilà l’État à Noël : « un réseau très sûr », déjà prêt où il faut."


def garbled(text, charset):
    return "".join(bytes([byte]).decode(charset, "ignore") or chr(byte) for byte in text.encode())


def cleaned(text):
    return clean(text, "en", lambda word: False).text


@pytest.mark.parametrize("charset", ["cp1252", "latin-1", "mac-roman"])
@pytest.mark.parametrize("text", [ENGLISH, FRENCH])
def test_mojibake_gives_the_same_phrases_with_offsets_into_the_text_as_sent(extract, text, charset):
    sent = garbled(text, charset)
    assert cleaned(sent) == cleaned(text)
    found, expected = extract(sent)["keyphrases"], extract(text)["keyphrases"]
    assert [each["text"] for each in found] == [each["text"] for each in expected] != []
    for phrase in found:
        span = phrase["occurrences"][0]
        assert sent[span["start"] : span["end"]] == garbled(phrase["text"], charset)


def test_mojibake_twice_over_or_beside_sound_text():
    assert cleaned(garbled(garbled(FRENCH, "cp1252"), "cp1252")) == cleaned(FRENCH)
    assert (
        cleaned("Un été au cafÃ©, voilÃ  tout, et Ã  NoÃ«l")
        == "Un été au café, voilà tout, et à Noël"
    )


@pytest.mark.parametrize("text", ["“AMANHÃ” em SÃO PAULO", "L’ÂGE du château : 5 €", "Ångström"])
def test_sound_text_is_left_alone(text):
    assert cleaned(text) == text


@pytest.mark.parametrize("escape", ["_x000D_\n", "_x000d_\r\n", "_x000D_", "_x000D__x000A_"])
def test_excels_escape_is_one_line_break(extract, escape):
    text = f"The fault is in the heat{escape}pump, near the valve{escape}"
    spans = {each["text"]: each["occurrences"][0] for each in extract(text)["keyphrases"]}
    assert set(spans) == {"fault", "heat pump", "valve"}
    assert text[spans["valve"]["start"] : spans["valve"]["end"]] == "valve"
