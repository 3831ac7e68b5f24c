"""What can be said of a word out of context."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

import numpy as np

from topicrank.text.languages import Language, get_language, in_any_language
from topicrank.text.languages.wordlists import wordlist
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
LOOSE_LINK = 1 << 15
# The rest serve `candidates: terms`. Most mirror a list of `Language`, which explains them.
ENDS_CLAUSE = 1 << 16  # "!", "?", ":" or a dash
NUMBER = 1 << 17  # digits that may belong to a name: "11", "3.5"
QUANTITY = 1 << 18  # "750kg", "19h", "21st"
UNIT = 1 << 19
DATE = 1 << 20  # a month or a weekday
NO_TERM = 1 << 21
GENERIC = 1 << 22  # no keyphrase on its own
VAGUE = 1 << 23  # one only if the text dwells on it
CLASSIFIER = 1 << 24
NAME_LINK = 1 << 25  # or a particle
NAME_HEAD = 1 << 26
POSSESSIVE = 1 << 27
TITLE = 1 << 28
COURTESY = 1 << 29
GIVEN_NAME = 1 << 30
STANDALONE = 1 << 31  # a name that is complete in one word, as those of countries are
SPELLS_WORD = 1 << 32  # an acronym such as "AIDS"
DEFINITE = 1 << 33  # a definite article, or a word that holds one
MISSED_PLURAL = 1 << 34  # one that `singular` knows and the stemmer does not
EVERYDAY = 1 << 35  # a noun in wide use: a keyphrase only if the text repeats it
CODE_NAME = 1 << 36  # "IPv6", "C++", ".NET": a name, though a tagger may see a number or a symbol

ANY_LINK = LINK | WEAK_LINK | LOOSE_LINK
TRAITS_TYPE = np.int64

LONGEST_WORD = 60

MONTHS = in_any_language(lambda language: language.months)
ABBREVIATED_LABELS = in_any_language(lambda language: language.abbreviated_labels)
LABELS = ABBREVIATED_LABELS | in_any_language(lambda language: language.labels)
_SHORT_WORDS = in_any_language(lambda language: language.short_words)

_MARKS = {
    ".": DOT,
    **dict.fromkeys("([", OPENS),
    **dict.fromkeys(")]", CLOSES),
    **dict.fromkeys("\"“”«»‘’'", QUOTE),
    **dict.fromkeys(",;", COMMA),
    **dict.fromkeys("!?:…–—-•", ENDS_CLAUSE),
    "\n": LINE_BREAK,
}
_NOT_A_TERM = re.compile(
    rf"{ADDRESS}|(?:[a-z]\.){{2,}}|(?i:{'|'.join(SCHOLARLY + TITLES)})\."
    r"|[-'’].*|n['’]t|.*['’]|[\W\d_]+"  # Clitics, numbers and symbols.
)
_NUMBER = re.compile(r"\d{1,5}(?:\.\d{1,2}){0,2}")
_AMOUNT = re.compile(r"\d[\d.,:/-]*+(.*)")
_AMOUNT_ENDING = re.compile(r"[kx]|h\d\d|st|nd|rd|th|[eè]re?s?|e|[eè]mes?|[ap]\.m|in|p|t|[vw]")
_CODE_NAME = re.compile(r"\.|.*(?:\d|[+#]$)")
_PLURAL_ACRONYM = re.compile(r"[A-Z]{2,}s")


def fold(word: str) -> str:
    """The form in which words are compared."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'").replace("œ", "oe")


def singular(word: str, language: Language) -> str:
    """A word folded and, if it is a plural that the stemmer misses, in the singular."""
    folded = fold(word)
    if folded in language.irregular_plurals:
        return language.irregular_plurals[folded]
    is_plural = len(word) > 3 and folded.endswith(language.missed_plural_endings)
    return folded[:-1] if is_plural or _PLURAL_ACRONYM.fullmatch(word) else folded


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


