"""The training and development documents for the bundled models. No test split is named here."""

import csv
import gzip
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from recipes import texts
from topicrank.documents.labels import Labels
from topicrank.documents.paths import PathReader
from topicrank.documents.records import ReadingParameters, RecordReader
from topicrank.documents.source import Source, or_raise
from topicrank.extraction.analyser import MAX_FILE_BYTES, MAX_TEXT_CHARS, Analyser
from topicrank.extraction.requests import CommonParameters
from topicrank.text.analysis import Analysis
from topicrank.training.examples import TrainingDocument, as_training_document

MODEL_LABELS = Path(__file__).with_name("model_labels.tsv")
"""Each row places a text: `records` lines or rows of a file from the `first`, counted from 1, and
of those the characters from `start` to `end`."""
PROSE = {"en-wikinews": 8, "en-onestop-news": 12, "fr-wikinews": 6, "fr-ntrex-news": 1}
"""Unlabelled news, and how many of its lines make about an article."""
MARKDOWN = "en-mixed"
"""The one file of prose that is not plain text."""

_SENTENCE_END = re.compile(r"\n+|(?<=[a-zà-ÿß][.?!]) (?=[A-ZÀ-Ý])")
_TERMS, _PAPER = CommonParameters(), CommonParameters(candidates="paper")
_READER = PathReader(RecordReader(ReadingParameters(), MAX_TEXT_CHARS, "optional"), MAX_FILE_BYTES)


def split(data: Path, corpus: str, name: str) -> Iterator[Source]:
    return map(or_raise, _READER.read(data / "corpora" / corpus / f"{name}.jsonl.gz"))


def labelled(data: Path, corpus: str) -> Iterator[Source]:
    """A public corpus's training split, or the documents of a model-labelled one."""
    if (data / "corpora" / corpus).is_dir():
        yield from split(data, corpus, "train")
    with MODEL_LABELS.open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["corpus"] == corpus:
                file, labels = data / row["file"], row["model_labelled_keyphrases"].split("; ")
                text = _text(file, int(row["first"]) - 1, int(row["records"]))
                yield Source(
                    text[int(row["start"]) : int(row["end"])],
                    "markdown" if file.name.startswith(MARKDOWN) else "text",
                    corpus[-2:],
                    labels=Labels(keyphrases=list(labels)),
                )


def openings(documents: Iterable[Source]) -> Iterator[Source]:
    """The first one to five sentences of each, counting its title, with all of its labels."""
    for number, document in enumerate(documents):
        text = str(document.content)
        ends = [end.start() for end in _SENTENCE_END.finditer(text)] or [len(text)]
        yield replace(document, content=text[: ends[min(number % 5, len(ends) - 1)]])


def counted(data: Path, language: str, sources: list[str]) -> Iterator[Source]:
    """The documents of corpora's training splits and of prose, with any keyphrases."""
    for source in sources:
        for record in texts.records(data, source):
            labels = Labels(keyphrases=record["keyphrases"]) if "keyphrases" in record else None
            yield Source(record["text"], "text", language, labels=labels)


def unlabelled(data: Path) -> Iterator[Source]:
    for name, size in PROSE.items():
        file = data / "prose" / f"{name}.txt.gz"
        for first in range(0, len(_records(file)), size):
            yield Source(_text(file, first, size), "text", name[:2])


def analyse(documents: Iterable[Source], varied: bool = False) -> Iterator[TrainingDocument]:
    """If `varied`, one in six gets the papers' candidates, and one in eleven loses its title."""
    for number, document in enumerate(documents, 1):
        if varied and number % 11 == 0 and (body := str(document.content).partition("\n")[2]):
            document = replace(document, content=body)
        rules = _PAPER if varied and number % 6 == 0 else _TERMS
        yield as_training_document(analysis_of(document, rules), document.labels)


def analysis_of(document: Source, rules: CommonParameters = _TERMS) -> Analysis:
    return Analyser({}).analyse(document, rules).analysis


def _text(file: Path, first: int, records: int) -> str:
    return "\n\n".join(_records(file)[first : first + records])


@cache
def _records(file: Path) -> list[str]:
    """The text of each line, or of each row of a table."""
    if file.suffix == ".csv":
        with file.open(encoding="utf-8", newline="") as table:
            return [row.get("review") or row.get("text", "") for row in csv.DictReader(table)]
    lines = gzip.decompress(file.read_bytes()).decode().rstrip("\n").split("\n")
    return [json.loads(line)["text"] for line in lines] if ".jsonl" in file.name else lines
