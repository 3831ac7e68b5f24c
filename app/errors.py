"""Errors that a caller can act on. Each message names the cause and the remedy."""

from typing import ClassVar


class ServiceError(Exception):
    """An expected failure, with the HTTP status that describes it."""

    status: ClassVar[int] = 500


class Unparsable(ServiceError):
    status = 400


class NotFound(ServiceError):
    status = 404


class Conflict(ServiceError):
    status = 409


class TooLarge(ServiceError):
    status = 413


class UnsupportedMedia(ServiceError):
    status = 415


class InvalidInput(ServiceError):
    status = 422


class Overloaded(ServiceError):
    status = 429


class Unavailable(ServiceError):
    status = 503


class DeadlinePassed(ServiceError):
    status = 504


class BadSetting(ServiceError):
    """A setting that stops start-up."""


def check_length(characters: int, limit: int) -> None:
    if characters > limit:
        raise TooLarge(
            f"The text is longer than the limit of {limit:,} characters. Split it, or raise"
            " TOPICRANK_MAX_TEXT_CHARS."
        )
