# cython: boundscheck=True
"""Cut cleaned text into tokens. Hyphenated words and terms such as C++ stay whole."""

import re
from collections.abc import Iterator
from functools import cache

from topicrank.languages import Language, get_language

# With the marks that words are spelt with: accents, and Arabic, Devanagari and Thai vowels.
_LETTER = r"[\w\u0300-\u036f\u064b-\u0652\u0900-\u0903\u093a-\u094f\u0e31-\u0e3a\u0e47-\u0e4e]"
_UPPER = "A-ZÀ-ÖØ-Þ"
_LOWER = "a-zß-öø-ÿœ"

ADDRESS = r"""(?x:
    (?i:https?://|ftp://|www\.|doi:|mailto:)\S*[\w/]
  | 10\.\d{4,}/\S*\w
  | [\w.+-]{1,64}@\w[\w.-]*\w
  | @\w+(?:[.-]\w+)*
  | \w[\w.-]{0,64}\.[a-z]{2,6}/(?:\S*[\w/])?(?<!\.js/)
  | [a-z][a-z\d.-]{0,64}\.(?:com|org|net|edu|gov|info|fr|io|eu|uk|ca)\b
)"""

# A dot joins Node.js and 802.11b, but neither two sentences nor a word and its note number.
_JOINER = rf"""(?x:
    [-&'’]
  | (?<=[{_UPPER}\d])/(?=[{_UPPER}\d])
  | (?<=\d),(?=\d)
  | (?<=\d)\.(?=\d)
  | \.(?=[{_LOWER}]{{1,4}}\b|NET\b)
  | (?<=[{_UPPER}])\.(?=\d)
  | \+{{1,2}}-
)"""
_WORD = rf"""(?x:
    (?:(?<!\w)\.(?=NET\b))?
    {_LETTER}+ (?:{_JOINER}{_LETTER}+)*
    (?:(?<=[{_UPPER}c\d])(?:\+\+?|\#)(?![\w+]))?
)"""
_ANY = rf"(?P<word>{_WORD})|[^\w\s]{{9,}}|(?P<mark>\S)(?P=mark)*|\n+"
_NEVER = "(?!)"
# "U.S." and "e.g.", also in a compound: "EU-U.S.", "U.S.-led".
_DOTTED = r"""(?x:
    (?:[^\W\d]{1,20}+-(?=[A-Z]))? (?:[A-Za-z]\.){2,9} (?!\w) (?:(?<=[A-Z]\.)-\w++(?!\.\w))?
)"""
# Most tokens are a bare word or a lone mark, which spares trying every other kind first.
# No other group may come before it, since it refers to its own by number.
_PLAIN = r"""(?x:
    \w++ (?=[\s;(){}\[\]=<>|*!?"”]|,(?!\d)|\Z)
  | ([,;:(){}\[\]=<>|*"”]) (?!\1|[^\w\s]{8})
)"""


def abbreviation_pattern(language: Language) -> str:
    """Matches the titles and scholarly abbreviations, with their dot."""
    titles, others = (
        "|".join(sorted(listed)) or _NEVER for listed in (language.titles, language.abbreviations)
    )
    return rf"(?:{titles}|(?i:{others}))\."


class _Patterns:
    token: re.Pattern[str]
    enclitic: re.Pattern[str]
    """At the end of a token."""
    wrapped_word: re.Pattern[str]
    """A word between single marks, as most chunks are that are not a bare word: "(panels),"."""

    def __init__(self, language: Language) -> None:
        in_names = "|".join(sorted(language.name_abbreviations)) or _NEVER
        abbreviation = rf"""(?x: {_DOTTED} | Ph\.D\.? | (?:{in_names})\.
            | {abbreviation_pattern(language)} )"""
        elision, unsplit = language.elision or _NEVER, language.unsplit_word or _NEVER
        self.token = re.compile(
            rf"{unsplit}|{_PLAIN}|(?i:{elision})|{ADDRESS}|{abbreviation}|{_ANY}"
        )
        self.enclitic = re.compile(rf"(?i:{language.enclitic or _NEVER})$")
        self.wrapped_word = re.compile(
            rf"""(?x) ([(\["“]?)
            ( \d++ (?:[.,]\d++)++ | (?!{abbreviation}) [^\W_]++ (?:-[^\W_]++)*+ )
            ([)\]]?) (?: ([.!?])\n* | ([,;:]?) ) (["”]?) (?<!\n.)"""
        )


_patterns_of = cache(_Patterns)


def cut_chunk(chunk: str, language: Language) -> list[str]:
    """The same as `tokenize`, but quicker on text without spaces."""
    if chunk.isalnum():
        return [chunk]
    if chunk[-1:] in (",", ";") and chunk[:-1].isalpha():
        return [chunk[:-1], chunk[-1]]
    patterns: _Patterns = _patterns_of(language)
    wrapped = patterns.wrapped_word.fullmatch(chunk)
    if wrapped and not ("-" in chunk and patterns.enclitic.search(wrapped[2])):
        return [token for token in wrapped.groups() if token]
    return tokenize(chunk, language.code)


def tokenize(text: str, language: str) -> list[str]:
    """The tokens of cleaned text.

    No token holds a space, so a text's tokens are those of its space-separated chunks. A line
    break is a token, unless punctuation has already ended the sentence.
    """
    patterns: _Patterns = _patterns_of(get_language(language))
    tokens: list[str] = []
    after_stop = False
    for match in patterns.token.finditer(text):
        if after_stop:
            after_stop = False
        elif not match.lastgroup:  # Neither a word nor a mark to look into.
            tokens.append(match[0])
        elif not (word := match["word"]):
            tokens.append(match[0])
            after_stop = match["mark"] in ".!?" and text.startswith("\n", match.end())
        elif not word.isalnum() and (clitic := patterns.enclitic.search(word, 1)):
            tokens += word[: clitic.start()], clitic[0]
        else:
            tokens.append(word)
    return tokens


def token_spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    end = 0
    for token in tokenize(text, language):
        start = text.index(token, end)
        end = start + len(token)
        yield start, end
