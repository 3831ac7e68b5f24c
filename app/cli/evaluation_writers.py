"""Print an evaluation as tables."""

from typing import Any

from rich import box
from rich.table import Column, Table

from topicrank.evaluation.results import Evaluation

from .console import output
from .terminal import printable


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
        [each.label, f"{each.phrases_per_document:.1f}"]
        for each in evaluation.results
        if each.phrases_per_document is not None
    ]
    _table("At N = auto", ["Method", "Phrases a document"], rows)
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
