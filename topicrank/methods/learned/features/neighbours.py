# cython: boundscheck=True
"""What stands around a candidate: `after_verb` is the share of its occurrences after a verb."""

import numpy as np

from topicrank import columns
from topicrank.columns import FloatColumn, IntColumn
from topicrank.methods.learned.features.base import Features
from topicrank.text import pos, traits
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

# Each kind of neighbouring token, as a set of tags or of traits.
_TAGS = {
    "noun": (pos.NOUN, pos.PROPN),
    "adjective": (pos.ADJ,),
    "participle": (pos.PARTICIPLE,),
    "verb": (pos.VERB, pos.AUX),
    "preposition": (pos.ADP,),
    "determiner": (pos.DET, pos.PRON),
    "conjunction": (pos.CCONJ,),
    "number": (pos.NUM,),
}
_TRAITS = {
    "link": traits.LINK | traits.LOOSE_LINK,
    "opening": traits.OPENS,
    "quote": traits.QUOTE,
    "comma": traits.COMMA,
    "break": traits.LINE_BREAK,
    "dot": traits.DOT,
    "capital": traits.CAPITALISED,
    "definite": traits.DEFINITE,
}
_LAST_WORD_TRAITS = {
    "capitalised": traits.CAPITALISED,
    "all_caps": traits.ALL_CAPS,
    "digit": traits.HAS_DIGIT,
    "hyphenated": traits.HYPHENATED,
    "generic": traits.GENERIC,
    "vague": traits.VAGUE,
    "standalone_name": traits.STANDALONE,
    "everyday": traits.EVERYDAY,
}
# Each name has a count. `_KIND_OF_TAG` is -1 for a tag of no kind.
_NAMES = [
    *[f"{side}_{kind}" for side in ("after", "before") for kind in _TAGS | _TRAITS],
    *_LAST_WORD_TRAITS,
]
_KIND_OF_TAG: IntColumn = columns.of(np.full(len(pos.Tag), -1))
for _kind, _its_tags in enumerate(_TAGS.values()):
    for _tag in _its_tags:
        _KIND_OF_TAG[_tag] = _kind
_NEIGHBOUR_BITS: IntColumn = columns.of(np.array([*_TRAITS.values()]))
_LAST_WORD_BITS: IntColumn = columns.of(np.array([*_LAST_WORD_TRAITS.values()]))
_TAG_KINDS: int = len(_TAGS)
_KINDS: int = len(_TAGS) + len(_TRAITS)


def neighbour_features(tokens: Tokens, phrases: Phrases) -> Features:
    width: int = len(_NAMES)
    counts = columns.floats(len(phrases) * width)  # By candidate, and then by name.
    for at in range(phrases.occurrences):
        own, stop = phrases.numbers[at] * width, phrases.firsts[at] + phrases.lengths[at]
        _count_neighbour(counts, own, tokens, phrases.firsts[at] - 1)
        _count_neighbour(counts, own + _KINDS, tokens, stop)
        _count_traits(counts, own + 2 * _KINDS, _LAST_WORD_BITS, tokens.traits[stop - 1])
    shares = np.asarray(counts).reshape(-1, width).T / phrases.frequencies
    return dict(zip(_NAMES, shares, strict=True))


def _count_neighbour(counts: FloatColumn, place: int, tokens: Tokens, at: int) -> None:
    if _KIND_OF_TAG[tokens.tags[at]] >= 0:
        counts[place + _KIND_OF_TAG[tokens.tags[at]]] += 1
    _count_traits(counts, place + _TAG_KINDS, _NEIGHBOUR_BITS, tokens.traits[at])


def _count_traits(counts: FloatColumn, place: int, kinds: IntColumn, present: int) -> None:
    for kind in range(len(kinds)):
        if present & kinds[kind]:
            counts[place + kind] += 1
