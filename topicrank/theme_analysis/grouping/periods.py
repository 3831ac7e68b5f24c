"""The day, week, month, quarter or year that a date is in."""

from datetime import date
from typing import Literal, NamedTuple

Unit = Literal["day", "week", "month", "quarter", "year"]
UNITS: tuple[Unit, ...] = ("day", "week", "month", "quarter", "year")
"""From the shortest."""


class Date(NamedTuple):
    """As exact as it was written: "March 2024" is the first of March, known to the month."""

    day: date
    known_to: Unit = "day"


class Period(NamedTuple):
    number: int
    """The next period has the next number."""
    name: str


def period_of(written: Date, unit: Unit) -> Period | None:
    """None if the date is too vague. Weeks are ISO's, and start on Monday.

    >>> [period_of(Date(date(2024, 12, 30)), unit).name for unit in UNITS]
    ['2024-12-30', '2025-W01', '2024-12', '2024-Q4', '2024']
    """
    if UNITS.index(unit) < UNITS.index(written.known_to):
        return None
    day = written.day
    quarter, week = (day.month + 2) // 3, day.isocalendar()
    match unit:
        case "day":
            return Period(day.toordinal(), day.isoformat())
        case "week":
            return Period((day.toordinal() - 1) // 7, f"{week.year:04}-W{week.week:02}")
        case "month":
            return Period(12 * day.year + day.month, day.isoformat()[:7])
        case "quarter":
            return Period(4 * day.year + quarter, f"{day.year:04}-Q{quarter}")
        case "year":
            return Period(day.year, f"{day.year:04}")
