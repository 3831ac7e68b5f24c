"""What can be said of a word out of context."""

import re
import unicodedata

from topicrank.text.languages import get_language, in_any_language
from topicrank.text.tokenizer import ADDRESS, SCHOLARLY, TITLES

# Bits of `Tokens.traits`.
USABLE = 1  # may stand in a candidate, given the right tag
CAPITALISED = 2
ALL_CAPS = 4
HAS_DIGIT = 8
HYPHENATED = 16
LETTER = 32  # one capital: a variable, an initial, or the D of "vitamin D"
INCIDENTAL = 64  # may be part of a cross-reference, a date or a set phrase
LINK = 128
WEAK_LINK = 256
DOT = 512
OPENS = 1024  # a bracket
CLOSES = 2048
QUOTE = 4096
COMMA = 8192
LINE_BREAK = 16384
LOOSE_LINK = 32768

LONGEST_WORD = 60

MONTHS = in_any_language(lambda language: language.months)
WEEKDAYS = in_any_language(lambda language: language.weekdays)
ABBREVIATED_LABELS = in_any_language(lambda language: language.abbreviated_labels)
LABELS = ABBREVIATED_LABELS | in_any_language(lambda language: language.labels)
_SHORT_WORDS = in_any_language(lambda language: language.short_words)

_MARKS = {
    ".": DOT,
    **dict.fromkeys("([", OPENS),
    **dict.fromkeys(")]", CLOSES),
    **dict.fromkeys("\"“”«»‘’'", QUOTE),
    **dict.fromkeys(",;", COMMA),
    "\n": LINE_BREAK,
}
_NOT_A_TERM = re.compile(
    rf"{ADDRESS}|(?:[a-z]\.){{2,}}|(?i:{'|'.join(SCHOLARLY + TITLES)})\."
    r"|[-'’].*|n['’]t|.*['’]|[\W\d_]+"  # Clitics, numbers and symbols.
)


def fold(word: str) -> str:
    """The form in which words are compared."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'").replace("œ", "oe")


class Traits:
    """Computes the trait bits of a language's words."""

    def __init__(self, code: str) -> None:
        language = get_language(code)
        incidental = {
            word.lower() for word in re.findall(r"\w+", language.set_phrases) if word.isupper()
        }
        if language.labels:  # Where these are unknown, the other languages' would mislead.
            incidental |= LABELS | MONTHS | WEEKDAYS
        self._stop_words = language.stop_words
        self._listed = {
            **dict.fromkeys(incidental, INCIDENTAL),
            **dict.fromkeys(language.links, LINK),
            **dict.fromkeys(language.weak_links, WEAK_LINK),
            **dict.fromkeys(language.loose_links, LOOSE_LINK),
        }

    def __call__(self, word: str, folded: str) -> int:
        traits = self._listed.get(folded, 0)
        if not word.isalpha():
            if len(word) > LONGEST_WORD or _NOT_A_TERM.fullmatch(word) or word.isspace():
                return traits | (HAS_DIGIT if word[0].isdigit() else _MARKS.get(word[0], 0))
            traits |= HYPHENATED * ("-" in word) | HAS_DIGIT * any(map(str.isdigit, word))
        if word[0].isupper():
            if len(word) == 1:
                return traits | LETTER | CAPITALISED | USABLE
            traits |= CAPITALISED | ALL_CAPS * word.isupper()
        # Two letters make a word in a script without case, such as Chinese.
        too_short = len(word) < 3 and word.islower() and folded not in _SHORT_WORDS
        if too_short or len(word) > LONGEST_WORD or folded in self._stop_words:
            return traits
        return traits | USABLE
