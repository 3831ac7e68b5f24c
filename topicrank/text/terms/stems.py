# cython: boundscheck=True
"""Where the stemmer parts one word, or joins two, and a text has both."""

from topicrank.columns import HashColumn
from topicrank.hashing import HashTable
from topicrank.text import traits
from topicrank.text.lexeme import stem_hash
from topicrank.text.tokens import Tokens


def term_stems(tokens: Tokens) -> HashColumn:
    """By distinct lexeme. "Children" takes the stem of "child", and "AIDS" leaves that of "aid"."""
    stems, first_with_key = tokens.own_stems(), HashTable(len(tokens.distinct))
    for form in range(len(stems)):
        lexeme = tokens.distinct[form]
        if lexeme.traits & traits.USABLE:
            stems[form] = stems[first_with_key.setdefault(lexeme.key_hash, form)]
    for form in range(len(stems)):
        if tokens.distinct[form].traits & traits.SPELLS_WORD and _is_also_a_word(tokens, form):
            stems[form] = stem_hash(tokens.distinct[form].key_alone())
    return stems


def _is_also_a_word(tokens: Tokens, acronym: int) -> bool:
    for other in tokens.distinct:
        is_word = other.traits & (traits.USABLE | traits.ALL_CAPS) == traits.USABLE
        if is_word and other.stem == tokens.distinct[acronym].stem:
            return True
    return False
