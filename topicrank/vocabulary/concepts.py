"""A vocabulary as its file states it."""

import html
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

ANY_LANGUAGE = ""
"""The language of a label that states none."""

Kind = Literal["preferred", "alternative", "hidden"]
Relation = Literal["broader", "narrower", "related"]

_ENTITY = re.compile(r"&#?\w+;")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))


class Label(NamedTuple):
    text: str
    language: str
    kind: Kind


@dataclass(slots=True)
class Concept:
    id: str
    """Its URI or code, or else its label."""
    labels: list[Label] = field(default_factory=list)
    links: list[tuple[Relation, str]] = field(default_factory=list)
    """To other concepts, each named by its id or its label."""

    def add_label(self, text: str, language: str, kind: Kind) -> None:
        """A language tag loses its region. Blank and repeated labels are left out."""
        label = Label(tidy(text), re.split("[-_]", language.lower())[0], kind)
        if label.text and label not in self.labels:
            self.labels.append(label)

    def merge(self, other: "Concept") -> None:
        self.links += other.links
        self.labels += [label for label in other.labels if label not in self.labels]

    def name(self, language: str) -> str:
        """Its preferred label in a language, or else the nearest thing to one."""

        def remoteness(label: Label) -> tuple[bool, ...]:
            is_foreign = label.language not in (language, ANY_LANGUAGE)
            return (
                label.kind == "hidden",
                is_foreign,
                label.kind != "preferred",
                label.language != language,
                label.language != "en",
            )

        return min(self.labels, key=remoteness).text


@dataclass
class ConceptScheme:
    concepts: list[Concept]
    """Those in use. Each has a label."""
    deprecated: dict[str, str | None] = field(default_factory=dict)
    """By the id of each concept that is no longer in use: the id of the one that replaces it."""
    unlabelled: int = 0
    """How many concepts were skipped for lack of a label."""
    unused_columns: list[str] = field(default_factory=list)

    def label_counts(self) -> Counter[tuple[str, Kind]]:
        """By language and kind."""
        return Counter(
            (label.language, label.kind) for concept in self.concepts for label in concept.labels
        )


def tidy(text: str) -> str:
    """Undo what exports do to a label.

    >>> tidy(" R&amp;D \\xa0sector ")
    'R&D sector'
    """
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).translate(_INVISIBLE)
    return " ".join(unicodedata.normalize("NFC", text).split())
