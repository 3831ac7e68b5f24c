# cython: boundscheck=True
"""Whose a surname is, when it stands alone: the person that the text is about.

Each person is given as the first token of each of their mentions in full, in order.
"""

from topicrank.text import traits
from topicrank.text.tokens import Tokens

_LONGEST_SENTENCE = 60  # tokens
_MOST_USES = 50
"""The first few uses of a surname are enough to tell."""


def bearer(tokens: Tokens, uses: list[int], people: list[list[int]]) -> int:
    """The place in `people` of the one whom these `uses` of a surname mean, or -1."""
    in_sentences: list[int] = [at for at in uses[:_MOST_USES] if _ends_with_stop(tokens, at)]
    start: int = min([uses[0]] + [mentions[0] for mentions in people])
    best: int = -1
    is_tied = False
    for place in range(len(people)):
        first: int = people[place][0]
        # Only a headline uses a surname before the person is introduced.
        earlier = len([at for at in in_sentences if at < first])
        is_late = earlier >= (len(people[place]) if len(people) == 1 else 1)
        if earlier == 1 and len(people) == 1 and len(in_sentences) > 1:
            # Or a teaser does: "They sued Novak. Peter Novak is rich, and Novak lied."
            is_late = is_late and not _share_a_sentence(tokens, first, in_sentences[1])
        if is_late or (first > start and _follows_relative(tokens, first)):
            continue
        lead: int = len(people[place]) - len(people[best]) if best >= 0 else 1
        if lead == 0:
            is_tied = _share_a_sentence(tokens, first, people[best][0])
        if lead > 0 or (lead == 0 and first < people[best][0]):
            best, is_tied = place, is_tied and lead == 0
    return -1 if is_tied else best


def _follows_relative(tokens: Tokens, first: int) -> bool:
    """ "His daughter, Ada Byron"."""
    before = first - 1 - tokens.has(first - 1, traits.COMMA)
    return tokens.folded(before) in tokens.language.relatives


def _end_of_sentence(tokens: Tokens, at: int) -> int:
    end = at
    while end < at + _LONGEST_SENTENCE and not tokens.has(end, traits.DOT | traits.LINE_BREAK):
        end += 1
    return end


def _ends_with_stop(tokens: Tokens, at: int) -> bool:
    return tokens.has(_end_of_sentence(tokens, at), traits.DOT)


def _share_a_sentence(tokens: Tokens, one: int, other: int) -> bool:
    return _end_of_sentence(tokens, min(one, other)) > max(one, other)
