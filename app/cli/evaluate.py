"""`topicrank evaluate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli import options as shared


def evaluate(
    corpus: Annotated[
        Path,
        Argument(
            help=(
                "JSON Lines, JSON, CSV or TSV (gzipped or not), or a folder of .txt and .key files."
            )
        ),
    ],
    methods: Annotated[
        list[str] | None,
        Option(
            "--method",
            "-m",
            help=(
                "NAME or NAME:OPTION=VALUE,... Repeatable. `none` scores only the corpus's"
                " predictions."
            ),
        ),
    ] = None,
    n: Annotated[
        list[str] | None,
        Option("-n", "-N", help="How many phrases to score, or `all`. Repeatable."),
    ] = None,
    language: shared.Language = None,
    format: shared.Format = None,
    content: shared.Content = None,
    layout: shared.Layout = None,
    text_column: shared.TextColumn = "text",
    stop_words: shared.StopWords = None,
    min_words: shared.MinWords = None,
    max_words: shared.MaxWords = None,
    linked_compounds: shared.LinkedCompounds = False,
    collection: shared.Collection = None,
    profile: shared.Profile = None,
    present_only: Annotated[
        bool, Option("--present-only", help="Leave out references that the text does not hold.")
    ] = False,
    annotators: Annotated[str, Option(help="union or average.")] = "union",
    curves: Annotated[
        bool, Option("--curves", help="Add precision-recall curves and best settings.")
    ] = False,
    details: Annotated[
        bool, Option("--details", help="Add each document's hits and misses.")
    ] = False,
    common_errors: Annotated[
        bool, Option("--common-errors", help="Add the commonest false positives and misses.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the response of /evaluate.")] = False,
    report: Annotated[
        Path | None, Option(dir_okay=False, help="Also write a self-contained HTML report.")
    ] = None,
) -> None:
    """Score methods against a corpus's reference keyphrases."""
    import asyncio
    import sys

    from app.cli.parameters import parse_options, validated
    from app.cli.running import evaluate_all
    from app.cli.terminal import warn
    from app.cli.writers import write_evaluation
    from app.settings import load_settings
    from topicrank.documents.paths import PathReader
    from topicrank.documents.records import RecordReader
    from topicrank.errors import InvalidInput
    from topicrank.evaluation.requests import EvaluateParameters
    from topicrank.evaluation.results import Evaluation
    from topicrank.schema import from_json

    if report and not report.parent.is_dir():
        raise InvalidInput(f"{report}: its folder does not exist.")
    specs = [
        {"name": name, "options": parse_options(options.split(",") if options else [])}
        for name, _, options in (method.partition(":") for method in methods or ["topicrank"])
        if name != "none"
    ]
    parameters = validated(
        EvaluateParameters,
        method=specs,
        n=[int(each) if each.isdecimal() else each for each in n or ["10"]],
        language=language,
        format=format,
        content=content,
        stop_words=stop_words,
        min_words=min_words,
        max_words=max_words,
        linked_compounds=linked_compounds,
        collection=collection,
        profile=profile,
        present_only=present_only,
        annotators=annotators,
        curves=curves or bool(report),
        details=details,
        common_errors=common_errors or bool(report),
    )
    settings = load_settings()
    records = RecordReader(parameters, settings.max_text_chars, "optional", text_column)
    sources = PathReader(records, settings.max_body_bytes, layout, warn).read_labelled(corpus)
    answer = asyncio.run(evaluate_all(sources, parameters, settings))
    evaluation = from_json(Evaluation, answer)
    if as_json:
        sys.stdout.buffer.write(answer + b"\n")
    else:
        write_evaluation(evaluation)
    if report:
        from topicrank.evaluation.report import render_report

        try:
            report.write_text(render_report(evaluation, corpus.name), "utf-8", errors="replace")
        except OSError as error:
            raise InvalidInput(f"{report}: cannot be written: {error.strerror}.") from None
