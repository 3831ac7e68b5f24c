"""Middleware that stops a request's work when its deadline passes or its client leaves."""

import asyncio

from fastapi import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.guards import route_path
from app.api.problems import CLIENT_GONE, problem_response

_PATIENCE = 0.1
"""Seconds before anything watches a request. Most are answered sooner, at no cost."""


class Deadlines:
    def __init__(self, app: ASGIApp, deadline: float) -> None:
        self._app, self._deadline = app, deadline

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or route_path(scope) == "/jobs":
            return await self._app(scope, receive, send)
        watch = _Watch(receive, send, self._deadline)
        try:
            await self._app(scope, watch.receive, watch.send)
        except asyncio.CancelledError:
            if watch.verdict is None or watch.task.uncancel():
                raise
            await watch.verdict(scope, receive, send)
        finally:
            watch.end()


class _Watch:
    def __init__(self, receive: Receive, send: Send, deadline: float) -> None:
        self._receive, self._send, self._deadline = receive, send, deadline
        self._has_body = False
        self.verdict: Response | None = None
        task = asyncio.current_task()
        assert task is not None
        self.task = task
        self._timer = task.get_loop().call_later(min(_PATIENCE, deadline), self._begin)
        self._watcher: asyncio.Task[None] | None = None

    async def receive(self) -> Message:
        message = await self._receive()
        self._has_body = not message.get("more_body")
        return message

    async def send(self, message: Message) -> None:
        self.end()
        await self._send(message)

    def end(self) -> None:
        (self._watcher or self._timer).cancel()

    def _begin(self) -> None:
        self._watcher = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        try:
            async with asyncio.timeout(self._deadline - _PATIENCE):
                while not self._has_body:  # noqa: ASYNC110
                    await asyncio.sleep(_PATIENCE)
                await self._receive()  # After the body, only a disconnection can follow.
            self.verdict = Response(status_code=CLIENT_GONE)
        except TimeoutError:
            detail = (
                f"The request was not done within {self._deadline:g} s. Split it, or send it"
                " to /jobs."
            )
            self.verdict = problem_response(504, detail)
        self.task.cancel()
