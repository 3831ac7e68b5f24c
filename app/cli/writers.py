"""Print keyphrases as JSON Lines, CSV or tables."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence

from topicrank.documents.source import Failure, Source
from topicrank.extraction.results import Extraction
from topicrank.schema import from_json

from ..runtime.batches import outcome_json
from .terminal import printable

_HEADER = ["id", "language", "rank", "keyphrase", "score", "occurrences"]
_NEGATIVE_NUMBER = re.compile(r"-\d+([.,]\d+)?")


def write_json(document: Source | Failure, outcome: bytes | Failure) -> None:
    line = outcome_json(outcome)
    if columns := _columns(document):
        line = b'%s,"columns":%s}' % (line[:-1], json.dumps(columns).encode())
    write_line(line)


def write_line(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")
    if sys.stdout.line_buffering:
        sys.stdout.flush()


def write_table(
    document: Source | Failure, outcome: bytes | Failure, has_types: bool, has_display: bool
) -> None:
    if isinstance(outcome, bytes):
        result = from_json(Extraction, outcome)
        rows = [
            f"{rank:4}  {each.score:9.4f}  {f'{each.type:14}' * has_types}"
            + printable(each.display if has_display else each.text)
            for rank, each in enumerate(result.keyphrases, 1)
        ]
        kept = "".join(f"  {name}: {_cell(value)}" for name, value in _columns(document).items())
        print(
            printable(f"{result.id} ({result.language}){kept}"),
            *rows or ["      no keyphrases"],
            "",
            sep="\n",
        )


class CsvWriter:
    def __init__(
        self, has_concepts: bool, has_types: bool, has_display: bool, kept: Sequence[str]
    ) -> None:
        self._writer, self._has_types = csv.writer(sys.stdout), has_types
        self._has_display = has_display
        ours = _HEADER + ["concept"] * has_concepts + ["type"] * has_types
        ours += ["display"] * has_display
        self._writer.writerow(ours + their_headings(kept, ours))

    def __call__(self, document: Source | Failure, outcome: bytes | Failure) -> None:
        if isinstance(outcome, bytes):
            result = from_json(Extraction, outcome)
            self._writer.writerows(
                [
                    as_text(result.id),
                    result.language,
                    rank,
                    as_text(each.text),
                    each.score,
                    len(each.occurrences),
                    *([] if each.id is None else [as_text(each.id)]),
                    *[each.type] * self._has_types,
                    *[as_text(each.display)] * self._has_display,
                    *map(as_text, _columns(document).values()),
                ]
                for rank, each in enumerate(result.keyphrases, 1)
            )


def their_headings(names: Iterable[str], ours: list[str]) -> list[str]:
    """A column of the user's that has one of our names, such as `score`, becomes `input_score`."""
    return [as_text(f"input_{name}" if name.lower() in ours else name) for name in names]


def _columns(document: Source | Failure) -> Mapping[str, object]:
    """Those that a document's record carries into the output."""
    return (document.columns if isinstance(document, Source) else None) or {}


def as_text(value: object) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    cell = _cell(value)
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return "'" + cell if is_formula and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _cell(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").encode(errors="replace").decode()
    return json.dumps(value)
