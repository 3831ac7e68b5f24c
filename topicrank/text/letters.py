# cython: boundscheck=True
"""Tell what a capital on its own is: an initial, a variable, or the D of "vitamin D"."""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens


def exclude_variables(tokens: Tokens) -> None:
    """The D of "vitamin D" always has a noun beside it. A variable also stands alone somewhere."""
    letters = _nominal_letters(tokens)
    variables = {tokens.stems[at] for at in letters if _stands_alone(tokens, at)}
    for at in letters:
        if tokens.stems[at] in variables and not _is_initial(tokens, at):
            tokens.usable[at] = False


def find_initials(tokens: Tokens) -> list[int]:
    return [at for at in _nominal_letters(tokens) if _is_initial(tokens, at)]


def _nominal_letters(tokens: Tokens) -> list[int]:
    return [at for at in tokens.find(traits.LETTER) if tokens.tags[at] <= pos.LAST_NOMINAL]


def _is_initial(tokens: Tokens, at: int) -> bool:
    return (
        tokens.has(at + 1, traits.DOT)
        and tokens.tags[at + 2] == pos.PROPN
        and tokens.tags[at - 1] != pos.NOUN
    )


def _stands_alone(tokens: Tokens, at: int) -> bool:
    has_noun_beside = min(tokens.tags[at - 1], tokens.tags[at + 1]) <= pos.LAST_NOUN
    return not (has_noun_beside or tokens.has(at + 1, traits.DOT))
