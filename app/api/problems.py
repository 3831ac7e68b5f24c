"""Every error as application/problem+json (RFC 9457)."""

from typing import Any

from fastapi import FastAPI, Request, Response
from redis.exceptions import RedisError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from topicrank.errors import TopicRankError
from topicrank.schema import to_json

from ..errors import problem
from ..runtime.logs import log
from ..runtime.redis_faults import describe, wrong_setup

MEDIA_TYPE = "application/problem+json"
CLIENT_GONE = 499
"""Never sent: it marks, in logs and metrics, a request whose client left."""

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "5"},
}
_MEANINGS = {
    400: "The body cannot be parsed.",
    401: "API keys are set, and the request has none of them.",
    404: "There is no such job.",
    408: "The body stalled, or did not arrive before the deadline.",
    409: "The job has not finished, or the Idempotency-Key belongs to another job.",
    413: "The input is past a limit.",
    415: "The file or body is of a type that is not supported.",
    422: "The input is wrong. `detail` names the cause.",
    429: "The service is full. Wait for `Retry-After` seconds.",
    500: "A fault of the service.",
    503: "The service, or its job queue, is not available.",
    504: "The deadline passed, and the work was stopped.",
}
_ROUTING = {
    404: "There is no such route. /docs lists them.",
    405: "This route takes another HTTP method: see the Allow header.",
}


def problem_response(status: int, detail: str) -> Response:
    return Response(to_json(problem(status, detail)), status, _HEADERS.get(status), MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """OpenAPI's description of these errors, and of those that any guarded route may give."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        status: {"description": _MEANINGS[status], "content": content}
        for status in sorted({401, 422, 500, *statuses})
    }


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case TopicRankError():
            return problem_response(error.status, str(error))
        case HTTPException():
            response = problem_response(
                error.status_code, _ROUTING.get(error.status_code, error.detail)
            )
            response.headers.update(error.headers or {})
            return response
        case RedisError():
            log.warning("the job queue is unavailable", cause=describe(error))
            remedy = "Check TOPICRANK_QUEUE_URL" if wrong_setup(error) else "Try again later"
            detail = f"The job queue is not available: {describe(error)}. {remedy}."
            return problem_response(503, detail)
        case _:
            return Response(status_code=CLIENT_GONE)


def install_handlers(app: FastAPI) -> None:
    for kind in (TopicRankError, HTTPException, RedisError, ClientDisconnect):
        app.add_exception_handler(kind, _handle)
