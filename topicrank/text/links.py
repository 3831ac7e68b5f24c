"""The prepositions inside compounds: "quality of service", "moulin à vent"."""

import numpy as np

from topicrank.arrays import Ints, Mask
from topicrank.text import words
from topicrank.text.languages import Language
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.tokens import Tokens, following, preceding


def compound_links(tokens: Tokens, language: Language, nominal: Mask) -> tuple[Ints, Ints]:
    """The first token and length of each link. "De l'" has two tokens."""
    is_noun, is_common = tokens.tags <= LAST_NOUN, tokens.tags == Tag.NOUN
    # One adjective may stand between the noun and its link: "taux élevé de chômage".
    follows_noun = preceding(is_noun | preceding(nominal & is_noun))
    follows_noun[-1:] = False
    is_link = tokens.have(words.LINK) | (tokens.have(words.WEAK_LINK) & following(is_common))
    has_article = np.zeros(len(tokens), dtype=bool)
    if language.articles_follow_links:
        has_article = tokens.have(words.LINK) & following(
            tokens.have(words.DEFINITE) & following(is_noun)
        )
        # "Du" and "des" hold their article, and "des" is also an indefinite one.
        is_link |= tokens.have(words.DEFINITE) & (tokens.tags != Tag.DET) & following(is_noun)
    firsts = (is_link & follows_noun).nonzero()[0]
    return firsts, 1 + has_article[firsts]
