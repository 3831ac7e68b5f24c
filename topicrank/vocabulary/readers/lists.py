"""Files without a header: Annif's TSV, and a plain list. Each gives the rows of a table."""

import re
from collections.abc import Iterator

from topicrank.documents.tables.delimited import first_row
from topicrank.errors import InvalidInput
from topicrank.vocabulary.readers.concept_rows import Rows

_ID_AND_LABEL = re.compile(
    r"""(?x) \s* "?
    (?P<id> <[^<>\s]+> | https?://[^\s,;"]+ | (?=\S*\d) [^\s"]+ (?="?\ *\t) )  # A URI or a code.
    "? \ * (?P<delimiter> [\t,; ] ) (?P<rest> .* )"""
)


def is_annif(head: list[str]) -> bool:
    """Whether most of these lines start with an id."""
    filled = list(filter(_is_filled, head))
    return sum(bool(_ID_AND_LABEL.match(line)) for line in filled) >= max(len(filled) / 2, 1)


def annif_rows(lines: Iterator[str]) -> Rows:
    """A URI, a tab and a label. A third cell, the notation, is not used."""
    for number, line in enumerate(lines, 1):
        if parts := _ID_AND_LABEL.match(line):
            rest, delimiter = parts["rest"].strip("\r"), parts["delimiter"]
            label = _first_cell(rest, delimiter if delimiter in ",;" else "\t")
            yield f"line {number}", {"id": parts["id"], "label": label}
        elif _is_filled(line):
            yield f"line {number}", InvalidInput("expected <URI>, a tab and a label.")


def list_rows(lines: Iterator[str]) -> Rows:
    for number, line in enumerate(lines, 1):
        if "\t" in line.strip():
            advice = "it has several cells. Add a header line, such as 'label<tab>synonyms'."
            yield f"line {number}", InvalidInput(advice)
        elif _is_filled(line):
            yield f"line {number}", {"label": _first_cell(line.strip(), "\t")}


def _is_filled(line: str) -> bool:
    """Neither an empty row nor a comment. "#metoo" is a label."""
    return bool(line.strip().strip(",;\t")) and not line.startswith("# ")


def _first_cell(line: str, delimiter: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quote."""
    if '"' not in line:
        return line.partition(delimiter)[0]
    return first_row([line], delimiter)[0][0]
