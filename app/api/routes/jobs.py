"""Routes for jobs. They wait on Redis in threads, so they are plain functions where they can be."""

import json
from collections.abc import AsyncIterator
from typing import Annotated, Any, NotRequired, get_args

from fastapi import Path, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from typing_extensions import TypedDict

from topicrank.documents.record_files import parse_line
from topicrank.documents.records import has_references
from topicrank.errors import InvalidInput, TopicRankError
from topicrank.evaluation.results import Evaluation
from topicrank.extraction.requests import CommonParameters
from topicrank.profiles.profile import Manifest
from topicrank.schema import validate
from topicrank.theme_analysis.results import Themes

from ...errors import Conflict
from ...jobs.kinds import KINDS
from ...jobs.queue import CHUNK_BYTES, JobQueue
from ...jobs.store import JobRecord, Kind, State
from ...jobs.uploads import upload_chunks
from ...runtime.batches import chunked
from .. import examples
from ..bodies import read_fields, read_json, refuse_query, service_of, take_documents
from ..flat_fields import job_query
from ..guards import is_job_upload
from ..problems import documented
from ..schemas import JOB_REQUESTS
from ..specification import new_router, reference, request_body

JSON_LINES = "application/x-ndjson"

router = new_router(tags=["Jobs"])
JobId = Annotated[str, Path(examples=["0123456789abcdef0123456789abcdef"])]


class Job(TypedDict):
    """Progress is counted in documents."""

    id: str
    kind: Kind
    state: State
    done: int
    total: int
    profile_version: NotRequired[str]
    error: NotRequired[str]


def _describe(job: JobRecord) -> Job:
    described: Job = {
        "id": job.id,
        "kind": job.kind,
        "state": job.state,
        "done": job.done,
        "total": job.total,
    }
    if job.profile:
        described["profile_version"] = Manifest.model_validate_json(job.profile).version
    return {**described, "error": job.error} if job.error else described


def _queue(request: Request) -> JobQueue:
    # Without a queue, making one raises the error that says how to set it up.
    return request.scope["state"]["jobs"] or JobQueue(service_of(request).settings)


def _owner(request: Request) -> str:
    return str(request.scope["state"].get("owner", ""))


def _find(request: Request, id_: str) -> JobRecord:
    refuse_query(request)
    return _queue(request).store.get(id_, _owner(request))


def _parameters(fields: dict[str, Any], first: Any) -> CommonParameters:
    """A job that names no kind is an evaluation if its first document has references."""
    kind = fields.pop("kind", "evaluate" if has_references(first) else "extract")
    if not isinstance(kind, str) or kind not in KINDS:
        raise InvalidInput(f"kind: must be one of {', '.join(KINDS)}.")
    parameters: CommonParameters = validate(KINDS[kind].parameters, fields)
    return parameters


async def _read_submission(request: Request) -> tuple[CommonParameters, AsyncIterator[list[bytes]]]:
    """A job's parameters, and its documents in chunks of JSON Lines."""
    if not is_job_upload(request.scope):
        refuse_query(request, "with a JSON body, put it in the body")
        body = await read_json(request)
        records = take_documents(body)
        return _parameters(body, next(iter(records), None)), _chunks_of(records)
    chunks = upload_chunks(request.stream(), service_of(request).settings)
    lines = await anext(chunks, [b""])
    if isinstance(first := parse_line(lines[0]), TopicRankError):
        raise type(first)(f"The upload's first line: {first}")
    return _parameters(read_fields(request.query_params.multi_items()), first), _after(
        lines, chunks
    )


async def _chunks_of(records: list[object]) -> AsyncIterator[list[bytes]]:
    for chunk in chunked((json.dumps(record).encode() for record in records), len, CHUNK_BYTES):
        yield chunk


async def _after(
    first: list[bytes], rest: AsyncIterator[list[bytes]]
) -> AsyncIterator[list[bytes]]:
    yield first
    del first  # It may be large, and the client may stall.
    async for chunk in rest:
        yield chunk


_UPLOAD = {
    "schema": {
        "type": "string",
        "format": "binary",
        "description": "One document a line, gzipped or not.",
    }
}
_SUBMISSION = request_body(
    {
        "application/json": {
            "schema": {"anyOf": list(map(reference, get_args(JOB_REQUESTS)))},
            "examples": examples.JOBS,
        },
        JSON_LINES: _UPLOAD,
    }
) | {
    "parameters": [
        {
            "name": "Idempotency-Key",
            "in": "header",
            "schema": {"type": "string"},
            "description": "Makes a retry return the same job.",
        },
        *job_query(),
    ]
}
_ACCEPTED = {
    "model": Job,
    "headers": {"Location": {"description": "The job's address.", "schema": {"type": "string"}}},
}


@router.post(
    "/jobs",
    status_code=202,
    responses={202: _ACCEPTED, **documented(400, 408, 409, 413, 415, 429, 503)},
    openapi_extra=_SUBMISSION,
)
async def submit_job(request: Request) -> Response:
    """Queue a batch, an evaluation or a search for themes, of any size.

    A JSON body holds `kind` and the parameters itself, so leave the query blank. **The query
    parameters are for JSON Lines** (`application/x-ndjson`): `/jobs?method=learned&n=5`.
    """
    queue, key = _queue(request), request.headers.get("idempotency-key", "")
    job = await queue.submit(*await _read_submission(request), _owner(request), key)
    return JSONResponse(
        _describe(job), 202, {"location": f"{request.scope.get('root_path', '')}/jobs/{job.id}"}
    )


@router.get("/jobs/{id}", responses=documented(404, 409, 503))
def get_job(request: Request, id: JobId) -> Job:
    """A job's state and progress."""
    return _describe(_find(request, id))


_RESULTS = {"model": Evaluation | Themes, "content": {JSON_LINES: {"schema": {"type": "string"}}}}


@router.get("/jobs/{id}/results", responses={200: _RESULTS, **documented(404, 409, 429, 503)})
def get_job_results(request: Request, id: JobId) -> Response:
    """A finished batch's results as JSON Lines in input order, or its evaluation or themes."""
    job, store = _find(request, id), _queue(request).store
    if job.state != "done":
        raise Conflict(
            f"The job failed: {job.error}"
            if job.error
            else f"The job is {job.state}. Ask again once it is done."
        )
    if job.kind != "extract":
        return Response(store.summary(job), media_type="application/json")
    return StreamingResponse(
        (b"\n".join(lines) + b"\n" for lines in store.results(job)), media_type=JSON_LINES
    )


@router.delete("/jobs/{id}", status_code=204, responses=documented(404, 409, 503))
def delete_job(request: Request, id: JobId) -> None:
    """Cancel a job, and erase its documents and results."""
    _queue(request).store.erase(_find(request, id).id)
