"""Middleware that refuses a request before its body is read: API keys and size limits."""

import hashlib
import secrets

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.problems import problem_response
from app.errors import Overloaded
from app.settings import Settings
from topicrank.errors import TooLarge, TopicRankError

GUARDED_ROUTES = ("/extract", "/evaluate", "/graph", "/jobs", "/methods")
"""These need an API key, if any is set. Probes, metrics and the pages hold nobody's data."""
UPLOAD_TYPES = (
    "application/x-ndjson",
    "application/jsonl",
    "application/jsonlines",
    "application/octet-stream",
    "application/gzip",
    "application/x-gzip",
)


def route_path(scope: Scope) -> str:
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))


def is_job_upload(scope: Scope) -> bool:
    """Whether a request streams JSON Lines to /jobs, and so is never held in memory."""
    if route_path(scope) != "/jobs":
        return False
    media_type = dict(scope["headers"]).get(b"content-type", b"").decode("latin-1")
    return media_type.partition(";")[0].strip().lower() in UPLOAD_TYPES


class Prefix:
    """Serves under a path prefix, whether or not the gateway strips it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["root_path"] = self._prefix
            if not f"{scope['path']}/".startswith(f"{self._prefix}/"):
                scope["path"] = self._prefix + scope["path"]
        await self._app(scope, receive, send)


class ApiKeys:
    def __init__(self, app: ASGIApp, keys: list[str]) -> None:
        self._app = app
        self._digests = [hashlib.sha256(key.encode()).hexdigest() for key in keys]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and route_path(scope).startswith(GUARDED_ROUTES):
            headers = dict(scope["headers"])
            scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
            given = headers.get(b"x-api-key") or (
                token.strip() if scheme.lower() == b"bearer" else b""
            )
            # Digests have one length, and all are compared, so timing reveals nothing of a key.
            digest = hashlib.sha256(given).hexdigest()
            if not sum(secrets.compare_digest(digest, known) for known in self._digests):
                detail = "Send a valid API key in the X-API-Key header, or as a bearer token."
                return await problem_response(401, detail)(scope, receive, send)
            scope["state"]["owner"] = digest
        await self._app(scope, receive, send)


class BodyLimits:
    """Bounds each body, and all the bodies held at once, as their bytes arrive."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings, self._held = app, settings, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            return await self._app(scope, receive, send)
        is_upload, received, held = is_job_upload(scope), 0, 0
        declared = int(dict(scope["headers"]).get(b"content-length", 0))

        async def counting_receive() -> Message:
            nonlocal received, held
            message = await receive()
            size = len(message.get("body", b""))
            self._check_size(received := received + size, is_upload)
            if not is_upload:
                if self._held > held and self._held + size > self._settings.max_queue_bytes:
                    raise Overloaded(
                        "Too many large requests are waiting."
                        " Try again after the time in Retry-After."
                    )
                held, self._held = held + size, self._held + size
            return message

        try:
            self._check_size(declared, is_upload)
        except TopicRankError as error:
            return await problem_response(error.status, str(error))(scope, receive, send)
        try:
            await self._app(scope, counting_receive, send)
        finally:
            self._held -= held

    def _check_size(self, size: int, is_upload: bool) -> None:
        name = "max_job_bytes" if is_upload else "max_body_bytes"
        if size > (limit := getattr(self._settings, name)):
            raise TooLarge(
                f"The body is larger than the limit of {limit:,} bytes. Split it,"
                f" or raise TOPICRANK_{name.upper()}."
            )
