"""Stream the records of JSON Lines, JSON, CSV, TSV and spreadsheet files."""

import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from topicrank.documents.fields import field_name
from topicrank.documents.formats.charsets import charset_of
from topicrank.documents.json_text import parse_json
from topicrank.documents.tables import csv_rows, sheet_rows
from topicrank.errors import InvalidInput, TooLarge

Layout = Literal["jsonl", "json", "csv", "spreadsheet"]
LAYOUTS: dict[str, Layout] = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "csv",
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), "spreadsheet"),
}


def layout_of(path: Path) -> Layout | None:
    return LAYOUTS.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def read_records(
    path: Path, layout: Layout, text_column: str, other_columns: Sequence[str] = ()
) -> Iterator[tuple[str, object]]:
    """Each record's place, and the record or the error that kept it from being parsed.

    A table's header must have the text column and the other columns.
    """
    if layout == "spreadsheet":
        from topicrank.documents.formats.spreadsheets import sheets

        yield from sheet_rows(sheets(path), field_name(text_column), other_columns)
        return
    try:
        with open_text(path) as file:
            if layout == "csv":
                yield from csv_rows(file, field_name(text_column), other_columns)
            else:
                yield from _json_rows(file, layout)
    except (EOFError, zlib.error):
        raise InvalidInput("the gzip file is broken or cut short.") from None
    except UnicodeError:
        raise InvalidInput("it mixes encodings, or is not text. Save it as UTF-8.") from None


def open_text(path: Path) -> io.TextIOWrapper:
    if str(path) == "-":
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", newline="")
    file: Any = gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")  # noqa: SIM115
    head = file.read(2**22) + file.readline()
    file.seek(0)
    return io.TextIOWrapper(file, charset_of(head), newline="")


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
            yield f", line {number}", parse_line(line.encode())


def parse_line(line: bytes) -> object:
    """One line of JSON Lines: its record, or the error to report in its place."""
    try:
        return parse_json(line)
    except InvalidInput as error:
        return InvalidInput(f"{str(error).replace(' at line 1,', ' at')} Write one object a line.")
    except TooLarge as error:
        return error
