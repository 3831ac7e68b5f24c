"""Print themes as CSV or as text."""

import csv
import sys

from topicrank.theme_analysis.results import Theme, Themes

from .terminal import printable
from .writers import as_text

_COLUMNS = """group rank theme key documents share share_elsewhere score variants example_id
example""".split()


def write_themes_csv(result: Themes) -> None:
    """The whole set's themes come first, and have no group."""
    writer = csv.writer(sys.stdout)
    writer.writerow(_COLUMNS)
    for group, themes in [("", result.themes), *((g.name, g.themes) for g in result.groups)]:
        for rank, theme in enumerate(themes, 1):
            figures = theme.documents, theme.share, theme.share_elsewhere, theme.score
            example = theme.examples[0]
            texts = "; ".join(theme.variants), example.id, example.text
            writer.writerow(map(as_text, (group, rank, theme.text, theme.key, *figures, *texts)))


def write_themes_table(result: Themes) -> None:
    _write_list(f"All {result.documents:,} documents", result.themes, "no themes")
    for group in result.groups:
        heading = f"What sets {printable(group.name)} apart ({group.documents:,} documents)"
        _write_list(heading, group.themes, "nothing beyond chance")


def _write_list(heading: str, themes: list[Theme], if_none: str) -> None:
    rows = [
        f"{rank:4}  {theme.documents:7,}  {theme.share:6.1%}  {printable(theme.text)}"
        + ("" if theme.share_elsewhere is None else f" ({theme.share_elsewhere:.1%} elsewhere)")
        for rank, theme in enumerate(themes, 1)
    ]
    print(heading, *rows or [f"      {if_none}"], "", sep="\n")
