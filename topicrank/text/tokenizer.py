"""Cut cleaned text into tokens. Hyphenated words and terms such as C++ stay whole."""

import re
from collections.abc import Iterator
from functools import cache

from topicrank.text.languages import get_language, in_any_language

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

TITLES = sorted(in_any_language(lambda language: language.titles))
SCHOLARLY = sorted(in_any_language(lambda language: language.abbreviations))
_ABBREVIATION = rf"""(?x:
    (?:[A-Za-z]\.){{2,9}}(?!\w) | Ph\.D\.?
  | (?:St|Ste|Mt|{"|".join(TITLES)})\.
  | (?i:{"|".join(SCHOLARLY)})\.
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
# Most tokens are a bare word or a lone mark, which spares trying every other kind first.
# It must open the pattern that it is in, since it refers to its group by number.
_PLAIN = r"""(?x:
    \w++ (?=[\s;(){}\[\]=<>|*!?"”]|,(?!\d)|\Z)
  | ([,;:(){}\[\]=<>|*"”]) (?!\1|[^\w\s]{8})
)"""

# Two ways to cut a chunk into parts that have the same tokens alone as together. The parts recur
# far more often than the whole, so the lexicon remembers them.
WRAPPED_WORD = re.compile(
    rf"""(?x) ( [(\["“]*+ )
    ( \d++ (?:[.,]\d++)++ | (?!{_ABBREVIATION}) [^\W_]++ )
    ( [.,;:!?)\]"”\n]*+ )"""
)
"""One token, and the marks before and after it: "(panels),"."""
LINE = re.compile(r"[^\n]+\n*|\n+")


@cache
def _patterns(code: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What finds a language's tokens, and what finds the enclitic at the end of one."""
    language = get_language(code)
    return (
        re.compile(rf"{_PLAIN}|(?i:{language.elision or _NEVER})|{ADDRESS}|{_ABBREVIATION}|{_ANY}"),
        re.compile(rf"(?i:{language.enclitic or _NEVER})$"),
    )


def tokenize(text: str, language: str) -> Iterator[str]:
    """Yield the tokens of cleaned text.

    No token holds a space, so a text's tokens are those of its space-separated chunks. A line
    break is a token, unless punctuation has already ended the sentence.
    """
    token, enclitic = _patterns(language)
    after_stop = False
    for match in token.finditer(text):
        if after_stop:
            after_stop = False
        elif not match.lastgroup:  # Neither a word nor a mark to look into.
            yield match[0]
        elif not (word := match["word"]):
            yield match[0]
            after_stop = match["mark"] in ".!?" and text.startswith("\n", match.end())
        elif not word.isalnum() and (clitic := enclitic.search(word, 1)):
            yield word[: clitic.start()]
            yield clitic[0]
        else:
            yield word


def token_spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    end = 0
    for token in tokenize(text, language):
        start = text.index(token, end)
        end = start + len(token)
        yield start, end
