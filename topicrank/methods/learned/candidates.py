# cython: boundscheck=True
"""Wider candidates: parts of noun phrases, participle modifiers, and "X of Y".

The papers' candidates are whole runs of nouns and adjectives. Here any short span that starts and
ends well is one. "The quality of distributed systems" gives "quality", "quality of distributed",
"quality of distributed systems", "distributed systems" and "systems". The ranker sorts them out.
"""

from dataclasses import dataclass

import numpy as np

from topicrank import columns
from topicrank.arrays import Ints, Mask, descending
from topicrank.columns import IntColumn
from topicrank.text import pos, traits
from topicrank.text.analysis import Analysis
from topicrank.text.candidates import PhraseCollector
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens

EARLY = 400
"""A phrase that occurs once is a candidate only if it comes within this many tokens. Under
the term rules, a single word may come later: a tag often does."""
MOST = 400
"""Candidates in a document. Past that, the most frequent and earliest are kept."""
_LONGEST = 6
"""Tokens in a candidate, unless it is one term."""

# What a token may do in a candidate.
_STARTS = 1
_ENDS = 2
_INSIDE = 4
_PREPOSITION = 8  # the "of" of "quality of service", unless it is in a term
_LINK = 16  # any such preposition, or its article: both "de" and "l'" in "droits de l'homme"


@dataclass(frozen=True, slots=True)
class Candidates:
    phrases: Phrases
    is_link: Mask
    """For each token, whether it may link two parts of a phrase."""
    longer_frequency: Ints
    """For each occurrence, the frequency of the commoner of the two candidates that extend it."""


def wide_candidates(analysis: Analysis) -> Candidates:
    tokens: Tokens = analysis.tokens
    roles = _roles(tokens, analysis.has_terms)
    for link in analysis.links:
        for inside in range(link[0], link[1]):
            roles[inside] |= _INSIDE
    firsts = [at for at in range(tokens.size) if roles[at] & _STARTS and not tokens.bound[at]]
    collector = PhraseCollector(tokens, analysis.rules, _LONGEST * len(firsts), keep_vague=True)
    for first in firsts:
        _offer_spans(collector, roles, first)
    phrases = collector.phrases
    phrases.close()
    longer_frequency = _longer_frequency(tokens, phrases)
    if tokens.size > EARLY or phrases.size > MOST:
        is_kept = _is_promising(phrases, analysis.has_terms)
        longer_frequency = longer_frequency[is_kept[np.asarray(phrases.numbers)]]
        phrases = phrases.select(columns.of(is_kept))
    return Candidates(phrases, np.asarray(roles) & _LINK != 0, longer_frequency)


def _roles(tokens: Tokens, has_terms: bool) -> IntColumn:
    adjectives_follow: bool = tokens.language.adjectives_follow_nouns
    articles_follow: bool = tokens.language.articles_follow_links
    roles = columns.ints(len(tokens.tags))
    for at in range(tokens.size):
        tag = tokens.tags[at]
        role: int = 0
        if tokens.usable[at] and tag <= pos.PARTICIPLE:
            role = _INSIDE | _STARTS | _ENDS
            if adjectives_follow and tag == pos.PARTICIPLE:
                role &= ~_STARTS
            elif not adjectives_follow and tag == pos.ADJ:
                role &= ~_ENDS
        elif not has_terms and tag == pos.NUM and tokens.tags[at - 1] == pos.PROPN:
            role = 0 if tokens.stopped[at] else _INSIDE | _ENDS  # "Windows 10"
        if _is_preposition(tokens, at):
            role |= _INSIDE | _LINK | _PREPOSITION
        elif articles_follow and tag == pos.DET and _is_preposition(tokens, at - 1):
            role |= _INSIDE | _LINK
        if tokens.is_in_term(at):
            role = (role | _INSIDE | _STARTS | _ENDS) & ~_PREPOSITION
        roles[at] = role
    return roles


def _is_preposition(tokens: Tokens, at: int) -> bool:
    return tokens.has(at, traits.ANY_LINK) and not tokens.stopped[at]


def _offer_spans(collector: PhraseCollector, roles: IntColumn, first: int) -> None:
    """Those from `first` that end well, and hold a noun and at most one preposition."""
    tokens = collector.tokens
    longest: int = max(_LONGEST, tokens.end_of_term(first) - first)
    has_noun = has_preposition = False
    for last in range(first, first + longest):
        goes_on = roles[last] & _INSIDE and (last == first or tokens.joined[last])
        if not goes_on or (has_preposition and roles[last] & _PREPOSITION):
            return
        has_noun = has_noun or tokens.is_noun(last)
        has_preposition = has_preposition or roles[last] & _PREPOSITION != 0
        if has_noun and roles[last] & _ENDS:
            collector.offer(first, last + 1)


def _longer_frequency(tokens: Tokens, spans: Phrases) -> Ints:
    """By occurrence: the frequency of its commoner extension, to the left or right, or else 0.

    If "neural network" is always extended to "deep neural network", it is only a fragment.
    """
    longer = columns.ints(spans.occurrences)
    # Occurrences rise by first token and then length. So an extension to the left is the latest
    # that stops at the same token, and an extension to the right comes next.
    latest_by_stop = columns.ints(tokens.size + 1)
    for at in range(spans.occurrences):
        stop, frequency = spans.firsts[at] + spans.lengths[at], spans.frequencies[spans.numbers[at]]
        longer[at], latest_by_stop[stop] = latest_by_stop[stop], frequency
        if at and spans.firsts[at] == spans.firsts[at - 1]:
            longer[at - 1] = max(longer[at - 1], frequency)
    return np.asarray(longer)


def _is_promising(phrases: Phrases, keep_late_words: bool) -> Mask:
    """By phrase: whether it is among the `MOST` best by a cheap guess, which spares the ranker.

    The guess favours phrases that are frequent, early and longer than one word.
    """
    first, frequencies = phrases.first_tokens(), np.asarray(phrases.frequencies)
    is_long = np.asarray(phrases.main_lengths) > 1
    promise = frequencies * np.where(is_long, 2**1.5, 1) / np.sqrt(first + 50)
    is_late = (frequencies == 1) & (first >= EARLY)
    promise[is_late & is_long if keep_late_words else is_late] = 0
    is_promising: Mask = promise > 0
    if np.count_nonzero(is_promising) > MOST:
        is_promising[descending(promise)[MOST:]] = False
    return is_promising
