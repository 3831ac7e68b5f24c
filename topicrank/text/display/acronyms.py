# cython: boundscheck=True
"""A text that nearly always writes "SVM" knows the thing by that name, and not by its long form."""

from topicrank.text.tokens import Span, Tokens

_FEWEST_USES = 4
_USES_PER_OTHER = 3
"""How many times the acronym must occur for each mention in another form."""


def usual_acronym(tokens: Tokens, first: int, stop: int, mentions: list[Span]) -> str:
    """Of the phrase that this span writes in full. It is empty if the text prefers none."""
    if stop - first == 1 or len(mentions) <= _FEWEST_USES:
        return ""
    uses: list[str] = []
    start: int
    end: int
    for start, end in mentions:
        if end - start == 1 and _abbreviates(tokens, start, first, stop):
            uses.append(tokens.written(start))
    if len(uses) < max(_FEWEST_USES, _USES_PER_OTHER * (len(mentions) - len(uses))):
        return ""
    return min(uses, key=len)  # Not the plural.


def _abbreviates(tokens: Tokens, at: int, first: int, stop: int) -> bool:
    """Unlike a surname, it is no word of the long form. Unlike "real-time", it is an alias."""
    for word in range(first, stop):
        if tokens.words[word] == tokens.words[at]:
            return False
    return (at, at + 1) in tokens.aliases
