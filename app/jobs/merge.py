"""A job's stored results, and their merge, which runs in a worker and reads a chunk at a time."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from pydantic_core import from_json
from redis import RedisError

from topicrank.documents.source import DocumentError, Failure
from topicrank.extraction.spool import from_line, to_line
from topicrank.extraction.use_case import MergingUseCase, Result
from topicrank.schema import to_json

from ..runtime.batches import outcome_json
from ..settings import Settings
from .queue import connect
from .store import JobRecord, JobStore


def stored_line(job: JobRecord, outcome: bytes | Failure) -> bytes:
    """A themes job stores a failure as a spool does, and the others as a batch shows it."""
    return to_line(outcome) if job.kind == "themes" else outcome_json(outcome)


def _outcomes(
    job: JobRecord, store: JobStore, kind: type[Result]
) -> Iterator[Result | DocumentError]:
    for line in chain.from_iterable(store.results(job)):
        if job.kind != "themes" and (error := (fields := from_json(line)).get("error")):
            yield DocumentError(fields["id"], error["status"], error["detail"])
        else:
            yield from_line(kind, line)


def merge_stored(
    use_case: MergingUseCase[Any, Any, Any], job: JobRecord, settings: Settings
) -> bytes | RedisError:
    """The pool raises an error that is returned, so the job waits for Redis and does not fail."""
    parameters = use_case.parameters.model_validate_json(job.parameters)
    try:
        with connect(settings) as redis:
            store = JobStore(redis, settings.job_ttl)
            merged = use_case.merge(lambda: _outcomes(job, store, use_case.step_result), parameters)
        return to_json(merged)
    except RedisError as error:
        return error
