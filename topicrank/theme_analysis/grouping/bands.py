"""Bands of a number, such as the ratings "1-2" and "4-5"."""

import re
from itertools import pairwise
from math import inf
from typing import NamedTuple

_NUMBER = r"-?\d+(?:\.\d+)?"
_BAND = re.compile(rf"(?P<low>{_NUMBER})(?: ?[-–] ?(?P<high>{_NUMBER})|(?P<open>\+))?")
# A comma before three digits may part thousands, so it is not taken for a decimal one.
_VALUE = re.compile(r"[-+]?\d+(?:\.\d+|,\d\d?)?")


class Band(NamedTuple):
    low: float
    high: float
    name: str


def read_bands(names: list[str]) -> list[Band]:
    """In order. Two ranges may share an end, as "0-10" and "10-20" do, but no more."""
    bands = sorted(map(_band, map(str.strip, names)))
    for lower, upper in pairwise(bands):
        if lower.high > upper.low or lower.low == upper.low:
            raise ValueError(f"{lower.name!r} and {upper.name!r} overlap")
    return bands


def _band(name: str) -> Band:
    if found := _BAND.fullmatch(name):
        low = float(found["low"])
        if low <= (high := inf if found["open"] else float(found["high"] or low)):
            return Band(low, high, name)
    raise ValueError(f'{name!r} is no band; write one as "1-2", "3" or "10+"')


def number_in(value: str) -> float | None:
    return float(value.replace(",", ".")) if _VALUE.fullmatch(value) else None


def band_of(number: float, bands: list[Band]) -> str | None:
    """An end that two share belongs to the upper."""
    return next((band.name for band in reversed(bands) if band.low <= number <= band.high), None)
