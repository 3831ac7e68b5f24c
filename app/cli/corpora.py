"""Run an evaluation or a training over a corpus on disk. Any faulty document stops either."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from app.cli.session import messages, open_service, output, printable, progress_bar
from app.cli.streaming import apply_to_stream
from topicrank.documents.paths import DocumentReader, Found
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.evaluation.requests import EvaluateParameters, Labels
from topicrank.extraction.chunks import CHUNK_CHARACTERS
from topicrank.profiles.ranker import Ranker
from topicrank.training.examples import Spool, to_example
from topicrank.training.learning import FEWEST_LESSONS, adaptation, hold_out, mean_f1, train_ranker
from topicrank.training.writing import write_profile

T = TypeVar("T")


async def evaluate_corpus(
    corpus: Path, reader: DocumentReader, parameters: EvaluateParameters
) -> bytes:
    documents = [(found, _checked(found, found.source)) for found in reader.read(corpus)]
    if not any(source.labels for _, source in documents):
        raise InvalidInput(
            f"{corpus}: no document has references. Add a `keyphrases` field or column,"
            " or .key files."
        )
    none = Labels(keyphrases=[])
    entries = [
        (found.id, replace(source, labels=source.labels or none)) for found, source in documents
    ]
    is_small = sum(len(source.content) for _, source in entries) < CHUNK_CHARACTERS
    with progress_bar() as progress:
        task = progress.add_task("Evaluating", total=len(entries))
        async with open_service(reader.settings, is_small) as service:
            content, _ = await service.evaluate(
                parameters, entries, lambda done: progress.advance(task, done)
            )
    return content


async def analyse_corpus(
    documents: Iterator[Found], reader: DocumentReader, spool: Spool, name: str = ""
) -> None:
    with progress_bar() as progress:
        task = progress.add_task("Analysing", total=None)
        async for found, outcome in apply_to_stream(
            to_example, reader.parameters, documents, reader.settings
        ):
            spool.add(name, _checked(found, outcome))
            progress.advance(task)


def train_profile(corpus: Path, reader: DocumentReader, folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with Spool(folder.parent) as spool:
            asyncio.run(analyse_corpus(reader.read(corpus), reader, spool))
            if (documents := spool.languages().total()) < 2:
                raise InvalidInput(
                    f"{corpus}: a profile needs at least 2 documents, and it has {documents}."
                )
            ranker = _train_ranker(spool)
            with messages.status("Indexing"):
                manifest = write_profile(folder, spool, ranker)
    except OSError as error:
        raise InvalidInput(
            f"{folder}: cannot be written: {error.strerror}. Check TOPICRANK_PROFILES_DIR."
        ) from None
    counts = ", ".join(
        f"{count:,} documents in {language}" for language, count in manifest.documents.items()
    )
    output.print(f"Wrote version {manifest.version} of {folder}: {counts}.", soft_wrap=True)


def _train_ranker(spool: Spool) -> Ranker | None:
    if len(spool.lessons) < FEWEST_LESSONS:
        output.print(
            f"No ranker was trained: {len(spool.lessons)} documents have keyphrases, and it takes"
            f" {FEWEST_LESSONS}. With this profile, `learned` uses the bundled ranker."
        )
        return None
    training, held_out = hold_out(spool)
    recipe = adaptation(len(spool.lessons))
    with progress_bar() as progress:
        task = progress.add_task("Training", total=recipe.trees)
        ranker = train_ranker(spool, training, held_out, recipe, lambda: progress.advance(task))
    (places,) = held_out.values()
    output.print(f"F@10 on {len(places)} held-out documents:")
    for name, each in (("this profile", ranker), ("bundled model", recipe.base or ranker)):
        output.print(f"  {name:14} {100 * mean_f1(each, map(spool.lesson, places)):5.1f}")
    return ranker


def _checked(found: Found, value: T | TopicRankError) -> T:
    if isinstance(value, TopicRankError):
        raise type(value)(printable(f"{found.place}: {value}"))
    return value
