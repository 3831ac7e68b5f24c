"""Write a profile. A reader sees the old version or the new one, never a part of either."""

import os
import shutil
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from topicrank.errors import InvalidInput
from topicrank.profiles.collection import Collection
from topicrank.profiles.profile import (
    FORMAT_VERSION,
    MANIFEST,
    RANKER,
    Manifest,
    RankerManifest,
    read_manifest,
    version_checksum,
    write_frequencies,
)
from topicrank.profiles.ranker import Ranker
from topicrank.training.corpus import TrainingCorpus


def write_profile(
    folder: Path, analysed: TrainingCorpus, ranker: Ranker | None, with_neighbours: bool = True
) -> Manifest:
    """Add a version and make it current. The one before stays, with its manifest, to go back to."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
        draft = Path(scratch, "version")
        for language in analysed.languages():
            (draft / language).mkdir(parents=True)
            index = partial(_in_file, draft / language) if with_neighbours else None
            write_frequencies(
                draft / language,
                "word",
                Collection.build(partial(analysed.summaries, language), index).words,
            )
        if ranker:
            (draft / RANKER).write_text(ranker.trees, "utf-8")
            for language, phrase_counts in ranker.phrase_counts.items():
                for name, frequencies in phrase_counts._asdict().items():
                    write_frequencies(draft / language, name, frequencies)
        checksum = version_checksum(draft)
        manifest = Manifest(
            format_version=FORMAT_VERSION,
            version=checksum,
            documents=analysed.languages(),
            has_neighbours=with_neighbours,
            ranker=_describe(ranker) if ranker else None,
        )
        Path(scratch, MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n")
        for file in Path(scratch).rglob("*.*"):
            with file.open("rb") as written:
                os.fsync(written.fileno())
        with suppress(InvalidInput, OSError):  # There is none, or it is damaged.
            shutil.copy(folder / MANIFEST, folder / read_manifest(folder).version)
        if version_checksum(folder / checksum) != checksum:
            shutil.rmtree(folder / checksum, ignore_errors=True)
            draft.rename(folder / checksum)
        Path(scratch, MANIFEST).replace(folder / MANIFEST)
    return manifest


def _describe(ranker: Ranker) -> RankerManifest:
    documents = {
        language: phrase_counts.seen.documents
        for language, phrase_counts in ranker.phrase_counts.items()
    }
    return RankerManifest(calibration=ranker.calibration, documents=documents)


def _in_file(folder: Path, name: str, length: int, dtype: DTypeLike) -> NDArray[Any]:
    array = np.lib.format.open_memmap(folder / f"{name}.npy", "w+", dtype, (length,))
    return np.asarray(array)  # A plain view indexes faster.
