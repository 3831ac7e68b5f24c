"""What is printed around and over the text: running heads, line numbers and watermarks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, takewhile
from operator import attrgetter

from topicrank.documents.formats.papers.signs import Signs
from topicrank.documents.formats.pdf.characters import ROTATIONS
from topicrank.documents.formats.pdf.lines import Line

_MOST_ROWS = 6  # of a running head or foot
_LONGEST_CELL, _LONGEST_WATERMARK = 15, 50  # characters
_DIGITS = re.compile(r"[0-9]+")
_NUMBER = re.compile(r"\d+|^[ivx]+\b|\b[ivx]+$")

Row = list[Line]


def without_margins(
    pages: list[list[Line]], body: float, signs: Signs, with_sideways: bool
) -> list[list[Line]]:
    turned = _turned_text(pages, body, signs, with_sideways)
    pages = [[line for line in page if line.turn == 1] for page in pages]
    pages = [_without_line_numbers(_without_watermarks(page, body)) for page in pages]
    running = set(map(id, _running_lines(pages, body)))
    kept = [[line for line in page if id(line) not in running] for page in pages]
    return [page + more for page, more in zip(kept if any(kept) else pages, turned, strict=True)]


def _turned_text(
    pages: list[list[Line]], body: float, signs: Signs, with_sideways: bool
) -> list[list[Line]]:
    """Sideways and slanted lines, such as a table's, but not watermarks or stamps on the edge."""
    turned = [[line for line in page if line.turn != 1] for page in pages]
    copies = Counter(_key(line)[0] for page in turned for line in page)

    def is_text(line: Line) -> bool:
        is_sideways = line.turn in ROTATIONS
        if is_sideways and with_sideways:
            return True
        is_repeated = copies[_key(line)[0]] >= max(2, len(pages) / 2)
        is_stamp = signs.is_imprint(line.text, is_small=True) or (
            is_repeated and (len(line.text) > _LONGEST_CELL or not is_sideways)
        )
        return line.size < 1.5 * body and not is_stamp

    return [list(filter(is_text, page)) for page in turned]


def _without_watermarks(page: list[Line], body: float) -> list[Line]:
    """Drop large words that are printed across other lines."""
    large = [
        line for line in page if line.size > 2 * body and 3 < len(line.text) < _LONGEST_WATERMARK
    ][:10]
    marks = {
        id(mark)
        for mark in large
        if any(
            line.size < mark.size / 2
            and 0 < line.baseline - mark.baseline < 0.6 * mark.size
            and min(line.right, mark.right) - max(line.left, mark.left) > mark.size
            for line in page
        )
    }
    return [line for line in page if id(line) not in marks] if marks else page


def _without_line_numbers(page: list[Line]) -> list[Line]:
    """Drop the numbers that stand to the left or to the right of all the text."""
    long = [line for line in page if len(line.text) > 20]
    left = min((line.left for line in long), default=0)
    right = max((line.right for line in long), default=float("inf"))
    page = [line for line in page if not line.text.isdigit() or left < line.right < right + 1]
    if sum(line.text[0].isdecimal() for line in page) <= max(5, 0.7 * len(page)):
        return page
    # Numbers that were drawn with their lines show by counting up.
    heads = [line.text.partition(" ") for line in page]
    counted = [int(head) for head, _, _ in heads if head.isdecimal() and len(head) < 6]
    if len(counted) > 5 and counted == [*range(counted[0], counted[-1] + 1)]:
        for line, (head, _, rest) in zip(page, heads, strict=True):
            line.text = rest if head.isdecimal() else line.text
    return [line for line in page if line.text]


def _running_lines(pages: list[list[Line]], body: float) -> Iterator[Line]:
    """The top and bottom rows that other pages have too, page numbers aside."""
    ordered = (sorted(page, key=attrgetter("baseline")) for page in pages)
    edges = [(_first_rows(reversed(page)), _first_rows(page)) for page in ordered]
    counts = Counter(
        key for top, bottom in edges for key in {_key(line) for row in top + bottom for line in row}
    )
    # Odd and even pages often differ. The outermost row may also change with the chapter.
    most_pages = max(2, len(pages) // 3)
    seen = set[str]()

    def repeats(line: Line, enough: int) -> bool:
        text, height, size = _key(line)
        if sum(counts[text, height + off, size] for off in (-1, 0, 1)) < enough:
            return False
        if 1.2 * body < line.size < 3 * body and text not in seen:
            seen.add(text)  # As on slides, where it is kept once.
            return False
        return True

    def is_running(depth: int, row: Row) -> bool:
        enough = most_pages if depth else min(most_pages, 3)
        repeated = sum(len(line.text) for line in row if repeats(line, enough))
        is_page_number = len(row) == 1 and row[0].text.isdigit()
        return is_page_number or 2 * repeated > sum(len(line.text) for line in row)

    def is_first_copy(row: Row) -> bool:
        words = " ".join(_key(line)[0] for line in row).strip()
        is_first = bool(words) and words not in seen
        seen.add(words)
        return is_first

    for edge in chain.from_iterable(edges):
        running = [row for _, row in takewhile(lambda each: is_running(*each), enumerate(edge))]
        if len(running) == len(edge):  # The text itself repeats: only a page number is sure.
            running = [row for row in running[:1] if _NUMBER.search(row[-1].text[-4:])]
        elif running and _gap(running[-1], edge[len(running)]) < 2.5:
            while running and _is_in_a_paragraph(running[-1], edge[len(running)]):
                running.pop()
            # It may be the head of a table that goes on.
            running = [row for row in running if not is_first_copy(row)]
        yield from chain.from_iterable(running)


def _gap(row: Row, other: Row) -> float:
    """Between baselines, in ems."""
    return abs(row[0].baseline - other[0].baseline) / max(row[0].size, other[0].size)


def _is_in_a_paragraph(row: Row, other: Row) -> bool:
    return _gap(row, other) < 1.3 and row[0].size == other[0].size and not row[0].text.isdigit()


def _first_rows(lines: Iterable[Line]) -> list[Row]:
    """The lines at each height, for one row more than a running head may have."""
    rows = groupby(lines, lambda line: round(line.baseline / 3))
    return [sorted(row, key=attrgetter("left")) for _, row in islice(rows, _MOST_ROWS + 1)]


def _key(line: Line) -> tuple[str, int, int]:
    may_be_roman = line.text[0] in "ivx" or line.text[-1] in "ivx"
    text = (_NUMBER if may_be_roman else _DIGITS).sub("", line.text).strip()
    return text, round(line.baseline / 3), round(line.size)
