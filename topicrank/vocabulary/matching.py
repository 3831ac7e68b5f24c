"""Find where a document names the labels of a vocabulary.

A span of words matches a label if both have the same stems, in any order. So "policies on energy"
matches "energy policy". Such a match is dropped if it is not credible, or if another label fits the
span better.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Ints, Mask, count_in, ranges, run_starts
from topicrank.text import pos
from topicrank.text.analysis import Analysis
from topicrank.vocabulary.document import Document
from topicrank.vocabulary.forms import ACRONYM, INITIALS, NAME, SHORT
from topicrank.vocabulary.labels import LONGEST_LABEL, LabelIndex, Wording, unordered_keys
from topicrank.vocabulary.sparse import Scores, distinct

_MOST_HINTED = 50


@dataclass(frozen=True)
class Matches:
    """Spans of words that name a label. Every array is indexed by match."""

    labels: Ints
    concepts: Ints
    firsts: Ints
    lasts: Ints
    in_order: Mask
    same_form: Mask
    """The words differ from the label's in number and case at most."""
    same_gaps: Mask
    """As many function words stand between them as in the label."""
    is_plain: Mask
    """Out of context, a reader would agree that these words name the label."""

    def take(self, chosen: Ints | Mask) -> "Matches":
        return Matches(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @cached_property
    def spans(self) -> Ints:
        """A number for each span. It rises with the first word, and then as the span shortens."""
        return (self.firsts << 32) - self.lasts

    @cached_property
    def is_nested(self) -> Mask:
        """It lies inside a longer, plain match. The matches must be sorted by `spans`."""
        # An earlier span that reaches as far as this one holds it.
        reach = np.maximum.accumulate(np.where(self.is_plain, self.lasts, -1))
        earlier_reach = np.append(-1, reach)[self.spans.searchsorted(self.spans)]
        return np.asarray(earlier_reach >= self.lasts)

    @cached_property
    def is_sure(self) -> Mask:
        return self.is_plain & ~self.is_nested


@dataclass(frozen=True, slots=True)
class Findings:
    """What a vocabulary's labels find in a document."""

    document: Document
    matches: Matches
    """In the order of the text."""
    outdone: Ints
    """The concepts that lost a span to a label that fits it better."""
    hinted: Ints
    """The labels of which the text has the chief words, anywhere."""

    def occurrences(self, concept: int) -> list[tuple[int, int]]:
        """Where the text names a concept. Of matches that overlap, the first and longest counts."""
        here = self.matches.concepts == concept
        words, index = self.document.words, self.document.index
        labels = self.matches.labels[here]
        firsts = words.places[self.matches.firsts[here]] - (index.before[labels] > 0)
        lasts = words.places[self.matches.lasts[here]] + (index.after[labels] > 0)
        starts, ends = words.pieces.starts[firsts].tolist(), words.pieces.ends[lasts].tolist()
        spans: list[tuple[int, int]] = []
        for start, end in zip(starts, ends, strict=True):
            if not spans or start >= spans[-1][1]:
                spans.append((start, end))
        return spans


def find_labels(analysis: Analysis, index: LabelIndex) -> Findings:
    document = Document.of(analysis, index)
    matches, outdone = _best_fits(document, _credible_matches(document))
    words, counts = document.counts
    hints = index.words.labels.product(Scores(words, 1 + 0.3 * np.log(counts)))
    return Findings(document, matches, outdone, hints.best(_MOST_HINTED).items)


class _Spans(NamedTuple):
    """Each lies from `firsts` to `lasts`, and reads as the `sizes` words from `sources` on.

    The two differ for an alias: "NLP" reads as the "natural language processing" that defined it.
    """

    firsts: Ints
    lasts: Ints
    sources: Ints
    sizes: Ints


def _credible_matches(document: Document) -> Matches:
    words, index, aliases = document.words, document.index, _aliases(document)
    spans = _Spans(*np.concatenate((_known_spans(document), aliases), axis=1))
    found, labels = index.look_up(unordered_keys(words.stems, spans.sources, spans.sizes))
    firsts, lasts, sources, sizes = (each[found] for each in spans)

    text, label = Wording.of(words, sources, sizes), index.wording
    in_order, same_form = text.order == label.order[labels], text.forms == label.forms[labels]
    is_guess = index.have(labels, INITIALS)
    is_noun = (document.tags[sources] <= pos.LAST_NOUN) | words.is_name[sources]
    is_credible = (
        ((sizes > 1) | _is_credible_word(document, sources, labels, same_form, is_noun))
        # "Oil, prices" is no "oil prices", but "research and development" may keep its break.
        & (text.breaks <= label.breaks[labels] * in_order)
        # "Line" is no "on line".
        & ((index.before[labels] == 0) | (index.before[labels] == words.beside(firsts, -1)))
        & ((index.after[labels] == 0) | (index.after[labels] == words.beside(lasts, 1)))
        # An acronym that the text defines needs no guessing.
        & ~(is_guess & (count_in(aliases.firsts, firsts) > 0))
    )
    # "School library" is turned round by a comma or a preposition, but not in "library school".
    is_swapped = ~in_order & (text.gaps == 0) & (label.gaps[labels] == 0)
    is_plain = same_form & ~is_swapped & ~is_guess & ((sizes > 1) | is_noun)
    same_gaps = text.gaps == label.gaps[labels]
    return Matches(
        labels, index.concepts[labels], firsts, lasts, in_order, same_form, same_gaps, is_plain
    ).take(is_credible)


def _is_credible_word(
    document: Document, places: Ints, labels: Ints, same_form: Mask, is_noun: Mask
) -> Mask:
    """Whether each of these words may mean the one-word label that it matches."""
    words, index, tags = document.words, document.index, document.tags[places]
    is_proper, is_acronym = tags == pos.PROPN, words.is_acronym[places]
    is_name = is_proper & words.is_name[places]
    is_bare_name = is_proper & (document.tags_before[places] != pos.DET)  # "made in china"
    may_be_name = is_bare_name | is_noun & words.is_capitalised[places]
    is_short = index.have(labels, SHORT | ACRONYM)
    is_content_word = is_noun | (tags <= pos.VERB) | (tags == pos.NUM)

    def lacks(traits: int) -> Mask:
        return ~index.have(labels, traits)

    is_credible: Mask = (
        (is_content_word | is_short)
        & (same_form | ~(is_short | is_name))  # "Federer" is not federalism.
        & (is_noun | lacks(SHORT))  # "Will lead" is not lead.
        & (may_be_name | lacks(NAME))  # "A turkey" is not Turkey.
        & (is_acronym | is_name | lacks(ACRONYM))  # "Nato" is NATO, but "Who" is not WHO.
        & (is_acronym | lacks(INITIALS))
    )
    return is_credible


def _best_fits(document: Document, matches: Matches) -> tuple[Matches, Ints]:
    """The labels that fit each span best, one for each concept, and the concepts of the others."""
    index, labels = document.index, matches.labels
    fit = (  # A test matters only where those before it are level.
        32 * ~index.have(labels, INITIALS)
        + 16 * matches.same_form
        + 8 * matches.in_order
        + 2 * np.tanh(document.qualifier_support(labels))
        + 0.001 * index.have(labels, NAME | ACRONYM)
    )
    order = np.lexsort((matches.concepts, -fit, matches.spans))
    spans, fit = matches.spans[order], fit[order]
    is_best = fit == fit[spans.searchsorted(spans)]  # The first of a span fits it best.
    best = order[is_best]
    once = distinct(run_starts(matches.spans[best]), run_starts(matches.concepts[best]))
    return matches.take(best[once]), matches.concepts[order[~is_best]]


def _known_spans(document: Document) -> _Spans:
    """Every span whose words are all in some label, and whose first is in one that long."""
    places, is_known = np.arange(len(document.words)), document.numbers >= 0
    unknown = np.append((~is_known).nonzero()[0], len(places))
    longest = unknown[unknown.searchsorted(places)] - places
    longest_label = document.index.words.longest_label[document.numbers[is_known]]
    longest[is_known] = np.minimum(longest[is_known], longest_label)
    firsts, sizes = places.repeat(longest), ranges(np.ones_like(longest), longest)
    return _Spans(firsts, firsts + sizes - 1, firsts, sizes)


def _aliases(document: Document) -> _Spans:
    """The acronyms and short names that stand for a longer form in this text."""
    tokens = document.analysis.tokens
    if not tokens.aliases:
        return _Spans(*np.empty((4, 0), np.intp))
    spans = np.array([(*alias, *main) for alias, main in sorted(tokens.aliases.items())])
    its_token = document.words.pieces.tokens[document.words.places]
    firsts, stops, sources, source_stops = its_token.searchsorted(spans.T)
    sizes = source_stops - sources
    is_usable = (stops > firsts) & (sizes > 0) & (sizes <= LONGEST_LABEL)
    return _Spans(*(each[is_usable] for each in (firsts, stops - 1, sources, sizes)))
