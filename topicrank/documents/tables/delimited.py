"""Split the lines of CSV and TSV into rows, so that a bad quote or byte fails only its own.

A quote that is never closed makes the lines after it look like one long cell. So the lines of a
row are held until it proves sound. If it does not, all but the first are read again.
"""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator

from topicrank.documents.lines import BAD_BYTE, BAD_BYTE_FAULT
from topicrank.errors import InvalidInput

DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"
"""For a table of one column, whose commas are text."""

_LONGEST_ROW = 2**25  # characters
_MOST_ROWS_IN_A_CELL = 1000
"""A cell that runs over more lines in the shape of rows has lost its closing quote."""

csv.field_size_limit(2**31 - 1)


def first_row(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that these lines start with, and how many lines it takes.

    Quotes that are not sound are text.
    """
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [cell.strip() for cell in next(reader)], reader.line_num
    except csv.Error:
        return [cell.strip() for cell in lines[0].split(delimiter)], 1


class Splitter:
    """Gives each row's first line number, and its cells or its fault."""

    def __init__(self, lines: Iterable[str], start: int, delimiter: str, width: int) -> None:
        """`start` is the number of the first line. A sound row has `width` cells."""
        self._lines, self._start = iter(lines), start
        self._delimiter, self._width = delimiter, width
        self._again = deque[str]()
        self._dialect = csv.reader(
            [], delimiter=delimiter, skipinitialspace=True, strict=True
        ).dialect

    def __iter__(self) -> Iterator[tuple[int, list[str] | InvalidInput]]:
        number = self._start
        while line := self._next_line():
            taken = [line]
            cells = self._quoted_row(taken) if '"' in line else line.split(self._delimiter)
            if cells is None:
                yield number, self._bad_quote(taken, number)
            elif BAD_BYTE in line or (len(taken) > 1 and BAD_BYTE in "".join(taken)):
                yield number, InvalidInput(BAD_BYTE_FAULT)
            else:
                yield number, list(map(str.strip, cells))
            number += len(taken)

    def _next_line(self) -> str:
        return self._again.popleft() if self._again else next(self._lines, "")

    def _quoted_row(self, taken: list[str]) -> list[str] | None:
        """The cells of the row that starts on the one line `taken`, which gains its other lines."""
        cells = self._parsed(self._lines_of_row(taken))
        if len(taken) > 1:
            if cells and self._fits(cells) and not self._are_rows(taken):
                return cells
            if cells and max(map(self._bare_width, taken)) < self._width:
                return cells  # No line is a row alone, so only its number of cells is wrong.
            self._again.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = None
        line = taken[0]
        if self._delimiter == "\t":  # Many programs write TSV without quoting anything.
            as_written = line.split("\t")
            is_plain = not cells or (self._fits(as_written) and not self._fits(cells))
            return as_written if is_plain else cells
        # People type a space after a closing quote.
        return cells or self._parsed([re.sub(rf'" +(?=[{self._delimiter}\r\n]|$)', '"', line)])

    def _parsed(self, lines: Iterable[str]) -> list[str] | None:
        try:
            return next(csv.reader(lines, self._dialect))
        except csv.Error:
            return None

    def _lines_of_row(self, taken: list[str]) -> Iterator[str]:
        """As many as the parser asks for, within bounds that keep time linear and memory flat."""
        yield taken[0]
        length = closed_cells = full_lines = 0
        while (
            length < _LONGEST_ROW
            and closed_cells <= self._width
            and full_lines < _MOST_ROWS_IN_A_CELL
            and (line := self._next_line())
        ):
            taken.append(line)
            yield line
            length += len(line) + 50  # What a short line takes in memory.
            closed_cells += '"' in line.replace('""', "")
            full_lines += self._width > 1 and self._bare_width(line) == self._width

    def _fits(self, cells: list[str]) -> bool:
        return len(cells) >= self._width and not "".join(cells[self._width :]).strip()

    def _bare_width(self, line: str) -> int:
        """How many cells it has, whatever its quotes. In prose, a space follows a comma."""
        in_prose = line.count(f"{self._delimiter} ") if self._delimiter in ",;" else 0
        return line.count(self._delimiter) - in_prose + 1

    def _are_rows(self, lines: list[str]) -> bool:
        """Whether a stray quote and a later one, as in 7", have made one cell of several rows."""
        if min(self._bare_width(lines[0]), self._bare_width(lines[-1])) < self._width:
            return False
        ends_in_inches = lines[-1].replace('""', "").partition('"')[0][-1:].isdecimal()
        if self._width == 1:  # Any line is in the shape of a row.
            return ends_in_inches and (len(lines) >= 10 or self._delimiter == "\t")
        later = [line for line in lines[1:] if line.strip()]
        if 3 * sum(self._bare_width(line) == self._width for line in later) < 2 * len(later):
            return False
        if self._delimiter == "\t":
            return True
        start_alike = lines[0][0].isdecimal() == lines[-1][0].isdecimal()
        return len(later) >= 4 or (ends_in_inches and start_alike)

    def _bad_quote(self, taken: list[str], number: int) -> InvalidInput:
        """`taken` gains the rest of a row of several lines: those that can be no row themselves."""
        while len(taken) < 100 and (line := self._next_line()):
            if self._may_start_a_row(line):
                self._again.appendleft(line)
                break
            taken.append(line)
        last = number + max(at for at, line in enumerate(taken) if line.strip())
        extent = f", in a row that seems to run to line {last}" if last > number else ""
        return InvalidInput(
            f'a quote is not closed or not doubled{extent}. Close it, or write "" for a quote'
            " inside a quoted cell."
        )

    def _may_start_a_row(self, line: str) -> bool:
        if self._bare_width(line) >= self._width:
            return True
        if cells := self._parsed([line]):
            return self._fits(cells)
        return '"' in line and self._parsed([line, '"']) is not None  # It opens a cell of lines.
