"""A vocabulary's concepts as arrays: their ids, names and relations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from topicrank.arrays import Hashes, Ints, look_up
from topicrank.languages.spelling import fold
from topicrank.vocabulary.concepts import ConceptScheme, tidy
from topicrank.vocabulary.sparse import Lists, Scores, Strings

_MOST_RELATIVES = 50


@dataclass(frozen=True)
class Directory:
    """Finds the concept that an id or a label refers to."""

    keys: Hashes
    """Sorted."""
    concepts: Ints
    """By key: the concept's number, plus one."""

    def find(self, references: list[str], language: str) -> list[int | None]:
        """An id comes first, then a label as written, then in any case, then in any language."""
        keys = [key for each in references for key in _keys(_bare(each), language)]
        found = look_up(self.keys, self.concepts, np.array(keys, np.uint64)).reshape(-1, 4)
        return [next((number - 1 for number in row if number), None) for row in found.tolist()]

    @classmethod
    def build(cls, scheme: ConceptScheme) -> "Directory":
        entries: Hashes = np.fromiter(_entries(scheme), np.dtype((np.uint64, 2)))
        keys, firsts = np.unique(entries[:, 0], return_index=True)  # The first entry holds.
        return cls(keys, entries[firsts, 1].astype(np.int32) + 1)


def _bare(reference: str) -> str:
    """Annif writes a URI in angle brackets, and may add a label after it."""
    uri = re.match(r"\s*<(\S+)>", reference)
    return uri[1] if uri else tidy(reference)


def _keys(name: str, language: str) -> list[int]:
    folded = fold(name)
    texts = f"id {name}", f"{language} as {name}", f"{language} {folded}", f" {folded}"
    return [xxh3_64_intdigest(text.encode()) for text in texts]


def _entries(scheme: ConceptScheme) -> Iterator[tuple[int, int]]:
    """Keys and their concepts. A preferred label comes before any other."""
    numbers = {concept.id: number for number, concept in enumerate(scheme.concepts)}
    for old, new in scheme.deprecated.items():
        if new in numbers:
            numbers[old] = numbers[new]
    for name, number in numbers.items():
        yield _keys(name, "")[0], number
    for is_preferred in (True, False):
        for number, concept in enumerate(scheme.concepts):
            for label in concept.labels:
                if (label.kind == "preferred") == is_preferred:
                    yield from ((key, number) for key in _keys(label.text, label.language)[1:])


class Relatives(NamedTuple):
    """The concepts that are linked to some others, each with the sum of those others' weights."""

    broader: Scores
    narrower: Scores
    related: Scores


@dataclass(frozen=True)
class Thesaurus:
    """Concepts are numbered in the order of their file."""

    ids: Strings
    directory: Directory
    broader: Lists
    narrower: Lists
    related: Lists

    def __len__(self) -> int:
        return len(self.ids)

    def linked(self, concept: int) -> list[int]:
        kinds = self.broader, self.narrower, self.related
        return [other for links in kinds for other in links.row(concept).tolist()]

    def relatives(self, concepts: Scores) -> Relatives:
        kinds = self.broader, self.narrower, self.related
        return Relatives(*(links.product(concepts) for links in kinds))

    @classmethod
    def build(cls, scheme: ConceptScheme) -> "Thesaurus":
        """A link holds both ways, whichever end states it."""
        concepts, directory = scheme.concepts, Directory.build(scheme)
        upward, sideways = set[tuple[int, int]](), set[tuple[int, int]]()
        for number, concept in enumerate(concepts):
            names = [name for _, name in concept.links]
            others = directory.find(names, concept.labels[0].language) if names else []
            for (relation, _), other in zip(concept.links, others, strict=True):
                if other is None or other == number:
                    continue
                if relation == "related":
                    sideways |= {(number, other), (other, number)}
                else:
                    upward.add((number, other) if relation == "broader" else (other, number))

        def lists(pairs: set[tuple[int, int]], step: int = 1) -> Lists:
            rows, items = np.array(list(pairs), np.intp).reshape(-1, 2).T[::step]
            return Lists.build(len(concepts), rows, items, longest=_MOST_RELATIVES)

        ids = Strings.build([concept.id for concept in concepts])
        return cls(ids, directory, lists(upward), lists(upward, step=-1), lists(sideways))
