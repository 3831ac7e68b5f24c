"""Put a PDF's title first, and leave out what a paper or a cover says about the document."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from topicrank.documents.formats.papers.back_matter import has_references, without_back_matter
from topicrank.documents.formats.papers.signs import has_price, is_table
from topicrank.documents.formats.pdf.contents import without_contents
from topicrank.documents.formats.pdf.covers import cover_pages, is_back_cover
from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.pdf.title import (
    is_masthead,
    title_of,
    unaccented,
    with_whole_titles,
)
from topicrank.documents.formats.reading import words_of

_MOST_FRONT_PAGES = 3  # A repository's cover sheet and a title page may come before the abstract.
_LONGEST_NOTICE = 500  # characters
# A note mark at the start, or a postcode and a town.
_ADDRESS = re.compile(r"\A(?:\[\w\]|\d) ?[A-ZÉ]|, (?:[A-Z]-)?\d{5} [A-Z]")


def main_blocks(blocks: list[Block], stated_title: str) -> list[Block]:
    """The front runs to the last cover page or, in a paper, to the page of the abstract."""
    first_page, last_page, signs = blocks[0].page, blocks[-1].page, blocks[0].signs
    opening = [block for block in blocks if block.page < first_page + _MOST_FRONT_PAGES]
    labels = [block.label for block in opening]
    front_page = opening[labels.index("abstract")].page if "abstract" in labels else first_page
    is_paper = _is_paper(blocks, front_page, labels)

    blocks = without_contents(blocks) or blocks
    covers = cover_pages(blocks)
    front_page = max(front_page if is_paper else first_page, blocks[0].page, *covers)
    long = (b.text for b in blocks if len(b.text) >= 150 and b.page not in covers)
    body = list(islice(long, 30))
    used = set(words_of(" ".join(islice(filter(signs.is_prose, body), 8))))
    front = with_whole_titles([block for block in blocks if block.page <= front_page], used)
    title = title_of(front, used, stated_title, is_paper)

    blocks = front + [block for block in blocks if block.page > front_page]
    texts = without_back_matter([block.text for block in blocks], signs, is_paper or bool(covers))
    kept = [
        block if text == block.text else replace(block, text=text)
        for block, text in zip(blocks, texts, strict=True)
        if text and block is not title
    ]
    above_the_text = takewhile(lambda text: not signs.is_body(text), (b.text for b in front))
    if is_paper or covers or signs.is_cover(list(above_the_text)):
        if covers and title and is_back_cover([b for b in kept if b.page == last_page], title):
            covers.add(last_page)
        kept = _without_credits(kept, title, covers, front_page, signs.common_words(body))
    if is_paper:
        kept = [
            block
            for block in kept
            if not (block.page > max(front_page, last_page - 2) and signs.is_imprint(block.text))
        ]
    if title:
        text = re.sub(rf"(?i)\A(?:{signs.words.genre})\n", "", title.text)
        kept.insert(0, replace(title, text=_one_line(text), size=0))
    return kept


def _is_paper(blocks: list[Block], front_page: int, labels: list[str | None]) -> bool:
    """It takes several signs, since a report too may have a summary, or an address."""
    front = "\n".join(block.text for block in blocks if block.page <= front_page)
    signs = blocks[0].signs
    strong = [
        "abstract" in labels,
        "keywords" in labels,
        re.search(r"(?i)\bdoi\b|\barxiv\b", front),
    ]
    score = 2 * sum(map(bool, strong))
    score += bool(re.search(rf"©|@\S+\.\w|(?=[A-Z])\b(?i:{signs.words.first_page})\b", front))
    score += bool(re.search(rf"(?im)^(?:[1I]\.?\s+)?(?:{signs.words.introduction})$", front))
    score += score < 3 and bool(signs.organisation.search(front))
    # A reference list is a strong sign too, but a slow one to look for.
    later = [block.text for block in blocks[len(blocks) // 2 :]]
    return score >= 3 or (score > 0 and has_references(later, signs))


def _without_credits(
    blocks: list[Block], title: Block | None, covers: set[int], front_page: int, common: set[str]
) -> list[Block]:
    """The authors' keywords, and then all but the credits on covers and on a paper's front page."""
    start = next((b for b in blocks if b.page == front_page and _starts_the_text(b)), None)
    repeat = unaccented(title.text) if title else None
    keywords, kept = [], []
    for label, block in _labelled(blocks, front_page + 1):
        is_above_the_text = start and block.page == front_page and block.top > start.top
        if label == "keywords":
            keywords.append(replace(block, text=_keyword_line(block.text), size=0))
        elif label == "abstract":
            kept.append(replace(block, text=_less_copyright(block.text)))
        elif label == "classes" and len(block.text) < _LONGEST_NOTICE:
            continue
        elif block.page in covers or is_above_the_text:
            if not _is_credit(block, repeat, common):
                kept.append(block)
            elif block.page in covers and len(prices := _prices(block)) > 1:
                kept.append(replace(block, text="\n".join(prices)))
        elif block.page > front_page or not _is_note_on_the_paper(block):
            kept.append(block)
    return keywords + kept


def _prices(block: Block) -> list[str]:
    """A list may run into the credit below it."""
    lines = block.text.split("\n")
    return [line for line in lines if has_price(line) and not block.signs.is_on_covers(line)]


def _starts_the_text(block: Block) -> bool:
    return block.label == "abstract" or (block.is_body and not _is_note_on_the_paper(block))


def _labelled(blocks: list[Block], last_page: int) -> Iterator[tuple[str | None, Block]]:
    """Each block with its label taken off. A lone label is the next block's."""
    pending = None
    for block in blocks:
        label, text = block.signs.label_of(block.text) if block.page <= last_page else (None, "")
        if label not in ("abstract", "keywords", "classes"):
            is_own_text = pending != "abstract" and pending and _is_plain_prose(block)
            yield label if is_own_text else pending or label, block
            pending = None
        elif text:
            yield label, replace(block, text=text)
            pending = None
        else:
            pending = label


