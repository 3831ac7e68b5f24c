"""Errors that a caller can act on. Each message names the cause and the remedy."""

from typing import ClassVar


class TopicRankError(Exception):
    """An expected failure, with the HTTP status that describes it."""

    status: ClassVar[int] = 500


class TooLarge(TopicRankError):
    """The input is past a limit."""

    status = 413


class UnsupportedMedia(TopicRankError):
    """The file is of a type that cannot be read."""

    status = 415


class InvalidInput(TopicRankError):
    """A parameter or a document is wrong."""

    status = 422


class BadProfile(InvalidInput):
    """A profile is missing or damaged, which is no document's fault."""


class NotConverged(TopicRankError):
    """PageRank did not settle, so its scores would be wrong."""

    status = 422


class BadSetting(TopicRankError):
    """A setting is wrong, so that no document can be worked on."""


NO_DOCUMENTS_FAULT = (BadSetting, BadProfile)
"""These stop a whole batch, where any other error fails one document."""


def check_length(characters: int, limit: int) -> None:
    if characters > limit:
        raise TooLarge(
            f"The text is longer than the limit of {limit:,} characters. Split it, or raise"
            " TOPICRANK_MAX_TEXT_CHARS (in Python, `max_text_chars`)."
        )
