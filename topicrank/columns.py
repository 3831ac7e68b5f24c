# cython: boundscheck=True
"""Flat arrays for loops, which read them one item at a time.

A column is a memory view of a NumPy array. Compiled, an item is read at the speed of C, and
uncompiled it is a plain Python number. `np.asarray(column)` gives the array back without a copy.
"""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

Hash = int
"""64 bits, without a sign."""

if TYPE_CHECKING:
    IntColumn = memoryview[int]
    HashColumn = memoryview[Hash]
    FloatColumn = memoryview[float]
    FlagColumn = memoryview[bool]
else:
    IntColumn = HashColumn = FloatColumn = FlagColumn = memoryview


def of(array: NDArray[Any]) -> Any:
    """The same memory as a column."""
    return array.data


def ints(size: int) -> IntColumn:
    """All zero, as the next three are."""
    column: IntColumn = of(np.zeros(size, np.int64))
    return column


def hashes(size: int) -> HashColumn:
    column: HashColumn = of(np.zeros(size, np.uint64))
    return column


def floats(size: int) -> FloatColumn:
    column: FloatColumn = of(np.zeros(size))
    return column


def flags(size: int) -> FlagColumn:
    column: FlagColumn = of(np.zeros(size, np.bool_))
    return column
