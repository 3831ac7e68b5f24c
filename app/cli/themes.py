"""`topicrank themes`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Exit, Option

from . import options as shared
from .inputs import ThemesFlags


def themes(
    paths: shared.Paths,
    n: Annotated[int, Option("-n", "-N", help="Themes overall, and for each group.")] = 20,
    group_by: Annotated[
        str | None, Option(help="value (the default), or month for a column of dates.")
    ] = None,
    date_order: Annotated[
        str | None, Option(help="dmy, mdy or ymd, for dates such as 01/02/2024.")
    ] = None,
    language: shared.Language = None,
    format: shared.Format = None,
    content: shared.Content = None,
    *,
    inputs: ThemesFlags,
    stop_words: shared.StopWords = None,
    min_words: shared.MinWords = None,
    max_words: shared.MaxWords = None,
    candidates: shared.Candidates = None,
    linked_compounds: shared.LinkedCompounds = False,
    profile: shared.Profile = None,
    as_json: Annotated[bool, Option("--json", help="Print the response of /themes.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV, a row for each theme.")] = False,
    report: shared.Report = None,
) -> None:
    """Find what a set of documents is about, and what sets each group apart.

    A document that fails is reported, the rest go on, and the exit status is 1.
    """
    from itertools import chain

    from topicrank.documents.record_sources import from_whole_files
    from topicrank.schema import to_json
    from topicrank.theme_analysis.groups import require_groups
    from topicrank.theme_analysis.report import render_report
    from topicrank.theme_analysis.requests import ThemesParameters

    from ..settings import load_settings
    from .parameters import validated
    from .reports import check_report_path, write_report
    from .running import find_all_themes, run
    from .theme_writers import write_themes_csv, write_themes_table
    from .writers import write_json

    if as_json and as_csv:
        raise BadParameter("give --json or --csv, not both")
    if report:
        check_report_path(report, paths)
    parameters = validated(
        ThemesParameters,
        n=n,
        group_by=group_by,
        date_order=date_order,
        language=language,
        format=format,
        content=content,
        stop_words=stop_words,
        min_words=min_words,
        max_words=max_words,
        candidates=candidates,
        linked_compounds=linked_compounds,
        profile=profile,
    )
    settings = load_settings()
    reader = inputs.reader(parameters, settings, report=report)
    documents = from_whole_files(chain(*map(reader.read, paths)))
    group_column = reader.records.wanted.get("group", "group")
    result = run(find_all_themes(documents, parameters, settings))
    require_groups(result, group_column)
    try:
        if report:  # First, since printing ends the command if its reader has gone, as `head` does.
            grouped_by = "month" if parameters.group_by == "month" else group_column
            write_report(report, render_report(result, _title(paths), grouped_by))
    finally:
        if as_json:
            write_json(to_json(result))
        else:
            (write_themes_csv if as_csv else write_themes_table)(result)
    if result.failed:
        raise Exit(1)


def _title(paths: list[Path]) -> str:
    names = ["standard input" if str(path) == "-" else path.absolute().name for path in paths]
    return ", ".join(names) if len(names) <= 3 else f"{len(names):,} files"
