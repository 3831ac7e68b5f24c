# cython: boundscheck=True
"""Features of a candidate's occurrences: how many there are, and where."""

import numpy as np

from topicrank import columns
from topicrank.arrays import count_higher
from topicrank.columns import IntColumn
from topicrank.hashing import HashTable
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, FeatureWriter
from topicrank.text import traits
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

_OPENING = 150
_EARLY = 600
"""The tokens from the start that `in_opening` and `in_early` look at."""


class _Tally:
    """Of one candidate's occurrences."""

    frequency: int
    first: int
    last: int
    in_opening: int
    in_early: int
    whole: int
    """How many have no noun or adjective on either side."""
    defines_acronym: int
    """How many a bracket and capitals follow, as in "neural network (NN)"."""
    longer_frequency: int
    first_whole: int

    def __init__(self) -> None:
        self.frequency = self.in_opening = self.in_early = self.whole = 0
        self.defines_acronym = self.longer_frequency = 0


def occurrence_features(tokens: Tokens, candidates: Candidates, title_length: int) -> Features:
    tallies = _tally(tokens, candidates)
    size: float = tokens.size
    highest: float = np.maximum.reduce(candidates.phrases.frequencies)
    name_share = tokens.name_share()
    is_english: bool = tokens.language.code == "en"
    closes_compounds: bool = tokens.language.has_free_word_order
    writer = FeatureWriter(len(tallies), 21)
    for candidate in range(len(tallies)):
        its = tallies[candidate]
        writer.start(candidate)
        writer.put("tokens", size)
        writer.put("candidates", len(tallies))
        writer.put("title_length", title_length)
        writer.put("name_share", name_share)
        writer.put("is_english", is_english)
        writer.put("closes_compounds", closes_compounds)
        writer.put("frequency", its.frequency)
        writer.put("relative_frequency", its.frequency / highest)
        writer.put("whole", its.whole)
        writer.put("whole_share", its.whole / its.frequency)
        writer.put("longer_share", its.longer_frequency / its.frequency)
        writer.put("defines_acronym", its.defines_acronym)
        writer.put("in_opening", its.in_opening)
        writer.put("in_early", its.in_early)
        writer.put("in_title", its.first < title_length)
        is_whole_in_title = its.whole > 0 and its.first_whole < title_length
        writer.put("recurs_from_title", is_whole_in_title and its.frequency > 1)
        writer.put("first", its.first)
        writer.put("first_share", its.first / size)
        writer.put("last_share", its.last / size)
        writer.put("spread", (its.last - its.first) / size)
    features = writer.features()
    features["frequency_rank"] = count_higher(features["frequency"])
    features["whole_rank"] = count_higher(features["whole"])
    features["first_rank"] = count_higher(np.negative(features["first"]))
    return features


def _tally(tokens: Tokens, candidates: Candidates) -> list[_Tally]:
    phrases: Phrases = candidates.phrases
    longer_frequency: IntColumn = columns.of(candidates.longer_frequency)
    tallies: list[_Tally] = [_Tally() for _ in range(phrases.size)]
    leaders = _leaders(phrases)
    for at in range(phrases.occurrences):
        own, first = phrases.numbers[at], phrases.firsts[at]
        stop = first + phrases.lengths[at]
        _count(tallies[own], tokens, first, stop, longer_frequency[at])
        if leaders[own] != own:
            _count(tallies[leaders[own]], tokens, first, stop, longer_frequency[at])
    return tallies


def _leaders(phrases: Phrases) -> IntColumn:
    """By phrase: the commonest with its stems, which counts the others' occurrences too.

    "Ad hoc networking" is evidence for "ad hoc networks", and the rankers have learned it so.
    """
    families, leaders = HashTable(phrases.size), columns.ints(phrases.size)
    for phrase in range(phrases.size):
        first = families.setdefault(phrases.keys[phrase], phrase)
        if first == phrase or phrases.frequencies[phrase] > phrases.frequencies[leaders[first]]:
            leaders[first] = phrase
    for phrase in range(phrases.size):
        leaders[phrase] = leaders[families.get(phrases.keys[phrase])]
    return leaders


def _count(its: _Tally, tokens: Tokens, first: int, stop: int, longer_frequency: int) -> None:
    if not its.frequency:
        its.first = first
    if not its.whole:
        its.first_whole = first
    its.last = first
    its.frequency += 1
    its.in_opening += first < _OPENING
    its.in_early += first < _EARLY
    its.whole += not (tokens.is_nominal(first - 1) or tokens.is_nominal(stop))
    its.defines_acronym += tokens.has(stop, traits.OPENS) and tokens.has(stop + 1, traits.ALL_CAPS)
    its.longer_frequency = max(its.longer_frequency, longer_frequency)
