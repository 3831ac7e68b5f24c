"""Themes as one self-contained HTML page, without scripts."""

import re

from topicrank.reports import templates
from topicrank.theme_analysis.results import Group, Theme, Themes

_MOST_COLUMNS = 12
"""With more groups than this, the table has a row for each group rather than a column."""


def render_report(themes: Themes, title: str, grouped_by: str = "group") -> str:
    """`grouped_by` is what the groups are, such as "rating"."""
    in_groups = [theme for group in themes.groups for theme in group.themes]
    return _TEMPLATES.get_template("theme_analysis/report.html").render(
        result=themes,
        warnings=themes.warnings,
        title=title,
        grouped_by=grouped_by,
        by_count=sorted(themes.themes, key=lambda theme: -theme.documents),
        largest_in_groups=max((theme.share for theme in in_groups), default=1),
        groups_are_rows=len(themes.groups) > _MOST_COLUMNS,
        heat=_Heat(themes),
    )


class _Heat:
    """The cells of the theme-by-group table."""

    def __init__(self, themes: Themes) -> None:
        self._largest = {
            theme.key: max((self.share(theme, group) for group in themes.groups), default=0)
            for theme in themes.themes
        }

    def share(self, theme: Theme, group: Group) -> float:
        return (theme.by_group or {}).get(group.name, 0) / group.documents

    def shade(self, theme: Theme, group: Group) -> float:
        """From 0 to 1, where the theme is commonest."""
        return self.share(theme, group) / (self._largest[theme.key] or 1)


def _percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.{0 if share >= 0.0995 or not share else 1}%}"


def _pieces(sentence: str, theme: Theme) -> list[str]:
    """The sentence, cut so that every second piece is the theme."""
    forms = sorted([theme.text, *theme.variants], key=len, reverse=True)
    return re.split(rf"(?i)(?<!\w)({'|'.join(map(re.escape, forms))})(?!\w)", sentence)


def _other_spellings(theme: Theme) -> list[str]:
    """Its variants that differ in more than their capitals."""
    first: dict[str, str] = {}
    for form in [theme.text, *theme.variants]:
        first.setdefault(form.lower(), form)
    return list(first.values())[1:]


def _short_id(id_: object) -> str:
    """A row without an id goes by its file and line. A reader has no use for the file's folder."""
    if isinstance(id_, int):
        return f"#{id_}"
    return re.sub(r"^.*/(?=[^/]+, (?:line|record|document|sheet) )", "", str(id_))


_TEMPLATES = templates(
    percent=_percent,
    pieces=_pieces,
    other_spellings=_other_spellings,
    short_id=_short_id,
)
