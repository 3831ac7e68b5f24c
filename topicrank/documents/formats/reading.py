"""What every reader is told, and the little that they all share."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from topicrank.languages import all_languages, primary_subtag

Content = Literal["main", "all"]
WarningCode = Literal[
    "scanned_pages", "encrypted_part", "attachment_not_read", "unfilled_template", "broken_part"
]

# A language is told from a few passages of 100 characters: the longer the text, the more.
_PASSAGE, _MOST_PASSAGES = 100, 20
_WORD = re.compile(r"\w+")
_NOTE_MARK = re.compile(r"[\d\s,()*∗⋆†‡§¶–-]*[\d*∗⋆†‡§¶][\s)]*|\(?[a-z](?:, ?[a-z\d])*\)?")
# What a raised ending belongs to: "m²", "1er", "XIXe", "Mme".
_TAKES_AN_ENDING = re.compile(r"(?:\b(?:[kcm]?m|[A-Zn]|[IVXL]+)|\d)\Z")


@dataclass(frozen=True, slots=True)
class ReadingWarning:
    """A part of a document that could not be read."""

    code: WarningCode
    detail: str


@dataclass(frozen=True, slots=True)
class Reading:
    content: Content
    limit: int
    """The most characters of text. A reader that can tell early refuses a longer file at once."""
    warnings: list[ReadingWarning] = field(default_factory=list)
    language: str = "auto"
    """The tag that the caller stated."""

    def language_of(self, text: str, declared: str = "") -> str:
        """The code of the language by whose wording to read a text. A neutral one's is "und".

        That is the stated language, or else the one that the file declares, or else English.
        But another takes its place if a sample has far more of that one's telltale words.
        """
        if (step := len(text) // min(3 + len(text) // 1500, _MOST_PASSAGES)) > _PASSAGE:
            text = " ".join([text[at : at + _PASSAGE] for at in range(step // 2, len(text), step)])
        words = set(text.lower().split())
        counts = {code: len(each.telltales & words) for code, each in all_languages().items()}
        stated = primary_subtag(declared if self.language.lower() == "auto" else self.language)
        expected, evident = stated or "en", max(counts, key=counts.__getitem__)
        if counts[evident] > 2 * counts.get(expected, 0) + bool(stated):
            return evident
        return expected if expected in counts else "und"

    def warn(self, code: WarningCode, detail: str) -> None:
        """Name a part that cannot be read. A part that is left out on purpose needs no warning."""
        self.warnings.append(ReadingWarning(code, detail))


class Paragraph(NamedTuple):
    text: str
    is_code: bool = False


def words_of(text: str) -> tuple[str, ...]:
    """To compare texts whatever their case and punctuation."""
    return tuple(_WORD.findall(text.lower()))


def superscript(before: str, raised: str) -> str:
    """How to write raised text. A note mark goes in brackets, which keeps it off its word.

    >>> superscript("water quality", "12"), superscript("40 km", "2"), superscript("21", "st")
    ('[12]', '²', 'st')
    """
    mark = raised.strip()
    if _TAKES_AN_ENDING.search(before[-10:]) and mark.isalnum():
        return {"2": "²", "3": "³"}.get(mark, raised)
    if mark in ("TM", "SM"):
        return "™"
    if len(mark) <= 60 and _NOTE_MARK.fullmatch(mark):
        return raised.replace(mark, f"[{mark}]")
    return raised
