"""How much the text has of the words of each concept's label, whether or not it names it."""

import numpy as np

from topicrank.arrays import Floats, Ints, Segments, best_of_each, ranges, sums
from topicrank.vocabulary.document import Document
from topicrank.vocabulary.forms import INITIALS
from topicrank.vocabulary.matching import Findings
from topicrank.vocabulary.network import Features
from topicrank.vocabulary.sparse import Scores


def word_features(findings: Findings, concepts: Ints, labels: Ints) -> Features:
    """A concept gets the features of the best of its `labels`, which are sorted."""
    index = findings.document.index
    labels = labels[~index.have(labels, INITIALS)]
    by_label = _label_features(findings, labels)
    is_matched = Scores.counting(findings.matches.labels).of(labels) > 0
    merit = 2 * is_matched + by_label["coverage"] + 0.1 * by_label["salience"]
    candidates = concepts.searchsorted(index.concepts[labels])
    best = best_of_each(candidates, merit)
    table = np.zeros((len(by_label), len(concepts)))
    table[:, candidates[best]] = np.array(list(by_label.values()))[:, best]
    return dict(zip(by_label, table, strict=True))


def _label_features(findings: Findings, labels: Ints) -> Features:
    document, known = findings.document, findings.document.index.words

    # By entry, which is one word of one label.
    owners, entries = known.of_label.entries(labels)
    words, shares = known.of_label.items[entries], known.of_label.weights[entries]
    rarity, specificity = known.rarity[words], known.specificity[words]
    frequency = np.log1p(document.counts.of(words))
    is_present = frequency > 0
    in_title = Scores.counting(document.numbers[: document.title_words]).of(words) > 0
    free_frequency = np.log1p(_unmatched_words(findings).of(words))

    # By label.
    sizes = np.bincount(owners, minlength=len(labels))
    each = Segments(sizes)
    salience = each.sum(frequency * rarity * shares)
    support = document.qualifier_support(labels)
    sentence_coverage, whole_sentences = _in_sentences(document, len(labels), owners, words, shares)
    return {
        "one_word": sizes == 1,
        "label_words": np.log(sizes),
        "coverage": each.sum(is_present * shares),
        "all_words": each.min(is_present),
        "title_coverage": each.sum(in_title * shares),
        "sentence_coverage": sentence_coverage,
        "whole_sentences": np.log1p(whole_sentences),
        "word_frequency": each.sum(frequency * shares),
        "least_frequency": each.min(frequency),
        "free_frequency": each.sum(free_frequency * shares),
        "salience": salience,
        "share_of_salience": salience / salience.max(initial=1e-6),
        "rarity_present": each.sum(rarity * is_present),
        "rarest_present": each.max(rarity * is_present),
        "rarest_absent": each.max(rarity * ~is_present),
        "specific_present": each.max(specificity * is_present),
        "specific_absent": each.max(specificity * ~is_present),
        "qualifier_present": support > 0,
        "qualifier_absent": support < 0,
    }


def _unmatched_words(findings: Findings) -> Scores:
    """Count the words outside sure matches. Those inside are weak evidence for other concepts."""
    numbers, matches = findings.document.numbers, findings.matches
    firsts, lasts = matches.firsts[matches.is_sure], matches.lasts[matches.is_sure]
    return Scores.counting(np.delete(numbers, ranges(firsts, lasts - firsts + 1)))


def _in_sentences(
    document: Document, labels: int, owners: Ints, words: Ints, shares: Floats
) -> tuple[Floats, Floats]:
    """By label: the largest share of it that one sentence has, and how many have all of it."""
    # A pair of numbers is kept as one: the first times `base`, plus the second.
    base = np.int64(document.words.sentences.max(initial=0) + 1)
    word_and_sentence = np.unique(document.numbers * base + document.words.sentences)
    starts, stops = word_and_sentence.searchsorted((words * base, (words + 1) * base))
    counts = stops - starts  # By entry: how many sentences have its word.
    sentences = word_and_sentence[ranges(starts, counts)] % base
    label_and_sentence, covered = Scores.total(
        owners.repeat(counts) * base + sentences, shares.repeat(counts).astype(float)
    )
    largest = np.zeros(labels)
    np.maximum.at(largest, label_and_sentence // base, covered)
    return largest, sums(label_and_sentence // base, covered > 0.9999, labels)
