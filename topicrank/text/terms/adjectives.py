# cython: boundscheck=True
"""Where adjectives come before their noun: those that do not belong to one."""

from topicrank.text import pos, traits
from topicrank.text.tokens import Tokens


def exclude_trailing_adjectives(tokens: Tokens) -> None:
    """The "available" of "the data available"."""
    for at in range(tokens.size):
        if tokens.tags[at] == pos.ADJ and tokens.is_noun(at - 1) and not tokens.is_in_term(at):
            goes_on = tokens.usable[at + 1] and tokens.tags[at + 1] <= pos.PARTICIPLE
            tokens.usable[at] = tokens.usable[at] and goes_on


def part_adverbs(tokens: Tokens) -> None:
    """German and Dutch use adjectives as adverbs, and put verbs and whole clauses before a noun.

    So the noun stands alone in "kauft schnell Brot" and "der in Wien lebende Autor".
    """
    for at in range(tokens.size):
        if tokens.is_in_term(at) or not tokens.usable[at]:
            continue
        if tokens.tags[at] == pos.PARTICIPLE and not _is_attributive(tokens, at):
            tokens.tags[at] = pos.VERB
        is_before_noun = tokens.tags[at] == pos.ADJ and tokens.is_nominal(at + 1)
        if is_before_noun and not (tokens.is_name(at) or _is_attributive(tokens, at)):
            tokens.cut_before(at + 1)


def _is_attributive(tokens: Tokens, at: int) -> bool:
    word, language, before = tokens.folded(at), tokens.language, tokens.tags[at - 1]
    opens_phrase = before in (pos.DET, pos.ADP, pos.ADJ, pos.NUM) or tokens.opens_sentence(at)
    if tokens.tags[at] == pos.PARTICIPLE:
        return opens_phrase and tokens.is_nominal(at + 1)
    if word.endswith(language.adjective_endings):
        return before > pos.LAST_NOUN or not word.endswith(language.participle_endings)
    is_loan = tokens.has(at, traits.CAPITALISED) and tokens.uses(at) > 1  # "Digital Humanities"
    return is_loan or (language.has_bare_adjectives and opens_phrase)
