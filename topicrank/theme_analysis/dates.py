"""The month of a date, as people and spreadsheets write dates. Nothing is guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Literal, get_args

from topicrank.languages import Language, all_languages
from topicrank.languages.spelling import fold, without_accents

DateOrder = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_TIME = re.compile(r"(?:t|\b)\d\d?[:h]\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[ap]\.?m\b)?(?: ?[+-][\d:]+)?")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")
_FIRST_SHORT_YEAR = 1969  # As in POSIX, "69" is 1969 and "68" is 2068.


@lru_cache(maxsize=4096)
def months_of(text: str) -> dict[DateOrder, str]:
    """A date's month under each order that can read it. It is empty for what is no date.

    >>> months_of("01/02/2024")
    {'dmy': '2024-02', 'mdy': '2024-01'}
    >>> months_of("13/02/2024 09:30"), months_of("soon")
    ({'dmy': '2024-02'}, {})

    A date that leaves no doubt fits any order.

    >>> months_of("2024-02-01T09:30:00Z") == months_of("1er févr. 2024") == months_of("Feb 2024")
    True
    """
    text = _COMPACT.sub(r"\1-\2-\3", _TIME.sub(" ", without_accents(fold(text))))
    numbers = re.findall(r"\d+", text)
    named = _named_months(text)
    if len(named) > 1 or not 2 <= len(numbers) + len(named) <= 3:
        return {}
    if len(numbers) == 3 and len(numbers[0]) < 4:
        readings = {order: _month(**dict(zip(order, numbers, strict=True))) for order in ORDERS}
        return {order: month for order, month in readings.items() if month}
    if len(numbers[0]) != 4:  # The year comes last, so bring it to the front.
        numbers.insert(0, numbers.pop())
    year, *rest = numbers[:1] + named + numbers[1:]
    # Without a day, only four digits show a year: "Jan-24" may be the 24th.
    month = _month(year, *rest) if len(rest) == 2 or len(year) == 4 else None
    return dict.fromkeys(ORDERS, month) if month else {}


def _named_months(text: str) -> list[str]:
    """The numbers of the months that a text names, in full or by their start.

    A column of dates has no text to give its language. So each is tried, and the one that knows
    the most words reads it, above all if it finds a single month.
    """
    words = re.findall(r"[a-z]{3,}", text)
    readings = [_reading(words, language) for language in all_languages().values() if words]
    _, months = max(readings, key=lambda each: (each[0], len(each[1]) == 1), default=(0, []))
    return months


def _reading(words: list[str], language: Language) -> tuple[int, list[str]]:
    """How many of the words a language knows, and the months among them."""

    def places(word: str, names: Iterable[str]) -> list[str]:
        return [
            str(at) for at, name in enumerate(names, 1) if without_accents(name).startswith(word)
        ]

    spellings = language.themes.month_spellings
    months = [places(spellings.get(word, word), language.calendar) for word in words]
    has_weekday = any(months[1:]) and bool(places(words[0], language.weekdays))
    months = months[has_weekday:]  # "mar." is short for "mardi" too.
    return has_weekday + sum(map(bool, months)), list(set().union(*months))


def _month(y: str, m: str, d: str = "1") -> str | None:
    if len(y) in (2, 4) and len(m) <= 2 and len(d) <= 2:
        year = int(y) if len(y) == 4 else _FIRST_SHORT_YEAR + (int(y) - _FIRST_SHORT_YEAR) % 100
        with suppress(ValueError):
            return date(year, int(m), int(d)).isoformat()[:7]
    return None
