"""The training and development documents for the bundled profile. No test split is named here."""

import asyncio
import csv
import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path

from app.cli.corpora import analyse_corpus
from app.settings import Settings
from topicrank.documents.paths import DocumentReader, Found
from topicrank.evaluation.requests import Labels
from topicrank.extraction.requests import MethodParameters, Source
from topicrank.training.examples import Spool

PUBLIC = [
    "inspec",
    "semeval2010",
    "krapivin",
    "pubmed",
    "papyrus-en",
    "kpcrowd",
    "deft2012",
    "termith-fr",
    "papyrus-fr",
]
WITH_DEV = ["inspec", "papyrus-en", "kpcrowd", "deft2012", "papyrus-fr"]
NEWS = {"en-ntrex-news": "news-en", "fr-wikinews": "news-fr"}
PROSE = {"en-wikinews": 8, "en-onestop-news": 12, "fr-wikinews": 6, "fr-ntrex-news": 1}
"""Unlabelled news, and how many of its lines make about an article."""

READER = DocumentReader(MethodParameters.model_validate({}), Settings(), with_labels=True)


def split(data: Path, corpus: str, name: str) -> Iterator[Found]:
    return READER.read(data / "corpora" / corpus / f"{name}.jsonl.gz")


def model_labelled_news(data: Path, file: str) -> Iterator[Found]:
    """Articles from the prose files, with the keyphrases that a language model gave them."""
    lines = _prose(data, file)
    with Path(__file__).with_name("news_labels.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if row["file"] == file:
                first = int(row["first_line"]) - 1
                labels = Labels(keyphrases=list(row["model_labelled_keyphrases"].split("; ")))
                yield _article(file, first, lines[first : first + int(row["lines"])], labels)


def labelled(data: Path) -> dict[str, Iterator[Found]]:
    public = {corpus: split(data, corpus, "train") for corpus in PUBLIC}
    return public | {name: model_labelled_news(data, file) for file, name in NEWS.items()}


def unlabelled(data: Path) -> Iterator[Found]:
    for file, size in PROSE.items():
        lines = _prose(data, file)
        yield from (_article(file, at, lines[at : at + size]) for at in range(0, len(lines), size))


def analyse(corpora: dict[str, Iterator[Found]], spool: Spool) -> None:
    for name, documents in corpora.items():
        asyncio.run(analyse_corpus(documents, READER, spool, name))


def _prose(data: Path, file: str) -> list[str]:
    return gzip.decompress((data / "prose" / f"{file}.txt.gz").read_bytes()).decode().split("\n")


def _article(file: str, at: int, lines: Iterable[str], labels: Labels | None = None) -> Found:
    return Found(at, f"{file}, line {at + 1}", Source("\n\n".join(lines), "text", file[:2], labels))
