"""What TeX leaves behind: its source in abstracts, and its accents in text copied from a PDF."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from topicrank.text.offsets import GAP, Edit

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]{0,300}\}){0,300}+\}"
_TEX = re.compile(
    rf"""(?x)
    \$ (?P<symbol>[A-Za-z]|\\[a-z]{{2,7}}) \$ (?=-\w)  # "$k$-means"
  | (?P<formula>
        \$\$ [^$]{{1,1000}}+ \$\$
      | \$ (?<![\\\w]\$) (?=\S) [^$\n]{{1,300}}+ (?<=\S) \$ (?!\d)
      | \\\( (?:[^\\]|\\[^()]){{1,1000}}+ \\\)
      | \\\[ (?:[^\\]|\\[^\[\]]){{1,1000}}+ \\\]
      | \\begin\{{(?:equation|align|eqnarray|gather|displaymath)\*?\}}
        (?:[^\\]|\\(?!begin\{{[eagd]|end\{{[eagd])){{0,2000}}+ \\end\{{\w+\*?\}}
    )
  | (?P<brace>\{{)? \\ (?P<accent>['`^"~]|[cvHur](?=[ {{])) \ ?
    (?P<inner>\{{)? \\? (?P<letter>[A-Za-z]) (?(inner)\}}) (?(brace)\}})
  | \\ (?P<escaped>[%&$\#_])
  | (?P<style>
        \\(?:emph|text(?:it|bf|sc|tt|rm|sf|sl)?|underline|mbox)\{{
      | \{{\\(?:em|it|bf|sc|tt|rm|sl)[ ]
    )
  | (?P<heading> \\(?:(?:sub)*section|chapter|paragraph|title|caption|footnote)\*?\{{ )
  | (?P<line_break> (?:\\r)?\\n(?![a-z]) | \\\\(?=\s) | \\item\b )
  | ~? \\ (?<![:\\]\\) [A-Za-z]{{2,30}} \*? (?:\[[^\[\]\n]{{0,100}}\])? (?:{_ARGUMENT}){{0,3}}
  | (?P<open>\{{) | (?P<close>\}})
    """
)
_TEX_START = re.compile(r"[$\\{}~]")
_NOT_A_PRICE = re.compile(r"\$(?! ?\d)")
_COMBINING = {
    **dict.fromkeys("'´", "\u0301"),
    **{"`": "\u0300", "H": "\u030b", "u": "\u0306", "r": "\u030a"},
    **dict.fromkeys("^ˆ", "\u0302"),
    **dict.fromkeys('"¨', "\u0308"),
    **dict.fromkeys("~˜", "\u0303"),
    **dict.fromkeys("c¸", "\u0327"),
    **dict.fromkeys("vˇ", "\u030c"),
}
_SPACING_ACCENTS = "´`ˆ¨˜¸ˇ"
# These two start on an accent, since a search skips quickly to a pattern's first set of characters.
_SPACING_ACCENT = re.compile(
    rf"""(?x) [{_SPACING_ACCENTS}] (?: (?<=[´`ˆ¨]) [aeiouıAEIOU] | (?<=˜) [anoANO]
      | (?<=¸) [cC] | (?<=[cC]¸) | (?<=ˇ) [cszrCSZR] )"""
)
_ACCENT_AFTER_VOWEL = re.compile(r"[´`ˆ¨](?<=[aeiouıAEIOU].)")
_TRAILING_ACCENT = re.compile(r"[aeiouıAEIOU][´`ˆ¨]")
_ACCENTED_WORD = re.compile(r"\b\w{1,30}+[´`ˆ¨][\w´`ˆ¨]{0,40}")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"\w*$"), re.compile(rf"[\w{_SPACING_ACCENTS}]*")
_ELIDED = re.compile(r"(?i)[cdjlmnst]|\w*qu|o")


def tex_edits(text: str) -> Iterator[Edit]:
    """Drop formulas and commands, and keep the words that commands only style."""
    if "\\" not in text and not _NOT_A_PRICE.search(text):
        return
    closings: list[str] = []  # What replaces the closing brace of each open group.
    for match in _tex_matches(text):
        replacement = GAP
        if match["symbol"]:
            replacement = match["symbol"].removeprefix("\\")
        elif match["accent"]:
            replacement = _accented(match["letter"], match["accent"])
        elif match["escaped"]:
            replacement = match["escaped"]
        elif match["line_break"]:
            replacement = "\n\n"
        elif match["style"] or match["heading"] or match["open"]:
            replacement = match["open"] or ("" if match["style"] else "\n\n")
            closings.append("}" if match["open"] else replacement)
        elif match["close"]:
            replacement = closings.pop() if closings else "}"
        if replacement != match[0]:
            yield *match.span(), replacement


def _tex_matches(text: str) -> Iterator[re.Match[str]]:
    """As `finditer`, which would try each kind of markup at every character."""
    done = 0
    while start := _TEX_START.search(text, done):
        if match := _TEX.match(text, start.start()):
            yield match
        done = (match or start).end()


def accent_edits(text: str, is_word: Callable[[str], bool]) -> Iterator[Edit]:
    """Put the accents of "r´eseau" on their letters. Those of "l´eau" and "`echo`" are marks."""
    if not any(map(text.__contains__, _SPACING_ACCENTS)):
        return
    done = 0
    for match in _SPACING_ACCENT.finditer(text):
        start, end = match.span()
        if match[0] == "¸":
            start -= 1  # The cedilla may also follow its letter.
        if start >= done and (match[0][0] not in "´`" or _is_accent(text, start, is_word)):
            accent, letter = sorted(text[start:end], key=lambda each: each not in _SPACING_ACCENTS)
            yield start, end, _accented(letter, accent)
            done = end


def trailing_accent_edits(text: str, is_word: Callable[[str], bool]) -> Iterator[Edit]:
    """The same for accents that follow their letters, "re´seau", if that makes a known word."""
    if not (any(map(text.__contains__, _SPACING_ACCENTS)) and _ACCENT_AFTER_VOWEL.search(text)):
        return
    for word in _ACCENTED_WORD.finditer(text):
        if is_word(
            _TRAILING_ACCENT.sub(lambda match: _accented(match[0][0], match[0][1]), word[0])
        ):
            for match in _TRAILING_ACCENT.finditer(text, *word.span()):
                yield *match.span(), _accented(match[0][0], match[0][1])


def _is_accent(text: str, at: int, is_word: Callable[[str], bool]) -> bool:
    """Tell an acute or grave accent from an apostrophe or a quotation mark."""
    before = _WORD_BEFORE.search(text[max(at - 30, 0) : at])[0]  # type: ignore[index]
    after = _WORD_AFTER.match(text, at, at + 40)[0]  # type: ignore[index]
    if not before:
        is_quoted = after[-1] in "´`" or (text[at] == "`" and after.lower() != "`a")
        return not is_quoted
    if not _ELIDED.fullmatch(before):
        return True
    accented = _SPACING_ACCENT.sub(lambda match: _accented(match[0][-1], match[0][0]), after)
    if is_word(before + accented):
        return True
    # "d´eveloppeur" is too rare to be known, but "veloppeur" with an "e" is no word either.
    return after[1] == "e" and not is_word(after[1:]) and not is_word("é" + after[2:])


def _accented(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + _COMBINING[accent])
