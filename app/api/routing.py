"""Routers whose requests skip the work that these routes do not need."""

from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[..., Any]:
        """An endpoint from a request to a response has no parameter to solve, nothing to encode."""
        is_plain = self.endpoint.__annotations__ == {"request": Request, "return": Response}
        return (
            self.endpoint
            if is_plain and iscoroutinefunction(self.endpoint)
            else super().get_route_handler()
        )


def new_router(**options: Any) -> APIRouter:
    """Operation ids are the endpoints' names, so they stay stable."""
    return APIRouter(
        route_class=_Route, generate_unique_id_function=lambda route: route.name, **options
    )
