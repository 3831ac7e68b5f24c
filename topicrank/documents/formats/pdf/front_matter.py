"""Put a PDF's title first and, if it is a paper, leave out what is about the paper."""

import re
from collections.abc import Iterator
from dataclasses import replace

from topicrank.documents.formats import papers
from topicrank.documents.formats.pdf.paragraphs import Block
from topicrank.documents.formats.reading import words_of

_MOST_FRONT_PAGES = 3  # A repository's cover sheet and a title page may come before the abstract.
_LOWEST_TITLE = 400  # points below the top line
_AFFILIATION = re.compile(
    r"\b(?:Universi[td]|Institut|D[eé]part[e]?ment|Laborato|School of|College|Facult|[ÉE]cole"
    r"|Hospital|Hôpital|Cent(?:er|re) (?:for|de)|CNRS|Inc\.)"
)
# A note mark at the start, or a postcode and a town.
_ADDRESS = re.compile(r"\A(?:\[\w\]|\d) ?[A-ZÉ]|, (?:[A-Z]-)?\d{5} [A-Z]")
_VENUE = re.compile(r"(?i)\b(?:journal|transactions|revue|conference|workshop|vol(?:\.|ume) ?\d)")
_AUTHORS = re.compile(r"(?<![.\w])[A-Z]\. [A-Z][a-z]|\[[\d,]+\].*\[[\d,]+\]")
_CONTENTS_ENTRY = re.compile(r"\.(?:\s?\.){5}\s*\d+$")
_GENRE = re.compile(r"(?i)\A(?:(?:original|research|review|short) ){1,2}(?:article|paper)\n")


def main_blocks(blocks: list[Block], stated_title: str) -> list[Block]:
    opening = [block for block in blocks if block.page < blocks[0].page + _MOST_FRONT_PAGES]
    labels = [papers.label_of(block.text)[0] for block in opening]
    front_page = (opening[labels.index("abstract")] if "abstract" in labels else blocks[0]).page
    front = [block for block in opening if block.page <= front_page]
    texts = [block.text for block in blocks]
    is_paper = _is_paper(texts, "\n".join(block.text for block in front), labels)

    title = _title(front, blocks, stated_title, is_paper)
    dropped = papers.back_matter(texts, is_paper)
    kept = [
        block
        for at, block in enumerate(blocks)
        if at not in dropped and block is not title and not _CONTENTS_ENTRY.search(block.text)
    ]
    if is_paper:
        kept = [
            block
            for block in _from_front_pages(kept, front_page)
            if not (front_page < block.page == blocks[-1].page and papers.is_imprint(block.text))
        ]
    if title:
        kept.insert(0, replace(title, text=_one_line(_GENRE.sub("", title.text)), size=0))
    return kept


def _is_paper(texts: list[str], front: str, labels: list[str | None]) -> bool:
    """It takes several signs, since a report too may have a summary, or an address."""
    strong = [
        "abstract" in labels,
        "keywords" in labels,
        re.search(r"(?i)\bdoi\b|\barxiv\b", front),
    ]
    weak = [
        _AFFILIATION.search(front),
        re.search(r"©|@\S+\.\w|\b(?:Copyright|Proceedings|Received)\b", front),
        re.search(r"(?im)^(?:[1I]\.?\s+)?introduction$", front),
    ]
    score = 2 * sum(map(bool, strong)) + sum(map(bool, weak))
    # A reference list is a strong sign too, but a slow one to look for.
    return score >= 3 or (score > 0 and bool(papers.back_matter(texts[len(texts) // 2 :], False)))


def _title(front: list[Block], blocks: list[Block], stated: str, is_paper: bool) -> Block | None:
    """The block that the file's properties name, or a large one whose words the text uses."""
    candidates = [
        block
        for block in front
        if 3 < len(block.text) < 300
        and (is_paper or (block.size > 1.15 and block.page == front[0].page))
        and words_of(block.text)
        and not papers.is_label(block.text)
    ]
    body = [block for block in blocks[: len(front) + 40] if len(block.text) >= 300][:6]
    used = set(words_of(" ".join(block.text for block in body)))
    first_prose = next((block for block in body if not papers.is_imprint(block.text)), None)
    highest = max(block.top for block in front)

    def likelihood(block: Block) -> float:
        words = words_of(block.text)
        score = block.size * (5 + min(len(words), 5))
        score *= 2 + len(used.intersection(words)) / len(words)
        score *= 1 - (highest - block.top) / 3000
        if first_prose and block.page == first_prose.page and block.top < first_prose.top:
            score *= 0.6
        if len(words) > 2 and words == words_of(stated):
            score *= 1.5
        if any(pattern.search(block.text) for pattern in (_VENUE, _AFFILIATION, _AUTHORS)):
            score *= 0.6
        return score

    ranked = sorted(candidates, key=likelihood, reverse=True)
    best = next((block for block in ranked if not papers.is_imprint(block.text)), None)
    return best if best and (is_paper or highest - best.top < _LOWEST_TITLE) else None


def _from_front_pages(blocks: list[Block], front_page: int) -> list[Block]:
    """The authors' keywords, then the prose of the front pages with its headings, then the rest."""
    keywords, kept = [], []
    for label, block, following in _labelled(blocks, front_page + 1):
        if label == "keywords":
            keywords.append(replace(block, text=_keyword_line(block.text), size=0))
        elif label == "abstract":
            kept.append(replace(block, text=block.text.partition("©")[0] or block.text))
        elif label == "classes":
            continue
        elif block.page > front_page or (
            not _is_about_the_paper(block)
            and (papers.is_prose(block.text) or (kept and _goes_with_prose(block, following)))
        ):
            kept.append(block)
    return keywords + kept


def _labelled(blocks: list[Block], last_page: int) -> Iterator[tuple[str | None, Block, str]]:
    """Each block with its label taken off, and the text after it. A lone label is the next's."""
    pending = None
    for at, block in enumerate(blocks):
        label, text = papers.label_of(block.text) if block.page <= last_page else (None, "")
        following = blocks[at + 1].text if at + 1 < len(blocks) else ""
        if label not in ("abstract", "keywords", "classes"):
            yield pending or label, block, following
            pending = None
        elif text:
            yield label, replace(block, text=text), following
            pending = None
        else:
            pending = label


def _goes_with_prose(block: Block, following: str) -> bool:
    """A heading, the rest of a sentence, or a paragraph that happens to be full of names."""
    if len(block.text) > 300:
        return abs(block.size - 1) < 0.04 and not _AFFILIATION.search(block.text)
    return block.text[0].islower() or (papers.is_heading(block.text) and papers.is_prose(following))


def _is_about_the_paper(block: Block) -> bool:
    is_note = block.size < 0.95 and (
        block.text[0] in "*∗⋆†‡" or len(_AFFILIATION.findall(block.text)) > len(block.text) // 200
    )
    is_address = _AFFILIATION.search(block.text) and _ADDRESS.search(block.text[:300])
    return is_note or bool(is_address) or papers.is_imprint(block.text)


def _keyword_line(text: str) -> str:
    if not re.search(r"[,;·•|]| [–—-] ", text):
        text = text.replace("\n", "; ")  # One to a line.
    return _one_line(re.sub(r"\s*[·•|]\s*|\s[–—-]\s|\t", "; ", text))


def _one_line(text: str) -> str:
    return re.sub(r"(?<!-)\n", " ", text)
