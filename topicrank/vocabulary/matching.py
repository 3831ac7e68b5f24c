"""Find where a document names the labels of a vocabulary."""

from dataclasses import dataclass

import numpy as np

from topicrank.arrays import Hashes, Ints, Mask, ranges, run_starts, sums
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import span_keys
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.vocabulary.labels import (
    ACRONYM,
    INITIALS,
    LONGEST_LABEL,
    NAME,
    SHORT,
    LabelIndex,
    span_sums,
)
from topicrank.vocabulary.sparse import Scores
from topicrank.vocabulary.words import Words, find_words

_MOST_HOMONYMS = 64
_PROPER_NOUN, _LAST_VERB = int(Tag.PROPN), int(Tag.VERB)


@dataclass(frozen=True, slots=True)
class Matches:
    """A document's words, and the spans of them that name a label, in order."""

    words: Words
    tokens: Ints
    """By word: the token that holds it."""
    numbers: Ints
    """By word: its number in the index, or -1."""
    counts: Scores
    """How often the document has each word of the index."""
    outdone: Ints
    """The labels that lost a span to a label that fits it better."""
    # The rest is indexed by match.
    labels: Ints
    concepts: Ints
    firsts: Ints
    lasts: Ints
    in_order: Mask
    same_form: Mask
    """The words differ from the label's in number and case at most."""
    is_nested: Mask
    """It lies inside a longer match."""
    is_sure: Mask
    """A reader would agree that the text names the label here."""

    def named(self) -> Scores:
        """For each concept that is surely named, a weight that grows with how often."""
        sure = self.concepts[self.is_sure]
        concepts, counts = Scores.total(sure, np.ones(len(sure)))
        return Scores(concepts, np.log1p(counts))

    def spans(self, concept: int) -> list[tuple[int, int]]:
        """Where the text names a concept. Of matches that overlap, the first and longest counts."""
        here = (self.concepts == concept).nonzero()[0]
        starts, ends = self.words.starts[self.firsts[here]], self.words.ends[self.lasts[here]]
        spans: list[tuple[int, int]] = []
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            if not spans or start >= spans[-1][1]:
                spans.append((start, end))
        return spans


def find_matches(analysis: Analysis, index: LabelIndex) -> Matches:
    words = find_words(analysis.tokens.source.text, analysis.language)
    tokens = (analysis.tokens.starts.searchsorted(words.starts, side="right") - 1).clip(0)
    tags = analysis.tokens.tags[tokens]
    numbers, stops = (
        index.stems.searchsorted(words.stems),
        index.stems.searchsorted(words.stems, side="right"),
    )
    numbers[numbers == stops] = -1
    known = numbers[numbers >= 0]
    counts = Scores.total(known, np.ones(len(known)))

    # A span lies from `firsts` to `lasts`, and reads as the `sizes` words from `sources` on.
    # The two differ for an alias, such as an acronym that the text has defined.
    plain, aliases = _spans(numbers >= 0), _aliases(analysis, words)
    spans = np.concatenate((plain, aliases), axis=1)
    found, labels = look_up_labels(index, span_sums(words.stems, spans[2], spans[3]))
    firsts, lasts, sources, sizes = spans[:, found]

    in_order = span_keys(words.stems, sources, sizes) == index.ordered_keys[labels]
    same_form = span_sums(words.forms, sources, sizes) == index.form_keys[labels]
    breaks = words.clauses[sources + sizes - 1] - words.clauses[sources]
    tag, is_name = tags[sources], words.is_name[sources]
    is_guess, is_acronym = index.have(labels, INITIALS), index.have(labels, ACRONYM)
    is_noun = (tag <= LAST_NOUN) | is_name
    # "Nato" is NATO, but "Who" in a title is not WHO.
    fits_acronym = words.is_acronym[sources] | is_name & (tag == _PROPER_NOUN) & ~is_guess
    fits_word = np.where(
        index.have(labels, SHORT), (tag <= LAST_NOMINAL) & same_form, tag <= _LAST_VERB
    )
    is_valid = np.where(is_acronym, fits_acronym & same_form, (sizes > 1) | is_noun | fits_word)
    is_valid &= breaks <= index.breaks[labels] * in_order
    is_valid &= ~(is_guess & np.isin(firsts, aliases[0]))  # The text says what it stands for.
    lacks_capital = index.have(labels, NAME) & ~is_name & (tag != _PROPER_NOUN)
    same_form &= ~lacks_capital

    # Of the labels that share a span, only those that fit it best keep it.
    support = qualifier_support(index, labels, counts)
    fit = 16 * ~is_guess + 8 * same_form + 4 * in_order + np.sign(support)
    concepts = index.concepts[labels]
    valid = is_valid.nonzero()[0]
    valid = valid[np.lexsort((concepts[valid], -fit[valid], -lasts[valid], firsts[valid]))]
    places = firsts[valid] * len(words) + lasts[valid]
    starts = run_starts(places)
    span_of = starts.searchsorted(np.arange(len(valid)), side="right") - 1
    is_best = fit[valid] == fit[valid[starts]][span_of]
    # Spans are sorted by their first word, the longer first. So an earlier one that reaches as
    # far holds this one.
    reach = np.maximum.accumulate(np.where(same_form, lasts, -1)[valid[starts]])
    is_nested = (np.append(-1, reach[:-1])[span_of] >= lasts[valid])[is_best]
    best = valid[is_best]
    once = run_starts(span_of[is_best] * len(index.main_labels) + concepts[best])
    kept, is_nested = best[once], is_nested[once]
    is_plain = same_form & ~is_guess & ((sizes > 1) | is_noun | is_acronym)
    return Matches(
        words,
        tokens,
        numbers,
        counts,
        labels[valid[~is_best]],
        labels[kept],
        concepts[kept],
        firsts[kept],
        lasts[kept],
        in_order[kept],
        same_form[kept],
        is_nested,
        is_plain[kept] & ~is_nested,
    )


