"""Two versions of one text: an e-mail in HTML and plain, or a feed's entry and its summary."""

import re

from topicrank.documents.formats.reading import words_of

_LINK = re.compile(r"(?:https?://|www\.|mailto:|cid:)\S+")
_PARAGRAPH_BREAK = re.compile(r"\n[> ]*+\n")


def completed(main: str, other: str) -> str:
    """The main version, and then the paragraphs that only the other has."""
    if not main.strip():
        return other
    # Most paragraphs are known by their words as written, which is the quicker test.
    as_written = set(main.split())
    doubtful = [each for each in _PARAGRAPH_BREAK.split(other) if _is_new(each.split(), as_written)]
    known = set(words_of(main)) if doubtful else set()
    new = [each for each in doubtful if _is_new(list(words_of(_LINK.sub("", each))), known)]
    return "\n\n".join([main, *new])


def _is_new(words: list[str], known: set[str]) -> bool:
    """Small words count only if all are new, since any text has them."""
    if known.isdisjoint(words):
        return len(words) > 1
    if known.issuperset(words):
        return False
    unknown = [word for word in words if word not in known and len(word) > 3]
    return len(unknown) > 1 and 3 * len(unknown) > sum(len(word) > 3 for word in words)
