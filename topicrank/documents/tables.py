"""CSV and TSV as spreadsheets save them: any delimiter, a title above the header, empty rows."""

import csv
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from topicrank.documents.fields import LIST_COLUMNS, field_name, phrase_separators, split_phrases
from topicrank.documents.records import FIELDS
from topicrank.errors import InvalidInput

_TRUTH = dict.fromkeys(("true", "yes", "1", "vrai", "oui"), True) | dict.fromkeys(
    ("false", "no", "0", "faux", "non"), False
)
_LOOKAHEAD = 200  # rows, in which to find the header and how phrases are separated

csv.field_size_limit(2**31 - 1)


def csv_rows(file: Iterator[str], text_column: str) -> Iterator[tuple[str, Any]]:
    skipped, header, delimiter = _find_header(file, text_column)
    if twice := [
        name for name in set(header) if header.count(name) > 1 and name in (text_column, *FIELDS)
    ]:
        raise InvalidInput(f"line {skipped}: two columns are named {twice[0]!r}. Remove one.")
    rows = _cells(file, delimiter, skipped, header)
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
                row["stemmed"] = _TRUTH.get(row["stemmed"].lower(), row["stemmed"])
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
    raise InvalidInput(
        f"no header line has a column {text_column!r}. Add one,"
        " or name the right one with --text-column."
    )


def _cells(
    file: Iterator[str], delimiter: str, skipped: int, header: list[str]
) -> Iterator[tuple[str, Any]]:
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
        if not any(cells) or (len(cells[0]) < 100 and list(map(field_name, cells)) == header):
            continue
        if len(cells) < named or any(cells[named:]):
            yield (
                place,
                InvalidInput(
                    f"it has {len(cells)} cells, and the header has {named}."
                    f" Quote text that holds {delimiter!r}, or remove the line."
                ),
            )
        else:
            yield place, {name: cell for name, cell in zip(header, cells, strict=False) if name}
