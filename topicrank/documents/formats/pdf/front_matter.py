"""Put a PDF's title first, and leave out what a paper or a cover says about the document."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice, takewhile
from operator import attrgetter

from topicrank.documents.formats.papers import signs
from topicrank.documents.formats.papers.back_matter import has_references, without_back_matter
from topicrank.documents.formats.pdf.contents import without_contents
from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.pdf.title import (
    is_masthead,
    title_of,
    unaccented,
    with_whole_titles,
)
from topicrank.documents.formats.reading import words_of

_MOST_FRONT_PAGES = 3  # A repository's cover sheet and a title page may come before the abstract.
_MOST_COVER_PAGES = 5
_MOST_ON_A_COVER = 2500  # characters
# A note mark at the start, or a postcode and a town.
_ADDRESS = re.compile(r"\A(?:\[\w\]|\d) ?[A-ZÉ]|, (?:[A-Z]-)?\d{5} [A-Z]")
_GENRE = re.compile(r"(?i)\A(?:(?:original|research|review|short) ){1,2}(?:article|paper)\n")


def main_blocks(blocks: list[Block], stated_title: str) -> list[Block]:
    first_page, last_page = blocks[0].page, blocks[-1].page
    opening = [block for block in blocks if block.page < first_page + _MOST_FRONT_PAGES]
    labels = [signs.label_of(block.text)[0] for block in opening]
    front_page = opening[labels.index("abstract")].page if "abstract" in labels else first_page
    is_paper = _is_paper(blocks, front_page, labels)

    blocks = without_contents(blocks) or blocks
    covers = _cover_pages(blocks)
    front_page = max(front_page if is_paper else first_page, blocks[0].page, *covers)
    long = (b.text for b in blocks if len(b.text) >= 150 and b.page not in covers)
    body = list(islice(long, 30))
    used = set(words_of(" ".join(islice(filter(signs.is_prose, body), 8))))
    front = with_whole_titles([block for block in blocks if block.page <= front_page], used)
    title = title_of(front, used, stated_title, is_paper)

    blocks = front + [block for block in blocks if block.page > front_page]
    texts = without_back_matter([block.text for block in blocks], is_paper or bool(covers))
    kept = [
        block if text == block.text else replace(block, text=text)
        for block, text in zip(blocks, texts, strict=True)
        if text and block is not title
    ]
    if is_paper or covers:
        if covers and title and _is_back_cover([b for b in kept if b.page == last_page], title):
            covers.add(last_page)
        kept = _without_credits(kept, title, covers, front_page, signs.common_words(body))
    if is_paper:
        kept = [
            block
            for block in kept
            if not (block.page > max(front_page, last_page - 2) and signs.is_imprint(block.text))
        ]
    if title:
        kept.insert(0, replace(title, text=_one_line(_GENRE.sub("", title.text)), size=0))
    return kept


def _is_paper(blocks: list[Block], front_page: int, labels: list[str | None]) -> bool:
    """It takes several signs, since a report too may have a summary, or an address."""
    front = "\n".join(block.text for block in blocks if block.page <= front_page)
    strong = [
        "abstract" in labels,
        "keywords" in labels,
        re.search(r"(?i)\bdoi\b|\barxiv\b", front),
    ]
    score = 2 * sum(map(bool, strong))
    score += bool(re.search(r"©|@\S+\.\w|\b(?:Copyright|Proceedings|Received)\b", front))
    score += bool(re.search(r"(?im)^(?:[1I]\.?\s+)?introduction$", front))
    score += score < 3 and bool(signs.ORGANISATION.search(front))
    # A reference list is a strong sign too, but a slow one to look for.
    later = [block.text for block in blocks[len(blocks) // 2 :]]
    return score >= 3 or (score > 0 and has_references(later))


def _cover_pages(blocks: list[Block]) -> set[int]:
    """The first pages, if they have no paragraph and the text after them is mostly paragraphs."""
    grouped = groupby(blocks, attrgetter("page"))
    pages = [list(page) for _, page in islice(grouped, _MOST_COVER_PAGES + 10)]
    covers = list(takewhile(_may_be_a_cover, pages[:-1][:_MOST_COVER_PAGES]))
    later = [block.text for page in pages[len(covers) :][:10] for block in page] if covers else []
    if 3 * sum(len(text) for text in later if signs.is_prose(text)) <= sum(map(len, later)):
        return set()
    # Past the first, a page of lists or tables is no cover, though it has no paragraph either.
    return {page[0].page for page in covers if page is covers[0] or _has_credits(page)}


def _may_be_a_cover(page: list[Block]) -> bool:
    return sum(len(block.text) for block in page) < _MOST_ON_A_COVER and not any(
        signs.label_of(block.text)[0] == "abstract"
        or (block.size < 1.15 and signs.is_body(block.text))
        for block in page
    )


def _has_credits(page: list[Block]) -> bool:
    return any(_is_imprint(block) or signs.has_cover_wording(block.text) for block in page)


def _is_back_cover(page: list[Block], title: Block) -> bool:
    large = " ".join(block.text for block in page if block.size > 1.5)
    return unaccented(title.text) in unaccented(large)


def _without_credits(
    blocks: list[Block], title: Block | None, covers: set[int], front_page: int, common: set[str]
) -> list[Block]:
    """The authors' keywords, and then all but the credits on covers and on a paper's front page."""
    start = next((b for b in blocks if b.page == front_page and _starts_the_text(b)), None)
    repeat = unaccented(title.text) if title else None
    keywords, kept = [], []
    for label, block in _labelled(blocks, front_page + 1):
        is_front = block.page <= front_page and (not covers or block.page not in covers)
        if label == "keywords":
            keywords.append(replace(block, text=_keyword_line(block.text), size=0))
        elif label == "abstract":
            kept.append(replace(block, text=block.text.partition("©")[0] or block.text))
        elif label == "classes" and len(block.text) < 500:
            continue
        elif block.page in covers or (
            is_front and start and block.page == front_page and block.top > start.top
        ):
            if not _is_credit(block, repeat, common):
                kept.append(block)
        elif not (is_front and _is_note_on_the_paper(block)):
            kept.append(block)
    return keywords + kept


def _starts_the_text(block: Block) -> bool:
    return signs.label_of(block.text)[0] == "abstract" or (
        signs.is_body(block.text) and not _is_note_on_the_paper(block)
    )


def _labelled(blocks: list[Block], last_page: int) -> Iterator[tuple[str | None, Block]]:
    """Each block with its label taken off. A lone label is the next block's."""
    pending = None
    for block in blocks:
        label, text = signs.label_of(block.text) if block.page <= last_page else (None, "")
        if label not in ("abstract", "keywords", "classes"):
            is_own_text = pending != "abstract" and pending and _is_sentences(block.text)
            yield label if is_own_text else pending or label, block
            pending = None
        elif text:
            yield label, replace(block, text=text)
            pending = None
        else:
            pending = label


