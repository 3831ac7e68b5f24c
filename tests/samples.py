"""Texts and files that the tests make for themselves."""

import io
import random
from pathlib import Path

import docx
from reportlab.pdfgen import canvas

from app.api.examples import ENGLISH, FRENCH

__all__ = ["ENGLISH", "FRENCH"]

DATA = Path(__file__).parent / "data"

GERMAN = (
    "Die Bundesregierung hat am Mittwoch ein neues Gesetz beschlossen. Erneuerbare Energien sollen"
    " schneller ausgebaut werden, damit die Industrie günstigen Strom bekommt."
)
TEXTS = {
    "en": ENGLISH,
    "fr": FRENCH,
    "de": GERMAN,
    "es": "El gobierno aprobó una nueva ley para reducir la contaminación en las grandes ciudades"
    " del país.",
    "it": "Il governo ha approvato una nuova legge per ridurre l'inquinamento nelle grandi città.",
    "nl": "De regering heeft een nieuwe wet aangenomen om de vervuiling in de grote steden te"
    " verminderen.",
    "pt": "O governo aprovou uma nova lei para reduzir a poluição nas grandes cidades do país.",
}
"""One in each bundled language."""
SWEDISH = (
    "Regeringen har på onsdagen beslutat om en ny lag. Förnybar energi ska byggas ut snabbare, så"
    " att industrin får billig el."
)
"""In a language that is not supported."""
_ADJECTIVES = "solar urban digital marine thermal genetic nuclear coastal optical rural".split()
_NOUNS = """network engine policy sensor harbour vaccine algorithm forest battery market
protein turbine library reactor bridge satellite contract glacier museum railway""".split()
_VERBS = "improves replaces supports threatens requires".split()


def document(seed, sentences=6):
    """A made-up report, whose keyphrases are the subjects of its last two sentences."""
    choose = random.Random(seed).choice
    pairs = [
        [f"{choose(_ADJECTIVES)} {choose(_NOUNS)}" for _ in range(2)] for _ in range(sentences)
    ]
    text = " ".join(f"The {subject} {choose(_VERBS)} a {thing}." for subject, thing in pairs)
    return {
        "id": f"d{seed}",
        "text": text,
        "keyphrases": [subject for subject, _ in pairs[-2:]],
        "language": "en",
    }


def corpus(size, sentences=6):
    return [document(seed, sentences) for seed in range(size)]


def texts(size, sentences=6):
    return [{"id": each["id"], "text": each["text"]} for each in corpus(size, sentences)]


def slow_text(seed=0):
    """Keeps a worker busy for a good part of a second."""
    return f"Report {seed}. " + (document(0, 300)["text"] + " ") * 130


def pdf(*pages, **options):
    file = io.BytesIO()
    sheet = canvas.Canvas(file, **options)
    for lines in pages:
        sheet.rect(40, 40, 100, 100)
        for number, line in enumerate(lines):
            sheet.drawString(50, 780 - 16 * number, line)
        sheet.showPage()
    sheet.save()
    return file.getvalue()


def word_file():
    written = docx.Document()
    written.add_heading("Wind energy", 1)
    paragraph = written.add_paragraph("Engineers have inspected the off")
    paragraph.add_run("shore turbines").bold = True
    paragraph.add_run(" with drones.")
    cells = written.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Maintenance costs", "Annual output"
    written.save(file := io.BytesIO())
    return file.getvalue()
