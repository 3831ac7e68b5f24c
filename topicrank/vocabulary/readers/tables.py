"""Tables with a header, Annif's TSV, and plain lists."""

import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, cast, get_args

from topicrank.documents.fields import field_name, phrase_separators, split_phrases
from topicrank.documents.tables import TRUTH, Rows, csv_rows, sheet_rows
from topicrank.errors import InvalidInput
from topicrank.text.words import without_accents
from topicrank.vocabulary.concepts import ANY_LANGUAGE, Concept, ConceptScheme, Kind, Relation, tidy

LOOKAHEAD = 200
"""Lines in which to find the header."""

# What a column holds, and its names without spaces, accents or a plural.
_HEADERS = {
    "id": "id uri url identifier identifiant conceptid concepturi termid tagid code",
    "preferred": """label preflabel preferredlabel preferredterm preferred term name tag tagname
        concept descriptor subject keyword keyphrase libelle terme nom descripteur motcle""",
    "alternative": """synonym altlabel alternativelabel alternative alt alias aliase usedfor uf
        variant synonyme""",
    "hidden": "hidden hiddenlabel",
    "broader": "broader broaderterm broaderid parent parentid bt",
    "narrower": "narrower narrowerterm nt",
    "related": "related relatedterm relatedid rt",
    "deprecated": "deprecated obsolete",
    "language": "language langue",
}
_ROLES = {name: role for role, names in _HEADERS.items() for name in names.split()}
_WITH_LANGUAGE = re.compile(r"(.+?)[ _@(\[:.-]+([a-z]{2})(?:[-_][a-z]{2})?[)\]]?")
_ANNIF_LINE = re.compile(r'\s*"?(<[^<>\s]+>|https?://[^\s,;"]+)"?\s*[\t ,;]')
_LONGEST_LABEL = 500  # characters


class _Column(NamedTuple):
    role: str
    language: str = ANY_LANGUAGE


def read_lines(head: list[str], lines: Iterator[str], is_table: bool) -> ConceptScheme:
    """`head` is the first few of the `lines`. A name such as .csv says that it `is_table`."""
    rows = (_cells(line, delimiter) for line in head for delimiter in ",;\t|")
    if label_column := _label_column(rows, fewest_columns=2):
        return _from_rows(csv_rows(lines, label_column))
    if any(map(_ANNIF_LINE.match, head)):
        return _from_rows(_annif_rows(lines))
    if is_table:
        filled = [line for line in head if line.strip()]
        rows = (_cells(line, delimiter) for line in filled[:1] for delimiter in ",;\t|")
        if label_column := _label_column(rows, fewest_columns=1):
            return _from_rows(csv_rows(lines, label_column))
        if any(all(len(_cells(line, each)) > 1 for line in filled) for each in ",;\t|"):
            raise _no_header()
    return _from_rows(_list_rows(lines))


def read_sheets(path: Path) -> ConceptScheme:
    from topicrank.documents.formats.spreadsheets import sheets

    read = [(name, list(rows)) for name, rows in sheets(path)]
    heads = [row for _, rows in read for row in rows[:LOOKAHEAD]]
    if label_column := _label_column(heads, 2) or _label_column(heads[:1], 1):
        return _from_rows(sheet_rows(((name, iter(rows)) for name, rows in read), label_column))
    raise _no_header()


def _no_header() -> InvalidInput:
    return InvalidInput(
        "no header line has a column 'label'. Add one, such as 'id,label,synonyms'."
    )


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.strip("\r\n")], delimiter=delimiter, skipinitialspace=True), [])


def _column(header: str) -> _Column | None:
    """
    >>> _column("skos:altLabel@fr"), _column("Synonym 2"), _column("notes")
    (_Column(role='alternative', language='fr'), _Column(role='alternative', language=''), None)
    """
    name = without_accents(field_name(header)).removeprefix("skos:")
    readings = [(name, ANY_LANGUAGE)]
    if tagged := _WITH_LANGUAGE.fullmatch(name):
        readings.append((tagged[1], tagged[2]))
    for name, language in readings:
        name = re.sub(r"[\W\d_]", "", name)
        if role := _ROLES.get(name) or _ROLES.get(name.removesuffix("s")):
            return _Column(role, language)
    return None


