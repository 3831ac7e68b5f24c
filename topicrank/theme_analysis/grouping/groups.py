"""The three ways to group documents. Each is shown every document's `group`, and then names it."""

import re
from typing import Protocol

from topicrank.documents.source import DocumentId
from topicrank.errors import InvalidInput, TooLarge
from topicrank.theme_analysis.grouping.bands import band_of, number_in, read_bands
from topicrank.theme_analysis.grouping.dates import ORDERS, DateOrder, readings_of
from topicrank.theme_analysis.grouping.periods import Unit, period_of
from topicrank.theme_analysis.requests import ThemesParameters

MOST_GROUPS = 1000

_ORDER_OPTION = "date_order (in the command, --date-order)"


class Grouping(Protocol):
    def add(self, value: str, id_: DocumentId | None) -> str | None:
        """Gives the likely name of its group. Raises `InvalidInput` if it can be in none."""

    def places(self) -> dict[str, int]:
        """Every group's name in order, and its place on a scale. Call it once all are added."""

    def name_of(self, value: str) -> str | None:
        """Call it after `places`."""


def grouping_for(parameters: ThemesParameters) -> Grouping:
    if parameters.group_by != "value":
        return _ByPeriod(parameters.group_by, parameters.date_order)
    return _ByBand(parameters.bands) if parameters.bands else _ByValue()


class _ByValue:
    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}
        """By value without capitals, as first written."""

    def add(self, value: str, id_: DocumentId | None) -> str:
        name = self._spellings.setdefault(value.casefold(), value)
        _check_count(len(self._spellings))
        return name

    def places(self) -> dict[str, int]:
        names = sorted(self._spellings.values(), key=_natural_order)
        return {name: at for at, name in enumerate(names)}

    def name_of(self, value: str) -> str:
        return self._spellings[value.casefold()]


class _ByBand:
    def __init__(self, names: list[str]) -> None:
        self._bands = read_bands(names)

    def add(self, value: str, id_: DocumentId | None) -> str | None:
        return self.name_of(value)

    def places(self) -> dict[str, int]:
        return {band.name: at for at, band in enumerate(self._bands)}

    def name_of(self, value: str) -> str | None:
        if (number := number_in(value)) is None:
            raise InvalidInput(f"group: {value!r} is not a number, so it is in no band.")
        return band_of(number, self._bands)


class _ByPeriod:
    """A date is read only once all are known, since 25/02/2024 shows how to read 01/02/2024."""

    def __init__(self, unit: Unit, stated: DateOrder | None) -> None:
        self._unit, self._order = unit, stated
        self._periods: dict[DateOrder, dict[str, int]] = {order: {} for order in ORDERS}
        self._ruled_out: dict[DateOrder, str] = {}
        """For each order that cannot read every date, the first that it cannot."""
        self._doubts: dict[tuple[DateOrder, DateOrder], str] = {}
        """For each two orders that disagree on a date's period, the first such date."""

    def add(self, value: str, id_: DocumentId | None) -> str:
        names = self._names(value)
        for order in ORDERS:
            if order not in names:
                self._ruled_out.setdefault(order, f"{value!r} (document {id_!r})")
                continue
            for other, name in names.items():
                if name != names[order]:
                    self._doubts.setdefault(
                        (order, other),
                        f"{value!r} (document {id_!r}) may be in {names[order]} or in {name}",
                    )
        likely = self._order or min(names, key=self._ruled_out.__contains__)
        _check_count(min(len(self._periods[order]) for order in self._possible() or [likely]))
        return names[likely]

    def places(self) -> dict[str, int]:
        self._order = self._order or self._evident_order()
        return dict(sorted(self._periods[self._order].items()))

    def name_of(self, value: str) -> str:
        return self._names(value)[self._order or self._evident_order()]

    def _names(self, value: str) -> dict[DateOrder, str]:
        """Its period under each order that can read it."""
        readings, names = readings_of(value), {}
        if not readings or (self._order and self._order not in readings):
            how = f" in the order {self._order}" if readings else ""
            raise InvalidInput(f"group: {value!r} is not a date{how}. Write it as 2024-01-31.")
        for order, written in readings.items():
            if not (period := period_of(written, self._unit)):
                raise InvalidInput(
                    f"group: {value!r} names no {self._unit}. Group by {written.known_to}, or"
                    " write it as 2024-01-31."
                )
            self._periods[order][period.name], names[order] = period.number, period.name
        return names

    def _possible(self) -> list[DateOrder]:
        return [self._order] if self._order else [o for o in ORDERS if o not in self._ruled_out]

    def _evident_order(self) -> DateOrder:
        if not (possible := self._possible()):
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


def _check_count(groups: int) -> None:
    if groups > MOST_GROUPS:
        raise TooLarge(
            f"The documents fall into over {MOST_GROUPS:,} groups. Group them by something"
            " coarser. For dates, set group_by to month or year (in the command, --group-by month)."
            " For numbers, give bands."
        )


def _natural_order(name: str) -> list[tuple[str, float]]:
    """Put "-1" before "2", and "week 2" before "week 10"."""
    pieces = re.findall(r"(^-?\d+(?:\.\d+)?|\d+)|(\D+)", name.casefold())
    return [(text, float(number or 0)) for number, text in pieces]
