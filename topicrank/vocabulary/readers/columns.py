"""What each column of a table holds, going by its name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from topicrank.documents.fields import field_name
from topicrank.languages.spelling import without_accents
from topicrank.vocabulary.concepts import ANY_LANGUAGE

# Each role's names, without spaces, accents or a plural. The clearest come first.
_NAMES = {
    "id": "uri concepturi id conceptid termid tagid identifier identifiant url code",
    "preferred": """preflabel preferredlabel preferredterm preferred label libelle descriptor
        descripteur term terme name nom tagname tag keyword keyphrase motcle concept subject""",
    "alternative": """synonym altlabel alternativelabel alternative alt alias aliase usedfor uf
        variant synonyme""",
    "hidden": "hidden hiddenlabel",
    "broader": "broader broaderterm broaderid parent parentid bt",
    "narrower": "narrower narrowerterm nt",
    "related": "related relatedterm relatedid rt",
    "deprecated": "deprecated obsolete",
    "language": "language langue",
}
_ROLES = {
    name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())
}
_WITH_LANGUAGE = re.compile(r"(.+?)[ _@(\[:.-]+([a-z]{2})(?:[-_][a-z]{2})?[)\]]?")


class Column(NamedTuple):
    role: str
    language: str
    rank: int
    """Of its name among the role's."""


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
        if known := _ROLES.get(name) or _ROLES.get(name.removesuffix("s")):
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
