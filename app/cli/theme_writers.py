"""Print themes as CSV or as text."""

import csv
import sys

from topicrank.theme_analysis.results import Example, Theme, Themes

from .terminal import printable
from .writers import as_text

_COLUMNS = """group rank theme key documents share share_elsewhere score variants example_id
example stands_out trend negative keyphrases""".split()


def write_themes_csv(result: Themes) -> None:
    """The whole set's themes come first, and have no group."""
    writer = csv.writer(sys.stdout)
    writer.writerow(_COLUMNS)
    for group, themes in [("", result.themes), *((g.name, g.themes) for g in result.groups)]:
        for rank, theme in enumerate(themes, 1):
            figures = theme.documents, theme.share, theme.share_elsewhere, theme.score
            example = theme.examples[0] if theme.examples else Example(None, "")
            texts = "; ".join(theme.variants), example.id, example.text
            marks = theme.stands_out, theme.trend, theme.negative, "; ".join(theme.keyphrases or ())
            row = group, rank, theme.text, theme.key, *figures, *texts, *marks
            writer.writerow(map(as_text, row))


def write_themes_table(result: Themes) -> None:
    counts = {
        "with none of these themes": result.unassigned,
        "in no group": result.ungrouped,
        "more are blank": result.blank,
    }
    notes = ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)
    _write_list(f"All {result.documents:,} documents" + f" ({notes})" * bool(notes), result.themes)
    for group in result.groups:
        _write_list(f"Group {printable(group.name)} ({group.documents:,} documents)", group.themes)


def _write_list(heading: str, themes: list[Theme]) -> None:
    rows = [
        f"{rank:4}  {theme.documents:7,}  {theme.share:6.1%}  {printable(theme.text)}{_note(theme)}"
        for rank, theme in enumerate(themes, 1)
    ]
    print(heading, *rows or ["      no themes"], "", sep="\n")


def _note(theme: Theme) -> str:
    if theme.stands_out:
        return f" (stands out: {theme.share_elsewhere:.1%} elsewhere)"
    return f" ({theme.trend})" if theme.trend and theme.stands_out is None else ""
