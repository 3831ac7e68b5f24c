"""What a block of text looks like: a label, prose, a heading, an imprint or a list of names."""

import re
from collections.abc import Iterable

from topicrank.documents.formats.papers.words import any_of, wording

_LABELS = ("abstract", "keywords", "classes", "references", "statement")
# A label is a line of its own, or runs in: "Keywords: sleep, memory", "Funding The study was".
LABEL = re.compile(
    r"(?:(?:\d{1,2}(?:\.\d+)?|[IVX]{1,4})\.?\s+|■\s*)?(?=[A-ZÀ]|a [br] )"
    f"(?:{'|'.join(f'(?P<{kind}>{any_of(kind)})' for kind in _LABELS)})"
    r"(?:\s*[.:—–]\s*|\s+-\s+|\s*\Z|\s+(?=[A-Z\[]))"
)
CAPTION = re.compile(rf"{any_of('caption')} ?(?:[A-Z]\.?)?(?:\d|[IVX]+\b)")
COVER_WORDING = wording("cover")
# The word is followed by what it is "of" or "for", by a place, or by nothing.
ORGANISATION = re.compile(
    rf"(?m)(?=[A-ZÉ])\b(?:{any_of('organisation')}\b"
    r"(?: (?:of|for|de|du|des|at)\b| d['’]| ?[,.(\t]|$)"
    r"|Universi[td]|UNIVERSI[TD])"
)
_IMPRINT = wording("imprint")
_IMPRINT_HINT = wording("imprint_hint")
_IMPRINT_MARK = re.compile(r"©|@[\w.-]{1,60}\.[a-z]")
_NAME_PARTICLE = re.compile(any_of("name_particle"))
_BETWEEN_NAMES = re.compile(rf"[,;&\t\n\d]|\b{any_of('name_particle')}\b")
_LINK = re.compile(r"(?:https?://|www\.)\S|\w\.(?:com|org|gov|edu|net)\b")
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:@|://)\S+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_LONGEST_CREDIT, _SAMPLE = 500, 20_000  # characters


def label_of(text: str) -> tuple[str | None, str]:
    """The kind of label that a block starts with, if any, and the text after it."""
    found = LABEL.match(text)
    return (found.lastgroup, text[found.end() :]) if found else (None, text)


def is_label(line: str) -> bool:
    return len(line) < 45 and bool(LABEL.fullmatch(line))


def starts_with_label(line: str) -> bool:
    return line.startswith("©") or bool(LABEL.match(line))


def is_prose(text: str) -> bool:
    """Sentences are mostly in lower case. Names, addresses and headings are not."""
    words = _WORD.findall(text[:600])
    is_long_enough = len(words) >= 12 or (len(words) >= 4 and text.endswith((".", ":", "?")))
    return is_long_enough and _lower_case_share(words) >= (0.45 if len(words) > 50 else 0.6)


def lower_case_share(text: str) -> float:
    return _lower_case_share(_WORD.findall(text[:600]))


def _lower_case_share(words: list[str]) -> float:
    return sum(map(str.islower, words)) / max(len(words), 1)


def is_heading(text: str) -> bool:
    return (
        3 < len(text) < 90
        and (text[0].isupper() or text[0].isdigit())
        and not re.search(r"[,;@]|[.\d]$|\d{3}", text)
    )


def is_imprint(text: str, is_small: bool = False) -> bool:
    """A licence, an address, dates or a venue. The longer the text, the more signs it takes.

    Prose may mention a DOI or a date of publication. So unless it is in small type, a hint counts
    there only at its very start, or beside a surer sign.
    """
    start = " ".join(text[:1000].lower().split())
    sure = len(_IMPRINT.findall(start))
    if not (sure or is_small or re.search(r"[\d©@:]", start)):
        return False  # A title may be about copyright.
    opens = start.startswith("©") or _IMPRINT_HINT.match(start)
    if not (sure or is_small or opens) and is_prose(_without_addresses(text[:1000])):
        return False
    hints = len(_IMPRINT_HINT.findall(start)) + len(_IMPRINT_MARK.findall(start))
    return sure + hints > len(text) // 500


def _without_addresses(text: str) -> str:
    return _ADDRESS.sub("", text) if "@" in text or "://" in text else text


def is_body(text: str) -> bool:
    """A paragraph of the document's own, which no cover or title page has."""
    return len(text) > 150 and is_prose(text) and not (is_imprint(text) or has_cover_wording(text))


def has_cover_wording(text: str) -> bool:
    """A whole sentence may speak of a degree or a jury, so there it takes two signs."""
    signs = len(COVER_WORDING.findall(text.lower())) if len(text) < _LONGEST_CREDIT else 0
    return signs > 1 or (signs == 1 and not is_sentence(text))


def is_on_covers(text: str) -> bool:
    """It is surely a credit, which a name alone is not."""
    is_organisation = ORGANISATION.search(text[:300]) and not (is_prose(text) or is_table(text))
    return bool(is_organisation) or has_cover_wording(text) or is_imprint(text)


def is_cover(blocks: list[str]) -> bool:
    return any(map(has_cover_wording, blocks)) and sum(map(is_on_covers, blocks)) > 1


def is_sentence(text: str) -> bool:
    return text.endswith(".") and text[0].isupper() and is_prose(text)


def common_words(texts: Iterable[str]) -> set[str]:
    """Those that the texts write in lower case, and so are no names."""
    words = set(" ".join(texts)[:_SAMPLE].split())
    return {word.strip(".,;:()") for word in words if word.islower()}


def is_credit(text: str, common: set[str]) -> bool:
    """Whether a block of a cover or a title page says whom the document is by, for or from.

    A subtitle or a cell may look like a name, but its words are `common` ones.
    """
    if is_imprint(text) or has_cover_wording(text):
        return True
    if is_prose(text) or CAPTION.match(text) or _is_grid(text):
        return False
    words = [word for word in _WORD.findall(text) if not _NAME_PARTICLE.fullmatch(word)]
    names = sum(word[0].isupper() and word.lower() not in common for word in words)
    if ORGANISATION.search(text):
        return names > 0
    if any(map(str.islower, words)):
        return len(words) < 8 and bool(_LINK.search(text))
    longest = max(len(_WORD.findall(each)) for each in _BETWEEN_NAMES.split(text))
    is_names = len(words) > 1 and names >= len(words) * (0.5 if longest <= 4 else 0.8)
    return (is_names and not is_table(text)) or bool(_NAME_PARTICLE.fullmatch(text))


def is_table(text: str) -> bool:
    """A row with a number in a later cell will do."""
    return "\t" in text and (bool(re.search(r"\t[^\w\t\n]{0,2}\d", text)) or _is_grid(text))


def _is_grid(text: str) -> bool:
    return sum("\t" in line for line in text.split("\n")) >= 3
