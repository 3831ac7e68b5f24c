"""Batches of documents in which any one may be bad, as requests, jobs and files hold them."""

from http import HTTPStatus
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from topicrank.errors import InvalidInput, TopicRankError
from topicrank.extraction.chunks import Outcome
from topicrank.extraction.requests import CommonParameters, Document, Source
from topicrank.schema import explain

Entry = tuple[str | int, Source | TopicRankError]
"""A document's id, and the document or what is wrong with it."""


class Problem(TypedDict):
    """An error, as RFC 9457 describes it."""

    type: str
    title: str
    status: int
    detail: str


def problem(status: int, detail: str) -> Problem:
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }


def read_entry(
    kind: type[Document], record: Any, position: str | int, defaults: CommonParameters, limit: int
) -> Entry:
    """Validate one document. Without a usable id of its own, it goes by its position."""
    id_ = position
    try:
        if isinstance(record, dict) and record.get("id") is not None:
            id_ = Document(id=record["id"], text="").id  # type: ignore[assignment]
        return id_, kind.model_validate(record).source(defaults, limit)
    except ValidationError as error:
        return id_, InvalidInput(explain(error))
    except TopicRankError as error:
        return id_, error


def with_id(id_: str | int, outcome: Outcome) -> bytes:
    """A document's JSON result with its id, or else its id and its error."""
    if isinstance(outcome, TopicRankError):
        return to_json({"id": id_, "error": problem(outcome.status, str(outcome))})
    return b'{"id":%s,%s' % (to_json(id_), outcome[1:])
