"""The parts of a page whose class or id names them as the site's.

A name is a weak sign, so each kind of name may cost only so much prose.
"""

from collections import Counter

from topicrank.documents.formats.web_page.names import (
    COLUMNS,
    COMMENTS,
    CONTROLS,
    NOTICES,
    PICTURES,
    SMALL_PRINT,
    names_of,
)
from topicrank.documents.formats.web_page.outline import Amount, Block, Outline, Part, length_of

_LONGEST_NOTICE, _LONGEST_CAPTION = 600, 300  # characters of prose

_NO_CAPTION = "table, blockquote, [class*=body] p, [class*=text] > p:not([class])"


def site_blocks(
    outline: Outline, headline: Block | None, guessed: list[Block], is_thread: bool
) -> set[Block]:
    """The blocks in the site's parts. `guessed` is prose that is likely to be the page's own."""
    prose = Amount(outline, (block for block in outline.blocks if block.is_prose))
    likely = Amount(outline, guessed)
    named = {
        part: names
        for part in outline.parts
        if not (headline and part.holds(headline)) and (names := names_of(part, outline))
    }
    if is_thread or _opens_with_a_comment(outline, headline, named, prose):
        named = {part: names - COMMENTS for part, names in named.items()}

    # Parts that are alike are judged together, since the text may be cut into many of them.
    prose_in_alike, likely_in_alike = Counter[object](), Counter[object]()
    for part, names in named.items():
        prose_in_alike[part.path, names] += prose.within(part)
        likely_in_alike[part.path, names] += likely.within(part)

    in_named = outline.blocks_in([part for part, names in named.items() if names])
    unnamed = length_of(b for b in outline.blocks if b.is_prose and b not in in_named)
    containers = {block.part.parent for block in guessed}
    run, around_the_run = _longest_run(outline)
    before_headline = prose.before(headline.part) if headline else 0

    def holds_the_text(part: Part, names: frozenset[str]) -> bool:
        held = prose_in_alike[part.path, names]
        if held <= min(unnamed / 2, _LONGEST_CAPTION):
            return False
        # An article's paragraphs share one parent, and outweigh what lies between them and its
        # headline. Comments and teasers each have their own parent.
        lead = prose.before(part) - before_headline
        is_an_article = part in around_the_run and run > held / 2 and 0 <= lead < run / 2
        if is_an_article and not names & SMALL_PRINT:
            return True
        if names & COMMENTS:
            return False
        if not guessed:
            return held > prose.total / 2
        if likely_in_alike[part.path, names] > likely.total / 2:
            return True
        return not names & COLUMNS and (not unnamed or held > max(likely.total, _LONGEST_NOTICE))

    def is_amid_the_text(part: Part, names: frozenset[str]) -> bool:
        if guessed and guessed[0].at < part.start and part.end <= guessed[-1].at:
            return True
        return part.parent in containers and not names & COMMENTS  # It may lack its end tag.

    def is_the_sites(part: Part, names: frozenset[str]) -> bool:
        if prose.within(part) > _LONGEST_NOTICE:
            return bool(names & COLUMNS) and not is_amid_the_text(part, names)
        if names & (NOTICES | COLUMNS):
            return True
        is_caption = prose.within(part) <= _LONGEST_CAPTION and not likely.within(part)
        return is_caption and bool(names & PICTURES) and not part.node.css_first(_NO_CAPTION)

    believed = [part for part, names in named.items() if not holds_the_text(part, names)]
    whole = [part for part in believed if is_the_sites(part, named[part])]
    controls = [
        part
        for part in believed
        if named[part] & CONTROLS and prose.within(part) <= _LONGEST_NOTICE
    ]
    return outline.blocks_in(whole) | set(filter(_is_label, outline.blocks_in(controls)))


def is_in_a_column(block: Block, headline: Block, outline: Outline) -> bool:
    """Whether a block is in what is named as comments, a sidebar or the like."""
    around = (part for part in block.part.lineage() if not part.holds(headline))
    return any(names_of(part, outline) & COLUMNS for part in around)


def _longest_run(outline: Outline) -> tuple[int, set[Part]]:
    """The most prose in paragraphs that have one parent, and the parts around them."""
    runs = Counter[Part]()
    for block in outline.blocks:
        if block.is_prose:
            runs[block.part.parent or block.part] += len(block.text)
    for parent, length in runs.most_common(1):
        return length, set(parent.lineage())
    return 0, set()


def _is_label(block: Block) -> bool:
    """The dishes of a "menu" and the cells of a "share-price" table are text."""
    return not block.is_prose and not (block.is_item and not block.part.node.css_first("a"))


def _opens_with_a_comment(
    outline: Outline, headline: Block | None, named: dict[Part, frozenset[str]], prose: Amount
) -> bool:
    """Where the comments have no text to comment on, they are the text."""
    start = headline.at + 1 if headline else 0
    comments = [
        part.start
        for part, names in named.items()
        if names & COMMENTS and part.start >= start and prose.within(part)
    ]
    return not any(block.is_prose for block in outline.blocks[start : min(comments, default=None)])
