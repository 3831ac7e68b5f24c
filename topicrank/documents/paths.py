"""The documents under a path: files of prose, files of records, and folders of either."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.settings import Settings
from topicrank.documents.fields import phrase_separators, split_phrases
from topicrank.documents.formats.files import SUFFIXES, decode, file_format
from topicrank.documents.record_files import Layout, layout_of, read_records
from topicrank.errors import InvalidInput, TooLarge, TopicRankError
from topicrank.evaluation.requests import LabelledDocument, Labels
from topicrank.extraction.requests import CommonParameters, Document, Source
from topicrank.schema import explain


@dataclass(frozen=True, slots=True)
class Found:
    id: str | int
    place: str
    """Its file and line, for messages."""
    source: Source | TopicRankError


@dataclass(frozen=True)
class DocumentReader:
    parameters: CommonParameters
    settings: Settings
    text_column: str = "text"
    layout: Layout | None = None
    """Overrides what a file's name says."""
    with_labels: bool = False

    def read(self, path: Path) -> Iterator[Found]:
        """Stream documents, with an error in place of each bad one. "-" is standard input."""
        if not path.is_dir():
            yield from self._read_file(path, path.with_suffix(".key") if path.suffix else None)
            return
        files = sorted(
            file
            for file in path.rglob("*")
            if file.is_file() and not _is_hidden(file.relative_to(path))
        )
        keys = [file for file in files if file.suffix.lower() == ".key"]
        beside, by_name = (
            {key.with_suffix(""): key for key in keys},
            {key.stem: key for key in keys},
        )
        elsewhere = (
            by_name if len(by_name) == len(keys) else {}
        )  # As with docs/1.txt and keys/1.key.
        documents = [file for file in files if file.suffix.lower() in SUFFIXES or layout_of(file)]
        for file in documents:
            yield from self._read_file(
                file, beside.get(file.with_suffix("")) or elsewhere.get(file.stem)
            )
        if not documents:
            yield Found(
                str(path),
                str(path),
                InvalidInput(
                    f"the folder holds no file ending in {', '.join(SUFFIXES)}, .jsonl or .csv."
                ),
            )

    def _read_file(self, path: Path, keys: Path | None) -> Iterator[Found]:
        name = str(path).encode(errors="replace").decode()
        try:
            if layout := self.layout or layout_of(path) or _piped_layout(path):
                for place, fields in read_records(path, layout, self.text_column):
                    yield self._from_record(name + place, fields)
            else:
                yield Found(name, name, self._from_prose(path, keys))
        except OSError as error:
            yield Found(name, name, InvalidInput(f"cannot be read: {error.strerror or error}."))
        except TopicRankError as error:
            yield Found(name, name, error)

    def _from_prose(self, path: Path, keys: Path | None) -> Source:
        limit = self.settings.max_body_bytes
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise TooLarge(
                f"the file is larger than {limit:,} bytes. Split it,"
                " or raise TOPICRANK_MAX_BODY_BYTES."
            )
        stated = self.parameters.format if "format" in self.parameters.model_fields_set else None
        labels = None
        if self.with_labels and keys and keys.is_file():
            phrases = (decode(keys.read_bytes() or b" ").unicode_markup or "").strip()
            labels = Labels.model_construct(
                keyphrases=split_phrases(phrases, phrase_separators([phrases]))
            )
        return Source(
            content,
            file_format(content, path.name, stated=stated),
            self.parameters.language,
            labels,
        )

    def _from_record(self, place: str, fields: dict[str, Any] | InvalidInput) -> Found:
        if isinstance(fields, InvalidInput):
            return Found(place, place, fields)
        is_labelled = self.with_labels and ("keyphrases" in fields or "annotators" in fields)
        kind = LabelledDocument if is_labelled else Document
        try:  # Files often have columns of their own, so unknown ones are passed over.
            document = kind.model_validate(
                {name: fields[name] for name in kind.model_fields if name in fields}
            )
            source = document.source(self.parameters, self.settings.max_text_chars)
        except ValidationError as error:
            return Found(place, place, InvalidInput(explain(error)))
        except TopicRankError as error:
            return Found(fields.get("id", place), place, error)
        return Found(place if document.id is None else document.id, place, source)


def _piped_layout(path: Path) -> Layout | None:
    """Standard input has no name, but prose does not start as a JSON object does."""
    is_json = str(path) == "-" and sys.stdin.buffer.peek(2).startswith(b'{"')  # type: ignore[union-attr]
    return "jsonl" if is_json else None


def _is_hidden(path: Path) -> bool:
    """Dot files, and the lock files that Word leaves beside an open document."""
    return any(part.startswith((".", "~$")) for part in path.parts)
