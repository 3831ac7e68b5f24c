"""The prepositions inside compounds: "quality of service", "moulin à vent"."""

from topicrank.arrays import Ints, Mask
from topicrank.text import words
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.tokens import Tokens, following, preceding


def compound_links(tokens: Tokens, nominal: Mask) -> Ints:
    is_noun = tokens.tags <= LAST_NOUN
    before_common_noun = following(tokens.tags == Tag.NOUN)
    is_link = tokens.have(words.LINK) | (tokens.have(words.WEAK_LINK) & before_common_noun)
    # One adjective may stand between the noun and its link: "taux élevé de chômage".
    ends_noun_phrase = is_noun | preceding(nominal & is_noun)
    is_link[-1:] = False
    return (is_link & preceding(ends_noun_phrase)).nonzero()[0]
