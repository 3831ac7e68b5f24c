"""Subtitles, and transcripts in Markdown or plain text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.text_files import folded, mixed, read
from topicrank.transcripts import speaker_labels

TURNS = [
    ("Ada Quennel", "Why did you replace the heat pump?"),
    ("Bruno Tessier", "We lost the compressor in a storm. [laughs]"),
    ("Ada Quennel", "And what about the radiators?"),
    ("Cyrus Orr", "I flushed the radiators. (Applause)"),
    ("Bruno Tessier", "The thermostat is new."),
]


def vtt(*cues):
    return "WEBVTT\nKind: captions\n\n" + "".join(
        f"a1b2/{at}-0\n00:{at:02}.000 --> 00:{at:02}.900 align:start\n{cue}\n\n"
        for at, cue in enumerate(cues)
    )


def srt(*cues):
    return "".join(
        f"{at + 1}\n00:00:{at:02},000 --> 00:00:{at:02},900\n{cue}\n\n"
        for at, cue in enumerate(cues)
    )


@pytest.mark.parametrize(
    ("format", "turn"),
    [
        ("text", "{}: {}\n"),
        ("text", "{}\xa0: {}\r\n\r\n"),
        ("text", "  {}: {}\r"),
        ("text", "[00:01:02] {}: {}\n"),
        ("text", "{} (00:12):\n{}\n\n"),
        ("text", "{}   0:03\n{}\n\n"),
        ("text", "[{}] 10:00:03\n{}\n\n"),
        ("text", "05/03/2024, 10:00 - {}: {}\n"),
        ("text", "{} (Fen Ltd): {}\n"),
        ("markdown", "**{}:** \\[07:51\\] {}\n\n"),
        ("markdown", "**{}**: {}\n"),
        ("markdown", "- {}: {}\n"),
        ("markdown", "{}: {}\n"),
        ("text", "{} - {}\n"),
        ("text", "{} – {}\n"),
        ("markdown", "- *{}* — {}\n"),
    ],
)
def test_speakers_and_sounds_are_no_keyphrases(extract, format, turn):
    text = "".join(turn.format(*each) for each in TURNS)
    result = extract(text, format=format, n=30)
    found = {each["text"]: each["occurrences"][0] for each in result["keyphrases"]}
    assert set(found) == {"heat pump", "compressor", "storm", "radiators", "thermostat"}
    for phrase, span in found.items():
        assert result.get("text", text)[span["start"] : span["end"]] == phrase


@pytest.mark.parametrize(
    ("language", "fillers", "sentence"),
    [
        ("en", "Mm-hmm|'Kay|Um|Uh|Uh-huh|Hmm|Yeah|Mm|Erm", "The heat pump leaks."),
        ("fr", "Euh|Bah|Hein|Ouais|Hum|Mmh", "La pompe fuit."),
    ],
)
def test_spoken_fillers_are_no_keyphrases(phrases, language, fillers, sentence):
    said = " ".join(f"{each}. {each}, {each.lower()} . {sentence}" for each in fillers.split("|"))
    assert phrases(said, language=language) == phrases(sentence, language=language)


@pytest.mark.parametrize(
    "term",
    [
        "Alan Kay",
        "HMM",
        "ERM framework",
        "ER stress",
        pytest.param(
            "Sandra Oh", marks=pytest.mark.xfail(reason="The tagger takes it for an interjection.")
        ),
    ],
)
def test_a_name_that_is_spelt_like_a_filler_is_a_keyphrase(phrases, term):
    assert term in phrases(f"We wrote about {term} in the magazine.")


@pytest.mark.parametrize(
    "turn", ["{}: {}\n", "{} — {}\n\n", "**{}**\n{}\n\n", "**{}**  \n{}\n\n", "**{}**\n\n{}\n\n"]
)
@pytest.mark.parametrize(
    "names",
    [("Interviewer", "Quennel"), ("Speaker 1", "Speaker 2"), ("Ada Quennel", "Cyrus Orr")],
)
def test_people_who_take_turns_are_speakers_whatever_they_say(phrases, turn, names):
    things = ["pump", "boiler", "valve", "gutter", "roof", "chimney"]
    text = "".join(
        turn.format(names[at % 2], f"The {each} is old.") for at, each in enumerate(things)
    )
    assert set(phrases(text, format="markdown", n=30)) == set(things)


def test_a_french_interview():
    text = "M. le maire : Je refuse.\nANNE : Pourquoi ?\nM. le maire : Le pont.\nANNE : Merci."
    assert [label.name for label in speaker_labels(text, "fr")] == ["M. le maire", "ANNE"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Note: we close early.\nWarning: is it off?\nNote: we open late.\nWarning: I mean it.",
        "Heat Pump: what we use.\nBoiler: what we had.\nRadiator: do we need it?",
        "Solar: It is cheap.\nWind: It is dear.\nSolar: You need sun.\nWind: You need a mast.",
        "Pros: I love it.\nCons: I hate the cable.\nPros: We sleep.\nCons: We pay.",
        "Delivery: Can I track it?\nReturns: Can I send it back?\nWarranty: How long is it?",
        "Claim: We halve it.\nSketch: We sort.\nClaim: We bound it.\nSketch: We count.",
        "Ingredients: Two eggs and flour.\nMethod: Beat them until stiff.\n" * 3,
        "Root Cause: The seal was worn.\nNext Steps: Order a new seal.\n" * 3,
        "Customer: The seal was worn.\nResolution: A new seal was sent.\n" * 3,
        "Teacher: Ada Quennel\nStudent: Cyrus Orr\n" * 3,
        "Cost\n\nHeat Pump: It is the best.\n\nGas Boiler: It is the worst.\n\n" * 3,
        "Weir — A low dam in a river.\nSluice — A gate in a dam.\n",
        "Lunch 12:30\nWe eat.\nKeynote 14:00\nWe listen.\nLunch 12:30\nWe eat.",
    ],
)
def test_other_labels_keep_their_words(text):
    assert speaker_labels(text, "en") == []


def test_a_note_or_a_definition_inside_a_transcript_keeps_its_label():
    lines = [f"{name}: {said}" for name, said in TURNS]
    lines[2:2] = ["Action Item: we buy one.", "Heat Exchanger: A coil of pipe."]
    assert [label.name for label in speaker_labels("\n".join(lines), "en")] == [
        each for each, _ in TURNS
    ]


@pytest.mark.parametrize("make", [vtt, srt])
@pytest.mark.parametrize(
    ("cues", "text"),
    [
        (["<v Ada>A heat</v>", "<v Ada>pump.</v>", "<v Bo>Yes.</v>"], "A heat pump.\n\nYes."),
        (["ada's iPad: A heat", "ada's iPad: pump.", "Bo (he/him): Yes."], "A heat pump.\n\nYes."),
        (["Anne Roux : Une pompe.", "Luc : Oui."], "Une pompe.\n\nOui."),
        (["- A pump?\n- Yes.", ">> ADA: Good."], "A pump?\n\nYes.\n\nGood."),
        (["Remember: pumps leak.", "They do."], "Remember: pumps leak. They do."),
        (["(door slams)", "A pump (laughs) leaks.", "(SIGHS) Yes."], "A pump leaks. Yes."),
        (["*thunder*", "A pump *never* leaks.", "* door slams *"], "A pump *never* leaks."),
        (["Oh.", "*Never*, you f***ing d*g*."], "Oh. *Never*, you f***ing d*g*."),
        (["une pompe", "(musique douce)", "[Bruit de\nmoteur] fuit"], "une pompe fuit"),
        (["The pump", "(which we bought)", "leaks."], "The pump (which we bought) leaks."),
        (["Yes.", "(It never worked.)"], "Yes. (It never worked.)"),
        (["The arts (music and dance)", "thrive."], "The arts (music and dance) thrive."),
        (["a\nb", "a\nb\nc", "b\nc\nd", "e", "a"], "a b c d e a"),
        ([" \nthe<00:00:01.000><c> pump</c>", "the pump\n ", "the pump\nleaks"], "the pump leaks"),
        (["A pump\n\nleaks in", "1984"], "A pump leaks in 1984"),
    ],
)
def test_subtitles_give_what_is_said(make, cues, text):
    assert read(make(*cues), "upload") == text
    assert read(make(*cues).replace("\n", "\r\n"), "upload") == text


@given(
    mixed(["[music", "music]", "(door", "slams)", "<i", "ADA: Yes.", "(Applause)", "♪", "42"]),
    st.sampled_from([vtt, srt]),
)
def test_speech_anywhere_comes_out(drawn, make):
    lines, cues = drawn
    text = folded(read(make(*cues), "upload"))
    assert [line for line in lines if line not in text] == []


# Two speakers, what they say, a sound, and the recurring labels of a form with what they label.
TALKS = {
    "de": (
        "Moderatorin|Herr von Arx|Die Pumpe ist nicht dicht.|Das Ventil wird im Mai erneuert.",
        "Beifall bei der SPD",
        "Lieferzeit|Technische Daten",
    ),
    "es": (
        "Entrevistadora|Javier|La bomba pierde agua por el eje.|La válvula se cambia en el verano.",
        "risas",
        "Descripción|Precio",
    ),
    "it": (
        "Moderatore|Chiara|La pompa non è stagna per i tubi."
        "|Il tecnico cambia i filtri della cella.",
        "applausi",
        "Descrizione|Prezzo",
    ),
    "pt": (
        "Entrevistador|Joana|A bomba do moinho está com um furo.|O filtro da bomba foi trocado.",
        "risos",
        "Descrição|Preço",
    ),
    "nl": (
        "Voorzitter|Sanne de Wit|De pomp van de molen is niet dicht."
        "|Het filter wordt in mei gewisseld.",
        "gelach",
        "Omschrijving|Levertijd",
    ),
}


@pytest.mark.parametrize("code", TALKS)
def test_speakers_are_told_from_a_forms_labels_in_each_language(code):
    talk, _, form = TALKS[code]
    *speakers, first, second = talk.split("|")
    for names, expected in ((speakers, speakers * 3), (form.split("|"), [])):
        text = f"{names[0]}: {first}\n{names[1]}: {second}\n" * 3
        assert [label.name for label in speaker_labels(text, code)] == expected


@pytest.mark.parametrize("code", TALKS)
def test_subtitles_lose_their_sounds_and_keep_an_aside_in_each_language(code):
    talk, sound, _ = TALKS[code]
    *_, first, second = talk.split("|")
    head, _, tail = second.rpartition(" ")
    file = srt(first, f"{head} ({sound}) (Fen 2) {tail}")
    assert read(file, "a.srt") == f"{first} {head} (Fen 2) {tail}"
