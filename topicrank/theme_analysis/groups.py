"""Which group each document is in: that of its value, or of its date's month."""

import re
from collections.abc import Iterable, Iterator

from topicrank.documents.record_sources import from_whole_files
from topicrank.documents.source import DocumentId, Failure, Source
from topicrank.errors import InvalidInput, TooLarge
from topicrank.theme_analysis.dates import ORDERS, DateOrder, months_of
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.results import Themes

MOST_GROUPS = 1000

_ORDER_OPTION = "date_order (in the command, --date-order)"


def checked(
    documents: Iterable[Source | Failure], parameters: ThemesParameters
) -> Iterator[Source | Failure]:
    """Before any work on them: fail a document whose date is none, and refuse too many groups."""
    grouping = Grouping(parameters)
    for document in from_whole_files(documents):
        if isinstance(document, Source):
            try:
                grouping.add(document.group, document.id)
            except InvalidInput as error:
                document = document.failure(error)
        yield document


def require_groups(themes: Themes, group_column: str) -> None:
    """Any one record may lack the field that the caller named, but not all of them."""
    if group_column != "group" and not themes.groups:
        raise InvalidInput(f"No document has a value for {group_column!r}. Check its spelling.")


class Grouping:
    """Shown every document's `group`, it then gives each one's name.

    A date is read only once all are known, since 25/02/2024 shows how to read 01/02/2024.
    """

    def __init__(self, parameters: ThemesParameters) -> None:
        self._by_month = parameters.group_by == "month"
        self._stated = parameters.date_order
        self._spellings: dict[str, str] = {}
        """By value without capitals, as first written."""
        self._months: dict[DateOrder, set[str]] = {order: set() for order in ORDERS}
        self._ruled_out: dict[DateOrder, str] = {}
        """For each order that cannot read every date, the first that it cannot."""
        self._doubts: dict[tuple[DateOrder, DateOrder], str] = {}
        """For each two orders that disagree on a date's month, the first such date."""

    def add(self, value: str | None, id_: DocumentId | None) -> None:
        if value is None:
            return
        if self._by_month:
            self._add_date(value, id_)
            count = min(len(months) for months in self._months.values())
        else:
            self._spellings.setdefault(value.casefold(), value)
            count = len(self._spellings)
        if count > MOST_GROUPS:
            raise TooLarge(
                f"The documents fall into over {MOST_GROUPS:,} groups. Group them by something"
                " coarser. For dates, set group_by to month (in the command, --group-by month)."
            )

    def _add_date(self, value: str, id_: DocumentId | None) -> None:
        months = months_of(value)
        if not months or (self._stated and self._stated not in months):
            order = f" in the order {self._stated}" if months else ""
            raise InvalidInput(f"group: {value!r} is not a date{order}. Write it as 2024-01-31.")
        for order in ORDERS:
            if order not in months:
                self._ruled_out.setdefault(order, f"{value!r} (document {id_!r})")
                continue
            self._months[order].add(months[order])
            for other, month in months.items():
                if month != months[order]:
                    self._doubts.setdefault(
                        (order, other),
                        f"{value!r} (document {id_!r}) may be in {months[order]} or in {month}",
                    )

    def names(self) -> list[str]:
        """Every group, in order. Call it once all are added, and before `name_of`."""
        if not self._by_month:
            return sorted(self._spellings.values(), key=_natural_order)
        self._stated = self._stated or self._evident_order()
        return sorted(self._months[self._stated])

    def name_of(self, value: str | None) -> str | None:
        if value is None:
            return None
        return months_of(value)[self._stated] if self._stated else self._spellings[value.casefold()]

    def _evident_order(self) -> DateOrder:
        possible = [order for order in ORDERS if order not in self._ruled_out]
        if not possible:
            dates = " and ".join(dict.fromkeys(self._ruled_out[each] for each in ("mdy", "dmy")))
            raise InvalidInput(
                f"The dates are not all in one order, as {dates} show. Write them as 2024-01-31,"
                f" or set {_ORDER_OPTION}."
            )
        for orders, doubt in self._doubts.items():
            if set(orders) <= set(possible):
                raise InvalidInput(
                    f"The date {doubt}, and no other date settles it. Set {_ORDER_OPTION} to"
                    f" {' or '.join(possible)}."
                )
        return possible[0]


def _natural_order(name: str) -> list[tuple[str, float]]:
    """Put "-1" before "2", and "week 2" before "week 10"."""
    pieces = re.findall(r"(^-?\d+(?:\.\d+)?|\d+)|(\D+)", name.casefold())
    return [(text, float(number or 0)) for number, text in pieces]
