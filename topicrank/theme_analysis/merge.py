"""Merge documents' phrases into themes.

The documents are read three times: to shortlist, to count, and to find examples. So the counts are
exact, and yet memory does not grow with the number of documents.
"""

from collections.abc import Iterator

from topicrank.documents.source import DocumentError
from topicrank.documents.unread import WarningsOfASet
from topicrank.errors import InvalidInput
from topicrank.extraction.use_case import Outcomes
from topicrank.theme_analysis.examples import Examples, Forms
from topicrank.theme_analysis.groups import Grouping
from topicrank.theme_analysis.phrases import DocumentPhrases
from topicrank.theme_analysis.ranking import Ranker, Ranking
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import Group, Theme, Themes
from topicrank.theme_analysis.shortlist import Shortlist
from topicrank.theme_analysis.tally import Tally
from topicrank.turns import in_turn

MOST_ERRORS = 100
_MOST_THEMES, _MOST_COUNTS = 50_000, 10_000_000
"""Bounds on the shortlist, and on its length times the number of groups."""


def find_themes(outcomes: Outcomes[DocumentPhrases], parameters: ThemesParameters) -> Themes:
    shortlist, grouping = Shortlist(), Grouping(parameters)
    failed, errors, warnings = 0, list[DocumentError](), WarningsOfASet()
    for outcome in outcomes():
        if isinstance(outcome, DocumentPhrases):
            shortlist.add(outcome)
            grouping.add(outcome.group, outcome.id)
            warnings.add(outcome.id, outcome.warnings)
        elif (failed := failed + 1) <= MOST_ERRORS:
            errors.append(outcome)
    names = grouping.names()
    numbers: dict[str | None, int] = {name: at for at, name in enumerate([*names, None])}

    def grouped() -> Iterator[tuple[DocumentPhrases, int]]:
        for outcome in outcomes():
            if isinstance(outcome, DocumentPhrases):
                yield outcome, numbers[grouping.name_of(outcome.group)]

    tally = Tally(shortlist.themes(min(_MOST_THEMES, _MOST_COUNTS // len(numbers))), len(names))
    for document, group in grouped():
        tally.add(document, group)
    if not any(tally.sizes):
        raise InvalidInput(
            f"Every document failed. The first, {errors[0].id!r}: {errors[0].detail}"
            if errors
            else "documents: there is none to find themes in."
        )

    writer = _Writer(tally, names, *in_turn(_rank, tally, len(names), parameters.n))
    for document, group in grouped():
        writer.add(document, group)
    return Themes(
        sum(tally.sizes), writer.overall(), writer.groups(), failed, errors, warnings.listed()
    )


def _rank(tally: Tally, groups: int, n: int) -> tuple[Ranking, list[Ranking]]:
    ranker = Ranker(tally)
    of_groups = [ranker.of_group(group, n) for group in range(groups)]
    return ranker.overall(n), of_groups


class _Writer:
    """Gathers the chosen themes' forms and examples, and writes the themes out."""

    def __init__(
        self, tally: Tally, names: list[str], overall: Ranking, of_groups: list[Ranking]
    ) -> None:
        self._tally, self._names = tally, names
        self._overall, self._of_groups = overall, of_groups
        self._totals: list[int] = tally.totals().tolist()
        self._documents = sum(tally.sizes)
        self._forms = {theme: Forms() for ranking in (overall, *of_groups) for theme in ranking}
        self._examples: dict[tuple[int, int | None], Examples] = {
            (theme, group): Examples()
            for group, ranking in [(None, overall), *enumerate(of_groups)]
            for theme in ranking
        }

    def add(self, document: DocumentPhrases, group: int) -> None:
        for theme, keys in self._tally.themes_in(document).items():
            if theme not in self._forms:
                continue
            self._forms[theme].add(document, keys)
            for listing in (None, group):
                if examples := self._examples.get((theme, listing)):
                    examples.add(document, keys)

    def overall(self) -> list[Theme]:
        themes = []
        for number, score in self._overall.items():
            theme = self._theme(number, None, score, self._totals[number], self._documents)
            if self._names:
                counts = zip(self._names, self._tally.held[:-1, number].tolist(), strict=True)
                theme.by_group = {name: count for name, count in counts if count}
            themes.append(theme)
        return themes

    def groups(self) -> list[Group]:
        groups = []
        for group, (name, ranking) in enumerate(zip(self._names, self._of_groups, strict=True)):
            size, themes = self._tally.sizes[group], []
            for number, score in ranking.items():
                theme = self._theme(
                    number, group, score, int(self._tally.held[group, number]), size
                )
                elsewhere = self._totals[number] - theme.documents
                theme.share_elsewhere = round(elsewhere / (self._documents - size), 6)
                themes.append(theme)
            groups.append(Group(name, size, themes))
        return groups

    def _theme(self, number: int, group: int | None, score: float, held: int, size: int) -> Theme:
        text, key, variants = self._forms[number].described()
        examples = self._examples[number, group].chosen()
        return Theme(text, key, held, round(held / size, 6), round(score, 6), variants, examples)
