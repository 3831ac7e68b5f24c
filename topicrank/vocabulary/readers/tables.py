"""Tables, in a text file or a spreadsheet: find the header, and make a concept of each row."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, cast, get_args

from topicrank.documents.fields import field_name, phrase_separators, split_phrases
from topicrank.documents.tables import TRUTH, Rows, csv_rows, sheet_rows
from topicrank.errors import InvalidInput
from topicrank.vocabulary.concepts import Concept, ConceptScheme, Kind, Relation, tidy
from topicrank.vocabulary.readers.columns import Column, used_columns
from topicrank.vocabulary.readers.lists import annif_rows, cells_of, is_annif, list_rows

LOOKAHEAD = 200
"""Lines in which to find the format and the header."""
_DELIMITERS = ",;\t|"
_LONGEST_LABEL = 500  # characters
_NO_HEADER = "no header line has a column 'label'. Add one, such as 'id,label,synonyms'."


def read_lines(head: list[str], lines: Iterator[str], is_table: bool) -> ConceptScheme:
    """`head` is the first few of the `lines`. A name such as .csv says that it `is_table`."""
    filled = [line for line in head if line.strip()]
    readings = [[cells_of(line, delimiter) for line in filled] for delimiter in _DELIMITERS]
    header = _find_header(row for rows in readings for row in rows)
    if is_table and not header:
        header = _find_header((row for rows in readings for row in rows[:1]), fewest_known=1)
    if header:
        return _from_rows(csv_rows(lines, header[0], header[1:], may_end_early=True))
    if is_annif(head):
        return _from_rows(annif_rows(lines))
    if is_table and filled and any(all(len(row) > 1 for row in rows) for rows in readings):
        raise InvalidInput(_NO_HEADER)
    return _from_rows(list_rows(lines))


def read_sheets(path: Path) -> ConceptScheme:
    from topicrank.documents.formats.spreadsheets import sheets

    rows = [row for _, sheet in sheets(path) for row in islice(sheet, LOOKAHEAD)]
    if header := _find_header(rows) or _find_header(rows[:1], fewest_known=1):
        return _from_rows(sheet_rows(sheets(path), header[0], header[1:]))
    raise InvalidInput(_NO_HEADER)


def _find_header(rows: Iterable[list[str]], fewest_known: int = 2) -> list[str]:
    """The used columns of the first row that names enough, from that of the labels on."""
    for row in rows:
        columns = used_columns(map(field_name, row))
        names = sorted(columns, key=lambda name: columns[name].role != "preferred")
        if len(names) >= fewest_known and columns[names[0]].role == "preferred":
            return names
    return []


def _from_rows(rows: Rows) -> ConceptScheme:
    """Rows with one id, or else one label, are one concept."""
    places, records = [], []
    for place, record in rows:
        if isinstance(record, InvalidInput):
            raise InvalidInput(f"{place[2:]}: {record}")
        places.append(place[2:])
        records.append(record)
    filled = dict.fromkeys(name for record in records for name in record)
    columns = used_columns(filled)
    separators = {
        name: phrase_separators(str(record.get(name, "")) for record in records) for name in columns
    }
    concepts: dict[str, Concept] = {}
    deprecated: dict[str, str | None] = {}
    for place, record in zip(places, records, strict=True):
        try:
            concept, is_deprecated = _read_row(record, columns, separators)
        except InvalidInput as error:
            raise InvalidInput(f"{place}: {error}") from None
        if is_deprecated:
            deprecated[concept.id] = None
        elif concept.id in concepts:
            concepts[concept.id].merge(concept)
        elif concept.id:
            concepts[concept.id] = concept
    in_use = [concept for concept in concepts.values() if concept.id not in deprecated]
    unused = [name for name in filled if name not in columns]
    return ConceptScheme(in_use, deprecated, unused_columns=unused)


def _read_row(
    record: dict[str, Any], columns: dict[str, Column], separators: dict[str, str]
) -> tuple[Concept, bool]:
    """A row's concept, and whether it is deprecated. An empty row's has no id."""
    cells = {name: record[name] for name in columns if record.get(name)}
    by_role = {columns[name].role: cell for name, cell in cells.items()}
    concept = Concept(tidy(by_role.get("id", "")).strip("<>"))
    for name, cell in cells.items():
        role, language, _ = columns[name]
        if isinstance(cell, str):  # One named "keywords" comes as a list.
            cell = [cell] if role == "preferred" else split_phrases(cell, separators[name])
        for item in map(str, cell):
            if role in get_args(Relation):
                concept.links.append((cast(Relation, role), item))
            elif role in get_args(Kind):
                if len(item) > _LONGEST_LABEL:
                    raise InvalidInput(f"a label has over {_LONGEST_LABEL} characters.")
                concept.add_label(item, language or by_role.get("language", ""), cast(Kind, role))
    is_deprecated = _truth(by_role.get("deprecated", "no"))
    if concept.labels:
        concept.id = concept.id or concept.name("en")
    elif concept.id and not is_deprecated:
        raise InvalidInput(f"{concept.id[:80]!r} has no label. Add one, or remove the line.")
    return concept, is_deprecated


def _truth(cell: str) -> bool:
    if (truth := {**TRUTH, "x": True}.get(cell.lower())) is None:
        raise InvalidInput(f"'deprecated' must be true, false or empty, not {cell[:40]!r}.")
    return truth
