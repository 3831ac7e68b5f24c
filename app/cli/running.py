"""Run a command's documents through a use case: here if they are few, or else in workers."""

import sys
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain, islice, tee

from app.cli.terminal import messages, printable, progress_bar
from app.runtime.batches import chunked, cost_of, run_stream, run_work
from app.runtime.logs import configure_logging
from app.runtime.runner import InlineRunner, Runner
from app.runtime.tasks import counts_json, evaluation_json, extraction_json, phrases_json
from app.settings import Settings
from topicrank.documents.formats.reading import Content
from topicrank.documents.formats.registry import FORMATS
from topicrank.documents.source import Failure, Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.requests import ExtractParameters
from topicrank.theme_analysis.groups import checked
from topicrank.theme_analysis.merge import find_themes
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import Themes
from topicrank.theme_analysis.spool import open_spool
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.examples import training_document

Documents = Iterable[Source | Failure]

_INLINE_CHUNKS = 4
"""With no more than this, starting workers would take longer than the work."""


async def extract_all(
    documents: Documents,
    parameters: ExtractParameters,
    settings: Settings,
    write: Callable[[bytes | Failure, Mapping[str, object] | None], None],
) -> int:
    """Write each document's outcome with its kept columns, and return how many failed."""
    work, failures = settings.work(extraction_json, parameters), 0
    # On one screen, the results show the progress.
    with progress_bar(shown=not sys.stdout.isatty()) as progress:
        task = progress.add_task("Extracting", total=None)
        async with _runner_for(work, documents, settings) as (runner, documents):
            documents, in_order = tee(documents)
            async for outcome in run_work(runner, work, documents):
                document = next(in_order)
                if isinstance(outcome, Failure):
                    failures += 1
                    messages.print(printable(outcome.named_error()))
                write(outcome, document.columns if isinstance(document, Source) else None)
                progress.advance(task)
    return failures


async def find_all_themes(
    documents: Documents, parameters: ThemesParameters, settings: Settings
) -> Themes:
    work = settings.work(phrases_json, parameters)
    with progress_bar() as progress, open_spool() as spool:
        task = progress.add_task("Reading", total=None)
        documents = checked(documents, parameters)
        async with _runner_for(work, documents, settings) as (runner, documents):
            async for outcome in run_work(runner, work, documents):
                if isinstance(outcome, Failure):
                    messages.print(printable(outcome.named_error()))
                spool.add(outcome)
                progress.advance(task)
        progress.update(task, description="Merging")
        return find_themes(spool.read, parameters)


async def evaluate_all(
    sources: list[Source], parameters: EvaluateParameters, settings: Settings
) -> bytes:
    """An `Evaluation` as JSON. Any faulty document stops it."""
    work, counts = settings.work(counts_json, parameters), []
    with progress_bar() as progress:
        task = progress.add_task("Evaluating", total=len(sources))
        async with _runner_for(work, sources, settings) as (runner, documents):
            async for outcome in run_work(runner, work, documents):
                counts.append(or_raise(outcome))
                progress.advance(task)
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
    with progress_bar() as progress:
        task = progress.add_task("Analysing", total=None)
        async with _runner_for(step, documents, settings) as (runner, documents):
            async for outcome in run_stream(runner, step, documents):
                corpus.add(or_raise(outcome))
                progress.advance(task)


@asynccontextmanager
async def _runner_for(
    step: object, documents: Documents, settings: Settings
) -> AsyncIterator[tuple[Runner, Iterator[Source | Failure]]]:
    """Look at the first documents to choose a runner. They are all given back with it."""
    configure_logging("warning")
    chunks = chunked(documents, partial(cost_of, step))
    ahead = list(islice(chunks, _INLINE_CHUNKS + 1))
    everything = chain.from_iterable(chain(ahead, chunks))
    # Readers of binary formats can crash, so even one such file goes to a worker.
    if len(ahead) <= _INLINE_CHUNKS and not any(map(_is_binary, chain(*ahead))):
        yield InlineRunner(), everything
    else:
        from app.runtime.pool import Pool  # A short run is spared its imports.

        async with Pool(settings, is_brief=len(ahead) == 1) as pool:
            yield pool, everything


def _is_binary(document: Source | Failure) -> bool:
    return isinstance(document, Source) and FORMATS[document.format].is_binary
