"""What a style or a font says about its text, in any office format."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from topicrank.documents.formats import code
from topicrank.documents.formats.reading import Paragraph, superscript
from topicrank.languages.wording import ProgramWords, words_in_any_language

Look = Literal["plain", "hidden", "raised"]

# The names of styles, in lower case and without spaces or numbers.
_ROLES = re.compile(
    r"""(?x) (?P<prompt> placeholdertext )
    | (?P<code> (?:source|html|program)?code(?:block|listing|sample|snippet|example|source)?
        | (?:html)?preformatted(?:text)? )
    | (?P<perhaps_code> .*(?:code|preformatted).* )"""
)
_PAGE_NUMBER = re.compile(r"(?:\t|\.\.) ?(?:\d+|[ivxlc]+)\Z")
_LONGEST_ENTRY = 200  # characters

# The Symbol font keeps Greek letters and signs at the codes of other characters. Word may move
# those codes to the private area that starts at U+F000.
_SYMBOLS = {
    code: symbol
    for first, symbols in {
        0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
        0x60: "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…│─↵",
        0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑",
    }.items()
    for at, symbol in enumerate(symbols, first)
    for code in (at, 0xF000 + at)
}


def is_symbol_font(font: str | None) -> bool:
    return font in ("Symbol", "symbol", "Symbol MT", "SymbolMT")


def in_symbol_font(text: str) -> str:
    """What the font shows.

    >>> in_symbol_font("a"), in_symbol_font("\\uf06d"), in_symbol_font("³")
    ('α', 'μ', '≥')
    """
    return text.translate(_SYMBOLS)


@lru_cache(maxsize=512)
def role_of(style_name: str) -> str:
    """Either "contents", one of the groups of `_ROLES`, or ""."""
    name = re.sub(r"[\W\d_]", "", style_name[:100].lower())
    # A program names its styles in its user's language, which need not be the text's.
    if re.fullmatch(words_in_any_language(ProgramWords).contents_style, name):
        return "contents"
    found = _ROLES.fullmatch(name)
    return (found and found.lastgroup) or ""


def is_prompt(text: str) -> bool:
    """A placeholder's words are the program's too."""
    return bool(
        re.match(rf"(?i)\s*(?:\[|(?:{words_in_any_language(ProgramWords).prompt})\b)", text)
    )


def styled(text: str, role: str) -> Paragraph:
    """A paragraph is left out only if its words bear out its style. "Code" may be of conduct."""
    if not role:
        return Paragraph(text)
    if role == "contents" and is_contents_entry(text.strip()):
        return Paragraph("")
    return Paragraph(text, role == "code" or (role == "perhaps_code" and code.has_code_signs(text)))


def is_contents_entry(text: str) -> bool:
    return has_page_number(text) or (len(text) < _LONGEST_ENTRY and not text.endswith("."))


def has_page_number(text: str) -> bool:
    return bool(_PAGE_NUMBER.search(text[-12:]))


def written(runs: Iterable[tuple[str, Look]]) -> str:
    """A paragraph's text, less what is hidden and its note marks."""
    text = raised = ""
    for piece, look in runs:
        if look == "raised":
            raised += piece
        elif look == "plain" and piece:
            if raised:
                text += unless_note_mark(text, raised)
                raised = ""
            text += piece
    return text + unless_note_mark(text, raised) if raised else text


def unless_note_mark(before: str, raised: str) -> str:
    """Raised text stays if it is part of its word, as in "21st" and "m²", or is words itself."""
    text = superscript(before, raised)
    is_mark = text.strip().startswith("[") and text.strip().endswith("]")
    return " " * text.endswith(" ") if is_mark else text
