"""The parts of a paper, a thesis or a report that are about it, told by their words alone.

`signs` says what one block looks like, in its language. A block is dropped only for what it looks
like itself, and never just for where it stands.
"""

from topicrank.documents.formats.papers.back_matter import has_references, without_back_matter
from topicrank.documents.formats.papers.signs import Signs, signs_in

_MOST_FRONT_BLOCKS = 40
_SHORTEST_WITH_A_COVER = 3000  # characters


def main_blocks(blocks: list[str], language: str) -> list[str]:
    """For formats with no pages: all but the back matter, and the credits around the title."""
    signs = signs_in(language)
    labels = [signs.label_of(block)[0] for block in blocks[:_MOST_FRONT_BLOCKS]]
    is_paper = "abstract" in labels[1:] and ("keywords" in labels or has_references(blocks, signs))
    front = _front(blocks, labels, signs)
    has_cover = (
        len(front) < _MOST_FRONT_BLOCKS
        and signs.is_cover(front)
        and sum(map(len, blocks)) > _SHORTEST_WITH_A_COVER
    )
    kept = without_back_matter(blocks, signs, has_statements=is_paper or has_cover)
    if is_paper or has_cover:
        common = signs.common_words(blocks[len(front) : len(front) + 200])
        # A cover may open with the university and the kind of document.
        title = next((at for at, block in enumerate(front) if not signs.is_on_covers(block)), 0)
        for at, block in enumerate(front):
            if at != title and labels[at] != "keywords" and signs.is_credit(block, common):
                kept[at] = ""
    if is_paper:
        for at, label in enumerate(labels):
            if label in ("abstract", "keywords"):
                kept[at] = signs.label_of(kept[at])[1]
    return list(filter(None, kept))


def _front(blocks: list[str], labels: list[str | None], signs: Signs) -> list[str]:
    """What precedes the abstract, or the first paragraph, table or section of the text."""
    for at, (block, label) in enumerate(zip(blocks, labels, strict=False)):
        is_start = signs.caption.match(block) or block.startswith(("1 ", "1. ", "1\t"))
        if at and (
            label == "abstract"
            or signs.is_body(block)
            or (is_start and not signs.organisation.search(block))
        ):
            is_its_heading = at > 1 and label != "abstract" and len(blocks[at - 1].split()) == 1
            return blocks[: at - is_its_heading]
    return blocks[:_MOST_FRONT_BLOCKS]
