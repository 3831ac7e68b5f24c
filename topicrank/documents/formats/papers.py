"""The parts of a paper that are about the paper, told by their words alone, in any format."""

import re
from collections.abc import Sequence
from itertools import zip_longest

# A label is a line of its own, or runs in: "Keywords: sleep, memory", "Funding The study was".
# Some journals space its letters out.
_LABEL = re.compile(
    r"""(?x) (?: (?:\d{1,2}(?:\.\d+)?|[IVX]{1,4})\.?\s+ | ■\s* )? (?=[A-ZÀ]|a\ [br]\ ) (?i:
      (?P<abstract> a\ ?b\ ?s\ ?t\ ?r\ ?a\ ?c\ ?t | r[ée]sum[ée] )
    | (?P<keywords> (?:additional\ |author\ )? k\ ?e\ ?y[ -]?w\ ?o\ ?r\ ?d\ ?s? (?:\ and\ phrases)?
        | index\ terms | mots[ -]cl[ée]f?s? )
    | (?P<classes> categories\ and\ subject\ descriptors | general\ terms | ccs\ concepts
        | acm\ reference\ format | jel(?:\ classifications?|\ codes?)? | pacs(?:\ numbers?)?
        | (?:\w+\ ){1,2}subject\ classifications? | article\ history | citation(?=:)
        | (?:how\ )?to\ cite\ this\ \w+ | pour\ citer\ cet?\ \w+ )
    | (?P<references> (?:notes\ (?:and|et)\ |list\ of\ )? r[ée]f[ée]rences
        (?:\ and\ notes|\ cited|\ bibliographiques)? | reference\ list | bibliograph(?:y|ie)
        | (?:literature|works)\ cited | (?:citations|sources|further\ reading)\Z )
    | (?P<statement> acknowledge?ments?(?:\ and\ \w+)? | remerciements? | financements?
        | funding(?:\ sources?|\ statement|\ information)? | disclosures?(?:\ statement)?
        | (?:declarations?\ of\ )? (?:competing|conflicts?\ of)\ (?:financial\ )?interests?
          (?:\ statement)?
        | (?:credit\ |description\ of\ )? author(?:s|ship)?['’´]?s?[ ]
          (?:contributions?|details|information|affiliations?|roles) (?:\ statement)?
        | contributors | about\ the\ authors? | (?:authors?\ )?biographies
        | (?:data|code)\ availability(?:\ statement)?
        | availability\ of\ data\ and\ materials? | publisher['’]s\ note | declarations
        | ethics\ (?:approval|statement) | patient\ consent | provenance\ and\ peer\ review
        | (?:conflits?|d[ée]claration|liens)\ d['’]int[ée]r[êe]ts? )
    ) (?: \s*[.:—–]\s* | \s+-\s+ | \s*\Z | \s+(?=[A-Z\[]) )"""
)
_IMPRINT = re.compile(
    r"""(?x) © | @\S+\.\w | \b(?:
      copyright\ (?:\W|c\b|\d|held|is\ held|by) | all\ rights\ reserved | tous\ droits
    | creative\ ?commons | cc[ -]by | open[ -]access\ (?:article|archive) | archive\ ouverte
    | freely\ available\ online | permission\ to\ (?:make|copy) | without\ fee
    | doi\b | arxiv: | is[bs]n\b | downloaded\ from | journal\ homepage
    | (?:cite|citer)\ (?:this|cet)
    | correspond(?:ing\ author|ence\ ?(?::|to|should)) | auteur\ correspondant
    | (?:received|accepted|revised|published|available\ online|reçu|accepté)\b.{0,25}\b(?:19|20)\d\d
    | proceedings\ of | actes\ d[eu] | (?:academic|handling|associate)\ editor
    | contributed\ equally | equal\ contribution | authors?\ (?:is|are)\ with
    | (?:is|are)\ with\ the\ (?:department|school)
    | (?:work|research|study|project)\ (?:was|is|has\ been)\ (?:\w+\ ){0,3}
      (?:supported|funded|while)
    | received\ (?:the|his|her|a)\ .{0,30}(?:degree|ph\.?d) )"""
)
_DATE_OR_LINK = re.compile(r"\b(?:1[89]|20)\d\d[a-f]?\b|https?://|\bpp?\. ?\d")
_INITIALS_OR_PAGES = re.compile(r"\b[A-Z]\.[ ,]|[a-z] [A-Z]{1,2}[,.] |\d[:(]\d|\d[–-]\d")
_NUMBERED_CITATION = re.compile(
    r"(?m)^\[?\d{1,3}[.\]]?\s?(?:[A-Z]\. ?|[A-Z][\w'’-]+,? [A-Z]{1,2}[., ])"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST_FRONT_BLOCKS = 40
_LONGEST_STATEMENT = 3000  # characters


def label_of(text: str) -> tuple[str | None, str]:
    """The kind of label that a block starts with, if any, and the text after it."""
    found = _LABEL.match(text)
    return (found.lastgroup, text[found.end() :]) if found else (None, text)


def is_label(line: str) -> bool:
    return len(line) < 45 and bool(_LABEL.fullmatch(line))


def starts_with_label(line: str) -> bool:
    return line.startswith("©") or bool(_LABEL.match(line))


def is_prose(text: str) -> bool:
    """Sentences are mostly in lower case. Names, addresses and headings are not."""
    words = _WORD.findall(text[:600])
    is_long_enough = len(words) >= 12 or (len(words) >= 4 and text.endswith((".", ":", "?")))
    return is_long_enough and _lower_case_share(words) >= (0.45 if len(words) > 50 else 0.6)


def is_imprint(text: str) -> bool:
    """A licence, an address, dates or a venue. The longer the text, the more signs it takes."""
    start = " ".join(text[:1000].lower().split())
    return len(_IMPRINT.findall(start)) > len(text) // 500


def is_heading(text: str) -> bool:
    return (
        3 < len(text) < 90
        and (text[0].isupper() or text[0].isdigit())
        and not re.search(r"[,;@]|[.\d]$|\d{3}", text)
    )


def main_blocks(blocks: list[str]) -> list[str]:
    """For formats with no pages: all but the back matter, and what precedes a paper's abstract."""
    labels = [label_of(block)[0] for block in blocks[:_MOST_FRONT_BLOCKS]]
    abstract = labels.index("abstract") if "abstract" in labels else 0
    is_paper = abstract > 0 and ("keywords" in labels or bool(back_matter(blocks, False)))
    dropped = back_matter(blocks, is_paper)
    if is_paper:
        dropped.update(
            at
            for at in range(1, abstract)
            if labels[at] != "keywords" and (is_imprint(blocks[at]) or not is_prose(blocks[at]))
        )
        blocks = [
            label_of(block)[1] if label in ("abstract", "keywords") else block
            for block, label in zip_longest(blocks, labels)
        ]
    return [block for at, block in enumerate(blocks) if block and at not in dropped]


def back_matter(blocks: Sequence[str], is_paper: bool) -> set[int]:
    """Which blocks are reference lists and, in a paper, acknowledgements and other statements."""
    dropped: set[int] = set()
    section, length = None, 0
    for at, block in enumerate(blocks):
        if not (section or _LABEL.match(block) or _NUMBERED_CITATION.match(block)):
            continue  # Most blocks open nothing, and a table may have half a million.
        label, rest = label_of(block)
        following = blocks[at + 1 : at + 6]
        if label == "references" and at and _lists_works([rest, *following]):
            section = "references"
        elif label == "statement" and is_paper:
            dropped.add(at)
            section, length = section or (None if rest else "statement"), 0
        elif section != "references" and _opens_numbered_list(block, following):
            section = "references"
        elif section == "references":
            if _is_body(block, 300) or (
                is_heading(block) and following and _is_body(following[0], 150)
            ):
                section = None
        elif section and length and (is_heading(block) or length > _LONGEST_STATEMENT):
            section = None
        elif section:
            length += len(block)
        if section:
            dropped.add(at)
    return dropped


def _opens_numbered_list(block: str, following: Sequence[str]) -> bool:
    """Some journals put no heading over their references."""
    return (
        bool(_NUMBERED_CITATION.match(block))
        and len(_NUMBERED_CITATION.findall("\n".join([block, *following]))) > 2
        and _lists_works([block, *following])
    )


def _lists_works(blocks: Sequence[str]) -> bool:
    """Tell a reference list from a section on, say, references in a programming language."""
    text = " ".join(blocks)[:1500]
    signs = len(_DATE_OR_LINK.findall(text))
    return signs > len(text) // 700 and (
        _lower_case_share(_WORD.findall(text)) < 0.7 or _citation_signs(text) > len(text) / 70
    )


def _is_body(block: str, shortest: int) -> bool:
    """Whether the text goes on after a reference list, as an appendix or the next chapter does."""
    start = block[:600]
    return (
        len(block) > shortest
        and _lower_case_share(_WORD.findall(start)) > 0.75
        and _citation_signs(start) <= len(start) // 200
        and not is_imprint(start)
    )


def _citation_signs(text: str) -> int:
    return len(_DATE_OR_LINK.findall(text)) + len(_INITIALS_OR_PAGES.findall(text))


def _lower_case_share(words: list[str]) -> float:
    return sum(map(str.islower, words)) / max(len(words), 1)