def _is_sentences(text: str) -> bool:
    return signs.is_prose(text) and text.endswith(".") and not re.search(r"\d{4}|[;:\[—]", text)


def _is_credit(block: Block, title: str | None, common: set[str]) -> bool:
    """On a cover, or above a paper's abstract."""
    text = block.text
    if title and len(text) < len(title) + 150 and not signs.is_prose(text):
        words = unaccented(text)
        if title in words or (block.size > 1.5 and words in title):
            return True
    return (
        signs.is_credit(text, common)
        or _is_note_on_the_paper(block)
        or (is_masthead(text) and not signs.is_prose(text) and bool(re.search(r"\d", text))
        and not signs.is_table(text) and not signs.CAPTION.match(text))
    )  # fmt: skip


def _is_note_on_the_paper(block: Block) -> bool:
    """An imprint, an address, or a footnote on the authors."""
    text = block.text
    if _is_imprint(block) or (block.size < 0.95 and text[0] in "*∗⋆†‡"):
        return True
    if signs.is_table(text) or signs.CAPTION.match(text):
        return False
    organisations = len(signs.ORGANISATION.findall(text))
    is_sentence = text.endswith(".") and signs.lower_case_share(text) > 0.7
    return (
        organisations > len(text) // 200
        and not is_sentence
        and ((block.size < 0.95 and "," in text) or bool(_ADDRESS.search(text[:300])))
    )


def _is_imprint(block: Block) -> bool:
    return signs.is_imprint(block.text, is_small=block.size < 0.95)


def _keyword_line(text: str) -> str:
    if not re.search(r"[,;·•|]| [–—-] ", text):
        text = text.replace("\n", "; ")  # One to a line.
    return _one_line(re.sub(r"\s*[·•|]\s*|\s[–—-]\s|\t", "; ", text))


def _one_line(text: str) -> str:
    return re.sub(r"(?<!-)\n", " ", text)
