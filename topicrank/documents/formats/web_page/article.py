"""A page's own text.

Its core is the prose of a first guess, and all that is marked up alike. The text is then the whole
element that holds the core and the headline. Within it, a sentence is dropped only on a sign that
it is the site's, and never because the guess passed it over.
"""

from topicrank.documents.formats.reading import words_of
from topicrank.documents.formats.web_page import boilerplate
from topicrank.documents.formats.web_page.extent import SHORTEST_PASSAGE, extent, live_entries
from topicrank.documents.formats.web_page.guess import guessed_blocks
from topicrank.documents.formats.web_page.metadata import LONGEST_HEADLINE, Kind
from topicrank.documents.formats.web_page.outline import (
    Amount,
    Block,
    Outline,
    Part,
    length_by_path,
    length_of,
    longest_passage,
)
from topicrank.documents.formats.web_page.site_parts import site_blocks

_LONGEST_MARK = 3  # characters in a cell that is no text, such as a day of a calendar
_LONGEST_LABEL = 60  # characters


def own_blocks(outline: Outline, kind: Kind, title: str) -> list[Block]:
    headline = _headline(outline, title)
    guessed = guessed_blocks(outline, headline)
    sites = site_blocks(outline, headline, _likely(outline, guessed), kind == "thread")
    blocks = [block for block in outline.blocks if block not in sites] or outline.blocks
    own = _text_among(blocks, outline, kind, headline, guessed)
    # The rules together may not cost half of the guess, as they would in an article of links.
    if length_of(own & guessed) < length_of(guessed - sites) / 2:
        own |= guessed
    return [block for block in blocks if block in own]


def _text_among(
    blocks: list[Block], outline: Outline, kind: Kind, headline: Block | None, guessed: set[Block]
) -> set[Block]:
    teasers = set() if kind == "thread" else boilerplate.teaser_blocks(outline)
    core = _core(blocks, set(_likely(outline, guessed)), teasers)
    if not core:
        return set(boilerplate.without_remarks(blocks, outline))

    column = _column(outline, core)
    home = _home(column, headline, kind)
    entries = live_entries(outline, core, headline)
    teasers.difference_update(core, guessed, entries)
    inside = [block for block in teasers if block.is_prose and home.holds(block)]
    if home.tag != "article" or length_of(inside) <= length_of(core):  # Or else it is a list.
        blocks = [block for block in blocks if block not in teasers]
    start, end = extent(blocks, core, home, outline)
    if headline and headline.at < core[0].at and not column.holds(headline):  # It opens the text.
        start = min(home.start, headline.at) if _is_marked(home) else headline.at
    blocks = [block for block in blocks if start <= block.at < end or block in entries]
    # Lines that are marked up as the core is, and outweigh it, are the text even if they are links.
    paths = {block.part.path for block in core}
    alike = [block for block in blocks if block.part.path in paths]
    lines = alike if length_of(alike) > 2 * length_of(core) else []
    blocks = boilerplate.without_remarks(blocks, outline)
    # A product or a notice is told in short lines as well as in sentences.
    marked = next(filter(_is_marked, column.lineage()), None)
    if kind != "article" and (marked or length_of(core) < SHORTEST_PASSAGE):
        guessed = guessed.union(filter((marked or home).holds, blocks))
    trimmed = _trimmed(blocks, core, column, guessed, outline)
    return {*trimmed, *lines, *entries.intersection(blocks)}


def _headline(outline: Outline, title: str) -> Block | None:
    said = words_of(title)
    return max(
        (
            block
            for block in outline.blocks
            if len(title) / 2 < len(block.text) < min(2 * len(title), LONGEST_HEADLINE)
            and words_of(block.text) == said
        ),
        key=lambda block: (block.part.tag == "h1", block.is_heading, not block.linked),
        default=None,
    )


def _likely(outline: Outline, guessed: set[Block]) -> list[Block]:
    """The guess's prose, or all of its lines if they are mostly not sentences, as in a song."""
    lines = [b for b in outline.blocks if b in guessed and not b.is_link]
    prose = [b for b in outline.blocks if b in guessed and b.is_prose]
    return prose if length_of(prose) >= length_of(lines) / 2 else lines


def _core(blocks: list[Block], likely: set[Block], teasers: set[Block]) -> list[Block]:
    """The text that was guessed, and the text that is marked up as much of that is."""
    texts = [
        block
        for block in blocks
        if block in likely or block.is_prose or (block.is_item and len(block.text) > _LONGEST_MARK)
    ]
    core = likely.intersection(texts)
    # A guess that is far smaller than the page's longest passage has missed the text.
    passage = longest_passage([block for block in texts if block not in teasers])
    if length_of(passage) > 2 * length_of(core):
        core.update(passage)
    lengths, least = length_by_path(core), length_of(core) / 5
    return [block for block in texts if block in core or lengths[block.part.path] > least]


def _column(outline: Outline, core: list[Block]) -> Part:
    """The smallest element that holds nearly all of the core."""
    amount = Amount(outline, core)
    return next(
        (
            part
            for part in outline.parts
            if part.end - part.start > 1 and amount.within(part) >= 0.8 * amount.total
        ),
        outline.body,
    )


def _home(column: Part, headline: Block | None, kind: Kind) -> Part:
    """The article or main part around the column, or else the element that adds the headline."""
    with_headline = [part for part in column.lineage() if not headline or part.holds(headline)]
    articles = [part for part in with_headline if part.tag == "article" and kind != "thread"]
    mains = [part for part in column.lineage() if _is_marked(part) and part.tag != "article"]
    # On a page that does not call itself an article, that element may be one post of several.
    marked = articles + mains if kind == "article" else mains + articles
    return (marked or with_headline)[0]


def _is_marked(part: Part) -> bool:
    return part.tag in ("article", "main") or part.node.attrs.get("role") == "main"


def _trimmed(
    blocks: list[Block], core: list[Block], column: Part, guessed: set[Block], outline: Outline
) -> list[Block]:
    """Drop the dates, labels and appeals that stand before the core and after it."""
    paths = {block.part.path for block in core}
    later_paths = paths | {b.part.path for b in blocks if b.is_prose and b.at > core[-1].at}
    article = next((part for part in column.lineage() if part.tag == "article"), column)

    def is_a_closing_line(block: Block) -> bool:
        is_paragraph = block.part.tag == "p" and article.holds(block)
        is_set_as_text = is_paragraph or block.part.path in later_paths
        return block.at > core[-1].at and block.is_statement and is_set_as_text

    def is_text(block: Block) -> bool:
        if core[0].at < block.at < core[-1].at:
            return True
        if boilerplate.is_appeal(block, outline.wording):
            return False
        if block.is_heading:
            is_summary = len(block.text) > _LONGEST_LABEL
            opens = block.at < core[0].at and (is_summary or column.holds(block))
            return opens or (block.is_prose and block in guessed and not block.is_link)
        if block.is_prose or block.is_item:
            return True
        is_statement = block.text.endswith(".") or len(block.text) > _LONGEST_LABEL
        fits = column.holds(block) and (is_statement or block.part.path in paths)
        return not block.is_link and (fits or is_a_closing_line(block) or block in guessed)

    texts = list(filter(is_text, blocks))
    if not texts:
        return blocks

    def is_between_texts(block: Block) -> bool:
        is_late = column.holds(block) and block.at > core[0].at
        return (block.is_heading or is_late) and texts[0].at < block.at < texts[-1].at

    kept = set(texts)
    return [block for block in blocks if block in kept or is_between_texts(block)]
