"""`topicrank extract`."""

import gc
from typing import Annotated

from typer import BadParameter, Exit, Option

from . import options as shared
from .inputs import InputFlags


def extract(
    paths: shared.Paths,
    method: Annotated[
        str, Option("--method", "-m", help="topicrank, learned, neural, tfidf and so on.")
    ] = "topicrank",
    n: Annotated[int, Option("-n", "-N", help="Keyphrases for each document.")] = 10,
    option: Annotated[
        list[str] | None, Option("--option", "-o", help="An option of the method, as NAME=VALUE.")
    ] = None,
    language: shared.Language = None,
    format: shared.Format = None,
    content: shared.Content = None,
    *,
    inputs: InputFlags,
    kept_columns: Annotated[
        list[str] | None,
        Option("--keep-column", help="A column or field to carry into the output. Repeatable."),
    ] = None,
    stop_words: shared.StopWords = None,
    min_words: shared.MinWords = None,
    max_words: shared.MaxWords = None,
    candidates: shared.Candidates = None,
    linked_compounds: shared.LinkedCompounds = False,
    collection: shared.Collection = None,
    profile: shared.Profile = None,
    offset_unit: Annotated[str, Option(help="codepoint or utf16.")] = "codepoint",
    as_json: Annotated[bool, Option("--json", help="Print JSON Lines.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV, a row for each keyphrase.")] = False,
) -> None:
    """Extract keyphrases from text, web pages, PDF, office files, e-mail, or tables of records.

    A document that fails is reported, the rest go on, and the exit status is 1.
    """
    gc.disable()  # Imports make no garbage, and searching for it took a tenth of a short run.
    from itertools import chain

    from topicrank.extraction.requests import ExtractParameters

    from ..settings import load_settings
    from .parameters import parse_options, validated
    from .running import extract_all, run
    from .writers import CsvWriter, write_json, write_table

    gc.freeze()
    gc.enable()
    if as_json and as_csv:
        raise BadParameter("give --json or --csv, not both")
    parameters = validated(
        ExtractParameters,
        method=method,
        n=n,
        options=parse_options(option or []),
        language=language,
        format=format,
        content=content,
        stop_words=stop_words,
        min_words=min_words,
        max_words=max_words,
        candidates=candidates,
        linked_compounds=linked_compounds,
        collection=collection,
        profile=profile,
        offset_unit=offset_unit,
    )
    settings = load_settings()
    kept = tuple(dict.fromkeys(kept_columns or ()))
    reader = inputs.reader(parameters, settings, kept_columns=kept)
    documents = chain(*map(reader.read, paths))
    has_concepts = "vocabulary" in parameters.needs()
    write = write_json if as_json else CsvWriter(has_concepts, kept) if as_csv else write_table
    if run(extract_all(documents, parameters, settings, write)):
        raise Exit(1)
