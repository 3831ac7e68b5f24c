"""Runs use cases for every door: admission, then the cache, then the workers."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic_core import to_json

from app.runtime import metrics
from app.runtime.batches import Entry
from app.runtime.cache import Cache
from app.runtime.flights import Flights
from app.runtime.logs import log
from app.runtime.pool import Runner
from app.runtime.worker import TaskFailed
from app.settings import Settings
from topicrank.errors import Overloaded, TopicRankError
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import about_document, summarise
from topicrank.extraction import chunks
from topicrank.extraction.chunks import Outcome, UseCase, Work
from topicrank.extraction.requests import CommonParameters, Source

T = TypeVar("T")
Item = tuple[Source, Outcome | None]
Progress = Callable[[int], None]

_HITS, _MISSES = metrics.CACHE.labels("hit"), metrics.CACHE.labels("miss")


class Service:
    def __init__(
        self, settings: Settings, runner: Runner, cache: Cache | None = None, fingerprint: str = ""
    ) -> None:
        self.settings, self.runner = settings, runner
        self._cache, self._fingerprint = cache or Cache(), fingerprint.encode()
        self._flights = Flights[Outcome]()
        self._admitted = 0

    async def apply(
        self,
        use_case: UseCase,
        parameters: CommonParameters,
        sources: Sequence[Source],
        progress: Progress | None = None,
    ) -> tuple[list[Outcome], bool]:
        """Each document's outcome in order, and whether all came from the cache."""
        keys = self._keys(use_case, parameters, sources)
        cached = await self._cache.get(keys)
        known: dict[str, Outcome] = {
            key: value for key, value in zip(keys, cached, strict=True) if value
        }
        missing = {key: index for index, key in enumerate(keys) if key not in known}
        _HITS.inc(len(known))
        if missing:
            _MISSES.inc(len(missing))
            with self.admission():
                known |= await self._compute(Work(use_case, parameters), sources, missing, progress)
        return [known[key] for key in keys], not missing

    async def apply_to_one(
        self, use_case: UseCase, parameters: CommonParameters, source: Source
    ) -> tuple[bytes, bool]:
        (outcome,), was_cached = await self.apply(use_case, parameters, [source])
        if isinstance(outcome, TopicRankError):
            raise outcome
        return outcome, was_cached

    async def apply_to_entries(
        self,
        use_case: UseCase,
        parameters: CommonParameters,
        entries: Sequence[Entry],
        progress: Progress | None = None,
    ) -> tuple[list[Outcome], bool]:
        """As `apply`, for a batch in which some documents could not be read."""
        sources = [source for _, source in entries if isinstance(source, Source)]
        outcomes, was_cached = await self.apply(use_case, parameters, sources, progress)
        remaining = iter(outcomes)
        return [
            next(remaining) if isinstance(source, Source) else source for _, source in entries
        ], was_cached

    async def evaluate(
        self,
        parameters: EvaluateParameters,
        entries: Sequence[Entry],
        progress: Progress | None = None,
    ) -> tuple[bytes, bool]:
        """Any document's fault stops an evaluation, since scores over a part would mislead."""
        ids = [id_ for id_, _ in entries]
        outcomes, was_cached = await self.apply(score, parameters, _or_raise(entries), progress)
        scored = list(zip(ids, _or_raise(zip(ids, outcomes, strict=True)), strict=True))
        with self.admission(is_new=was_cached):
            return await self.runner.run(summarise, scored, parameters, bulk=True), was_cached

    @contextmanager
    def admission(self, is_new: bool = True) -> Iterator[None]:
        """Hold a place in the queue. A request that has already been worked on is never refused."""
        if is_new and self._admitted >= self.settings.max_queue + self.runner.size:
            raise Overloaded("The queue is full. Try again after the time in Retry-After.")
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    def _keys(
        self, use_case: UseCase, parameters: CommonParameters, sources: Sequence[Source]
    ) -> list[str]:
        profile = chunks.check_collection(parameters, len(sources), self.settings)
        settled = parameters.model_dump_json(exclude={"language", "format"})
        shared = hashlib.blake2b(
            self._fingerprint + f"{use_case.__name__}{profile}{settled}".encode(), digest_size=16
        )
        names = [(source.digest(), _reading(source)) for source in sources]
        if parameters.uses_request_collection():
            shared.update(to_json(names))
        keys = []
        for digest, reading in names:
            variant = shared.copy()
            variant.update(reading)
            keys.append(f"topicrank:result:{digest}:{variant.hexdigest()}")
        return keys

    async def _compute(
        self,
        work: Work,
        sources: Sequence[Source],
        missing: dict[str, int],
        progress: Progress | None,
    ) -> dict[str, Outcome]:
        bulk = len(sources) > 1
        prepared: Sequence[Outcome | None] = [None] * len(sources)
        if work.parameters.uses_request_collection():
            analysing = Work(chunks.prepare, work.parameters)
            parts = chunks.chunked(
                ((source, None) for source in sources), lambda item: len(item[0].content)
            )
            done = await self._spread(
                lambda part: self._process(analysing, part, bulk), list(parts)
            )
            prepared = [outcome for outcomes in done for outcome in outcomes]
            usable = [outcome for outcome in prepared if isinstance(outcome, bytes)]
            collections = await self.runner.run(
                chunks.build_collections, usable, work.parameters, bulk=bulk
            )
            work = Work(work.use_case, work.parameters, collections)

        async def compute(keys: list[str]) -> dict[str, Outcome]:
            items = [(sources[missing[key]], prepared[missing[key]]) for key in keys]
            outcomes = dict(zip(keys, await self._process(work, items, bulk), strict=True))
            await self._cache.put(
                {key: value for key, value in outcomes.items() if isinstance(value, bytes)}
            )
            if progress:
                progress(len(keys))
            return outcomes

        groups = list(chunks.chunked(missing, lambda key: len(sources[missing[key]].content)))
        shares = await self._spread(lambda keys: self._flights.share(keys, compute), groups)
        return {key: outcome for share in shares for key, outcome in share.items()}

    async def _process(self, work: Work, items: Sequence[Item], bulk: bool) -> list[Outcome]:
        """Work on a chunk. If it fails as a whole, find the document to blame."""
        try:
            return await self.runner.run(chunks.process, items, work, bulk=bulk)
        except (TopicRankError, TaskFailed) as error:
            if len(items) > 1:
                return [(await self._process(work, [item], bulk))[0] for item in items]
            if isinstance(error, TopicRankError):
                return [error]
            log.error("a task failed", exception=str(error))
            return [
                TopicRankError(
                    "The service failed on this document. Please report it, with the request id."
                )
            ]

    async def _spread(self, step: Callable[[Any], Awaitable[T]], parts: list[Any]) -> list[T]:
        """Keep every worker busy with one request's chunks, without filling the queue with them."""
        if len(parts) == 1:
            return [await step(parts[0])]
        results: dict[int, T] = {}
        remaining = enumerate(parts)

        async def take_turns() -> None:
            for index, part in remaining:
                results[index] = await step(part)

        async with asyncio.TaskGroup() as group:
            for _ in range(self.runner.size + 1):
                group.create_task(take_turns())
        return [results[index] for index in range(len(parts))]


def _reading(source: Source) -> bytes:
    """All that sets a document apart, beyond its content."""
    kind = f"{type(source.content).__name__} {source.format} {source.language.lower()}"
    return (kind + source.labels.model_dump_json() if source.labels else kind).encode()


def _or_raise(named: Iterable[tuple[str | int, T | TopicRankError]]) -> list[T]:
    values = []
    for id_, value in named:
        if isinstance(value, TopicRankError):
            raise about_document(id_, value)
        values.append(value)
    return values
