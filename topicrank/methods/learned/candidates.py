"""Wider candidates: parts of noun phrases, participle modifiers, and "X of Y".

The papers' candidates are whole runs of nouns and adjectives. Here any short span that starts and
ends well is one. "The quality of distributed systems" gives "quality", "quality of distributed",
"quality of distributed systems", "distributed systems" and "systems". The ranker sorts them out.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Ints, Mask, descending, ranges, totals_before
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.languages import get_language
from topicrank.text.phrases import Phrases, longest_runs
from topicrank.text.tags import LAST_NOUN, Tag

LONGEST = 6
"""Tokens in a candidate, unless it is one term."""
EARLY = 400
"""A phrase that occurs once is a candidate only if it comes within this many tokens. Under
the term rules, a single word may come later: a tag often does."""
MOST = 400
"""Candidates in a document. Past that, the most frequent and earliest are kept."""

# Plain ints: NumPy converts an enum member on every comparison.
_PARTICIPLE, _ADJ, _PROPN = int(Tag.PARTICIPLE), int(Tag.ADJ), int(Tag.PROPN)
_DET, _NUM = int(Tag.DET), int(Tag.NUM)


@dataclass(frozen=True, slots=True)
class Candidates:
    phrases: Phrases
    is_link: Mask
    """For each token, whether it may link two parts of a phrase."""
    longer_frequency: Ints
    """For each occurrence, the frequency of the commoner of the two candidates that extend it."""


class _Roles(NamedTuple):
    """By token: what it may do in a candidate."""

    can_start: Mask
    can_end: Mask
    can_be_inside: Mask
    is_noun: Mask
    is_preposition: Mask
    """The "of" of "quality of service"."""
    is_link: Mask
    """Such a preposition, or its article: both "de" and "l'" in "droits de l'homme"."""


def wide_candidates(analysis: Analysis) -> Candidates:
    roles = _token_roles(analysis)
    firsts, lengths = _well_formed(roles, *_short_spans(roles, analysis))
    phrases = analysis.phrases(firsts, lengths, keep_vague=True)
    longer_frequency = _longer_frequency(phrases)
    if len(analysis.tokens.tags) > EARLY or len(phrases) > MOST:
        is_kept = _is_promising(phrases, keep_late_words=analysis.terms is not None)
        phrases, longer_frequency = (
            phrases.select(is_kept),
            longer_frequency[is_kept[phrases.numbers]],
        )
    return Candidates(phrases, roles.is_link, longer_frequency)


def _token_roles(analysis: Analysis) -> _Roles:
    """`array[1:]` beside `array[:-1]` sets each token beside the one before it."""
    tags, allowed = analysis.tokens.tags, ~analysis.stopped
    is_content = analysis.usable & (tags <= _PARTICIPLE)  # Nouns, adjectives and participles.
    is_preposition = allowed & ((analysis.tokens.traits & words.ANY_LINK) != 0)
    is_link = is_preposition.copy()
    language = get_language(analysis.language)
    if language.adjectives_follow_nouns:
        can_start, can_end = analysis.nominal, is_content.copy()
    else:
        can_start, can_end = is_content, is_content & (tags != _ADJ)
    if language.articles_follow_links:
        is_link[1:] |= is_preposition[:-1] & (tags[1:] == _DET)
    if terms := analysis.terms:
        # `Analysis.phrases` drops the spans that start or end inside a term.
        can_start, can_end = can_start | terms.inside, can_end | terms.inside
        is_preposition &= ~terms.inside
    else:
        can_end[1:] |= (tags[:-1] == _PROPN) & (tags[1:] == _NUM) & allowed[1:]  # "Windows 10"
    can_be_inside = is_content | can_end | is_link
    can_be_inside[ranges(*analysis.bridges)] = True
    is_noun = is_content & (tags <= LAST_NOUN)
    return _Roles(can_start, can_end, can_be_inside, is_noun, is_preposition, is_link)


def _short_spans(roles: _Roles, analysis: Analysis) -> tuple[Ints, Ints]:
    """The first token and length of every span that starts well and stays within one run.

    They rise by first token, and then by length.
    """
    run_firsts, run_lengths = longest_runs(roles.can_be_inside, analysis.joined)
    # By token of a run: its position, where its run stops, and how many spans start there.
    positions = roles.can_be_inside.nonzero()[0]
    run_stops = (run_firsts + run_lengths).repeat(run_lengths)
    longest = (
        np.maximum(LONGEST, analysis.terms.lengths()[positions]) if analysis.terms else LONGEST
    )
    spans = np.minimum(run_stops - positions, longest) * roles.can_start[positions]
    return positions.repeat(spans), ranges(np.ones_like(spans), spans)


def _well_formed(roles: _Roles, firsts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """The spans that end well, and hold a noun and at most one preposition."""
    stops = firsts + lengths
    nouns, prepositions = totals_before(roles.is_noun), totals_before(roles.is_preposition)
    kept = roles.can_end[stops - 1] & (nouns[stops] > nouns[firsts])
    kept &= prepositions[stops] - prepositions[firsts] <= 1
    return firsts[kept], lengths[kept]


def _longer_frequency(phrases: Phrases) -> Ints:
    """By occurrence: the frequency of its commoner extension, to the left or right, or else 0.

    If "neural network" is always extended to "deep neural network", it is only a fragment.
    """
    frequency = phrases.frequencies[phrases.numbers]
    # Occurrences rise by first token and then length, so an extension to the right comes next.
    to_right = np.zeros_like(frequency)
    to_right[:-1] = frequency[1:] * (phrases.firsts[1:] == phrases.firsts[:-1])
    # Sorted by where they stop, an extension to the left comes just before.
    stops = phrases.firsts + phrases.lengths
    by_stop = stops.argsort(kind="stable")
    previous, current = by_stop[:-1], by_stop[1:]
    to_left = np.zeros_like(frequency)
    to_left[current] = frequency[previous] * (stops[previous] == stops[current])
    return np.maximum(to_left, to_right)


def _is_promising(phrases: Phrases, keep_late_words: bool) -> Mask:
    """By phrase: whether it is among the `MOST` best by a cheap guess, which spares the ranker.

    The guess favours phrases that are frequent, early and longer than one word.
    """
    first = phrases.firsts[phrases.first_occurrences]
    _, length = phrases.main_spans
    promise = phrases.frequencies * np.minimum(length, 2) ** 1.5 / np.sqrt(first + 50)
    is_late = (phrases.frequencies == 1) & (first >= EARLY)
    promise[is_late & (length > 1 if keep_late_words else True)] = 0
    is_best = np.zeros(len(phrases), dtype=bool)
    is_best[descending(promise)[:MOST]] = True
    return is_best & (promise > 0)