class Traits:
    """Computes the trait bits of a language's words."""

    def __init__(self, code: str) -> None:
        self._language = get_language(code)
        self._listed = _listed_traits(code)

    def __call__(self, word: str, folded: str) -> int:
        traits = self._listed.get(folded, 0)
        if not word.isalpha():
            if word[0].isdigit():
                traits |= self._numeric_traits(word)
            if len(word) > LONGEST_WORD or _NOT_A_TERM.fullmatch(word) or word.isspace():
                return traits | (HAS_DIGIT if word[0].isdigit() else _MARKS.get(word[0], 0))
            if folded.startswith(("mid-", "mi-")) and folded.partition("-")[2] in MONTHS:
                traits |= NO_TERM
            traits |= HYPHENATED * ("-" in word) | HAS_DIGIT * any(map(str.isdigit, word))
        if not word[0].isupper():
            traits &= ~(GIVEN_NAME | STANDALONE)
        elif len(word) == 1:
            return traits & ~UNIT & ~GENERIC | LETTER | CAPITALISED | USABLE
        else:
            traits |= CAPITALISED | ALL_CAPS * word.isupper()
            if len(word) <= 3 and word.isupper() and traits & (UNIT | DATE | COURTESY):
                traits &= ~(GENERIC | DATE | COURTESY)  # "SEC", "OCT" and "MS" are acronyms.
            traits |= SPELLS_WORD * (word in self._language.acronyms)
        # Two letters make a word in a script without case, such as Chinese.
        too_short = len(word) < 3 and word.islower() and folded not in _SHORT_WORDS
        if too_short or len(word) > LONGEST_WORD or folded in self._language.stop_words:
            return traits
        if not word.isalpha() and _CODE_NAME.match(word) and word.lstrip(".")[0].isupper():
            traits |= CODE_NAME
        may_be_plural = folded[-1] == "s" or folded in self._language.irregular_plurals
        if may_be_plural and singular(word, self._language) != folded:
            traits |= MISSED_PLURAL
        return traits | USABLE

    def _numeric_traits(self, word: str) -> int:
        if _NUMBER.fullmatch(word):
            return NUMBER
        amount = _AMOUNT.fullmatch(word)
        ending = amount[1] if amount else word
        if len(ending) == 1 and ending.isupper() and ending not in "LVW":
            return 0  # "5G", "3D" and "4K" are names.
        ending = fold(ending)
        unit = re.split(r"[-/]", ending)[0]
        if "-" in word and unit in self._language.units:
            return GENERIC  # "13-year-old" and "20-minute" only qualify.
        is_quantity = not ending or unit in self._language.units or _AMOUNT_ENDING.fullmatch(ending)
        return QUANTITY if is_quantity else 0


@cache
def _listed_traits(code: str) -> dict[str, int]:
    """The traits that a language's lists give, by folded word."""
    language = get_language(code)
    set_phrases = f"{language.set_phrases} {language.open_set_phrases}"
    incidental = {word.lower() for word in re.findall(r"\w+", set_phrases) if word.isupper()}
    if language.labels:  # Where these are unknown, the other languages' would mislead.
        incidental |= LABELS | MONTHS | language.weekdays | language.numbered_labels
    lists = {
        INCIDENTAL: incidental,
        LINK: language.links,
        WEAK_LINK: language.weak_links,
        LOOSE_LINK: language.loose_links,
        DEFINITE: language.definite_articles | language.contracted_links,
        UNIT: language.units,
        DATE: language.months | language.weekdays,
        NO_TERM: language.non_terms,
        GENERIC: language.generic_words | language.units | wordlist(code, "generic"),
        VAGUE: language.roles | wordlist(code, "vague"),
        EVERYDAY: wordlist(code, "everyday"),
        CLASSIFIER: language.classifiers,
        NAME_LINK: language.name_links | language.name_conjunctions | language.particles,
        NAME_HEAD: language.name_heads,
        POSSESSIVE: language.possessives,
        TITLE: language.roles,
        COURTESY: language.courtesy_titles,
        GIVEN_NAME: wordlist(code, "given-names"),
        STANDALONE: wordlist(code, "standalone-names"),
    }
    traits = defaultdict[str, int](int)
    for trait, listed in lists.items():
        for word in listed:
            traits[word] |= trait
    return dict(traits)
