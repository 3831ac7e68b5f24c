"""Array types and the few vectorised idioms that every layer shares."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Hashes = NDArray[np.uint64]


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Concatenate `arange(start, start + length)` for each pair.

    >>> ranges(np.array([10, 20]), np.array([3, 2]))
    array([10, 11, 12, 20, 21])
    """
    ends = lengths.cumsum()
    total = ends[-1] if len(ends) else 0
    items: Ints = np.arange(total) + (starts + lengths - ends).repeat(lengths)
    return items


def sums(groups: Ints, values: NDArray[Any], size: int = 0) -> Floats:
    """The total of the values in each of at least `size` groups.

    >>> sums(groups=np.array([0, 2, 0]), values=np.array([1, 5, 3]), size=4)
    array([4., 0., 5., 0.])
    """
    return np.bincount(groups, values, size).astype(float, copy=False)


def totals_before(values: NDArray[Any]) -> Ints:
    """The total of the values before each index, and last the total of all.

    The total of `values[start:stop]` is then `totals[stop] - totals[start]`.

    >>> totals_before(np.array([True, False, True]))
    array([0, 1, 1, 2])
    """
    totals = np.zeros(len(values) + 1, dtype=np.intp)
    values.cumsum(out=totals[1:])
    return totals


class Segments:
    """Cuts arrays into consecutive parts, none empty, and gives one value for each part.

    >>> segments, values = Segments(lengths=np.array([2, 3])), np.array([4, 1, 5, 9, 2])
    >>> segments.sum(values), segments.min(values), segments.max(values)
    (array([ 5, 16]), array([1, 2]), array([4, 9]))
    >>> values[segments.firsts], values[segments.lasts]
    (array([4, 5]), array([1, 2]))

    The sum of a mask is a count. A table is summed row by row.

    >>> segments.sum(np.array([values > 1, values > 4]))
    array([[1, 3],
           [0, 2]])
    """

    def __init__(self, lengths: Ints) -> None:
        stops = lengths.cumsum()
        self.firsts: Ints = stops - lengths
        self.lasts: Ints = stops - 1

    def sum(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.add.reduceat(values, self.firsts, axis=-1)

    def min(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.minimum.reduceat(values, self.firsts, axis=-1)

    def max(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.maximum.reduceat(values, self.firsts, axis=-1)


def unit_rows(rows: Floats) -> Floats:
    """Each at length 1, unless it is 0."""
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)
    return scaled


def descending(values: NDArray[Any]) -> Ints:
    """The indices from the highest value to the lowest. Of equal values, the earlier comes first.

    >>> descending(np.array([1, 7, 3, 7]))
    array([1, 3, 2, 0])
    """
    return (-values).argsort(kind="stable")


def count_higher(values: NDArray[Any]) -> Ints:
    """For each value, how many are higher: a rank from 0, which equal values share.

    >>> count_higher(np.array([1, 7, 3, 7]))
    array([3, 0, 2, 0])
    """
    return len(values) - np.sort(values).searchsorted(values, side="right")


def count_in(items: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """How often each wanted item is among the items.

    >>> count_in(np.array([7, 3, 7]), np.array([3, 5, 7])).tolist()
    [1, 0, 2]
    """
    items = np.sort(items)
    return items.searchsorted(wanted, side="right") - items.searchsorted(wanted)


def best_of_each(groups: Ints, values: NDArray[Any]) -> Ints:
    """The index of each group's highest value, in rising order. The earlier wins a tie.

    >>> best_of_each(groups=np.array([0, 1, 0, 1]), values=np.array([2, 5, 3, 5]))
    array([1, 2])
    """
    order = np.lexsort((-values, groups))
    return np.sort(order[run_starts(groups[order])])


def run_starts(values: NDArray[Any]) -> Ints:
    """Where each run of equal values begins.

    >>> run_starts(np.array([7, 7, 3, 7, 7, 7]))
    array([0, 2, 3])
    """
    changed = np.empty(len(values), dtype=bool)
    changed[:1], changed[1:] = True, values[1:] != values[:-1]
    return changed.nonzero()[0]


def number_by_appearance(values: Hashes) -> tuple[Ints, Hashes]:
    """Each item's number among the distinct values, and those in order of appearance.

    >>> number_by_appearance(np.array([7, 3, 7, 5], np.uint64))
    (array([0, 1, 0, 2]), array([7, 3, 5], dtype=uint64))
    """
    order = values.argsort(kind="stable")
    ordered = values[order]
    first = np.empty_like(order)  # For each item, the index at which its value first appears.
    first[order] = order[ordered.searchsorted(ordered)]
    is_first = first == np.arange(len(values))
    return (is_first.cumsum() - 1)[first], values[is_first]


def followers(ordered: NDArray[Any], reach: int = 0) -> Ints:
    """For each item of a sorted array, how many later items exceed it by at most `reach`.

    >>> followers(np.array([1, 1, 2, 5]))
    array([1, 0, 0, 0])
    >>> followers(np.array([1, 1, 2, 5]), reach=3)
    array([2, 1, 1, 0])
    """
    limit = ordered + reach if reach else ordered
    return ordered.searchsorted(limit, side="right") - np.arange(1, len(ordered) + 1)


def pairs(counts: Ints, batch: int = 1 << 16) -> Iterator[tuple[Ints, Ints]]:
    """Pair each index with the `counts[index]` indices after it, about `batch` pairs at a time.

    The default keeps a batch in the CPU's cache. With `followers`, this pairs the items that are
    equal or near, without looking at any others.

    >>> list(pairs(np.array([2, 1, 0])))
    [(array([0, 0, 1]), array([1, 2, 2]))]
    >>> list(pairs(np.array([2, 1, 0]), batch=2))
    [(array([0, 0]), array([1, 2])), (array([1]), array([2]))]
    """
    ends = counts.cumsum()
    start = 0
    while start < len(counts):
        done = ends[start] - counts[start]
        stop = max(start + 1, int(ends.searchsorted(done + batch, side="right")))
        index, size = np.arange(start, stop), counts[start:stop]
        yield index.repeat(size), ranges(index + 1, size)
        start = stop


def look_up(keys: Hashes, values: NDArray[Any], wanted: Hashes) -> NDArray[Any]:
    """The value, or row of values, of each wanted key in a table sorted by key, or zero.

    >>> look_up(keys=np.array([3, 8]), values=np.array([30, 80]), wanted=np.array([8, 5, 9]))
    array([80,  0,  0])
    """
    if not len(keys):
        return np.zeros((len(wanted), *values.shape[1:]), dtype=values.dtype)
    index = keys.searchsorted(wanted)
    found: NDArray[Any] = values.take(index, axis=0, mode="clip")
    found[keys.take(index, mode="clip") != wanted] = 0
    return found
