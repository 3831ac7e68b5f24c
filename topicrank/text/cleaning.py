"""Undo what typesetting, encodings and copy-and-paste do to prose.

In cleaned text one space separates words, and two spaces end a phrase without ending the
sentence, as an emoji or a note mark does. A line break that remains is a real boundary.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from topicrank.languages import get_language
from topicrank.text.debris import remove_debris, remove_speakers
from topicrank.text.lines import line_edits
from topicrank.text.offsets import GAP, Edit, TrackedText

_MARKS = "\u0300-\u036f"
_SUPERSCRIPTS = "¹²³⁰⁴-⁹"
# Characters that never need a second look: most of ASCII, Latin, Greek and Cyrillic, then of
# Hebrew, Arabic, Devanagari and Thai, and then of CJK.
_PLAIN = (
    "\t\n -_a-~¡-§«°±µ·»¿-ıĴ-žΑ-ωЀ-џ–—‘’“”•…€"
    "\u05d0-\u05ea\u0621-\u063a\u0641-\u064a\u0904-\u0939\u0e01-\u0e3a\u0e40-\u0e4e"
    "\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3"
)
_UNUSUAL = re.compile(
    rf"""(?x) [^{_PLAIN}]
    (?: (?<=\r)\n
      | (?<=\xad)\r?\n[ ]*  # a soft hyphen at the end of a line
      | (?<=\x1b)\[[\d;]{{0,20}}m  # a terminal colour
      | (?<=[{_SUPERSCRIPTS}])[{_SUPERSCRIPTS}]*
      | [{_MARKS}]{{0,30}}
    )"""
)
_PLAIN_ASCII = bytes(code for code in range(128) if not _UNUSUAL.match(chr(code)))
_MOST_SEARCHES = 12
_BLANK = rf"[ \t{GAP}]"
# Blanks and at most one line break, but not a lone space or break. To start on one set is quicker.
_BLANKS = re.compile(
    rf"""(?x) [ \t{GAP}\n] (?<![ \n](?![ \t{GAP}\n]))
    (?: (?<=\n) {_BLANK}+ | (?<!\n) {_BLANK}*+ (?:\n{_BLANK}*)? )"""
)
_PADDED_BREAK = re.compile(r"\n(?: |(?<= \n))")
_SPELLED_OUT = {
    **dict.fromkeys(["\r\n", "\r", "\v", "\f", "\x85", "\u2028"], "\n"),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\u02bc\u00b4\u2032`", "’"),
    "\u2029": "\n\n",
}
# UTF-8 that was read as Windows-1252 or Mac Roman: "cafÃ©", "doesnâ€™t", "caf√©".
_MOJIBAKE_LETTERS = "ÃÂÅð€‚√\x80"  # It has one of these, which are quick to look for.
_MOJIBAKE = re.compile(
    """(?x) [ÂÃâÅð‚√] (?:
      (?<=[ÂÃ]) (?: [\x80-\x9f¡-ª¬-º¼-¿€‚ƒ„†‡ˆ‰Š‹ŒŽ˜™š›œžŸ] | [”’»…–—][a-z] )
    | (?: (?<=[a-z][ÂÃ]) | (?<=[a-z][ ][ÂÃ]) ) [^A-Za-z]
    | (?<=Â)[«»\xa0] | (?<=â)[€‚„\x80] | (?<=Å)[“’] | (?<=ð)Ÿ | (?<=‚)Ä(?![A-Za-z])
    | (?<=√)[©®†ß™¢¥Æº] | (?: (?<=[a-z]{2}√) | (?<=[A-Za-z]√)(?=.[a-z]) ) [§∂ü±°≠≥∫£µ≤¨´Ø] )"""
)
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]{1,60}(?:(?<=[ÂÃ]) )?")


def clean(text: str, language: str, is_word: Callable[[str], bool]) -> TrackedText:
    """Clean a text. `is_word` helps to mend words that a line break has cut in two."""
    tracked = TrackedText(text)
    if not text.isascii() and any(map(text.__contains__, _MOJIBAKE_LETTERS)):
        tracked = tracked.edit(_mojibake_edits(text))
    tracked = remove_debris(tracked, get_language(language), is_word)
    tracked = remove_speakers(tracked.edit(_character_edits(tracked.text, is_word)), language)
    if any(map(tracked.text.__contains__, ("\t", GAP, "  "))) or _PADDED_BREAK.search(tracked.text):
        tracked = tracked.edit(_blank_edits(tracked.text))
    return tracked.edit(line_edits(tracked.text, get_language(language), is_word))


def _mojibake_edits(text: str) -> Iterator[Edit]:
    if not (sign := _MOJIBAKE.search(text)):
        return
    # A few characters are too little for ftfy to judge, so an "é" goes first, garbled alike.
    hint = "√©" if sign[0][0] in "√‚" else "ÃƒÂ©" if "Ãƒ" in text else "Ã©"
    for run in _BEYOND_ASCII.finditer(text):
        if "ß" in run[0] and hint != "√©":
            continue  # It is sound, though the end of „Spaß“ would decode as one letter.
        start, end = run.span()
        mended = _mended(f"{hint} {run[0]}").partition(" ")[2]
        if len(mended.encode(errors="replace")) == end - start:
            # Each byte had become a character. An edit for each letter keeps offsets exact.
            for letter in mended:
                size = len(letter.encode(errors="replace"))
                yield start, start + size, letter
                start += size
        elif mended != run[0]:
            yield start, end, mended


@lru_cache(maxsize=4096)
def _mended(mojibake: str) -> str:
    import ftfy  # Slow to import, and seldom needed.

    return ftfy.fix_encoding(mojibake)


def _character_edits(text: str, is_word: Callable[[str], bool]) -> Iterator[Edit]:
    done = 0
    for match in _unusual_matches(text):
        start, end = match.span()
        if unicodedata.combining(text[start]) and start > done:
            start -= text[start - 1].isalpha()
        if unicodedata.category(text[start]) == "No" and _is_note_mark(text, start):
            yield start, end, GAP
        elif match[0] == "\u200b" and _parts_two_words(text, start, is_word):
            yield start, end, " "
        elif (replacement := _replacement(text[start:end])) != text[start:end]:
            yield start, end, replacement
        done = end


def _unusual_matches(text: str) -> Iterator[re.Match[str]]:
    """As `finditer`, which is slow to pass the plain ASCII that most of a text is."""
    encoded = text.encode(errors="surrogatepass").translate(None, _PLAIN_ASCII)
    others = set(encoded.decode(errors="surrogatepass"))
    unusual = sorted(filter(_UNUSUAL.match, others))
    if len(unusual) > _MOST_SEARCHES:
        yield from _UNUSUAL.finditer(text)
        return
    done = 0
    for at in sorted(at for character in unusual for at in _places(text, character)):
        if at >= done and (match := _UNUSUAL.match(text, at)):
            yield match
            done = match.end()


def _places(text: str, character: str) -> Iterator[int]:
    at = -1
    while (at := text.find(character, at + 1)) >= 0:
        yield at


def _parts_two_words(text: str, at: int, is_word: Callable[[str], bool]) -> bool:
    """A zero-width space may stand between words, or mark a possible break inside one."""
    left = re.split(r"\W", text[max(at - 30, 0) : at])[-1]
    right = re.split(r"\W", text[at + 1 : at + 30])[0]
    return (
        min(len(left), len(right)) > 3
        and is_word(left)
        and is_word(right)
        and not is_word(left + right)
    )


def _is_note_mark(text: str, start: int) -> bool:
    """Tell "marine⁴" from "km²" and "CO₂"."""
    before = text[max(start - 3, 0) : start]
    is_unit = before[-1:].isalpha() and not before.isalpha()
    return not (is_unit or "₀" <= text[start] <= "₉")


@lru_cache(maxsize=4096)
def _replacement(cluster: str) -> str:
    if cluster in _SPELLED_OUT:
        return _SPELLED_OUT[cluster]
    category = unicodedata.category(cluster[0])
    if category == "Cf" or "\ufe00" <= cluster[0] <= "\ufe0f":
        return ""
    if category in ("Zs", "Zl", "Zp", "Cc"):
        return " "
    if category in ("So", "Sk", "Me", "Co", "Cn"):
        return GAP
    # Compatibility forms are for letters alone: ligatures, full-width and mathematical ones.
    return unicodedata.normalize("NFKC" if category in ("Ll", "Lu", "Nd") else "NFC", cluster)


def _blank_edits(text: str) -> Iterator[Edit]:
    for match in _BLANKS.finditer(text):
        blanks, (start, end) = match[0], match.span()
        if "\n" in blanks:
            # An emoji at the start of a line is a bullet.
            yield start, end, "\n\n" if GAP in blanks.partition("\n")[2] else "\n"
        elif "\t" in blanks and _separates_cells(text, end):
            yield start, end, "\n\n"
        else:
            yield start, end, "  " if GAP in blanks else " "


def _separates_cells(text: str, after_tab: int) -> bool:
    """A tab inside a sentence is a space."""
    rest = text[after_tab : after_tab + 200].partition("\n")[0]
    return not (rest[:1].islower() and any(map(rest.__contains__, ".!?")))
