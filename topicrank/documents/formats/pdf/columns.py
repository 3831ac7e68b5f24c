"""Put a page's lines in reading order.

Most programs draw one column after another, and that order is kept. Where they draw row by row,
straight across the gutter, the rows are dealt back into their columns.
"""

from bisect import bisect
from collections import Counter
from itertools import chain, pairwise

from topicrank.documents.formats.pdf.lines import Line

_CELL_GAP = 2  # ems
_SLACK, _NARROWEST_COLUMN = 4, 50  # points
_FEWEST_JUMPS = 3  # across a gutter, on a page
_SHORTEST_LINE = 18  # characters, for text to be a column's rather than a cell's


def in_reading_order(lines: list[Line]) -> list[Line]:
    starts = _column_starts(lines)
    ordered: list[Line] = []
    columns: list[list[Line]] = [[] for _ in range(len(starts) + 1)]
    for line in lines:
        column = bisect(starts, line.left)
        if column == bisect(starts, line.right):
            columns[column].append(line)
        else:  # A line across the gutter ends the columns above it.
            ordered += [*chain(*columns), line]
            columns = [[] for _ in columns]
    return _whole_rows([*ordered, *chain(*columns)])


def _column_starts(lines: list[Line]) -> list[float]:
    """The places at which, again and again, prose starts beside the prose drawn next to it."""
    jumps = Counter(
        round(max(line.left, previous.left) / _SLACK) * _SLACK
        for previous, line in pairwise(lines)
        if (line.left > previous.right or previous.left > line.right)
        and abs(line.baseline - previous.baseline) < 2 * line.size
        and min(len(previous.text), len(line.text)) >= _SHORTEST_LINE
    )
    starts: list[float] = []
    for left in sorted(jumps):
        is_new = not starts or left > starts[-1] + _NARROWEST_COLUMN
        if is_new and jumps[left] + jumps[left + _SLACK] >= _FEWEST_JUMPS:
            starts.append(left - _SLACK)
    return starts


def _whole_rows(lines: list[Line]) -> list[Line]:
    """Join what follows on in the same row. A wide gap, as between cells, becomes a tab."""
    rows: list[Line] = []
    for line in lines:
        row = rows[-1] if rows else None
        size = max(line.size, row.size) if row else 0
        if not row or line.left < row.right - size / 2 or not _share_a_row(row, line):
            rows.append(line)
            continue
        gap = (line.left - row.right) / size
        is_tight = gap < 0.15 or (len(row.text) == 1 and row.size > 2 * line.size)  # A drop cap.
        if len(line.text) > len(row.text):
            row.baseline, row.size = line.baseline, line.size
        row.text += ("\t" if gap > _CELL_GAP else "" if is_tight else " ") + line.text
        row.right = line.right
    return rows


def _share_a_row(one: Line, other: Line) -> bool:
    small, large = (one, other) if one.size < other.size else (other, one)
    return -0.4 * large.size < small.baseline - large.baseline < 0.7 * large.size
