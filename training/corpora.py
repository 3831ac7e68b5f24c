"""The training and development documents for the bundled profile. No test split is named here."""

import csv
import gzip
from collections.abc import Iterable, Iterator
from itertools import cycle
from pathlib import Path

from threadpoolctl import threadpool_limits

from topicrank.documents.labels import Labels
from topicrank.documents.paths import PathReader
from topicrank.documents.records import ReadingParameters, RecordReader
from topicrank.documents.source import Source, or_raise
from topicrank.extraction.analyser import MAX_FILE_BYTES, MAX_TEXT_CHARS, Analyser
from topicrank.extraction.requests import CommonParameters
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.examples import as_training_document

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

_READER = PathReader(RecordReader(ReadingParameters(), MAX_TEXT_CHARS, "optional"), MAX_FILE_BYTES)


def split(data: Path, corpus: str, name: str) -> Iterator[Source]:
    return map(or_raise, _READER.read(data / "corpora" / corpus / f"{name}.jsonl.gz"))


def model_labelled_news(data: Path, file: str) -> Iterator[Source]:
    """Articles from the prose files, with the keyphrases that a language model gave them."""
    lines = _prose(data, file)
    with Path(__file__).with_name("news_labels.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if row["file"] == file:
                first = int(row["first_line"]) - 1
                labels = Labels(keyphrases=list(row["model_labelled_keyphrases"].split("; ")))
                yield _article(file, first, lines[first : first + int(row["lines"])], labels)


def labelled(data: Path) -> dict[str, Iterator[Source]]:
    public = {corpus: split(data, corpus, "train") for corpus in PUBLIC}
    return public | {name: model_labelled_news(data, file) for file, name in NEWS.items()}


def unlabelled(data: Path) -> Iterator[Source]:
    for file, size in PROSE.items():
        lines = _prose(data, file)
        yield from (_article(file, at, lines[at : at + size]) for at in range(0, len(lines), size))


def analyse(
    corpora: dict[str, Iterator[Source]], analysed: TrainingCorpus, mixed: bool = True
) -> None:
    """If `mixed`, one document in six gets the papers' candidates, which the ranker judges too."""
    analyser = Analyser({})
    rules = [CommonParameters()] * 5 + [CommonParameters(candidates="paper")] * mixed
    with threadpool_limits(1):
        for name, documents in corpora.items():
            for document, its_rules in zip(documents, cycle(rules)):
                analysis = analyser.analyse(document, its_rules).analysis
                analysed.add(as_training_document(analysis, document.labels), name)


def _prose(data: Path, file: str) -> list[str]:
    return gzip.decompress((data / "prose" / f"{file}.txt.gz").read_bytes()).decode().split("\n")


def _article(file: str, at: int, lines: Iterable[str], labels: Labels | None = None) -> Source:
    return Source(
        "\n\n".join(lines), "text", file[:2], labels=labels, id=at, place=f"{file}, line {at + 1}"
    )