def look_up_labels(index: LabelIndex, keys: Hashes) -> tuple[Ints, Ints]:
    """For each label that has one of the keys: that key's place, and the label."""
    starts = index.keys.searchsorted(keys)
    counts = np.minimum(index.keys.searchsorted(keys, side="right") - starts, _MOST_HOMONYMS)
    return np.arange(len(keys)).repeat(counts), ranges(starts, counts)


def qualifier_support(index: LabelIndex, labels: Ints, counts: Scores) -> Ints:
    """By label: 1 if the text has a word of its qualifier, -1 if not, and 0 if it has none."""
    owners, entries = index.qualifiers.entries(labels)
    is_supported = sums(owners, counts.of(index.qualifiers.items[entries]), len(labels)) > 0
    support: Ints = 2 * is_supported - (np.bincount(owners, minlength=len(labels)) > 0)
    return support


def _spans(is_known: Mask) -> Ints:
    """Every span whose words are all in some label."""
    places = np.arange(len(is_known))
    unknown = np.append((~is_known).nonzero()[0], len(is_known))
    longest = np.minimum(unknown[unknown.searchsorted(places)] - places, LONGEST_LABEL)
    firsts, sizes = places.repeat(longest), ranges(np.ones_like(longest), longest)
    return np.array((firsts, firsts + sizes - 1, firsts, sizes))


def _aliases(analysis: Analysis, words: Words) -> Ints:
    """The acronyms and short names that stand for a longer form in this text."""
    if not analysis.terms or analysis.terms.aliases is None:
        return np.empty((4, 0), np.intp)
    places = (analysis.terms.aliases[0] > 0).nonzero()[0]
    lengths, main_firsts, main_lengths = analysis.terms.aliases[:, places]
    starts, ends = analysis.tokens.starts, analysis.tokens.ends
    firsts, stops, sources, source_stops = words.starts.searchsorted(
        (
            starts[places],
            ends[places + lengths - 1],
            starts[main_firsts],
            ends[main_firsts + main_lengths - 1],
        )
    )
    sizes = source_stops - sources
    spans: Ints = np.array((firsts, stops - 1, sources, sizes))
    return spans[:, (stops > firsts) & (sizes > 0) & (sizes <= LONGEST_LABEL)]