def _is_plain_prose(block: Block) -> bool:
    """As opposed to a list of keywords, or a citation."""
    return block.signs.is_sentence(block.text) and not re.search(r"\d{4}|[;:\[—]", block.text)


def _is_credit(block: Block, title: str | None, common: set[str]) -> bool:
    """On a cover, or above a paper's abstract."""
    text = block.text
    is_cited = re.search(r"\b(?:19|20)\d\d\b", text) and block.signs.lower_case_share(text) < 0.7
    if title and len(text) < len(title) + 200 and (is_cited or not block.signs.is_prose(text)):
        words = unaccented(text)
        if title in words or (block.size > 1.5 and words in title):
            return True
    if block.signs.is_credit(text, common) or _is_note_on_the_paper(block):
        return True
    is_own_text = block.signs.is_prose(text) or is_table(text) or block.is_caption
    return not is_own_text and is_masthead(block) and any(map(str.isdigit, text))


def _is_note_on_the_paper(block: Block) -> bool:
    """An imprint, an address, or a footnote on the authors."""
    text = block.text
    if block.is_imprint or (block.size < 0.95 and text[0] in "*∗⋆†‡"):
        return True
    if is_table(text) or block.is_caption:
        return False
    organisations = len(block.signs.organisation.findall(text))
    reads_as_prose = text.endswith(".") and block.signs.lower_case_share(text) > 0.7
    return (
        organisations > len(text) // 200
        and not reads_as_prose
        and ((block.size < 0.95 and "," in text) or bool(_ADDRESS.search(text[:300])))
    )


def _less_copyright(abstract: str) -> str:
    text, _, notice = abstract.rpartition("©")
    return text if text.endswith((". ", ".\n")) and len(notice) < _LONGEST_NOTICE else abstract


def _keyword_line(text: str) -> str:
    if not re.search(r"[,;·•|]| [–—-] ", text):
        text = text.replace("\n", "; ")  # One to a line.
    return _one_line(re.sub(r"\s*[·•|]\s*|\s[–—-]\s|\t", "; ", text))


def _one_line(text: str) -> str:
    return re.sub(r"(?<!-)\n", " ", text)
