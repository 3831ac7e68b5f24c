"""Lines become blocks, and blocks become text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from topicrank.documents.formats.papers.signs import Signs
from topicrank.documents.formats.pdf.lines import Line

_SENTENCE_END = re.compile(r"[.!?:][“«]?[\"'’”» )\]\d,\[]*$")
_NUMBERED_HEADING = re.compile(
    r"\d{1,2}(?:\.\d{1,2})*\.?\s[A-ZÁÄÉÍÓÖÚÜ][a-záãäéíóöúü][^\d,.;:]{2,50}"
)
_MOST_INTERRUPTIONS = 30  # blocks of notes, captions and tables, in the middle of a sentence


@dataclass(slots=True)
class Block:
    """Lines of one size that follow each other down a column."""

    text: str
    size: float
    """As a multiple of the size of the body text. 0 for a block that no other continues."""
    page: int
    top: float
    bottom: float
    """The baselines of its first and last lines."""
    points: float
    """The size of its type."""
    signs: Signs
    """Those of its document's language."""

    @property
    def label(self) -> str | None:
        return self.signs.label_of(self.text)[0]

    @property
    def is_caption(self) -> bool:
        return bool(self.signs.caption.match(self.text))

    @property
    def is_body(self) -> bool:
        return self.signs.is_body(self.text)

    @property
    def is_imprint(self) -> bool:
        return self.signs.is_imprint(self.text, is_small=self.size < 0.95)


def blocks_of(pages: list[list[Line]], body: float, signs: Signs) -> list[Block]:
    spacing = _usual_spacing([line for page in pages[:5] for line in page])
    blocks = []
    for number, page in enumerate(pages):
        starts = [
            at
            for at, line in enumerate(page)
            if not (at and _follows(page[at - 1], line, spacing, body, signs))
        ]
        starts = [
            at
            for start, end in pairwise([*starts, len(page)])
            for at in _paragraph_starts(page, start, end, body, signs)
        ]
        for start, end in pairwise([*starts, len(page)]):
            text = "\n".join(line.text for line in page[start:end])
            first, last = page[start], page[end - 1]
            size, top, bottom = first.size, first.baseline, last.baseline
            blocks.append(Block(text, size / body, number, top, bottom, size, signs))
    return blocks


def joined(blocks: list[Block]) -> str:
    """The text. A sentence that runs on in the next column is mended across any notes between."""
    paragraphs: list[list[Block]] = []
    for block in blocks:
        recent = reversed(paragraphs[-_MOST_INTERRUPTIONS:])
        last = next((each for each in recent if _is_text_like(each[-1], block)), None)
        if last and _runs_on(last[-1], block, is_adjacent=last is paragraphs[-1]):
            last.append(block)
        else:
            paragraphs.append([block])
    return "\n\n".join("\n".join(block.text for block in each) for each in paragraphs)


def _usual_spacing(lines: list[Line]) -> float:
    """The commonest distance between baselines, in ems."""
    steps = Counter(
        round((above.baseline - line.baseline) / line.size, 1)
        for above, line in pairwise(lines)
        if 0 < above.baseline - line.baseline < 3 * line.size
    )
    return max(max(steps, key=steps.__getitem__, default=0), 1.2)


def _follows(above: Line, line: Line, spacing: float, body: float, signs: Signs) -> bool:
    is_below = (
        0 < above.baseline - line.baseline < (spacing + 0.3) * line.size
        and abs(above.size - line.size) < 0.04 * line.size
        and line.left < above.right
        and above.left < line.right
    )
    if not is_below or signs.is_label(above.text):
        return False
    if line.text[0].islower():
        return True
    if line.right < above.right - 4 * line.size and _NUMBERED_HEADING.fullmatch(line.text):
        return False
    # A heading or a paragraph ends short of the margin. So may any line of a title.
    ends_short = (
        above.right < line.right - 12 * line.size
        and abs(above.left - line.left) < 2 * line.size
        and line.size < 1.15 * body
    )
    is_labelled = signs.label.match(line.text) and not (
        above.right > line.right - 4 * line.size
        and signs.habits.is_noun_after(above.text, line.text)
    )
    return not (ends_short or line.text.startswith("©") or is_labelled)


def _paragraph_starts(
    page: list[Line], start: int, end: int, body: float, signs: Signs
) -> Iterator[int]:
    """Part paragraphs that have no space between them, so that none is dropped with another."""
    yield start
    if end - start < 2 or not 0.95 * body < page[start].size < 1.15 * body:
        return
    margin = max(line.right for line in page[start:end])
    for at in range(start + 1, end):
        above, line = page[at - 1], page[at]
        if line.text[0].islower() or above.text[-1] in ",-" or "\t" in above.text:
            continue
        next_word = len(line.text.partition(" ")[0]) / 2  # ems
        had_room = margin - above.right > (3 + next_word) * line.size
        if (
            (had_room and abs(above.left - line.left) < 2 * line.size)
            or signs.is_sentence(above.text)
            or (signs.is_sentence(line.text) and not _is_unfinished(above.text, signs))
        ):
            yield at


def _is_unfinished(text: str, signs: Signs) -> bool:
    return text[-1] != "." and signs.is_prose(f"{text}.") and not signs.has_cover_wording(text)


def _is_text_like(block: Block, other: Block) -> bool:
    """Running text of the other's size, and so no note, caption or label inside a figure."""
    return abs(block.size - other.size) < 0.04 and len(block.text) > 25 and not block.is_caption


def _runs_on(block: Block, following: Block, is_adjacent: bool) -> bool:
    if not block.size or _SENTENCE_END.search(block.text[-12:]):
        return False
    is_next_column = following.page > block.page or following.top > block.top
    if following.text[0].islower():
        return is_adjacent or (is_next_column and " " in following.text)
    return (
        is_next_column
        and block.signs.is_prose(block.text)
        and block.signs.is_prose(following.text)
        and not following.is_caption
    )
