"""The documents under a path: files of prose, files of records, and folders of either."""

import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from topicrank.documents.fields import phrase_separators, split_phrases
from topicrank.documents.formats.charsets import to_text
from topicrank.documents.formats.files import SUFFIXES, file_format
from topicrank.documents.labels import Labels
from topicrank.documents.record_files import Layout, layout_of, read_records
from topicrank.documents.records import ReadingParameters, RecordReader
from topicrank.documents.source import Failure, Source, or_raise
from topicrank.errors import InvalidInput, TooLarge, TopicRankError
from topicrank.schema import validate


def file_source(
    content: bytes, name: str, parameters: ReadingParameters, media_type: str = ""
) -> Source:
    """A file as one document. A `format` that the caller stated overrides the file's name."""
    stated = parameters.format if "format" in parameters.model_fields_set else None
    format = file_format(content, name, media_type, stated)
    charset = re.search(r'(?i)charset="?([\w-]+)', media_type)
    return Source(content, format, parameters.language, charset=charset[1] if charset else None)


def read_file(path: Path, limit: int) -> bytes:
    """A file's bytes. "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise _unreadable(error) from None
    if len(content) > limit:
        raise TooLarge(
            f"the file is larger than {limit:,} bytes. Split it, or raise"
            " TOPICRANK_MAX_BODY_BYTES (in Python, `max_file_bytes`)."
        )
    return content


@dataclass(frozen=True)
class PathReader:
    records: RecordReader
    max_file_bytes: int
    """For a file that is one document."""
    layout: Layout | None = None
    """Overrides what a file's name says."""
    warn: Callable[[str], None] = warnings.warn
    """Is told which files of a folder were skipped."""

    def read(self, path: Path) -> Iterator[Source | Failure]:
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
        if skipped := sorted(set(files).difference(documents, keys)):
            names = ", ".join(str(file.relative_to(path)) for file in skipped)
            self.warn(f"{path}: skipped, as no format that is read has such a suffix: {names}")
        for file in documents:
            yield from self._read_file(
                file, beside.get(file.with_suffix("")) or elsewhere.get(file.stem)
            )
        if not documents:
            lack = f"the folder holds no file ending in {', '.join(SUFFIXES)}, .jsonl or .csv."
            yield Failure(str(path), str(path), InvalidInput(lack))

    def read_labelled(self, path: Path) -> list[Source]:
        """A corpus to evaluate on. Some of its documents may lack references, but not all."""
        sources = [or_raise(source) for source in self.read(path)]
        if not any(source.labels for source in sources):
            raise InvalidInput(
                f"{path}: no document has references. Add a `keyphrases` field or column,"
                " or .key files."
            )
        none = Labels(keyphrases=[])
        return [replace(source, labels=source.labels or none) for source in sources]

    def _read_file(self, path: Path, keys: Path | None) -> Iterator[Source | Failure]:
        name = str(path).encode(errors="replace").decode()
        try:
            if layout := self.layout or layout_of(path) or _piped_layout(path):
                columns = self.records.text_column, self.records.named_columns()
                for place, record in read_records(path, layout, *columns):
                    yield self.records.read(record, default_id=name + place, place=name + place)
            else:
                content = read_file(path, self.max_file_bytes)
                source = file_source(content, path.name, self.records.parameters)
                yield replace(source, labels=self._read_keys(keys), id=name, place=name)
        except OSError as error:
            yield Failure(name, name, _unreadable(error))
        except TopicRankError as error:
            yield Failure(name, name, error)

    def _read_keys(self, keys: Path | None) -> Labels | None:
        if self.records.references == "ignored" or not (keys and keys.is_file()):
            return None
        phrases = to_text(keys.read_bytes()).strip()
        return validate(
            Labels, {"keyphrases": split_phrases(phrases, phrase_separators([phrases]))}
        )


def _unreadable(error: OSError) -> InvalidInput:
    return InvalidInput(f"cannot be read: {error.strerror or error}.")


def _piped_layout(path: Path) -> Layout | None:
    """Standard input has no name, but prose does not start as a JSON object does."""
    is_json = str(path) == "-" and sys.stdin.buffer.peek(2).startswith(b'{"')  # type: ignore[union-attr]
    return "jsonl" if is_json else None


def _is_hidden(path: Path) -> bool:
    """Dot files, and the lock files that Word leaves beside an open document."""
    return any(part.startswith((".", "~$")) for part in path.parts)
