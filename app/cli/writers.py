"""Print results as JSON Lines, CSV or tables."""

import csv
import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.table import Column, Table

from app.cli.terminal import output, printable
from app.runtime.batches import outcome_json
from topicrank.documents.source import Failure
from topicrank.evaluation.results import Evaluation
from topicrank.extraction.results import Extraction
from topicrank.schema import from_json

Columns = Mapping[str, object] | None
"""Those that a document's record carries into the output."""

_HEADER = ["id", "language", "rank", "keyphrase", "score", "occurrences"]
_NEGATIVE_NUMBER = re.compile(r"-\d+([.,]\d+)?")


def write_json(outcome: bytes | Failure, columns: Columns = None) -> None:
    line = outcome_json(outcome)
    if columns:
        line = b'%s,"columns":%s}' % (line[:-1], json.dumps(columns).encode())
    sys.stdout.buffer.write(line + b"\n")


def write_table(outcome: bytes | Failure, columns: Columns) -> None:
    if isinstance(outcome, bytes):
        result = from_json(Extraction, outcome)
        rows = [
            f"{rank:4}  {each.score:9.4f}  {printable(each.text)}"
            for rank, each in enumerate(result.keyphrases, 1)
        ]
        kept = "".join(f"  {name}: {_cell(value)}" for name, value in (columns or {}).items())
        print(
            printable(f"{result.id} ({result.language}){kept}"),
            *rows or ["      no keyphrases"],
            "",
            sep="\n",
        )


class CsvWriter:
    def __init__(self, has_concepts: bool, kept: Sequence[str]) -> None:
        """A kept column that has one of our names, such as `score`, becomes `input_score`."""
        self._writer = csv.writer(sys.stdout)
        ours = _HEADER + ["concept"] * has_concepts
        theirs = (f"input_{name}" if name.lower() in ours else name for name in kept)
        self._writer.writerow([*ours, *map(as_text, theirs)])

    def __call__(self, outcome: bytes | Failure, columns: Columns) -> None:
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
                    *map(as_text, (columns or {}).values()),
                ]
                for rank, each in enumerate(result.keyphrases, 1)
            )


def as_text(value: object) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    cell = _cell(value)
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return "'" + cell if is_formula and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _cell(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").encode(errors="replace").decode()
    return json.dumps(value)


def write_evaluation(evaluation: Evaluation, present_only: bool) -> None:
    rows = [
        [
            each.label,
            each.n,
            *_percent(each.macro.precision, each.macro.recall, each.macro.f1),
            "–".join(_percent(*each.f1_interval)),
            *_percent(each.micro.f1, each.map, each.ndcg),
        ]
        for each in evaluation.results
    ]
    _table(
        "Scores in percent, macro-averaged" + ", against present references only" * present_only,
        ["Method", "N", "P", "R", "F", "F, 95%", "Micro F", "MAP", "nDCG"],
        rows,
    )
    rows = [
        [
            f"{each.first} – {each.second}",
            each.n,
            f"{100 * each.difference:+.1f}",
            "" if each.p_value is None else f"{each.p_value:.2g}",
        ]
        for each in evaluation.comparisons
    ]
    _table("Paired t-tests", ["Methods", "N", "Difference in F", "p"], rows)
    rows = [
        [each.label, each.n, *_percent(each.upper_bound.macro.f1)]
        for each in evaluation.results
        if each.upper_bound
    ]
    _table("With perfect selection", ["Method", "N", "F"], rows)
    rows = [
        [
            each.label,
            f"{each.parameter} = {each.best.value}",
            "the first N" if each.parameter == "n" else "the whole set",
            *_percent(each.best.macro.f1),
        ]
        for each in evaluation.curves or []
        if each.best.macro.f1
    ]
    _table("Best settings", ["Method", "Setting", "Phrases scored", "F"], rows)
    for each in evaluation.results:
        errors = zip(
            each.common_false_positives or [],
            each.common_false_negatives or [],
            strict=False,
        )
        rows = [[f"{error.text} ({error.documents})" for error in pair] for pair in errors]
        _table(
            f"Commonest errors: {each.label}, N = {each.n}",
            ["False positives", "Misses"],
            rows,
        )
        rows = [
            [d.id, *_percent(d.f1), "; ".join(d.hits), "; ".join(d.misses)]
            for d in each.documents or []
        ]
        _table(
            f"Documents: {each.label}, N = {each.n}",
            ["Document", "F", "Hits", "Misses"],
            rows,
        )
    corpus = evaluation.statistics
    output.print(
        f"{corpus.documents:,} documents of {corpus.tokens_per_document:,.0f} tokens and"
        f" {corpus.references_per_document:.1f} references on average.\n"
        f"{corpus.absent_references:.1%} of the references are absent from their text.\n"
        f"{corpus.documents_without_references:,} documents have no"
        f" {'present ' * present_only}references, and are not scored."
    )


def _percent(*values: float) -> list[str]:
    return [f"{100 * value:.1f}" for value in values]


def _table(title: str, headers: list[str], rows: list[list[Any]]) -> None:
    if rows:
        columns = (
            Column(header, justify="right" if at else "left", overflow="fold")
            for at, header in enumerate(headers)
        )
        table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
        for row in rows:
            table.add_row(*map(printable, row))
        output.print(printable(title), table)
