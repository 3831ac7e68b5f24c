# cython: boundscheck=True
"""Sentences in another language than the text's, whose words the tagger can only guess at.

A sentence is suspected for its small words, and then the language identifier decides.
"""

from topicrank import columns
from topicrank.text import pos, traits
from topicrank.text.detection import SURE, identify
from topicrank.text.tokens import Tokens

Passage = tuple[int, int, str]
"""A first token, the token after the last, and their language."""

_ENDS_PASSAGE = traits.DOT | traits.LINE_BREAK | traits.QUOTE | traits.OPENS | traits.CLOSES
_FEWEST_WORDS = 3
"""In lower case. With fewer, it may be a title or a name: "The Lord of the Rings"."""
_MOST_WITHOUT_FUNCTION_WORD = 8


def exclude_foreign_passages(tokens: Tokens) -> list[Passage]:
    """Their words are no candidates, unless the rest of the text uses them as nouns too.

    If there is no rest, the whole text is read in the language that was chosen for it.
    """
    passages: list[Passage] = []
    first: int = 0
    stop: int
    while first < tokens.size:
        stop = _end_of_passage(tokens, first)
        if _is_suspect(tokens, first, stop):
            language, chance = identify(tokens.text(first, stop))
            if chance >= SURE and language != tokens.language.code:
                passages.append((first, stop, language))
        first = stop + 1
    return passages if passages and _exclude(tokens, passages) else []


def _end_of_passage(tokens: Tokens, first: int) -> int:
    stop = first
    while not tokens.has(stop, _ENDS_PASSAGE):
        if tokens.has(stop, traits.ENDS_CLAUSE) and tokens.written(stop)[0] in "!?:":
            break
        stop += 1
    return stop


def _is_suspect(tokens: Tokens, first: int, stop: int) -> bool:
    own: int = 0
    foreign: int = 0
    lower_case: int = 0
    for at in range(first, stop):
        own += tokens.has(at, traits.FUNCTION_WORD)
        if not tokens.has(at, traits.CAPITALISED):
            foreign += tokens.has(at, traits.FOREIGN)
            lower_case += tokens.has(at, traits.USABLE | traits.FOREIGN | traits.FUNCTION_WORD)
    if foreign:
        return lower_case >= _FEWEST_WORDS and 2 * foreign >= own
    return own == 0 and lower_case > _MOST_WITHOUT_FUNCTION_WORD


def _exclude(tokens: Tokens, passages: list[Passage]) -> bool:
    is_foreign, is_own_noun = columns.flags(tokens.size), columns.flags(tokens.size)
    first: int
    stop: int
    for first, stop, _ in passages:
        for at in range(first, stop):
            is_foreign[at] = True
    has_rest = False
    for at in range(tokens.size):
        if tokens.is_noun(at) and not is_foreign[at]:
            is_own_noun[tokens.words[at]] = has_rest = True  # By word.
    for at in range(tokens.size):
        is_kept = is_own_noun[tokens.words[at]] and not tokens.has(at, traits.FOREIGN)
        if has_rest and is_foreign[at] and not is_kept and tokens.tags[at] != pos.PUNCT:
            tokens.stop(at, at + 1)
            tokens.tags[at] = pos.X
    return has_rest
