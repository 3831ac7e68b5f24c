"""Two versions of one text: an e-mail in HTML and plain, or a feed's entry and its summary."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from topicrank.documents.formats.reading import words_of

_LINK = re.compile(r"(?:https?://|www\.|mailto:|cid:)\S+")
_PARAGRAPH_BREAK = re.compile(r"\n[> ]*+\n")
_SLACK = 1000  # characters by which the versions may be out of step


def completed(main: str, other: str) -> str:
    """The main version, and then the paragraphs that only the other has."""
    if not main.strip():
        return other
    doubtful = [normalize("NFC", each) for each in _out_of_step(main, other)]
    known = set(words_of(normalize("NFC", main))) if doubtful else set()
    new = [each for each in doubtful if _is_new(words_of(_LINK.sub("", each)), known)]
    return "\n\n".join([main, *new])


def _out_of_step(main: str, other: str) -> Iterator[str]:
    """A quick test: the other's paragraphs whose two ends are not where the main one has got to."""
    at = 0
    for paragraph in _PARAGRAPH_BREAK.split(other.strip()):
        first = paragraph.partition("\n")[0].strip("> ")[:40]
        last = paragraph.rpartition("\n")[2].strip("> ")[-40:]
        start = main.find(first, at, at + _SLACK)
        if start >= 0 and main.find(last, start, start + len(paragraph) + _SLACK) >= 0:
            at = start + len(paragraph) // 2
        else:
            yield paragraph


def _is_new(words: tuple[str, ...], known: set[str]) -> bool:
    """Small words count only if all are new, since any text has them."""
    if known.isdisjoint(words):
        return len(words) > 1
    longer = [word for word in words if len(word) > 3]
    return sum(word not in known for word in longer) > max(1, len(longer) / 3)