def _label_column(rows: Iterable[list[str]], fewest_columns: int) -> str | None:
    """The name of the labels' column, in the first row that has one and enough known others."""
    for row in rows:
        known = [(field_name(cell), column) for cell in row if (column := _column(cell))]
        labels = [name for name, column in known if column.role == "preferred"]
        if labels and len(known) >= fewest_columns:
            names = [name for name, _ in known]
            if twice := [name for name in names if names.count(name) > 1]:
                raise InvalidInput(f"two columns are named {twice[0]!r}. Number them.")
            return labels[0]
    return None


def _annif_rows(lines: Iterator[str]) -> Rows:
    """A URI, a tab, a label, and perhaps a tab and a notation."""
    for number, line in enumerate(lines, 1):
        if uri := _ANNIF_LINE.match(line):
            delimiter = "\t" if "\t" in line else uri[0][-1].replace(" ", "\t")
            label = _unquoted(line[uri.end() :].lstrip(" ").split("\t")[0])
            if delimiter != "\t":
                label = (_cells(line[uri.end() :], delimiter) or [""])[0]
            yield f", line {number}", {"id": uri[1], "label": label}
        elif line.strip(" \t\r\n,;") and not line.startswith("#"):
            yield f", line {number}", InvalidInput("expected <URI>, a tab and a label.")


def _list_rows(lines: Iterator[str]) -> Rows:
    for number, line in enumerate(lines, 1):
        if "\t" in (label := line.strip()):
            yield f", line {number}", InvalidInput(f"it has several cells, but {_no_header()}")
        elif not label.startswith("# "):
            yield f", line {number}", {"label": _unquoted(label)}


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quote."""
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _from_rows(rows: Rows) -> ConceptScheme:
    """Rows with one id, or else one label, are one concept."""
    records = list(rows)
    for place, record in records:
        if isinstance(record, InvalidInput):
            raise InvalidInput(f"{place[2:]}: {record}")
    headers = dict.fromkeys(header for _, record in records for header in record)
    columns = {header: column for header in headers if (column := _column(header))}
    separators = {
        header: phrase_separators(str(record.get(header, "")) for _, record in records)
        for header in columns
    }
    concepts: dict[str, Concept] = {}
    deprecated: dict[str, str | None] = {}
    for place, record in records:
        try:
            concept, is_deprecated = _concept(record, columns, separators)
        except InvalidInput as error:
            raise InvalidInput(f"{place[2:]}: {error}") from None
        if is_deprecated:
            deprecated[concept.id] = None
        elif concept.id and (first := concepts.setdefault(concept.id, concept)) is not concept:
            first.links += concept.links
            for label in concept.labels:
                first.add_label(*label)
    in_use = [concept for concept in concepts.values() if concept.id not in deprecated]
    return ConceptScheme(
        in_use, deprecated, unknown_columns=[h for h in headers if h not in columns]
    )


def _concept(
    record: dict[str, str], columns: dict[str, _Column], separators: dict[str, str]
) -> tuple[Concept, bool]:
    """A row's concept, and whether it is deprecated. An empty row's has no id."""
    cells = [(header, *columns[header], record[header]) for header in columns if record.get(header)]
    values = {role: cell for _, role, _, cell in reversed(cells) if isinstance(cell, str)}
    concept = Concept(tidy(values.get("id", "")).strip("<>"))
    for header, role, language, cell in cells:
        if isinstance(cell, list):  # The record reader splits a column named "keywords".
            items = cell
        else:
            items = [cell] if role == "preferred" else split_phrases(cell, separators[header])
        for item in map(str, items):
            if role in get_args(Relation):
                concept.links.append((cast(Relation, role), item))
            elif role in get_args(Kind):
                if len(item) > _LONGEST_LABEL:
                    raise InvalidInput(f"a label has over {_LONGEST_LABEL} characters.")
                concept.add_label(item, language or values.get("language", ""), cast(Kind, role))
    flag = values.get("deprecated", "no").lower()
    if flag not in TRUTH and flag != "x":
        raise InvalidInput(f"'deprecated' must be true, false or empty, not {flag[:40]!r}.")
    is_deprecated = TRUTH.get(flag, True)
    if concept.labels:
        concept.id = concept.id or concept.name("en")
    elif concept.id and not is_deprecated:
        raise InvalidInput(f"{concept.id[:80]!r} has no label. Add one, or remove the line.")
    return concept, is_deprecated
