"""Stream documents through the workers in order, holding only a few chunks at a time."""

import asyncio
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from itertools import chain, islice

from app.cli.session import messages, open_service, printable, progress_bar
from app.settings import Settings
from topicrank.documents.paths import Found
from topicrank.errors import TopicRankError
from topicrank.extraction.chunks import Outcome, UseCase, check_collection, chunked
from topicrank.extraction.extract import extract
from topicrank.extraction.requests import CommonParameters, ExtractParameters, Source

_INLINE_CHUNKS = 4
"""With no more than this, starting workers would take longer than the work."""


async def apply_to_stream(
    use_case: UseCase, parameters: CommonParameters, documents: Iterable[Found], settings: Settings
) -> AsyncIterator[tuple[Found, Outcome]]:
    chunks: Iterator[list[Found]] = chunked(documents, _size)
    ahead = list(islice(chunks, _INLINE_CHUNKS + 1))
    # Readers of binary formats can crash, so even one such file goes to a worker.
    is_small = len(ahead) <= _INLINE_CHUNKS and not any(map(_is_binary, chain(*ahead)))
    chunks = chain(ahead, chunks)
    if parameters.uses_request_collection():
        chunks = iter([list(chain(*chunks))])
    else:
        check_collection(parameters, 0, settings)
    async with open_service(settings, is_small) as service:

        async def work(chunk: list[Found]) -> Iterable[tuple[Found, Outcome]]:
            outcomes, _ = await service.apply_to_entries(
                use_case, parameters, [(each.id, each.source) for each in chunk]
            )
            return zip(chunk, outcomes, strict=True)

        running = deque(
            asyncio.create_task(work(chunk)) for chunk in islice(chunks, 3 * service.runner.size)
        )
        while running:
            for pair in await running.popleft():
                yield pair
            running.extend(asyncio.create_task(work(chunk)) for chunk in islice(chunks, 1))


async def extract_all(
    documents: Iterable[Found],
    parameters: ExtractParameters,
    settings: Settings,
    write: Callable[[str | int, Outcome], None],
) -> int:
    """Write each document's outcome, and return how many failed."""
    failures = 0
    with progress_bar(
        shown=not sys.stdout.isatty()
    ) as progress:  # On one screen, the results show it.
        task = progress.add_task("Extracting", total=None)
        async for found, outcome in apply_to_stream(extract, parameters, documents, settings):
            if isinstance(outcome, TopicRankError):
                failures += 1
                messages.print(printable(f"{found.place}: {outcome}"))
            write(found.id, outcome)
            progress.advance(task)
    return failures


def _size(found: Found) -> int:
    return len(found.source.content) if isinstance(found.source, Source) else 0


def _is_binary(found: Found) -> bool:
    return isinstance(found.source, Source) and found.source.format in ("pdf", "docx")
