"""A language's words apply to its own documents, and to no other's."""

import json
import subprocess
import sys

import pytest

import topicrank
from tests.documents.office_files import docx, run
from tests.documents.text_files import read
from topicrank.documents.formats.reading import Reading
from topicrank.theme_analysis.grouping.dates import readings_of

# Every word of this language is an ordinary one in English or French.
MADE_UP = """
from topicrank.languages.base import Language, word_set

class MadeUp(Language):
    telltales = word_set("zib zob zub")
    calendar = tuple("may set pump a b c d e f g h i".split())
    months = word_set("set pump")
    weekdays = labels = non_terms = roles = word_set("gate vanne")
    titles = word_set("Pump Pompe")

LANGUAGE = MadeUp("xx")
"""
ITS_WORDING = """
from topicrank.languages.wording import MailWords, PageWords, PaperWords, SpeechWords, Wording

WORDS = "pump|pompe"
WORDING = Wording(
    MailWords(sign_off=WORDS, reply_prefix=WORDS),
    PaperWords(keywords=WORDS, abstract="gate"),
    PageWords(label=WORDS),
    SpeechWords(sound=WORDS),
    borrowed={},
)
"""
TEXTS = {
    "en": ("Pump", "The training set 2 of the Pump. Its gate 4 is at the weir [pump], to be kept."),
    "fr": ("Pompe", "Le set 2 est dans la Pompe. Une vanne 4 est sur le barrage [pompe] du lac."),
    "xx": ("Pump", "Zib zob zub weir, zib zob zub mill, zib zob zub sluice, zib zob zub lock."),
}


def files(word, sentence):
    paragraphs = ["Weirs", "Gate", sentence, f"{word}: mills, weirs", sentence]
    lines = f"<p>{sentence}</p><p>{word}</p><p>{sentence}</p>"
    return {
        "paper.docx": docx("".join(f"<w:p>{run(each)}</w:p>" for each in paragraphs)),
        "mail.eml": f"Subject: {word}: weirs\n\n{sentence}\n\n{word},\nAda".encode(),
        "page.html": f"<html><h1>Weirs</h1>{lines}".encode(),
        "talk.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{sentence} so ({word}) it".encode(),
    }


def results():
    found = {"date": str(readings_of("5 May 2024"))}
    for code, (word, sentence) in TEXTS.items():
        found[code] = {name: read(file, name) for name, file in files(word, sentence).items()}
        if code != "xx":
            found[code]["text"] = json.loads(topicrank.to_json(topicrank.extract(sentence, n=30)))
            found[code]["themes"] = json.loads(topicrank.to_json(topicrank.themes([sentence] * 2)))
    return found


def test_registering_a_language_changes_no_result_in_another(tmp_path):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "__init__.py").write_text(MADE_UP)
    (tmp_path / "xx" / "documents.py").write_text(ITS_WORDING)
    script = f"""
import json, topicrank.languages
topicrank.languages.__path__.append({str(tmp_path)!r})
from {__name__} import results
print(json.dumps(results()))
"""
    after = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    before = results()
    # Its own documents show that each kind of its words is in force.
    own_before, own_after = before.pop("xx"), after.pop("xx")
    assert [name for name in own_before if own_before[name] == own_after[name]] == []
    assert after == before
    assert any("training set" in each["text"] for each in after["en"]["text"]["keyphrases"])


@pytest.mark.parametrize(
    ("stated", "declared", "text", "code"),
    [
        ("auto", "", "", "en"),
        ("auto", "", "Une pompe fuit.", "fr"),
        ("auto", "de-AT", "Pumpen", "de"),
        ("auto", "en", "Die Pumpe ist nicht dicht.", "de"),
        ("auto", "", "The die is cast in the mill.", "en"),
        ("FR-ca", "de", "Pompes", "fr"),
        ("en", "", "Des Moines", "en"),
        ("sv", "", "Pumpen läcker.", "und"),
        ("auto", "", "La bomba del molino no funciona por el frío.", "es"),
        ("auto", "", "La pompa del mulino non funziona per il freddo.", "it"),
        ("auto", "", "A bomba do moinho não funciona por causa do frio.", "pt"),
        ("auto", "", "Het wiel van de molen staat stil.", "nl"),
        pytest.param(
            *("auto", "", "De pomp van de molen werkt niet.", "nl"),
            marks=pytest.mark.xfail(strict=True, reason="Its third small word has a stop on it."),
        ),
        ("auto", "", "Der Bau des Wehrs ist teuer.", "de"),
        ("auto", "pt-BR", "Bombas", "pt"),
        ("auto", "en", "Het wiel van de molen staat stil.", "nl"),
        # Their words are also telltales of Spanish, Italian, Portuguese or Dutch.
        ("auto", "", "Meeting in Los Angeles", "en"),
        ("auto", "", "Do we pay per van?", "en"),
        ("auto", "", "Mais il se trouve en panne le lundi.", "fr"),
        ("auto", "", "The report of the year. " + "La pompe est dans le moulin. " * 200, "fr"),
    ],
    ids=lambda value: value[:12],
)
def test_a_reader_tells_the_language_whose_wording_to_use(stated, declared, text, code):
    assert Reading("main", 10**6, language=stated).language_of(text, declared) == code


def test_a_label_is_dropped_only_from_a_page_in_its_language():
    def text_of(sentence):
        return read(f"<html><h1>Mill</h1><p>{sentence}<p>Werbung<p>{sentence}", "a.html")

    assert "Werbung" in text_of("The word for advertising that the miller had to learn is this.")
    assert "Werbung" not in text_of("Die Pumpe in der alten Mühle ist seit dem Winter nicht dicht.")


def test_no_wording_is_imported_at_start_up():
    script = "import sys, topicrank.extractor; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "topicrank.languages.wording" in modules
    assert [each for each in modules if ".languages." in each and each.endswith("documents")] == []
