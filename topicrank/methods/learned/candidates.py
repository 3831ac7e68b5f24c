"""Wider candidates: parts of noun phrases, participle modifiers, and "X of Y"."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Ints, Mask, ranges
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases, longest_runs
from topicrank.text.tags import LAST_NOUN, Tag

LONGEST = 6
"""Tokens in a candidate."""
EARLY = 400
"""A phrase that occurs once is a candidate only if it comes within this many tokens."""
MOST = 400
"""Candidates in a document. Past that, the most frequent and earliest are kept."""

_PARTICIPLE, _ADJ, _PROPN = int(Tag.PARTICIPLE), int(Tag.ADJ), int(Tag.PROPN)
_ADP, _DET, _NUM = int(Tag.ADP), int(Tag.DET), int(Tag.NUM)


@dataclass(frozen=True, slots=True)
class Candidates:
    phrases: Phrases
    is_link: Mask
    """For each token, whether it may link two parts of a phrase."""
    longer_frequency: Ints
    """For each occurrence, how often the commoner of its extensions by one word occurs."""


def wide_candidates(analysis: Analysis) -> Candidates:
    tags, traits = analysis.tokens.tags, analysis.tokens.traits
    content = analysis.usable & (tags <= _PARTICIPLE)
    is_noun = content & (tags <= LAST_NOUN)
    starts, ends, is_link = (
        content,
        content.copy(),
        traits & (words.LINK | words.WEAK_LINK | words.LOOSE_LINK) > 0,
    )
    if analysis.language == "en":
        ends &= tags != _ADJ
    else:
        starts = analysis.nominal
    is_link &= ~analysis.stopped
    links_so_far = np.append(0, is_link.cumsum())
    if analysis.language != "en":  # The article of "droits de l'homme".
        is_link[1:] |= is_link[:-1] & (tags[1:] == _DET)
    ends[1:] |= (tags[1:] == _NUM) & (tags[:-1] == _PROPN) & ~analysis.stopped[1:]  # "Windows 10"
    inside = content | ends | is_link
    inside[analysis.bridges] = True

    run_firsts, run_lengths = longest_runs(inside, analysis.joined)
    positions = inside.nonzero()[0]
    room = (
        np.minimum((run_firsts + run_lengths).repeat(run_lengths) - positions, LONGEST)
        * starts[positions]
    )
    firsts, lengths = positions.repeat(room), ranges(np.ones_like(room), room)
    stops = firsts + lengths
    nouns_so_far = np.append(0, is_noun.cumsum())
    kept = ends[stops - 1] & (nouns_so_far[stops] > nouns_so_far[firsts])
    kept &= links_so_far[stops] - links_so_far[firsts] <= 1
    spans = analysis.phrases(firsts[kept], lengths[kept])

    # Spans rise by first token and then length, so an extension to the right comes next.
    frequencies = spans.frequencies
    counts, stops = frequencies[spans.numbers], spans.firsts + spans.lengths
    longer = np.zeros_like(counts)
    longer[:-1] = counts[1:] * (spans.firsts[1:] == spans.firsts[:-1])
    order = stops.argsort(kind="stable")
    to_left = counts[order[:-1]] * (stops[order[1:]] == stops[order[:-1]])
    longer[order[1:]] = np.maximum(longer[order[1:]], to_left)

    if len(tags) <= EARLY and len(spans) <= MOST:
        return Candidates(spans, is_link, longer)
    first = spans.firsts[spans.first_occurrences]
    promise = (
        frequencies
        * np.minimum(spans.lengths[spans.first_occurrences], 2) ** 1.5
        / np.sqrt(first + 50)
    )
    promise[(frequencies == 1) & (first >= EARLY)] = 0
    is_kept = np.zeros(len(spans), dtype=bool)
    is_kept[(-promise).argsort(kind="stable")[:MOST]] = True
    kept = (is_kept & (promise > 0))[spans.numbers]
    return Candidates(
        Phrases.group(spans.firsts[kept], spans.lengths[kept], spans.keys[spans.numbers[kept]]),
        is_link,
        longer[kept],
    )
