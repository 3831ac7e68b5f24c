"""Reference lists, and statements such as acknowledgements.

A label only says where to look. Each block after it is dropped for what it looks like itself, so
the part ends where such blocks do.
"""

import re
from collections.abc import Sequence
from functools import cache

from topicrank.documents.formats.papers.signs import NAME, Signs, is_heading, is_table

# Each starts at a rare character and looks back from it, which is far faster than the reverse.
_DATE_OR_LINK = re.compile(
    r"[12:.](?:(?<=\b1)[89]\d\d[a-f]?\b|(?<=\b2)0\d\d[a-f]?\b|(?<=:)//|(?<=\b10\.)\d{4}"
    r"|(?:(?<=\bp\.)|(?<=\bpp\.)) ?\d)"
)
_INITIALS_OR_PAGES = re.compile(
    r"[.,:(–-](?:(?<=\b[A-Z]\.)[ ,]|(?:(?<=[a-z] [A-Z][,.])|(?<=[a-z] [A-Z]{2}[,.])) "
    r"|(?<=\d[^.,])\d)"
)
_NUMBERED_CITATION = re.compile(
    r"(?m)^\[?\d{1,3}[.\]]?\s?(?:[A-Z]\. ?|[A-Z][\w'’-]+,? [A-Z]{1,2}[., ])"
)
# A link, pages, an issue, an initial, a quoted title, or the number of a standard.
_MARK_OF_A_WORK = re.compile(
    r"(?m)://|\bpp?\. ?\d|\d[:(]\d|\b[A-Z]\.[ ,]|[“«„]|^\W*(?:[A-Z]{2,}[ /-])+(?!20\d\d\b)\d{3}"
)
# After a full stop, or before what may be a heading.
_ENTRY_BREAK = re.compile(r"(?m)(?<=\.)\n|\n(?=[\d. ]{0,8}[A-Z][^\d,.;:\n]{2,50}$)")
_MOST_FRAGMENTS, _LONGEST_INTERRUPTION = 4, 20  # blocks between two citations
_LONGEST_FRAGMENT, _LONGEST_CITATION = 200, 450  # characters
_LONGEST_STATEMENT, _SAMPLE = 6000, 2000  # characters


def without_back_matter(blocks: Sequence[str], signs: Signs, has_statements: bool) -> list[str]:
    """The same blocks, with "" for each that is dropped."""
    kept, end = list(blocks), 0
    opening = signs.label if has_statements else signs.references_label
    for at, block in enumerate(blocks):
        if at < end or not (opening.match(block) or _NUMBERED_CITATION.match(block)):
            continue  # Most blocks open nothing, and a table may have half a million.
        label, rest = signs.label_of(block)
        if label == "statement" and has_statements:
            end = _drop_statement(kept, at, rest, signs)
        elif label == "references" and at and (not rest or _is_citation(rest, signs)):
            end = _drop_citations(kept, at + 1, signs)
            if not _lists_works("\n".join([rest, *blocks[at + 1 : end]]), signs):
                kept[at + 1 : end] = blocks[at + 1 : end]
            else:
                kept[at] = _less_citations(rest, signs)
        elif _opens_numbered_list(blocks[at : at + 6], signs):
            end = _drop_citations(kept, at, signs)
    return kept


def has_references(blocks: Sequence[str], signs: Signs) -> bool:
    return without_back_matter(blocks, signs, has_statements=False) != list(blocks)


def _lists_works(text: str, signs: Signs) -> bool:
    """The references of a CV or a tender are projects. They too have years, but no authors."""
    text = text[:_SAMPLE]
    marks = (
        len(_citation_start(signs).findall(text))
        + len(_MARK_OF_A_WORK.findall(text))
        + len(signs.publication.findall(text.lower()))
    )
    return marks > len(_DATE_OR_LINK.findall(text)) // 4


def _opens_numbered_list(blocks: Sequence[str], signs: Signs) -> bool:
    """Some journals put no heading over their references."""
    return (
        bool(_NUMBERED_CITATION.match(blocks[0]))
        and _is_citation(blocks[0], signs)
        and len(_NUMBERED_CITATION.findall(text := "\n".join(blocks)[:3000])) > 2
        and len(_DATE_OR_LINK.findall(text)) > 2
    )


def _drop_citations(blocks: list[str], start: int, signs: Signs) -> int:
    """Drop each citation, and the fragments between two of them. Gives the end of the list.

    After a heading or a sentence, only what is surely a citation takes the list up again.
    """
    end, is_interrupted = start, False
    for at in range(start, len(blocks)):
        block = blocks[at]
        if at - end > _LONGEST_INTERRUPTION or signs.is_label(block):
            break
        if _is_citation(block, signs) or (not is_interrupted and _is_title_of_a_work(block, signs)):
            if at - end <= _MOST_FRAGMENTS:
                gap = slice(max(end - 1, start), at)  # With what was kept of the last citation.
                blocks[gap] = ["" if _is_fragment(each, signs) else each for each in blocks[gap]]
            blocks[at] = _less_citations(block, signs)
            end, is_interrupted = at + 1, bool(blocks[at])
        elif is_heading(block) or _is_own_text(block, signs):
            is_interrupted = True
    return end


