"""A vocabulary, as a profile stores it: one file a part, each a NumPy record of named arrays."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from topicrank.vocabulary.labels import LabelIndex
from topicrank.vocabulary.network import ConceptNetwork
from topicrank.vocabulary.precedents import Precedents
from topicrank.vocabulary.sparse import Strings
from topicrank.vocabulary.thesaurus import Thesaurus

Part = TypeVar("Part")


@dataclass(frozen=True)
class Vocabulary:
    thesaurus: Thesaurus
    names: Mapping[str, Strings]
    """By language: each concept's preferred label."""
    labels: Mapping[str, LabelIndex]
    """By language."""
    network: ConceptNetwork
    precedents: Precedents | None = None

    def preferred(self, phrases: list[str], language: str) -> list[str]:
        """Put a concept's preferred label in the place of its id or any other of its labels."""
        if (names := self.names.get(language)) is None:
            return phrases
        concepts = self.thesaurus.directory.find(phrases, language)
        return [
            phrase if concept is None else names[concept]
            for phrase, concept in zip(phrases, concepts, strict=True)
        ]

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        write_part(folder / "thesaurus.npy", self.thesaurus)
        write_part(folder / "network.npy", self.network)
        if self.precedents:
            write_part(folder / "precedents.npy", self.precedents)
        for language, labels in self.labels.items():
            write_part(folder / f"labels-{language}.npy", labels)
            write_part(folder / f"names-{language}.npy", self.names[language])

    @classmethod
    def read(cls, folder: Path, languages: list[str], has_precedents: bool) -> "Vocabulary":
        return cls(
            read_part(folder / "thesaurus.npy", Thesaurus),
            {code: read_part(folder / f"names-{code}.npy", Strings) for code in languages},
            {code: read_part(folder / f"labels-{code}.npy", LabelIndex) for code in languages},
            read_part(folder / "network.npy", ConceptNetwork),
            read_part(folder / "precedents.npy", Precedents) if has_precedents else None,
        )


def write_part(file: Path, part: Any) -> None:
    """Write a dataclass whose fields are arrays, or such dataclasses in turn."""
    arrays = dict(_arrays(part))
    layout = [(name, array.dtype, array.shape) for name, array in arrays.items()]
    record = np.zeros(1, np.dtype(layout, align=True))
    for name, array in arrays.items():
        record[name][0] = array
    np.save(file, record, allow_pickle=False)


def read_part(file: Path, kind: type[Part]) -> Part:
    """Its arrays are mapped from the file. A field that is newer than the file has its default."""
    record = np.asarray(np.load(file, mmap_mode="r", allow_pickle=False))
    stored = record.dtype.names or ()

    def assemble(kind: Any, prefix: str) -> Any:
        return kind(
            **{
                field.name: assemble(field.type, f"{prefix}{field.name}.")
                if is_dataclass(field.type)
                else record[prefix + field.name][0]
                for field in fields(kind)
                if field.default is MISSING or prefix + field.name in stored
            }
        )

    part: Part = assemble(kind, "")
    return part


def _arrays(part: Any, prefix: str = "") -> Iterator[tuple[str, NDArray[Any]]]:
    for field in fields(part):
        value = getattr(part, field.name)
        if is_dataclass(value):
            yield from _arrays(value, f"{prefix}{field.name}.")
        else:
            yield prefix + field.name, value
