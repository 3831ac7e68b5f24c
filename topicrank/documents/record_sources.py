"""The documents in a file of records, and which of its columns they were read from."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from topicrank.documents.lines import CUT_SHORT, CutShort
from topicrank.documents.record_files import TABLE_LAYOUTS, Layout, read_json_records, read_tables
from topicrank.documents.records import RecordReader
from topicrank.documents.source import Failure, Source
from topicrank.documents.table_records import TableReader
from topicrank.documents.tables.extra_rows import Warn
from topicrank.documents.tables.table import Table
from topicrank.errors import InvalidInput

ColumnListener = Callable[[dict[str, str], list[str]], None]
"""Is told the column that is read for each role, and the columns that are not read."""


def read_record_file(
    path: Path,
    name: str,
    layout: Layout,
    records: RecordReader,
    warn: Warn,
    on_columns: ColumnListener | None,
) -> Iterator[Source | Failure]:
    """`name` is how ids and messages call the file."""
    if layout in TABLE_LAYOUTS:
        text = records.wanted["text"]
        tables = read_tables(path, layout, text, lambda note: warn(f"{name}, {note}"))
        yield from _read_tables(tables, name, records, on_columns)
        return
    told = {"text", "id", "keyphrases"}  # These surprise nobody.
    for place, record in read_json_records(path, layout):
        if on_columns and not told.issuperset(used := records.fields_used(record)):
            told.update(used)
            on_columns(used, [])
        yield records.read(record, f"{name}, {place}", f"{name}, {place}")


def _read_tables(
    tables: Iterator[Table], name: str, records: RecordReader, on_columns: ColumnListener | None
) -> Iterator[Source | Failure]:
    has_begun = False
    try:
        for table in tables:
            reader = TableReader(table, records)
            if on_columns:
                on_columns(reader.used, reader.unused)
            has_begun = True
            yield from reader.read(name)
    except InvalidInput as error:
        if has_begun and not isinstance(error, CutShort):  # At a later sheet.
            raise CutShort(f"{CUT_SHORT}: {error}") from None
        raise


def from_whole_files(documents: Iterable[Source | Failure]) -> Iterator[Source | Failure]:
    """For a result about them all: a file that is cut short must not pass for one bad document."""
    for document in documents:
        if isinstance(document, Failure) and isinstance(document.error, CutShort):
            raise document.named_error()
        yield document
