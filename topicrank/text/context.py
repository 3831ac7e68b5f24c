"""Words that can stand in a phrase or not, depending on what is around them."""

import numpy as np

from topicrank.arrays import Ints, Mask
from topicrank.text import wordlists, words
from topicrank.text.pipelines import Tokens
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag

_NONE = np.empty(0, dtype=np.intp)


def incidental_words(tokens: Tokens) -> Ints:
    """The nouns of cross-references, dates and set phrases: "Fig. 3", "4 janvier", "en effet"."""
    places = ((tokens.traits & words.INCIDENTAL) > 0).nonzero()[0]
    if not len(places):
        return places
    text, last = tokens.source.text, len(tokens.tags) - 1
    windows = places[:, None] + np.arange(-2, 3)
    starts = tokens.starts.take(windows, mode="clip")
    ends = tokens.ends.take(windows, mode="clip") * ((windows >= 0) & (windows <= last))
    around = (
        [words.fold(text[a:b]) for a, b in zip(*spans, strict=True)]
        for spans in zip(starts.tolist(), ends.tolist(), strict=True)
    )
    return places[[_is_incidental(*window) for window in around]]


def _is_incidental(earlier: str, before: str, word: str, after: str, later: str) -> bool:
    if word in wordlists.LABELS:
        return (later if after == "." and word in wordlists.ABBREVIATED else after)[:1].isdigit()
    if word in wordlists.DATE_WORDS:
        return after[:1].isdigit() or (before[:1].isdigit() and word not in wordlists.WEEKDAYS)
    return not wordlists.SET_PHRASES.isdisjoint(
        [(before, word), (word, after), (earlier, before, word), (before, word, after)]
    )


def single_letters(tokens: Tokens) -> tuple[Ints, Ints]:
    """The capitals that are variables, and the dots that follow initials."""
    letters = (tokens.traits & words.LETTER).nonzero()[0]
    letters = letters[tokens.tags[letters] <= LAST_NOMINAL]
    if not len(letters):
        return _NONE, _NONE
    tags = np.append(tokens.tags, (Tag.PUNCT, Tag.PUNCT))  # Index -1 reads this padding too.
    has_dot = tokens.traits.take(letters + 1, mode="clip") & words.DOT > 0
    is_initial = has_dot & (tags[letters + 2] == Tag.PROPN) & (tags[letters - 1] != Tag.NOUN)
    # The D of "vitamin D" always has a noun beside it. A variable also stands alone.
    alone = ~has_dot & (tags[letters - 1] > LAST_NOUN) & (tags[letters + 1] > LAST_NOUN)
    is_variable = (
        np.isin(tokens.stems[letters], tokens.stems[letters[alone]]) if alone.any() else alone
    )
    return letters[is_variable & ~is_initial], letters[is_initial] + 1


def links(tokens: Tokens, nominal: Mask) -> Ints:
    """The prepositions of "quality of service" and "moulin à vent"."""
    traits, tags = tokens.traits[1:-1], tokens.tags
    is_link = (traits & words.LINK > 0) | ((traits & words.WEAK_LINK > 0) & (tags[2:] == Tag.NOUN))
    after_noun = tags[:-2] <= LAST_NOUN
    after_noun[1:] |= nominal[:-3] & (tags[:-3] <= LAST_NOUN)  # "taux élevé de chômage"
    return np.flatnonzero(is_link & after_noun) + 1
