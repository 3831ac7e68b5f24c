"""Leave out a PDF's tables of contents, but not a price list that has the same dotted lines."""

import re
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.reading import words_of

_PAGE_NUMBER = re.compile(r"(?:(?:\.\s?){3}|\t)\s?(?:\d{1,4}|[ivxlc]{1,7})\Z")
_DOTS = re.compile(r"\.\.\.\.|\. \. \. \.")
_FEWEST_ENTRIES = 3


def without_contents(blocks: list[Block]) -> list[Block]:
    """Entries count as such under their label, or if the text has them as its headings."""
    kept: list[Block] = []
    headings: set[tuple[str, ...]] | None = None
    goes_on = False
    for _, group in groupby(blocks, attrgetter("page")):
        page = list(group)
        is_labelled = any(b.signs.contents.fullmatch(b.text.partition("\n")[0]) for b in page)
        if is_labelled or goes_on or any(_DOTS.search(block.text) for block in page):
            lines = [line for block in page for line in block.text.split("\n")]
            entries = list(filter(_is_entry, lines))
            if headings is None:
                headings = {_wording(block.text) for block in blocks if not _is_entry(block.text)}
            known = sum(_wording(entry) in headings for entry in entries)
            goes_on = len(entries) >= (1 if goes_on else _FEWEST_ENTRIES) and (
                2 * known >= len(entries) or ((is_labelled or goes_on) and _count_up(entries))
            )
        kept += filter(attrgetter("text"), map(_without_entries, page)) if goes_on else page
    return kept


def _is_entry(line: str) -> bool:
    return bool(_PAGE_NUMBER.search(line[-16:]))


def _wording(text: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(text[:200]) if not word.isdigit())


def _count_up(entries: list[str]) -> bool:
    """Page numbers start again only where another list does, such as that of the figures."""
    pages = [int(last) for entry in entries if (last := words_of(entry[-8:])[-1]).isdecimal()]
    return sum(map(int.__gt__, pages, pages[1:])) <= len(pages) // 8


def _without_entries(block: Block) -> Block:
    lines = block.text.split("\n")
    kept = (line for line in lines if not (_is_entry(line) or block.signs.contents.fullmatch(line)))
    return replace(block, text="\n".join(kept))
