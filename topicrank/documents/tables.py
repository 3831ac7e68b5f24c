"""Sheets, CSV and TSV as people keep them: any delimiter, a title above the header, empty rows."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from topicrank.documents.fields import LIST_COLUMNS, field_name, phrase_separators, split_phrases
from topicrank.documents.records import FIELDS
from topicrank.errors import InvalidInput

Rows = Iterator[tuple[str, Any]]
"""The place of each row, and its record or its fault."""

TRUTH = dict.fromkeys(("true", "yes", "1", "vrai", "oui"), True) | dict.fromkeys(
    ("false", "no", "0", "faux", "non"), False
)
_LOOKAHEAD = 200  # rows, in which to find the header and how phrases are separated

csv.field_size_limit(2**31 - 1)


def csv_rows(
    file: Iterator[str], text_column: str, others: Sequence[str] = (), may_end_early: bool = False
) -> Rows:
    """A row with too few cells is a fault, unless rows `may_end_early`."""
    skipped, header, delimiter = _find_header(file, text_column)
    _check_header(header, text_column, others, f"line {skipped}")
    yield from _typed(_cells(file, delimiter, skipped, header, may_end_early), text_column)


def sheet_rows(
    sheets: Iterable[tuple[str, Iterator[list[str]]]], text_column: str, others: Sequence[str] = ()
) -> Rows:
    """The rows of each sheet that has the text column. Other sheets hold other things."""
    found = False
    for name, cells in sheets:
        rows = ((f", sheet {name!r}, row {number}", row) for number, row in enumerate(cells, 1))
        for place, row in islice(rows, _LOOKAHEAD):
            if text_column in (header := list(map(field_name, row))):
                found = True
                _check_header(header, text_column, others, place.removeprefix(", "))
                records = (
                    (at, _named(header, row)) for at, row in rows if not _is_filler(row, header)
                )
                yield from _typed(records, text_column)
    if not found:
        raise _no_header(text_column)


def _check_header(header: list[str], text_column: str, others: Sequence[str], place: str) -> None:
    ours = {text_column, *others, *FIELDS}
    if twice := [name for name in set(header) if header.count(name) > 1 and name in ours]:
        raise InvalidInput(f"{place}: two columns are named {twice[0]!r}. Remove one.")
    if missing := [name for name in others if name not in header]:
        names = ", ".join(name[:40] for name in header[:30] if name)
        raise InvalidInput(f"{place}: no column is named {missing[0]!r}. The header has: {names}.")


def _no_header(text_column: str) -> InvalidInput:
    # A file of predictions is read by its ids, which no option renames.
    other_way = "" if text_column == "id" else ", or name the right one with --text-column"
    return InvalidInput(f"no header line has a column {text_column!r}. Add one{other_way}.")


def _is_filler(cells: list[str], header: list[str]) -> bool:
    """An empty row, or the header again."""
    return not any(cells) or (len(cells[0]) < 100 and list(map(field_name, cells)) == header)


def _named(header: list[str], cells: list[str]) -> dict[str, str]:
    return {name: cell for name, cell in zip(header, cells, strict=False) if name}


def _typed(rows: Rows, text_column: str) -> Rows:
    """Cells become lists and truth values where the field is one, and empty ones go."""
    ahead = list(islice(rows, _LOOKAHEAD))
    separators = {
        name: phrase_separators(row.get(name, "") for _, row in ahead if isinstance(row, dict))
        for name in LIST_COLUMNS
    }
    for place, row in chain(ahead, rows):
        if isinstance(row, dict):
            row = {
                name: cell
                for name, cell in row.items()
                if cell or name in (text_column, *LIST_COLUMNS)
            }
            row |= {
                name: split_phrases(row[name], separators[name])
                for name in LIST_COLUMNS
                if name in row
            }
            if "stemmed" in row:
                row["stemmed"] = TRUTH.get(row["stemmed"].lower(), row["stemmed"])
        yield place, row


def _find_header(file: Iterator[str], text_column: str) -> tuple[int, list[str], str]:
    """Skip to the first line that names the text column, under any delimiter."""
    for number, line in enumerate(islice(file, _LOOKAHEAD), 1):
        readings = [
            (
                list(
                    map(
                        field_name,
                        next(csv.reader([line], delimiter=each, skipinitialspace=True), []),
                    )
                ),
                each,
            )
            for each in ",;\t|"
        ]
        if matching := [(header, each) for header, each in readings if text_column in header]:
            header, delimiter = max(matching, key=lambda reading: len(reading[0]))
            return number, header, delimiter if len(header) > 1 else "\x1f"
    raise _no_header(text_column)


def _cells(
    file: Iterator[str], delimiter: str, skipped: int, header: list[str], may_end_early: bool
) -> Rows:
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    named = max(at for at, name in enumerate(header, 1) if name)
    while True:
        place = f", line {skipped + reader.line_num + 1}"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            raise InvalidInput(
                f"{place[2:]}: a quote is not closed or not doubled ({error})."
            ) from None
        if _is_filler(cells, header):
            continue
        if (len(cells) < named and not may_end_early) or any(cells[named:]):
            yield (
                place,
                InvalidInput(
                    f"it has {len(cells)} cells, and the header has {named}."
                    f" Quote text that holds {delimiter!r}, or remove the line."
                ),
            )
        else:
            yield place, _named(header, cells)
