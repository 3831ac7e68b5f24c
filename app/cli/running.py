"""Run a command's documents through a use case: here if they are few, or else in workers."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain, islice, tee
from typing import Any, TypeVar

from topicrank.documents.formats.reading import Content, ReadingWarning
from topicrank.documents.formats.registry import FORMATS
from topicrank.documents.source import Failure, Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.work import Work
from topicrank.theme_analysis.groups import checked
from topicrank.theme_analysis.merge import find_themes
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import Themes
from topicrank.theme_analysis.spool import open_spool
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.examples import training_document

from ..runtime.batches import chunked, cost_of, run_stream, run_work
from ..runtime.runner import InlineRunner, Runner
from ..runtime.tasks import (
    counts_json,
    evaluation_json,
    extraction_json,
    phrases_json,
    warnings_in,
)
from ..settings import Settings
from .terminal import progress, show_cursor, warn

T = TypeVar("T")
Documents = Iterable[Source | Failure]

_BRIEF = 300_000
"""Characters. On fewer, a pool of workers would take longer to start than it saves."""


def run(command: Coroutine[Any, Any, T]) -> T:
    """As `asyncio.run`, but Ctrl-C stops it at once.

    asyncio's own handler takes effect at the next `await`, which a blocked read never reaches.
    """
    if (handler := signal.getsignal(signal.SIGINT)) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _stop)  # asyncio replaces only the default one.
    try:
        return asyncio.run(command)
    finally:
        signal.signal(signal.SIGINT, handler)


def _stop(*_: object) -> None:
    """End the workers and exit. An exception could be lost, as one raised during a fork is."""
    try:
        from multiprocessing import active_children

        for worker in active_children():
            worker.kill()
            worker.join()
        show_cursor()
        sys.stdout.flush()
    finally:
        os._exit(128 + signal.SIGINT)


async def extract_all(
    documents: Documents,
    parameters: ExtractParameters,
    settings: Settings,
    write: Callable[[bytes | Failure, Mapping[str, object] | None], None],
) -> int:
    """Write each document's outcome with its kept columns, and return how many failed."""
    work, failures = settings.work(extraction_json, parameters), 0
    # On one screen, the results show the progress.
    with progress("Extracting", shown=not sys.stdout.isatty()) as advance:
        async with _runner_for(work, documents, settings) as (runner, documents):
            async for document, outcome in _outcomes(runner, work, documents):
                if isinstance(outcome, Failure):
                    failures += 1
                    warn(outcome.named_error())
                write(outcome, document.columns if isinstance(document, Source) else None)
                advance()
    return failures


async def find_all_themes(
    documents: Documents, parameters: ThemesParameters, settings: Settings
) -> Themes:
    work = settings.work(phrases_json, parameters)
    with open_spool() as spool:
        with progress("Reading") as advance:
            documents = checked(documents, parameters)
            async with _runner_for(work, documents, settings) as (runner, documents):
                async for _, outcome in _outcomes(runner, work, documents):
                    if isinstance(outcome, Failure):
                        warn(outcome.named_error())
                    spool.add(outcome)
                    advance()
        with progress("Merging"):
            return find_themes(spool.read, parameters)


async def evaluate_all(
    sources: list[Source], parameters: EvaluateParameters, settings: Settings
) -> bytes:
    """An `Evaluation` as JSON. Any faulty document stops it."""
    work, counts = settings.work(counts_json, parameters), []
    with progress("Evaluating", len(sources)) as advance:
        async with _runner_for(work, sources, settings) as (runner, documents):
            async for _, outcome in _outcomes(runner, work, documents):
                counts.append(or_raise(outcome))
                advance()
            scored = list(zip((source.id for source in sources), counts, strict=True))
            return await runner.run(evaluation_json, scored, parameters)


async def analyse_all(
    documents: Documents,
    settings: Settings,
    corpus: TrainingCorpus,
    content: Content = "main",
    is_indexed: bool = False,
) -> None:
    """Add documents to a training corpus. Any faulty one stops it."""
    step = partial(training_document, settings.analyser, content=content, is_indexed=is_indexed)
    with progress("Analysing") as advance:
        async with _runner_for(step, documents, settings) as (runner, documents):
            documents, in_order = tee(documents)
            async for outcome in run_stream(runner, step, documents):
                corpus.add(analysed := or_raise(outcome))
                _warn_of_unread(next(in_order), analysed.warnings)
                advance()


async def _outcomes(
    runner: Runner, work: Work[Any, bytes], documents: Documents
) -> AsyncIterator[tuple[Source | Failure, bytes | Failure]]:
    """Each document with its outcome, whose warnings go to standard error."""
    documents, in_order = tee(documents)
    async for outcome in run_work(runner, work, documents):
        document = next(in_order)
        if isinstance(outcome, bytes):
            _warn_of_unread(document, warnings_in(outcome))
        yield document, outcome


def _warn_of_unread(document: Source | Failure, warnings: list[ReadingWarning]) -> None:
    for warning in warnings:
        warn(f"{document.place}: warning: {warning.detail} ({warning.code})")


@asynccontextmanager
async def _runner_for(
    step: object, documents: Documents, settings: Settings
) -> AsyncIterator[tuple[Runner, Iterator[Source | Failure]]]:
    """Look at the first documents to choose a runner. They are all given back with it."""
    documents = iter(documents)
    first = next(chunked(documents, partial(cost_of, step), _BRIEF), [])
    more = list(islice(documents, 1))
    everything = chain(first, more, documents)
    # Readers of binary formats can crash, so even one such file goes to a worker.
    if not more and not any(map(_is_binary, first)):
        yield InlineRunner(), everything
        return
    # A short run is spared these imports.
    from ..runtime.logs import configure_logging
    from ..runtime.pool import Pool
    from ..runtime.worker import load_models

    configure_logging("warning")
    if more:
        load_models(settings)  # Before the workers are forked, so that they share them.
    else:
        settings = settings.model_copy(update={"workers": 1})
    async with Pool(settings, forks_here=sys.platform == "linux") as pool:  # A fork reads /proc.
        yield pool, everything


def _is_binary(document: Source | Failure) -> bool:
    return isinstance(document, Source) and FORMATS[document.format].is_binary
