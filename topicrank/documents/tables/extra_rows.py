"""Rows that are not data: a survey's further headers, the header again, and totals.

A row is kept when in doubt, and each one that is skipped is named.
"""

import re
from collections.abc import Callable, Iterator
from math import isclose

from topicrank.errors import InvalidInput
from topicrank.languages.wording import ProgramWords, words_in_any_language

Row = tuple[str, list[str] | InvalidInput]
"""A row's place, such as "line 7", and its cells or its fault."""
Warn = Callable[[str], None]

_FIGURE = re.compile(r"[-+($€£ ]*\d[\d,.:'\s]*[%$€£)]?|-")
_COUNT = re.compile(rf"(?:{_FIGURE.pattern})(?: ?\w+)?")
# A currency, and what parts the thousands in "1,250.50", "1 250,50" and "1.250,50".
_BESIDE_DIGITS = re.compile(r"[\s$€£]|,(?=\d{3}\b)|\.(?=\d{3}(?:\.\d{3})*,\d)")
_MOST_TOTALS = 10
_SUMMED_ROWS = 200


def extra_headers(header: list[str], first: list[list[str]]) -> list[list[str]]:
    """Those of the first two rows that still belong to the header."""
    for at, cells in enumerate(first):
        if any(cell.startswith('{"ImportId"') for cell in cells):  # Qualtrics's last header.
            return first[: at + 1]
    if not first or len(header) == 1:
        return []
    names, cells = list(map(_letters, header)), list(map(_letters, first[0]))
    pairs = list(zip(names, cells, strict=False))
    repeated = sum(name == cell != "" for name, cell in pairs)
    # Under a name that spans several columns, the next row names each.
    has_subheadings = any(cell and not name for name, cell in pairs)
    words = words_in_any_language(ProgramWords)  # A header does not give its language.
    is_header = (
        repeated >= 2
        or (repeated and has_subheadings)
        or (not cells[0] and set(words.survey_choice.split("|")).intersection(cells))
        or (set(words.survey.split("|")).intersection(cells) and not cells[0].isdecimal())
    )
    return first[:1] if is_header else []


def data_rows(header: list[str], key: int, rows: Iterator[Row], warn: Warn) -> Iterator[Row]:
    """`key` is the column that matters most, such as the text's."""
    names = [name.lower() for name in header]
    named = [at for at, name in enumerate(header) if name]
    # A spreadsheet labels its totals in its user's language, which the rows do not give.
    words = words_in_any_language(ProgramWords)
    subtotal = re.compile(rf"(?i)(?:{words.subtotal}) ?:?")
    total = re.compile(rf"(?i)(?:{words.total})[\s:.]*(?:\(?\d[\d,.]*[\w ]{{0,12}}\)?)?")
    above: list[list[str]] = []
    held: list[tuple[str, list[str]]] = []  # They look like totals, and are if nothing follows.
    for place, cells in rows:
        if isinstance(cells, list):
            text = cells[key] if key < len(cells) else ""
            if text.lower() == names[key] and len(named) > 1 and _is_again(cells, names):
                warn(f"{place}: skipped, as it is the header again.")
                continue
            if not text and len(cells) == len(header) and not any(cells[at] for at in named):
                warn(f"{place}: skipped, as it has nothing in a column with a name.")
                continue
            if not text and _is_subtotal(cells, total):
                warn(f"{place}: skipped, as it is a row of totals.")
                continue
            if label := _totals_label(cells, total):
                if subtotal.fullmatch(label) and label != text:
                    warn(f"{place}: skipped, as it is a row of totals.")
                    continue
                if len(held) < _MOST_TOTALS:
                    held.append((place, cells))
                    continue
            elif len(above) < _SUMMED_ROWS:
                above.append(cells)
        if held:
            yield from held
            held.clear()
        yield place, cells
    has_totals = False
    for place, cells in held:
        is_text = key < len(cells) and cells[key] == _totals_label(cells, total)
        is_text = is_text and not (subtotal.fullmatch(cells[key]) and any(cells[key + 1 :]))
        if has_totals := not is_text or _has_sum(cells, above) or (has_totals and any(cells[1:])):
            warn(f"{place}: skipped, as it is a row of totals.")
        else:
            yield place, cells


def _letters(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell[:200].lower())


def _is_again(cells: list[str], names: list[str]) -> bool:
    return all(cell.lower() == name for cell, name in zip(cells, names, strict=False))


def _totals_label(cells: list[str], total: re.Pattern[str]) -> str:
    """A word such as "Total", if it starts the row and only figures follow."""
    label = cells[0] or next(filter(None, cells))
    if len(label) > 40 or not total.fullmatch(label):
        return ""
    figures = list(filter(None, cells))[1:]
    # After "Total:", a figure may say what it counts: "2 comments".
    figure = _COUNT if label.endswith(":") else _FIGURE
    return label if all(len(each) < 40 and figure.fullmatch(each) for each in figures) else ""


def _is_subtotal(cells: list[str], total: re.Pattern[str]) -> bool:
    """As a spreadsheet writes one: "North Total", and then only figures."""
    label, *figures = filter(None, cells)
    last_word = label.rpartition(" ")[2]
    return " " in label and bool(figures and _totals_label([last_word, *figures], total))


def _has_sum(cells: list[str], above: list[list[str]]) -> bool:
    """Whether a figure adds up or counts its column. A review that says "Total" has none such."""
    for at, cell in enumerate(cells):
        numbers = [n for row in above if at < len(row) and (n := _number(row[at])) is not None]
        if (figure := _number(cell)) is None or len(numbers) < 2 or figure <= max(numbers) + 1:
            continue
        if len(above) == _SUMMED_ROWS:  # Only the first rows were kept.
            if figure >= sum(numbers) and numbers != sorted(numbers):  # Ids rise, and are no sum.
                return True
        elif isclose(figure, sum(numbers), abs_tol=0.01) or figure == len(above) > 10:
            return True
    return False


def _number(cell: str) -> float | None:
    digits = _BESIDE_DIGITS.sub("", cell[:40]).replace(",", ".")
    return float(digits) if re.fullmatch(r"-?\d+(\.\d+)?", digits) else None
