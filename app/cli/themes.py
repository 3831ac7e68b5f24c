"""`topicrank themes`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from .inputs import ThemesFlags
from .options import OutputFlags, Paths, PhraseFlags, Report


def themes(
    paths: Paths,
    n: Annotated[int, Option("-n", "-N", help="Themes overall, and for each group.")] = 20,
    group_by: Annotated[
        str | None, Option(help="value (the default), or month for a column of dates.")
    ] = None,
    date_order: Annotated[
        str | None, Option(help="dmy, mdy or ymd, for dates such as 01/02/2024.")
    ] = None,
    *,
    flags: PhraseFlags,
    inputs: ThemesFlags,
    output: OutputFlags,
    report: Report = None,
) -> None:
    """Find what a set of documents is about, and what sets each group apart.

    A document that fails is reported, the rest go on, and the exit status is 1.
    """
    from itertools import chain

    from topicrank.schema import to_json
    from topicrank.theme_analysis.groups import require_groups
    from topicrank.theme_analysis.report import render_report
    from topicrank.theme_analysis.use_case import THEMES

    from ..settings import load_settings
    from .reports import check_report_path, write_report
    from .running import process_and_merge, run
    from .terminal import progress
    from .theme_writers import write_themes_csv, write_themes_table
    from .writers import write_line

    if report:
        check_report_path(report, paths)
    parameters = flags.parameters(THEMES.parameters, n=n, group_by=group_by, date_order=date_order)
    settings = load_settings()
    reader = inputs.reader(parameters, settings, report=report)
    documents = chain(*map(reader.read, paths))
    group_column = reader.records.wanted.get("group", "group")
    result = run(process_and_merge(THEMES, parameters, documents, settings, progress("Reading")))
    require_groups(result, group_column)
    try:
        if report:  # First, since printing ends the command if its reader has gone, as `head` does.
            grouped_by = "month" if parameters.group_by == "month" else group_column
            write_report(report, render_report(result, _title(paths), grouped_by))
    finally:
        if output.as_json:
            write_line(to_json(result))
        else:
            (write_themes_csv if output.as_csv else write_themes_table)(result)
    if result.failed:
        raise Exit(1)


def _title(paths: list[Path]) -> str:
    names = ["standard input" if str(path) == "-" else path.absolute().name for path in paths]
    return ", ".join(names) if len(names) <= 3 else f"{len(names):,} files"
