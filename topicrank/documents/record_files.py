"""Stream the records of JSON Lines, JSON, CSV and TSV files."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from topicrank.documents.fields import LIST_COLUMNS, field_name, phrase_separators, split_phrases
from topicrank.documents.formats.files import decode
from topicrank.documents.tables import csv_rows
from topicrank.errors import InvalidInput

Layout = Literal["jsonl", "json", "csv"]
LAYOUTS: dict[str, Layout] = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "csv",
}


def layout_of(path: Path) -> Layout | None:
    return LAYOUTS.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def read_records(
    path: Path, layout: Layout, text_column: str
) -> Iterator[tuple[str, dict[str, Any] | InvalidInput]]:
    """Each record's place, and its fault or its fields. The text is always named "text"."""
    text_column = field_name(text_column)
    try:
        with _open_text(path) as file:
            rows = csv_rows(file, text_column) if layout == "csv" else _json_rows(file, layout)
            yield from ((place, _tidy(row, text_column)) for place, row in rows)
    except (EOFError, zlib.error):
        raise InvalidInput("the gzip file is broken or cut short.") from None
    except UnicodeError:
        raise InvalidInput("it mixes encodings, or is not text. Save it as UTF-8.") from None


def _open_text(path: Path) -> io.TextIOWrapper:
    if str(path) == "-":
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", newline="")
    file: Any = gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")  # noqa: SIM115
    head = file.read(2**22) + file.readline()
    file.seek(0)
    encoding = decode(head + b"\0" * (len(head) % 2) or b" ").original_encoding or "utf-8"
    return io.TextIOWrapper(
        file, re.sub("(16|32).?[lb]e", r"\1", encoding).replace("utf-8", "utf-8-sig"), newline=""
    )


def _tidy(row: Any, text_column: str) -> dict[str, Any] | InvalidInput:
    if not isinstance(row, dict):
        return (
            row
            if isinstance(row, InvalidInput)
            else InvalidInput("a document must be a JSON object.")
        )
    fields = {field_name(name): value for name, value in row.items()}
    if len(fields) < len(row):
        return InvalidInput("two of its fields have the same name. Remove one.")
    if text_column not in fields:
        return InvalidInput(
            f"it has no field {text_column!r}. Name the right one with --text-column."
        )
    fields["text"] = fields.pop(text_column)
    title, text = fields.get("title"), fields["text"]
    if isinstance(title, str) and isinstance(text, str) and not text.startswith(title):
        fields["text"] = f"{title}\n\n{text}"
    for name in LIST_COLUMNS:
        if isinstance(phrases := fields.get(name), str):
            fields[name] = split_phrases(phrases, phrase_separators([phrases]))
    return {name: value for name, value in fields.items() if value is not None or name == "text"}


def _json_rows(file: io.TextIOWrapper, layout: Layout) -> Iterator[tuple[str, Any]]:
    if layout == "json":
        try:
            content = json.load(file)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or not file.seekable():
                raise InvalidInput(f"line {error.lineno}: not valid JSON: {error.msg}.") from None
            file.seek(0)  # JSON Lines, under the other name.
        else:
            if isinstance(content, dict):
                content = next(
                    (v for name, v in content.items() if field_name(name) == "documents"), [content]
                )
            yield from (
                (f", document {at}", row)
                for at, row in enumerate(content if isinstance(content, list) else [content], 1)
            )
            return
    for number, line in enumerate(file, 1):
        if line := line.strip().removeprefix("\ufeff"):
            try:
                yield f", line {number}", json.loads(line)
            except (ValueError, RecursionError) as error:
                yield (
                    f", line {number}",
                    InvalidInput(
                        f"not valid JSON: {getattr(error, 'msg', 'too deep')}."
                        " Write one object a line."
                    ),
                )
