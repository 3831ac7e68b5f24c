"""Find a PDF's title among the blocks of its front pages."""

import re
from dataclasses import replace

from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.reading import words_of
from topicrank.languages.spelling import without_accents

_LOWEST = 400  # points below the top line
_LONGEST = 350  # characters
_UNFINISHED = re.compile(r"(?:[:,-]| [a-zà]{1,3})\Z")  # It ends in a small word.
_AUTHORS = re.compile(r"(?<![.\w])[A-Z]\. [A-Z][a-z]|\[[\d,]+\].*\[[\d,]+\]")


def with_whole_titles(front: list[Block], used: set[str]) -> list[Block]:
    """Join large lines that are spaced too widely to have become one block."""
    blocks: list[Block] = []
    for block in front:
        if blocks and _continues(blocks[-1], block, used):
            text = f"{blocks[-1].text}\n{block.text}"
            blocks[-1] = replace(blocks[-1], text=text, bottom=block.bottom)
        else:
            blocks.append(block)
    return blocks


def _continues(above: Block, block: Block, used: set[str]) -> bool:
    """The authors may follow in the same type, but the text does not use their names."""
    words = words_of(block.text)
    return (
        above.size > 1.15
        and abs(above.size - block.size) < 0.1 * above.size
        and above.page == block.page
        and 0 < above.bottom - block.top < 2.5 * block.points
        and len(above.text) + len(block.text) < _LONGEST
        and not any(map(block.signs.is_label, (above.text, block.text)))
        and not any(map(is_masthead, (above, block)))
        and (
            2 * len(used.intersection(words)) > len(words)
            or block.signs.lower_case_share(block.text) > 0.4
            or bool(_UNFINISHED.search(above.text[-10:]))
        )
    )


def is_masthead(block: Block) -> bool:
    """It names a journal, an institution, authors or the kind of document."""
    text, signs = block.text, block.signs
    return bool(
        signs.venue.search(text.lower())
        or signs.cover_wording.search(text.lower())
        or signs.organisation.search(text)
        or _AUTHORS.search(text)
    )


def title_of(front: list[Block], used: set[str], stated: str, is_paper: bool) -> Block | None:
    """The block that the file's properties name, or a large one whose words the text uses."""
    candidates = [
        block
        for block in front
        if 3 < len(block.text) < _LONGEST
        and (is_paper or block.size > 1.15)
        and words_of(block.text)
        and not block.signs.is_label(block.text)
    ]
    if not candidates:
        return None
    long = (block for block in front if len(block.text) >= 300)
    first_prose = next((b for b in long if not b.signs.is_imprint(b.text, is_small=True)), None)
    stated = unaccented(stated)
    highest = max(block.top for block in front)

    def likelihood(block: Block) -> float:
        words = words_of(block.text)
        score = block.size * (5 + min(len(words), 5))
        score *= 2 + len(used.intersection(words)) / len(words)
        score *= 1 - (highest - block.top) / 3000
        if first_prose and block.page == first_prose.page and block.top < first_prose.top:
            score *= 0.6
        if len(words) > 2 and stated and unaccented(block.text) == stated:
            score *= 1.5
        return score * (0.6 if is_masthead(block) else 1)

    ranked = sorted(candidates, key=likelihood, reverse=True)
    best = next((block for block in ranked if not block.signs.is_imprint(block.text)), None)
    if not best or (not is_paper and highest - best.top >= _LOWEST):
        return None
    # A repository's cover sheet may repeat it without its accents.
    later = (block for block in ranked if block.page != best.page)
    copies = [best, *(block for block in later if unaccented(block.text) == unaccented(best.text))]
    return max(copies, key=lambda block: not block.text.isascii())


def unaccented(text: str) -> str:
    """Its words, to compare with another text's."""
    return " ".join(words_of(without_accents(text)))
