"""Errors that a caller can act on. Each message names the cause and the remedy."""

from typing import ClassVar


class TopicRankError(Exception):
    """An expected failure, with the HTTP status that describes it."""

    status: ClassVar[int] = 500


class Unparsable(TopicRankError):
    status = 400


class NotFound(TopicRankError):
    status = 404


class Conflict(TopicRankError):
    status = 409


class TooLarge(TopicRankError):
    status = 413


class UnsupportedMedia(TopicRankError):
    status = 415


class InvalidInput(TopicRankError):
    status = 422


class NotConverged(TopicRankError):
    status = 422


class Overloaded(TopicRankError):
    status = 429


class Unavailable(TopicRankError):
    status = 503


class DeadlinePassed(TopicRankError):
    status = 504


class BadSetting(TopicRankError):
    """A setting that stops start-up."""


def check_length(characters: int, limit: int) -> None:
    if characters > limit:
        raise TooLarge(
            f"The text is longer than the limit of {limit:,} characters. Split it, or raise"
            " TOPICRANK_MAX_TEXT_CHARS."
        )
