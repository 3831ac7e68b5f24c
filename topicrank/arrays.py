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
    """Concatenate `arange(start, start + length)` for each pair."""
    ends = lengths.cumsum()
    total = ends[-1] if len(ends) else 0
    items: Ints = np.arange(total) + (starts + lengths - ends).repeat(lengths)
    return items


def sums(groups: Ints, values: NDArray[Any], size: int = 0) -> Floats:
    """The total of the values in each of at least `size` groups."""
    return np.bincount(groups, values, size).astype(float, copy=False)


def run_starts(values: NDArray[Any]) -> Ints:
    """Where each run of equal values begins."""
    changed = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return changed.nonzero()[0]


def number_by_appearance(values: NDArray[Any]) -> tuple[Ints, Ints]:
    """Number the distinct values in order of appearance.

    Returns each item's number, and the index at which each number first appears.
    """
    order = values.argsort(kind="stable")
    ordered = values[order]
    first = np.empty_like(order)
    first[order] = order[ordered.searchsorted(ordered)]
    is_first = first == np.arange(len(values))
    return (is_first.cumsum() - 1)[first], is_first.nonzero()[0]


def followers(ordered: NDArray[Any], reach: int = 0) -> Ints:
    """For each item of a sorted array, how many later items exceed it by at most `reach`."""
    limit = ordered + reach if reach else ordered
    return ordered.searchsorted(limit, side="right") - np.arange(1, len(ordered) + 1)


def pairs(counts: Ints, batch: int = 1 << 16) -> Iterator[tuple[Ints, Ints]]:
    """Pair each index with the `counts[index]` indices after it, about `batch` pairs at a time.

    The default keeps a batch in the CPU's cache.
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
    """The value of each wanted key in a table sorted by key, or zero."""
    if not len(keys):
        return np.zeros(len(wanted), dtype=values.dtype)
    index = keys.searchsorted(wanted)
    found: NDArray[Any] = values.take(index, mode="clip") * (
        keys.take(index, mode="clip") == wanted
    )
    return found
