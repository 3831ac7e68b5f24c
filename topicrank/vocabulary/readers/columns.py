"""What each column of a table holds, going by its name."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from topicrank.documents.fields import field_name
from topicrank.languages.spelling import without_accents
from topicrank.languages.wording import ProgramWords, words_in_any_language
from topicrank.vocabulary.concepts import ANY_LANGUAGE

_ROLES = "id preferred alternative hidden broader narrower related deprecated language".split()
_WITH_LANGUAGE = re.compile(r"(.+?)[ _@(\[:.-]+([a-z]{2})(?:[-_][a-z]{2})?[)\]]?")


class Column(NamedTuple):
    role: str
    language: str
    rank: int
    """Of its name among the role's."""


@cache
def _roles() -> dict[str, tuple[str, int]]:
    """By a column's name, its role and rank. No text gives a header's language, so all count."""
    words = words_in_any_language(ProgramWords)
    roles: dict[str, tuple[str, int]] = {}
    for role in _ROLES:
        for rank, name in enumerate(getattr(words, role).split("|")):
            roles.setdefault(name, (role, rank))
    return roles


def column_of(header: str) -> Column | None:
    """
    >>> column_of("skos:altLabel@fr"), column_of("notes")
    (Column(role='alternative', language='fr', rank=1), None)
    """
    name = without_accents(field_name(header)).removeprefix("skos:")
    readings = [(name, ANY_LANGUAGE)]
    if tagged := _WITH_LANGUAGE.fullmatch(name):
        readings.append((tagged[1], tagged[2]))
    for name, language in readings:
        name = re.sub(r"[\W\d_]", "", name)
        if known := _roles().get(name) or _roles().get(name.removesuffix("s")):
            role, rank = known
            return Column(role, language, rank)
    return None


def used_columns(header: Iterable[str]) -> dict[str, Column]:
    """By name. Only one holds the id, and one each language's preferred label.

    >>> list(used_columns(["id", "subject", "label", "uri"]))
    ['label', 'uri']
    """
    known = {name: column for name in header if (column := column_of(name))}
    used: dict[object, str] = {}
    for name in sorted(known, key=lambda name: known[name].rank):
        role, language, _ = known[name]
        used.setdefault((role, language) if role in ("id", "preferred") else name, name)
    return {name: column for name, column in known.items() if name in used.values()}


def label_column(header: list[str], fewest_known: int) -> int | None:
    """Where the labels are, if this row names their column and enough of ours in all."""
    columns = used_columns(header)
    labels = [name for name, column in columns.items() if column.role == "preferred"]
    return header.index(labels[0]) if labels and len(columns) >= fewest_known else None
