"""Clauses whose tone is known: made-up ones, and those of reviews, which a teacher reads."""

import csv
import gzip
import random
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import torch
from transformers import pipeline

from recipes import texts
from recipes.teacher import HAS_BFLOAT16
from topicrank.meaning.encoder import COMPLAINT, NEUTRAL, PRAISE
from topicrank.text import pos
from topicrank.text.pipelines import BUNDLED, load_pipeline
from topicrank.theme_analysis.by_meaning.clauses import find_clauses
from topicrank.word_pieces import bundled_pieces

TEACHER = "nlptown/bert-base-multilingual-uncased-sentiment"
UNKNOWN = -100  # PyTorch's losses pass over it.
MADE_UP = {"en": 9000}
MADE_UP_ELSEWHERE = 900
REPEATS = 6  # of each whole sentence in phrases.toml
FILLINGS = 30  # of each frame that takes a name or a town
NAMES = "given_names.txt"
NEUTRAL_TITLES = 600


class Table(NamedTuple):
    file: str
    language: str
    text: str
    verdict: str
    bad: tuple[str, ...]
    good: tuple[str, ...]
    clauses: int


TABLES = [
    Table("app-reviews.csv.gz", "en", "review", "rating", ("1", "2"), ("4", "5"), 12_000),
    # Its column of ratings does not match its texts.
    Table("airline-reviews.csv.gz", "en", "review", "recommended", ("no",), ("yes",), 6000),
    Table("insurance-reviews-fr.csv.gz", "fr", "avis", "note", ("1", "2"), ("4", "5"), 2000),
]


class Clause(NamedTuple):
    text: str
    verdict: str
    """Its review's."""
    judges: bool
    """Whether it has an adjective, an adverb or a negation."""


class Lesson(NamedTuple):
    text: str
    tone: int
    is_bare: int
    """1, 0 or `UNKNOWN`."""


def lessons(data: Path) -> list[Lesson]:
    found = [lesson for language in _phrases() for lesson in made_up(language)]
    for table in TABLES:
        found += of_reviews(data, table)
    for source in ("stackexchange", "papyrus-fr", "tib-de"):
        titles = [each["text"].partition("\n")[0] for each in texts.records(data, source)]
        found += [Lesson(title, NEUTRAL, 0) for title in random.sample(titles, NEUTRAL_TITLES)]
    return found


@cache
def _phrases() -> dict[str, dict[str, list[str]]]:
    tables = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text())
    return {
        language: {
            name: re.split(r",\s+", each) if isinstance(each, str) else each
            for name, each in table.items()
        }
        for language, table in tables.items()
    }


def made_up(language: str) -> Iterator[Lesson]:
    phrases = _phrases()[language]
    for _ in range(MADE_UP.get(language, MADE_UP_ELSEWHERE)):
        things = random.choice(["wholes", "parts", "parts"])
        predicates = random.choice(["good", "bad", "pleasing", "annoying", "annoying"])
        is_kind = predicates in ("good", "pleasing")
        is_denied = is_kind and random.random() < 0.2
        frame = random.choice(phrases["denials" if is_denied else "frames"])
        text = frame.format(random.choice(phrases[things]), random.choice(phrases[predicates]))
        is_bare = things == "wholes" and predicates in ("good", "bad")
        yield Lesson(_as_typed(text), PRAISE if is_kind and not is_denied else COMPLAINT, is_bare)
    for names, tone, is_bare in [
        (("praise", "good"), PRAISE, True),
        (("insults", "bad"), COMPLAINT, True),
        (("pleased",), PRAISE, False),
        (("annoyed",), COMPLAINT, False),
        (("neutral",), NEUTRAL, False),
    ]:
        for text in [text for name in names for text in phrases[name]] * REPEATS:
            yield Lesson(_as_typed(text), tone, is_bare)
    for frames, tone in (("plain", NEUTRAL), ("jeers", COMPLAINT), ("cheers", PRAISE)):
        for frame in phrases.get(frames, []) * FILLINGS:
            thing = random.choice(phrases["parts"] + phrases["wholes"])
            text = frame.format(thing, random.choice(_names()), *random.sample(phrases["towns"], 2))
            yield Lesson(_as_typed(text), tone, tone != NEUTRAL)


@cache
def _names() -> list[str]:
    return [name.title() for name in Path(__file__).parents[1].joinpath(NAMES).read_text().split()]


def _as_typed(text: str) -> str:
    text = random.choice([text.lower(), text[0].upper() + text[1:], text[0].upper() + text[1:]])
    return text + random.choice(["", "", "", "", "!", "!!!"])


def of_reviews(data: Path, table: Table) -> Iterator[Lesson]:
    every = list({clause.text: clause for clause in _clauses(data, table)}.values())
    clauses = random.sample(every, min(table.clauses, len(every)))
    clauses.sort(key=lambda clause: len(clause.text))
    kind = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
    teacher = pipeline("text-classification", TEACHER, top_k=None, dtype=kind)
    answers = teacher([clause.text for clause in clauses], batch_size=32)
    for clause, answer in zip(clauses, answers, strict=True):
        stars = {int(each["label"][0]): each["score"] for each in answer}
        tone = _tone(clause, table, stars[1] + stars[2], stars[4] + stars[5])
        is_bare = _is_bare(clause.text) if table.language == "en" else UNKNOWN
        yield Lesson(clause.text, tone, is_bare)


def _tone(clause: Clause, table: Table, low: float, high: float) -> int:
    """What the teacher hears, if the review's verdict agrees or it is sure.

    It knows no neutral tone, and gives a plain fact five stars.
    """
    if low > (0.45 if clause.verdict in table.bad else 0.85):
        return COMPLAINT
    if high > (0.6 if clause.verdict in table.good else 0.9) and (clause.judges or high > 0.85):
        return PRAISE
    return NEUTRAL if low < 0.3 and not clause.judges else UNKNOWN


def _clauses(data: Path, table: Table) -> Iterator[Clause]:
    tagger = load_pipeline(table.language, BUNDLED[table.language])
    with gzip.open(data / "tables" / table.file, "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            tokens = tagger(row[table.text])
            negators = tokens.language.themes.negators
            for first, stop in find_clauses(tokens):
                judges = any(
                    tokens.tags[at] in (pos.ADJ, pos.ADV) or tokens.folded(at) in negators
                    for at in range(first, stop)
                )
                yield Clause(tokens.text(first, stop), row[table.verdict], judges)


def _is_bare(clause: str) -> int:
    """One word more may be what is judged, or only a misspelling. A usual word is the first."""
    words = re.findall(r"[^\W\d]+(?:'\w+)?", clause.lower().replace("’", "'"))
    others = [word for word in words if word not in _empty_words()]
    if not others:
        return 1
    return 0 if len(others) > 2 or any(word in _usual_words() for word in others) else UNKNOWN


@cache
def _empty_words() -> set[str]:
    lines = Path(__file__).with_name("empty_words.txt").read_text().splitlines()
    judging = [each for name in ("wholes", "good", "bad") for each in _phrases()["en"][name]]
    return {word for line in lines + judging if line[0] != "#" for word in line.split()}


@cache
def _usual_words() -> set[str]:
    """Those of four letters or more that the encoder has whole."""
    tokenizer = bundled_pieces().tokenizer
    pieces = map(tokenizer.id_to_piece, range(len(tokenizer)))
    return {piece[1:].lower() for piece in pieces if piece[0] == "▁" and len(piece) > 4}
