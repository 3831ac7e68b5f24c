"""Profiles on disk: frequencies, a neighbour index and a ranker, as JSON, text and plain arrays.

NAME/profile.json           says which version is current
NAME/VERSION/ranker.txt
NAME/VERSION/LANGUAGE/*.npy
"""

import json
import re
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, StringConstraints

from topicrank.errors import InvalidInput
from topicrank.profiles.collection import Collection
from topicrank.profiles.frequencies import Frequencies
from topicrank.profiles.neighbours import NeighbourIndex
from topicrank.profiles.ranker import PhraseCounts, Ranker
from topicrank.text.pipelines import MODELS, digest_files

FORMAT_VERSION = 1
MANIFEST = "profile.json"
RANKER = "ranker.txt"
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
BUNDLED_PROFILE = MODELS / "profile"

_Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]


class RankerManifest(BaseModel):
    calibration: list[float]
    documents: dict[_Name, int]
    """How many it learned from in each language."""


class Manifest(BaseModel):
    format_version: int
    version: _Name
    """Its folder's name, and the checksum of the files there."""
    documents: dict[_Name, int]
    """How many were counted in each language."""
    has_neighbours: bool
    ranker: RankerManifest | None


@dataclass(frozen=True)
class Profile:
    collections: dict[str, Collection]
    ranker: Ranker | None


def profile_names(root: Path) -> list[str]:
    names = (manifest.parent.name for manifest in root.glob(f"*/{MANIFEST}"))
    return sorted(name for name in names if re.fullmatch(NAME_PATTERN, name))


def profile_folder(root: Path, name: str) -> Path:
    if not re.fullmatch(NAME_PATTERN, name):
        raise InvalidInput(
            "A profile's name has up to 64 letters, digits, dots, dashes and underscores, and"
            " starts with a letter or a digit."
        )
    return root / name


def read_manifest(folder: Path) -> Manifest:
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if (found := content["format_version"]) != FORMAT_VERSION:
            raise InvalidInput(
                f"The profile {folder.name!r} has format version {found!r}, and this release reads"
                f" version {FORMAT_VERSION}. Upgrade the service, or train the profile again."
            )
        return Manifest.model_validate(content)
    except (FileNotFoundError, NotADirectoryError):
        known = ", ".join(profile_names(folder.parent)) or "none"
        raise InvalidInput(
            f"There is no profile {folder.name!r} (available: {known}). Build one with"
            " `topicrank train CORPUS --profile NAME`."
        ) from None
    except (OSError, ValueError, KeyError, TypeError):
        raise _damaged(folder, f"its {MANIFEST} cannot be read") from None


def version_checksum(version: Path) -> str:
    return digest_files([file for file in version.rglob("*") if file.suffix in (".npy", ".txt")])


@dataclass(frozen=True)
class ProfileVersion:
    """One version of a profile. It stays that version when the profile is trained again."""

    folder: Path
    manifest_json: str

    @classmethod
    def current(cls, folder: Path) -> "ProfileVersion":
        return cls(folder, read_manifest(folder).model_dump_json())

    def load(self) -> Profile:
        """Its arrays are mapped from their files, so all workers share them."""
        return _load(self.folder, self.manifest_json)


@lru_cache(maxsize=16)
def _load(folder: Path, manifest_json: str) -> Profile:
    manifest = Manifest.model_validate_json(manifest_json)
    version = folder / manifest.version
    try:
        if version_checksum(version) != manifest.version:
            raise _damaged(folder, "a file is missing or altered")
        collections = {
            language: _read_collection(version / language, documents, manifest.has_neighbours)
            for language, documents in manifest.documents.items()
        }
        return Profile(
            collections, _read_ranker(version, manifest.ranker) if manifest.ranker else None
        )
    except (OSError, ValueError):
        raise _damaged(folder, "a file cannot be read") from None


@cache
def bundled_profile() -> Profile:
    return ProfileVersion.current(BUNDLED_PROFILE).load()


def write_frequencies(folder: Path, name: str, frequencies: Frequencies) -> None:
    np.save(folder / f"{name}_keys.npy", frequencies.keys)
    np.save(folder / f"{name}_counts.npy", frequencies.counts)


def _read_array(folder: Path, name: str) -> NDArray[Any]:
    return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r", allow_pickle=False))


def _read_frequencies(folder: Path, name: str, documents: int) -> Frequencies:
    return Frequencies(
        documents, _read_array(folder, f"{name}_keys"), _read_array(folder, f"{name}_counts")
    )


def _read_collection(folder: Path, documents: int, has_neighbours: bool) -> Collection:
    index = (_read_array(folder, field.name) for field in fields(NeighbourIndex))
    return Collection(
        _read_frequencies(folder, "word", documents),
        NeighbourIndex(*index) if has_neighbours else None,
    )


def _read_ranker(version: Path, manifest: RankerManifest) -> Ranker:
    phrase_counts = {
        language: PhraseCounts(
            *(
                _read_frequencies(version / language, name, documents)
                for name in PhraseCounts._fields
            )
        )
        for language, documents in manifest.documents.items()
    }
    return Ranker((version / RANKER).read_text("utf-8"), manifest.calibration, phrase_counts)


def _damaged(folder: Path, cause: str) -> InvalidInput:
    return InvalidInput(
        f"The profile {folder.name!r} is damaged: {cause}. Restore it, or train it again."
    )
