# cython: boundscheck=True
"""How a word is usually written, by its tag and the lists, when its document does not show it."""

import re

from topicrank.languages import spelling
from topicrank.text import lexeme, pos, traits
from topicrank.text.display import places
from topicrank.text.display.uses import Uses
from topicrank.text.tokens import Tokens

_COMMON = traits.EVERYDAY | traits.GENERIC | traits.VAGUE | traits.FUNCTION_WORD
_NAME = traits.STANDALONE | traits.GIVEN_NAME
_LONG = 8  # letters, from which a word that the tagger has not met is seldom a name or an acronym
_SPEAKABLE = re.compile(
    r"(?:.|[bcdfgkpstvwz][hjlnrw]r?|[pt][fsz]|s..?.?|ll|rh|mc..?|.['’].?)?[aeiouy]"
)
_ROMAN_NUMERAL = re.compile("X{0,3}(?:IX|IV|V?I{0,3})")
_SURNAME = re.compile(r"\b(Mc|[ODL]['’])(\w)")


def of_word(uses: Uses, at: int, is_capitalised: bool) -> str:
    """`is_capitalised` says that it must keep its first capital."""
    tokens = uses.tokens
    word: str = tokens.written(at)
    is_capitalised = is_capitalised or tokens.tags[at] == pos.PROPN
    if places.is_in_capitals(tokens, at):
        if places.is_in_dateline(tokens, at):
            is_short = len(word) <= 3 and not places.is_in_capitals(tokens, at - 1)
            is_lone = is_short and not places.is_in_capitals(tokens, at + 1)
            return word if is_lone or _is_acronym(tokens, word) else _as_name(word)
        return "-".join([_of_shouted(uses, at, part, is_capitalised) for part in word.split("-")])
    if is_capitalised:
        return word
    if tokens.has(at, traits.HYPHENATED):
        return _of_compound(uses, at)
    if not (word.isalpha() and word[1:].islower()):
        return word  # "PhD", "Hoxa11"
    return word.lower() if _is_common(tokens, at) else word


def _is_common(tokens: Tokens, at: int) -> bool:
    """Of a word that is not tagged as a name."""
    if tokens.has(at, _COMMON):
        return True
    if tokens.has(at, _NAME) or tokens.has(at + 1, traits.POSSESSIVE):
        return False
    return tokens.lexemes[at].length >= _LONG or tokens.knows(tokens.written(at))


def _of_compound(uses: Uses, at: int) -> str:
    """Part by part: "anti-Trump", "X-ray", "long-term"."""
    tokens = uses.tokens
    parts: list[str] = tokens.written(at).split("-")
    in_title = places.is_in_title_case(tokens, at)
    # "Navier-Stokes" shows by its second capital that the first may be its own.
    is_doubtful = not in_title and parts[1].istitle()
    for place in range(len(parts) if in_title else 1):
        if _is_common_part(uses, parts[place], is_doubtful):
            parts[place] = parts[place].lower()
    return "-".join(parts)


def _is_common_part(uses: Uses, part: str, is_doubtful: bool) -> bool:
    tokens = uses.tokens
    folded: str = spelling.fold(part)
    if folded in tokens.language.prefixes:
        return True
    if not (part.isalpha() and part[1:].islower()) or tokens.language.is_proper_word(folded):
        return False
    listed: int = lexeme.listed_traits(tokens.language).get(folded, 0)
    if is_doubtful or (listed & _NAME and not listed & _COMMON):
        return False
    if listed & _COMMON or uses.has_spelling(part.lower()):
        return True
    return tokens.knows(part) and not uses.has_spelling(part)


def _of_shouted(uses: Uses, at: int, part: str, is_capitalised: bool) -> str:
    """A word in capitals, or one part of it."""
    tokens = uses.tokens
    if _is_acronym(tokens, part):
        return part
    folded: str = spelling.fold(part)
    listed: int = lexeme.listed_traits(tokens.language).get(folded, 0)
    is_modifier = tokens.tags[at] > pos.LAST_NOUN
    if len(part) <= 3:
        is_word = listed & (_COMMON | traits.GIVEN_NAME) or folded in tokens.language.prefixes
        is_word = is_word or (is_modifier and tokens.knows(part))
    else:
        is_word = listed & (_COMMON | _NAME) or len(part) >= 6
        is_word = is_word or (tokens.knows(part) and not (is_capitalised and len(part) == 4))
    if not is_word:
        return part
    is_name = listed & _NAME and not listed & _COMMON
    if tokens.has(at, traits.HYPHENATED) and not uses.has_spelling(part.lower()):
        is_name = is_name or uses.has_spelling(part.capitalize())  # "ANTI-TRUMP"
    if is_capitalised or is_name or tokens.language.is_proper_word(folded):
        return _as_name(part)
    return part.lower()


def _is_acronym(tokens: Tokens, word: str) -> bool:
    """Or a code, an initial or a numeral, which stay as they are too."""
    if word in tokens.language.acronyms or word in tokens.language.plain_acronyms:
        return True
    letters: str = spelling.without_accents(word).lower()
    if len(word) < 2 or not letters.replace("-", "").replace("'", "").replace("’", "").isalpha():
        return True
    return not _SPEAKABLE.match(letters) or _ROMAN_NUMERAL.fullmatch(word) is not None


def _as_name(word: str) -> str:
    name: str = "-".join([part.capitalize() for part in word.split("-")])
    if surname := _SURNAME.match(name):  # "McDonald", "O'Brien"
        return surname[1] + surname[2].upper() + name[surname.end() :]
    return name
