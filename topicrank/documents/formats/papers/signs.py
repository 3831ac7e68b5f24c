"""What a block of text looks like: a label, prose, a heading, an imprint or a list of names."""

import re
from collections.abc import Iterable
from functools import cache

from topicrank.languages.habits import Habits, habits_in
from topicrank.languages.wording import PaperWords, words_in

NAME = r"[A-ZÀ-Þ][\w'’-]+"
_IMPRINT_MARK = re.compile(r"©|@[\w.-]{1,60}\.[a-z]")
_LINK = re.compile(r"(?:https?://|www\.)\S|\w\.(?:com|org|gov|edu|net)\b")
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:@|://)\S+")
# Unlike a year, or the small number that ties an author to an address.
_PRICE = re.compile(r"(?m)[€£$]|\s(?!(?:19|20)\d\d$)(?:\d{2,4}|\d+[.,]\d{2,3})$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_LONGEST_CREDIT, _SAMPLE = 500, 20_000  # characters


class Signs:
    """The signs that depend on the language."""

    def __init__(self, words: PaperWords, habits: Habits) -> None:
        self.words, self.habits = words, habits
        self.label = _label(words, "abstract", "keywords", "classes", "references", "statement")
        self.references_label = _label(words, "references")
        self.contents = re.compile(words.contents, re.IGNORECASE)
        self.caption = re.compile(rf"(?i:{words.caption}) ?(?:[A-Z]\.?)?(?:\d|[IVX]+\b)")
        self.section_heading = re.compile(
            rf"(?i:{words.division}) [A-Z\d]|\d{{1,2}}(?:\.\d+)*+\.?\s++[^\d,;]++\Z"
        )
        # The word is followed by what it is "of" or "for", by a place, or by nothing.
        self.organisation = re.compile(
            rf"(?m)(?=[A-ZÀ-Þ])\b(?:(?i:{words.organisation})\b"
            rf"(?: (?:{words.organisation_link})\b| ?[,.(\t]|$)|Universi[td]|UNIVERSI[TD])"
        )
        self.biography = re.compile(
            rf"(?:(?:{NAME}|[A-Z]\.),? ){{2,5}}(?:\(.{{0,40}}\) )?(?:{words.biography}) "
        )
        self._name_particle = re.compile(words.name_particle, re.IGNORECASE)
        self._between_names = re.compile(rf"[,;&\t\n\d]|\b(?i:{words.name_particle})\b")
        self.cover_wording = _wording(words.cover)
        self.statement_wording = _wording(words.statement_wording)
        self.venue = _wording(words.venue)
        self.publication = _wording(f"{words.venue}|{words.publication}")
        self.stamp = _wording(words.stamp)
        self._imprint = _wording(words.imprint)
        self._imprint_hint = _wording(words.imprint_hint)

    def label_of(self, text: str) -> tuple[str | None, str]:
        """The kind of label that a block starts with, if any, and the text after it."""
        found = self.label.match(text)
        return (found.lastgroup, text[found.end() :]) if found else (None, text)

    def is_label(self, line: str) -> bool:
        return len(line) < 45 and bool(self.label.fullmatch(line))

    def is_prose(self, text: str) -> bool:
        """Sentences are mostly in lower case. Names, addresses and headings are not."""
        words = _WORD.findall(self.habits.with_nouns_lowered(text[:600]))
        is_long_enough = len(words) >= 12 or (len(words) >= 4 and text.endswith((".", ":", "?")))
        return is_long_enough and _lower_case_share(words) >= (0.45 if len(words) > 50 else 0.6)

    def is_sentence(self, text: str) -> bool:
        return text.endswith(".") and text[0].isupper() and self.is_prose(text)

    def lower_case_share(self, text: str) -> float:
        return _lower_case_share(_WORD.findall(self.habits.with_nouns_lowered(text[:600])))

    def common_words(self, texts: Iterable[str]) -> set[str]:
        """Those that the texts write in lower case, and so are no names.

        Where nouns have a capital too, any word of their sentences will do.
        """
        if self.habits.capitalises_nouns:
            texts = map(str.lower, filter(self.is_prose, texts))
        words = set(" ".join(texts)[:_SAMPLE].split())
        return {word.strip(".,;:()") for word in words if word.islower()}

    def is_imprint(self, text: str, is_small: bool = False) -> bool:
        """A licence, an address, dates or a venue. The longer the text, the more signs it takes.

        Prose may mention a DOI or a date of publication. So unless it is in small type, a hint
        counts there only at its very start, or beside a surer sign.
        """
        start = " ".join(text[:1000].lower().split())
        sure = len(self._imprint.findall(start))
        if not (sure or is_small or re.search(r"[\d©@:]", start)):
            return False  # A title may be about copyright.
        opens = start.startswith("©") or self._imprint_hint.match(start)
        if not (sure or is_small or opens) and self.is_prose(_ADDRESS.sub("", text[:1000])):
            return False
        hints = len(self._imprint_hint.findall(start)) + len(_IMPRINT_MARK.findall(start))
        return sure + hints > len(text) // 500

    def is_body(self, text: str) -> bool:
        """A paragraph of the document's own, which no cover or title page has."""
        return (
            len(text) > 150
            and self.is_prose(text)
            and not (self.is_imprint(text) or self.has_cover_wording(text))
        )

    def has_cover_wording(self, text: str) -> bool:
        """A whole sentence may speak of a degree or a jury, so there it takes two signs."""
        signs = len(self.cover_wording.findall(text.lower())) if len(text) < _LONGEST_CREDIT else 0
        return signs > 1 or (signs == 1 and not self.is_sentence(text))

    def is_on_covers(self, text: str) -> bool:
        """It is surely a credit, which a name alone is not."""
        is_organisation = self.organisation.search(text[:300]) and not (
            self.is_prose(text) or is_table(text)
        )
        return bool(is_organisation) or self.has_cover_wording(text) or self.is_imprint(text)

    def is_cover(self, blocks: list[str]) -> bool:
        return any(map(self.has_cover_wording, blocks)) and sum(map(self.is_on_covers, blocks)) > 1

    def is_credit(self, text: str, common: set[str]) -> bool:
        """Whether a block of a cover or a title page says whom the document is by, for or from.

        A subtitle or a cell may look like a name, but its words are `common` ones.
        """
        if self.is_imprint(text) or self.has_cover_wording(text):
            return True
        if self.is_prose(text) or self.caption.match(text) or _is_grid(text):
            return False
        words = [word for word in _WORD.findall(text) if not self._name_particle.fullmatch(word)]
        names = sum(word[0].isupper() and word.lower() not in common for word in words)
        if self.organisation.search(text):
            return names > 0
        if has_price(text):
            return False
        if any(self.habits.with_nouns_lowered(word).islower() for word in words):
            return len(words) < 8 and bool(_LINK.search(text))
        longest = max(len(_WORD.findall(each)) for each in self._between_names.split(text))
        is_names = len(words) > 1 and names >= len(words) * (0.5 if longest <= 4 else 0.8)
        return (is_names and not is_table(text)) or bool(self._name_particle.fullmatch(text))


@cache
def signs_in(language: str) -> Signs:
    return Signs(words_in(language, PaperWords), habits_in(language))


def _label(words: PaperWords, *kinds: str) -> re.Pattern[str]:
    """A label is a line of its own, or runs in: "Keywords: sleep", "Funding The study was"."""
    labels = "|".join(f"(?P<{kind}>(?i:{getattr(words, kind)}))" for kind in kinds)
    return re.compile(
        rf"(?:(?:\d{{1,2}}(?:\.\d+)?|[IVX]{{1,4}})\.?\s+|■\s*)?(?=[A-ZÀ-Þ]|a [br] )(?:{labels})"
        r"(?:\s*[.:—–]\s*|\s+-\s+|\s*\Z|\s+(?=[A-Z\[]))"
    )


def _wording(pattern: str) -> re.Pattern[str]:
    """To search a text that is in lower case, which is several times as fast as ignoring case."""
    return re.compile(rf"(?m)\b(?:{pattern})")


def _lower_case_share(words: list[str]) -> float:
    return sum(map(str.islower, words)) / max(len(words), 1)


def is_heading(text: str) -> bool:
    return (
        3 < len(text) < 90
        and (text[0].isupper() or text[0].isdigit())
        and not re.search(r"[,;@]|[.\d]$|\d{3}", text)
    )


def has_price(text: str) -> bool:
    return bool(_PRICE.search(text))


def is_table(text: str) -> bool:
    """A row with a number in a later cell will do."""
    return "\t" in text and (bool(re.search(r"\t[^\w\t\n]{0,2}\d", text)) or _is_grid(text))


def _is_grid(text: str) -> bool:
    return sum("\t" in line for line in text.split("\n")) >= 3
