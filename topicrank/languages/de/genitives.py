# cython: boundscheck=True
"""Whether the "-s" of a name, or of a noun that is not listed, is a genitive's."""

from functools import cache
from typing import TYPE_CHECKING

from topicrank.languages.base import Language, word_set
from topicrank.text import pos, traits

if TYPE_CHECKING:
    from topicrank.text.display.uses import Uses

_LONG_NAME = 8  # letters, from which a name and "-s" are seldom another name
_OF_COUNTRIES = ("asien", "anien", "annien", "chland", "reich", "istan", "afrika")
_PLACE_ENDINGS = tuple("land burg berg en a an ak el in ei on".split())
_NO_GENITIVES = word_set("ems mars news paris reims worms")


def ending_length(uses: "Uses", noun: str) -> int:
    """How many letters it has, if a word is known without them."""
    if noun.endswith(("ss", "us", "is")) or noun.lower() in _NO_GENITIVES or len(noun) < 5:
        return 0
    losses = [2, 1] if noun.endswith("es") else [1]
    for loss in losses:
        if uses.has_spelling(noun[:-loss]):
            return loss
    last_part: str = noun.rpartition("-")[2]
    known = [loss for loss in losses if uses.tokens.knows(last_part[:-loss])]
    if len(known) == 1:
        return known[0]
    return 0 if noun.endswith(("es", "as", "os")) else 1


def is_of_a_name(uses: "Uses", at: int, length: int) -> bool:
    """As "Merkels" is beside "Merkel", and "Deutschlands" anywhere."""
    tokens = uses.tokens
    name: str = tokens.written(at)[:-1]
    if len(name) < 3 or name.endswith("s") or tokens.folded(at) in _NO_GENITIVES:
        return False
    if tokens.has(at, traits.GIVEN_NAME) or name.lower() in _listed(tokens.language, "given-names"):
        return False  # "Andreas", "Williams"
    standalone = _listed(tokens.language, "standalone-names")
    is_place = name.endswith(_PLACE_ENDINGS) and name.lower() in standalone
    if name.endswith(_OF_COUNTRIES) or (is_place and len(name) >= _LONG_NAME):
        return True
    is_beside_noun = min(tokens.tag(at + 1), tokens.tag(at - length)) <= pos.LAST_NOMINAL
    return is_beside_noun and (is_place or uses.has_spelling(name))


@cache
def _listed(language: Language, name: str) -> frozenset[str]:
    return language.wordlist(name)
