"""What a site puts among a page's own text, told by its links and its words."""

from collections import Counter

from topicrank.documents.formats.web_page.outline import Block, Outline, Part, length_of
from topicrank.documents.formats.web_page.wording import SiteWording

_LONGEST_REMARK, _LONGEST_TEASER = 300, 450  # characters
_LONGEST_LEAD_IN = 25  # characters, as in "Related: "
_LONGEST_TITLE = 60  # characters
_MOST_TEASER_BLOCKS = 8
_MOST_BOX_BLOCKS = 60
_ENOUGH_TEXT = 600  # characters


def teaser_blocks(outline: Outline) -> set[Block]:
    """Teasers come several alike, and each is the linked title of a page with a line about it."""

    def is_teaser(part: Part) -> bool:
        if not 2 <= part.end - part.start <= _MOST_TEASER_BLOCKS:
            return False
        blocks = outline.blocks[part.start : part.end]
        prose = [block.text for block in blocks if block.is_prose]
        return (
            part.tag not in ("tr", "table", "ul", "ol", "dl")
            and len(prose) <= 1
            and sum(map(len, prose)) < _LONGEST_TEASER
            and any(map(is_linked_title, blocks[:3]))
        )

    teasers = list(filter(is_teaser, outline.parts))
    alike = Counter(part.path for part in teasers)
    return outline.blocks_in([part for part in teasers if alike[part.path] > 1])


def without_remarks(blocks: list[Block], outline: Outline) -> list[Block]:
    """Drop links, credits and appeals, with their titles, unless the page is little else."""
    own = {block for block in blocks if not _is_remark(block, outline.wording)}
    own |= _announced_items(blocks, outline.wording)
    if length_of(own) <= min(_ENOUGH_TEXT, length_of(blocks) / 2):
        return blocks
    return [block for block in blocks if block in own and not _heads_links(block, own, outline)]


def is_appeal(block: Block, wording: SiteWording) -> bool:
    return len(block.text) < _LONGEST_REMARK and bool(wording.appeal.search(block.text))


def _announced_items(blocks: list[Block], wording: SiteWording) -> set[Block]:
    """A list that completes a sentence is text, even if its items are links."""
    items, is_announced = set(), False
    for block in blocks:
        if block.part.tag != "li":
            is_sentence = block.text.endswith(":") and len(block.text) > _LONGEST_LEAD_IN
            is_announced = is_sentence and not (
                block.is_heading or wording.pointer.match(block.text)
            )
        elif is_announced:
            items.add(block)
    return items


def is_linked_title(block: Block) -> bool:
    is_title = block.is_heading or len(block.text) > _LONGEST_LEAD_IN
    return is_title and block.linked > 0.8 * len(block.text)


def _is_remark(block: Block, wording: SiteWording) -> bool:
    """Words alone never cost a sentence: "Sign up for our newsletter" must also have a link."""
    text = block.text
    if len(text) > _LONGEST_REMARK:
        return False
    is_label = wording.label.match(text) and block.part.tag not in ("h2", "h3")
    if not block.is_prose and (is_label or wording.byline.match(text)):
        return True
    if wording.credit.search(text):
        return True
    if not block.linked:
        is_title = not block.is_prose and len(text) <= _LONGEST_TITLE
        return is_title and bool(wording.pointer.match(text))
    lead_in = text.find(":", 0, _LONGEST_LEAD_IN + 1) + 1
    is_links = len(text) - block.linked - lead_in <= 2 + len(text) / 8
    if is_links and not _may_be_linked(block):
        return True
    return bool(wording.pointer.match(text)) or is_appeal(block, wording)


def _may_be_linked(block: Block) -> bool:
    """Cells, terms and the headings of sections are text even as links."""
    part = block.part
    is_listed = bool(part.parent and part.parent.tag == "li")
    return part.tag in ("td", "dt") or (part.tag in ("h2", "h3") and not is_listed)


def _heads_links(block: Block, own: set[Block], outline: Outline) -> bool:
    """Whether a block is only the title of links that have been dropped."""
    following = outline.blocks[block.at + 1 : block.at + 2]
    if block.is_prose or len(block.text) > _LONGEST_TITLE or not following or following[0] in own:
        return False
    if block.text.endswith(":") and following[0].linked:
        return True
    box = next(part for part in block.part.lineage() if part.holds(following[0]))
    if box.start != block.at or box.end - box.start > _MOST_BOX_BLOCKS:
        return False
    rest = outline.blocks[block.at + 1 : box.end]
    return own.isdisjoint(rest) and any(each.linked for each in rest)