def _is_citation(block: str, signs: Signs) -> bool:
    """One or several. They start with authors or are thick with years, initials and pages."""
    places = sorted(
        found.start()
        for pattern in (_DATE_OR_LINK, _INITIALS_OR_PAGES)
        for found in pattern.finditer(block)
    )
    if not places or places[0] > _LONGEST_CITATION or signs.caption.match(block):
        return False
    if _citation_start(signs).match(block):
        return len(places) > len(block) / _LONGEST_CITATION
    if _citation_start(signs).search(block):  # It opens with the end of one from the column before.
        opening = block.partition(".\n")[0] + "."
        return len(places) > len(block) / 200 and not _is_own_text(opening, signs)
    return (
        len(places) > max(2, len(block) / 50)
        and bool(_DATE_OR_LINK.search(block))
        and 0 < signs.lower_case_share(block) < 0.7
        and not is_table(block)
    )


@cache
def _citation_start(signs: Signs) -> re.Pattern[str]:
    links = f"(?-x:et|{signs.words.conjunction})"  # With the "et" of "et al.".
    within = rf"(?<=\w\ )(?:{signs.words.author_link})"
    return re.compile(
        rf"""(?mx) ^ (?: \[[^\]\n]{{1,30}}\]\s | [\^↑]
    | \d{{1,3}}\.\s (?:{NAME}\ ){{1,6}} {NAME} [.,]\s[A-Z]  # 3. World Health Organization. Title
    | (?:[-–•]\s | \d{{1,3}}[.)]?\s{{0,3}})? (?:(?:van|von|de|der)\ ){{0,2}} (?:
        {NAME}(?:\ {NAME})?,?\ (?:[A-Z]\.[ -]?){{1,3}} (?:[,(&:;\dA-Z"“«„]|{links}\b)  # Marsh, T.
      | {NAME}(?:\ {NAME})?\ [A-Z]{{1,3}} (?:[,.:]\ |\ \()  # Marsh TF,
      | (?:[A-Z]\.[ -]?){{1,3}} {NAME} (?:[,.:]|\ {links}\b)  # T. Marsh,
      | (?:(?:{NAME}|[A-Z]\.|{links}|al\.|&|{within}),?\s){{0,20}} (?:{NAME}|al)
        (?: \.\s\d{{4}}[a-f]?\. | \.?\s\((?:\d+\ )?(?:\w+\ )?(?:\d+,\ )?\d{{4}}[a-f]?\)[.,:] )
      | {NAME},\ {NAME}(?:\ [A-Z])?\.\ [A-Z"“«„]  # Marsh, Tom. Title
      | (?-x:{signs.words.citation_start})
    ) )"""
    )


def _is_title_of_a_work(block: str, signs: Signs) -> bool:
    """A standard, a report or a link, with a year but no author."""
    return (
        len(block) < _LONGEST_CITATION
        and bool(_DATE_OR_LINK.search(block))
        and bool(re.search(r"\w[,:] ?\w|\w\. \w|\(\d|://|\d\d\.\Z", block))
        and (" " in block or "://" in block)
        and not _is_own_text(block, signs)
    )


def _is_fragment(block: str, signs: Signs) -> bool:
    return len(block) < _LONGEST_FRAGMENT and not _is_own_text(block, signs)


def _is_own_text(block: str, signs: Signs) -> bool:
    """A sentence, a table, a caption or a section's heading."""
    return bool(
        (block[:1].isupper() and signs.is_prose(block) and not re.search(r"\.\s\d{4}\b", block))
        or is_table(block)
        or signs.caption.match(block)
        or signs.section_heading.match(block)
    )


def _less_citations(block: str, signs: Signs) -> str:
    """In a PDF with even spacing, a block of citations may take in the text around them."""
    pieces = _ENTRY_BREAK.split(block)
    kept: list[str] = []
    for at, piece in enumerate(pieces[1:], 1):
        first_line = piece.partition("\n")[0]
        if _is_citation(piece, signs):
            continue
        if signs.section_heading.match(first_line) and not _DATE_OR_LINK.search(piece):
            return "\n".join(kept + pieces[at:])
        is_last_heading = at == len(pieces) - 1 and is_heading(piece)
        if is_last_heading or (_is_own_text(piece, signs) and not _INITIALS_OR_PAGES.search(piece)):
            kept.append(piece)
    return "\n".join(kept)


def _drop_statement(blocks: list[str], start: int, rest: str, signs: Signs) -> int:
    """Drop a label and the blocks that are worded as a statement is. Gives their end."""
    if rest and not _is_statement(rest, signs):
        return start + 1
    end, length = start + 1, len(rest)
    while end < len(blocks) and length < _LONGEST_STATEMENT and not signs.label.match(blocks[end]):
        block = blocks[end]
        runs_on = length and block[:1].islower() and not blocks[end - 1].endswith(".")
        if not (runs_on or ((not rest or len(block) < 300) and _is_statement(block, signs))):
            break
        end, length = end + 1, length + len(block)
    if length or (end < len(blocks) and signs.label.match(blocks[end])):
        blocks[start:end] = [""] * (end - start)
    return end


def _is_statement(block: str, signs: Signs) -> bool:
    text = " ".join(block[:_LONGEST_STATEMENT].split())
    is_address = "," in text and signs.organisation.search(text)
    return bool(
        len(signs.statement_wording.findall(text.lower())) > len(text) // 1500
        or signs.biography.match(signs.habits.with_nouns_lowered(text[:200]))
        or (is_address and not signs.is_prose(text) and not _citation_start(signs).match(text))
    )
