"""How far a page's text runs on out of the element in which it was found."""

from collections.abc import Iterable

from topicrank.documents.formats.web_page import boilerplate
from topicrank.documents.formats.web_page.outline import (
    Amount,
    Block,
    Outline,
    Part,
    length_by_path,
)

SHORTEST_PASSAGE = 300  # characters of prose that are marked up alike
_SHORTEST_PARAGRAPH = 80  # characters
_WIDEST_GAP = 3  # labels between two passages of one text
_WIDEST_BOX = 12  # blocks of any kind between them


def extent(blocks: list[Block], core: list[Block], home: Part, outline: Outline) -> tuple[int, int]:
    """Where the text starts and ends. It runs on out of its home, into passages close by."""
    lengths = length_by_path(block for block in blocks if block.is_prose)
    styles = {block.part.parent.style for block in core if block.part.parent} - {""}

    def is_passage(block: Block) -> bool:
        return block.is_prose and lengths[block.part.path] > SHORTEST_PASSAGE

    def goes_on(block: Block, last: Block, gap: int) -> bool:
        """After the text, one plain paragraph is enough, or a short one that is set as it is."""
        if not block.is_statement or block.is_link or boilerplate.is_appeal(block, outline.wording):
            return False
        if block.part.parent and block.part.parent.style in styles:
            return True
        is_paragraph = block.part.tag in ("p", "div") and len(block.text) >= _SHORTEST_PARAGRAPH
        return gap <= _WIDEST_GAP and (is_paragraph or block.part.path == last.part.path)

    def last_of(edge: int, beyond: Iterable[Block]) -> int:
        last, gap, passed = outline.blocks[edge], 0, 0
        for block in beyond:
            is_near_passage = gap <= _WIDEST_GAP and is_passage(block)
            if is_near_passage or (block.at > edge and goes_on(block, last, gap)):
                last, gap, passed = block, 0, 0
            elif (passed := passed + 1) > _WIDEST_BOX:
                break
            else:
                gap += block.at < edge or not (block.is_link or _is_short_line(block))
        return last.at

    first, last = min(home.start, core[0].at), max(home.end - 1, core[-1].at)
    start = last_of(first, (block for block in reversed(blocks) if block.at < first))
    end = last_of(last, (block for block in blocks if block.at > last)) + 1
    container = outline.blocks[end - 1].part.parent
    # A later container is read to its end, which may be a list.
    return start, container.end if container and container.start > last else end


def _is_short_line(block: Block) -> bool:
    return block.is_statement and not block.is_prose


def live_entries(outline: Outline, core: list[Block], headline: Block | None) -> set[Block]:
    """The entries of a live blog, however short: the posts that stand beside the core's own."""
    amount = Amount(outline, core)
    timed = {time.parent.mem_id for time in outline.body.node.css("time") if time.parent}
    posts = [part for part in outline.parts if part.tag == "article" or part.node.mem_id in timed]
    own = [post for post in posts if amount.within(post)]
    feeds = {post.parent for post in own if post.tag == "article"}
    paths = {post.path for post in own if headline and headline.at < post.start and post.tag != "p"}

    def is_entry(post: Part) -> bool:
        """Beside a whole article, one with such a title is another page's."""
        opening = outline.blocks[post.start : min(post.end, post.start + 3)]
        is_titled = any(b.part.tag == "h1" or boilerplate.is_linked_title(b) for b in opening)
        return post.path in paths or (post.parent in feeds and not is_titled)

    entries = list(filter(is_entry, posts))
    return outline.blocks_in(entries) if len(entries) > 1 else set()
