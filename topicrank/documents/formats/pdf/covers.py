"""Which pages of a PDF are covers: title pages, a repository's sheet, a page of imprint."""

import re
from itertools import groupby, islice, takewhile
from operator import attrgetter

from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.pdf.title import unaccented

_COPYRIGHT = re.compile(r"(?i)©|\(c\)|copyright")
_MOST_COVER_PAGES = 5
_MOST_ON_A_COVER = 2500  # characters


def cover_pages(blocks: list[Block]) -> set[int]:
    """The first pages, if they have no paragraph and the text after them is mostly paragraphs."""
    grouped = groupby(blocks, attrgetter("page"))
    pages = [list(page) for _, page in islice(grouped, _MOST_COVER_PAGES + 10)]
    covers = list(takewhile(_may_be_a_cover, pages[:-1][:_MOST_COVER_PAGES]))
    later = [block.text for page in pages[len(covers) :][:10] for block in page] if covers else []
    if 3 * sum(len(text) for text in later if blocks[0].signs.is_prose(text)) <= sum(
        map(len, later)
    ):
        return set()
    # A page of lists or tables has no paragraph either.
    if _is_list(covers[0]):
        return {page[0].page for page in covers[1:] if _has_credits(page)}
    return {
        page[0].page
        for page in covers
        if _has_credits(page) or (page is covers[0] and _is_title_page(page))
    }


def _is_list(page: list[Block]) -> bool:
    """Several lines in plain type that could be names, and no credit but a copyright line."""
    signs = page[0].signs
    lines = [
        (line, block.size)
        for block in page
        for line in block.text.split("\n")
        if not _COPYRIGHT.match(line)
    ]
    names = sum(size < 1.15 and signs.is_credit(line, set()) for line, size in lines)
    return names > 2 and not any(signs.is_on_covers(line) for line, _ in lines)


def _is_title_page(page: list[Block]) -> bool:
    """A large title, with an organisation or at most two more lines that could be names."""
    signs = page[0].signs
    largest = max(block.size for block in page)
    others = [
        text
        for block in page
        if block.size < largest
        for text in (block.text.split("\n") if block.size < 1.15 else [block.text])
    ]
    return (
        largest > 1.3
        and len(page) <= 10
        and (
            any(map(signs.is_on_covers, others))
            or sum(signs.is_credit(text, set()) for text in others) <= 2
        )
    )


def _may_be_a_cover(page: list[Block]) -> bool:
    return sum(len(block.text) for block in page) < _MOST_ON_A_COVER and not any(
        block.label == "abstract" or (block.size < 1.15 and block.is_body) for block in page
    )


def _has_credits(page: list[Block]) -> bool:
    """Any page may have a copyright line at its foot, so the fuller it is, the more it takes."""
    credits = sum(block.is_imprint or block.signs.has_cover_wording(block.text) for block in page)
    return credits > len(page) // 12


def is_back_cover(page: list[Block], title: Block) -> bool:
    """It has the title again, in large type."""
    large = " ".join(block.text for block in page if block.size > 1.5)
    return unaccented(title.text) in unaccented(large)
