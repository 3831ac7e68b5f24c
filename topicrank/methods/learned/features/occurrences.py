"""Features of a candidate's occurrences: how many there are, where, and what stands around them."""

from typing import NamedTuple

import numpy as np

from topicrank.arrays import Ints, Mask, Segments, count_higher
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases
from topicrank.text.tags import Tag

_OPENING, _EARLY = 150, 600
"""The tokens from the start that `in_opening` and `in_early` look at."""

# Each kind of neighbouring token, as a set of tags or of traits.
_NEIGHBOUR_TAGS = {
    "noun": (Tag.NOUN, Tag.PROPN),
    "adjective": (Tag.ADJ,),
    "participle": (Tag.PARTICIPLE,),
    "verb": (Tag.VERB, Tag.AUX),
    "preposition": (Tag.ADP,),
    "determiner": (Tag.DET, Tag.PRON),
    "conjunction": (Tag.CCONJ,),
    "number": (Tag.NUM,),
}
_NEIGHBOUR_TRAITS = {
    "link": words.LINK | words.LOOSE_LINK,
    "opening": words.OPENS,
    "quote": words.QUOTE,
    "comma": words.COMMA,
    "break": words.LINE_BREAK,
    "dot": words.DOT,
    "capital": words.CAPITALISED,
    "definite": words.DEFINITE,
}
_LAST_WORD_TRAITS = {
    "capitalised": words.CAPITALISED,
    "all_caps": words.ALL_CAPS,
    "digit": words.HAS_DIGIT,
    "hyphenated": words.HYPHENATED,
    "generic": words.GENERIC,
    "vague": words.VAGUE,
    "standalone_name": words.STANDALONE,
}

# The same with a row for each kind, so that one operation tests them all.
_IS_KIND_OF_TAG = np.array([[tag in tags for tag in Tag] for tags in _NEIGHBOUR_TAGS.values()])
_NEIGHBOUR_BITS = np.array([[bits] for bits in _NEIGHBOUR_TRAITS.values()], words.TRAITS_TYPE)
_LAST_WORD_BITS = np.array([[bits] for bits in _LAST_WORD_TRAITS.values()], words.TRAITS_TYPE)
_SHARES = [
    *(f"after_{kind}" for kind in _NEIGHBOUR_TAGS | _NEIGHBOUR_TRAITS),
    *(f"before_{kind}" for kind in _NEIGHBOUR_TAGS | _NEIGHBOUR_TRAITS),
    *_LAST_WORD_TRAITS,
]
"""`after_verb` is the share of the occurrences that come just after a verb, and so on."""
_PADDING_TAG, _PADDING_TRAITS = (
    np.array([Tag.PUNCT]),
    np.array([words.LINE_BREAK], words.TRAITS_TYPE),
)


class _Occurrences(NamedTuple):
    """The first candidate's occurrences in document order, then the second's, and so on."""

    firsts: Ints
    stops: Ints
    """The token after the last."""
    longer_frequency: Ints
    by_candidate: Segments
    frequency: Ints
    """Unlike the arrays above, indexed by candidate."""


def occurrence_features(analysis: Analysis, candidates: Candidates, title_length: int) -> Features:
    phrases, tokens = candidates.phrases, analysis.tokens
    order = phrases.numbers.argsort(kind="stable")
    firsts, frequency = phrases.firsts[order], phrases.frequencies
    stops, by_candidate = firsts + phrases.lengths[order], Segments(frequency)
    occurrences = _Occurrences(
        firsts, stops, candidates.longer_frequency[order], by_candidate, frequency
    )
    # With one more token, index -1 and the index past the end both read a line break.
    tags = np.concatenate((tokens.tags, _PADDING_TAG))
    traits = np.concatenate((tokens.traits, _PADDING_TRAITS))
    whole = by_candidate.sum(_is_whole(analysis, occurrences))
    # A row for each of `_SHARES`, which says for which occurrences it holds.
    rows = (
        *_kinds(tags[firsts - 1], traits[firsts - 1]),
        *_kinds(tags[stops], traits[stops]),
        (traits[stops - 1] & _LAST_WORD_BITS) != 0,
    )
    shares = by_candidate.sum(np.concatenate(rows)) / frequency
    return {
        **dict(zip(_SHARES, shares, strict=True)),
        "whole_share": whole / frequency,
        "tokens": len(tokens.tags),
        "candidates": len(phrases),
        "title_length": title_length,
        "name_share": np.count_nonzero(tokens.tags == int(Tag.PROPN)) / len(tokens.tags),
        "is_english": analysis.language == "en",
        "frequency": frequency,
        "frequency_rank": count_higher(frequency),
        "relative_frequency": frequency / frequency.max(),
        "whole": whole,
        "whole_rank": count_higher(whole),
        "longer_share": by_candidate.max(occurrences.longer_frequency) / frequency,
        "defines_acronym": by_candidate.sum(_defines_acronym(traits, stops)),
        **_position_features(occurrences, len(tokens.tags), title_length),
        **_form_features(analysis, phrases),
    }


def _kinds(tags: Ints, traits: Ints) -> tuple[Mask, Mask]:
    """A row for each kind of neighbour, which says whether each of these tokens is of that kind."""
    return _IS_KIND_OF_TAG.take(tags, axis=1), (traits & _NEIGHBOUR_BITS) != 0


def _is_whole(analysis: Analysis, occurrences: _Occurrences) -> Mask:
    """By occurrence: whether it has no noun or adjective on either side."""
    nominal = np.append(analysis.nominal, False)  # What both ends of the text read.
    has_neighbour: Mask = nominal[occurrences.firsts - 1] | nominal[occurrences.stops]
    return ~has_neighbour


def _defines_acronym(traits: Ints, stops: Ints) -> Mask:
    """By occurrence: whether a bracket and capitals follow, as in "neural network (NN)"."""
    opens = (traits[stops] & words.OPENS) != 0
    defines: Mask = opens & ((traits.take(stops + 1, mode="clip") & words.ALL_CAPS) != 0)
    return defines


def _position_features(occurrences: _Occurrences, tokens: int, title_length: int) -> Features:
    positions, by_candidate = occurrences.firsts, occurrences.by_candidate
    first, last = positions[by_candidate.firsts], positions[by_candidate.lasts]
    return {
        "in_opening": by_candidate.sum(positions < _OPENING),
        "in_early": by_candidate.sum(positions < _EARLY),
        "first": first,
        "first_rank": count_higher(-first),
        "first_share": first / tokens,
        "last_share": last / tokens,
        "spread": (last - first) / tokens,
        "in_title": first < title_length,
    }


def _form_features(analysis: Analysis, phrases: Phrases) -> Features:
    """How the main occurrence is written."""
    tokens, (first, length) = analysis.tokens, phrases.main_spans
    last = first + length - 1
    return {
        "length": length,
        "characters": tokens.ends[last] - tokens.starts[first],
        "first_tag": tokens.tags[first],
        "last_tag": tokens.tags[last],
        "starts_generic": (tokens.traits[first] & (words.GENERIC | words.VAGUE)) != 0,
    }
