"""How an HTTP request is answered: from the cache, or else admitted, worked on and cached."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from topicrank.documents.source import Failure, Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.extraction.work import Parameters, UseCase, Work
from topicrank.theme_analysis.requests import ThemesParameters

from ..errors import Overloaded
from ..settings import Settings
from . import metrics
from .batches import chunked, cost_of, in_order, make_collection, run_chunk
from .cache import Cache
from .flights import Flights
from .keys import result_keys
from .memory import reservation
from .pool import Pool
from .tasks import counts_json, evaluation_json, phrases_json, themes_json

T = TypeVar("T")
Outcome = bytes | Failure
"""A document's result as JSON, or why it has none."""

_ANALYSIS_BYTES = 12
"""The memory that an analysed document takes, for each of its characters."""
_HITS, _MISSES = metrics.CACHE.labels("hit"), metrics.CACHE.labels("miss")


@dataclass(slots=True)
class Answer(Generic[T]):
    content: T
    was_cached: bool


class Service:
    def __init__(self, settings: Settings, pool: Pool, cache: Cache, fingerprint: str) -> None:
        self.settings, self.pool = settings, pool
        self._cache, self._fingerprint = cache, fingerprint
        self._flights = Flights[Outcome](pool.is_working_for, settings.deadline)
        self._admitted = 0

    async def answer_one(
        self, use_case: UseCase[Parameters, bytes], parameters: Parameters, source: Source
    ) -> Answer[bytes]:
        answer = await self._answer(self.settings.work(use_case, parameters), [source])
        (outcome,) = answer.content
        if isinstance(outcome, Failure):
            raise outcome.error
        return Answer(outcome, answer.was_cached)

    async def answer_many(
        self,
        use_case: UseCase[Parameters, bytes],
        parameters: Parameters,
        documents: Sequence[Source | Failure],
    ) -> Answer[list[Outcome]]:
        """An outcome for each document. All callers share the cache, so results have no ids or
        groups."""
        sources = [
            replace(each, id=None, group=None) for each in documents if isinstance(each, Source)
        ]
        answer = await self._answer(self.settings.work(use_case, parameters), sources)
        remaining, outcomes = iter(answer.content), list[Outcome]()
        for document in documents:
            outcome = next(remaining) if isinstance(document, Source) else document
            outcomes.append(
                outcome if isinstance(outcome, bytes) else document.failure(outcome.error)
            )
        return Answer(outcomes, answer.was_cached)

    async def evaluate(
        self, parameters: EvaluateParameters, documents: Sequence[Source | Failure]
    ) -> Answer[bytes]:
        """Any document's fault stops an evaluation, since scores over a part would mislead."""
        counts = await self.answer_many(counts_json, parameters, documents)
        scored = [
            (document.id, or_raise(outcome))
            for document, outcome in zip(documents, counts.content, strict=True)
        ]
        with self._admission(may_refuse=counts.was_cached):
            cost = total_size(counts.content)
            evaluation = await self.pool.run(evaluation_json, scored, parameters, cost=cost)
        return Answer(evaluation, counts.was_cached)

    async def themes(
        self, parameters: ThemesParameters, documents: Sequence[Source | Failure]
    ) -> Answer[bytes]:
        phrases = await self.answer_many(phrases_json, parameters, documents)
        groups = (each.group if isinstance(each, Source) else None for each in documents)
        outcomes = list(zip((each.id for each in documents), groups, phrases.content, strict=True))
        with self._admission(may_refuse=phrases.was_cached):
            cost = total_size(phrases.content)
            themes = await self.pool.run(themes_json, outcomes, parameters, cost=cost)
        return Answer(themes, phrases.was_cached)

    async def _answer(self, work: Work[Any, bytes], sources: list[Source]) -> Answer[list[Outcome]]:
        keys = result_keys(self._fingerprint, work, sources)
        cached = zip(keys, await self._cache.get(keys), strict=True)
        outcomes: dict[str, Outcome] = {key: result for key, result in cached if result}
        missing = {key: position for position, key in enumerate(keys) if key not in outcomes}
        _HITS.inc(len(outcomes))
        reservation.get().add(total_size(outcomes.values()))
        if missing:
            _MISSES.inc(len(missing))
            with self._admission():
                outcomes |= await self._compute(work, sources, missing)
        return Answer([outcomes[key] for key in keys], was_cached=not missing)

    @contextmanager
    def _admission(self, may_refuse: bool = True) -> Iterator[None]:
        """Hold a place in the queue. A request that has already been worked on is never refused."""
        if may_refuse and self._admitted >= self.settings.max_queue + self.pool.size:
            raise Overloaded("The queue is full. Try again after the time in Retry-After.")
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    async def _compute(
        self, work: Work[Any, bytes], sources: list[Source], missing: dict[str, int]
    ) -> dict[str, Outcome]:
        """The outcome for each missing key, which comes with its document's position."""
        documents: Sequence[Source | AnalysedDocument | Failure] = sources
        if work.parameters.uses_request_collection():
            reservation.get().add(_ANALYSIS_BYTES * sum(source.size for source in sources))
            work, documents = await make_collection(self.pool, work, sources)

        async def compute_chunk(keys: list[str]) -> dict[str, Outcome]:
            chunk = [documents[missing[key]] for key in keys]
            results = await run_chunk(self.pool, work, chunk)
            outcomes = dict(zip(keys, results, strict=True))
            await self._cache.put({k: v for k, v in outcomes.items() if isinstance(v, bytes)})
            return outcomes

        if len(missing) == 1:  # Most requests, which need no further task.
            return await self._flights.share(list(missing), compute_chunk)
        chunks = chunked(missing, lambda key: cost_of(work, documents[missing[key]]))
        calls = (self._flights.share(keys, compute_chunk) for keys in chunks)
        computed: dict[str, Outcome] = {}
        async with aclosing(in_order(calls, 2 * self.pool.size)) as parts:
            async for outcomes in parts:
                reservation.get().add(total_size(outcomes.values()))
                computed |= outcomes
        return computed


def total_size(outcomes: Iterable[Outcome]) -> int:
    return sum(len(outcome) for outcome in outcomes if isinstance(outcome, bytes))
