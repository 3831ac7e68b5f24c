"""Tokens for English and French. Hyphenated words and terms such as C++ stay whole."""

import re
from collections.abc import Iterator

_LETTER = r"[\w\u0300-\u036f]"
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

TITLES = "Mr Mrs Ms Dr Prof Sen Rep Gov Gen Lt Col Sgt Capt Rev Mme Mlle MM".split()
SCHOLARLY = "etc cf al eq eqs pp vs ibid cit éd eds approx env proc".split()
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
_ELIDED = r"(?i:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’]"
_TOKEN = {
    "en": re.compile(rf"{ADDRESS}|{_ABBREVIATION}|{_ANY}"),
    "fr": re.compile(rf"{_ELIDED}|{ADDRESS}|{_ABBREVIATION}|{_ANY}"),
}
_ENCLITIC = {
    "en": re.compile(r"(?i)(?:n['’]t|['’](?:s|re|ve|ll|d|m))$"),
    "fr": re.compile(
        r"(?i)(?<!rendez)-(?:t-)?(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui|y|en|les?|la|ci|là)$"
    ),
}


def tokenize(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each token of cleaned text.

    No token holds a space, so a text's tokens are those of its space-separated chunks. A line
    break is a token, unless punctuation has already ended the sentence.
    """
    after_stop = False
    for match in _TOKEN[language].finditer(text):
        start, end = match.span()
        word = match["word"]
        if (
            word
            and not word.isalnum()
            and (clitic := _ENCLITIC[language].search(text, start + 1, end))
        ):
            yield start, clitic.start()
            yield clitic.span()
        elif not (after_stop and text[start] == "\n"):
            yield start, end
        after_stop = match["mark"] in (".", "!", "?") and text.startswith("\n", end)
