"""Plain text, which needs no reading."""

from topicrank.documents.formats.reading import Reading


def read(text: str, reading: Reading) -> str:
    return text
