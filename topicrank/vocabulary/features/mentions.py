"""Where and how the text names each concept."""

import math

import numpy as np

from topicrank.arrays import Ints, Mask, Segments, count_in, sums
from topicrank.text.pos import LAST_NOMINAL, LAST_NOUN, PROPN
from topicrank.vocabulary.forms import ACRONYM, INITIALS
from topicrank.vocabulary.matching import Findings
from topicrank.vocabulary.network import Features, as_features, as_table


def mention_features(findings: Findings, concepts: Ints) -> Features:
    document, matches, size = findings.document, findings.matches, len(concepts)
    words, tags, index = document.words, document.tags, document.index
    owners, firsts, lasts = concepts.searchsorted(matches.concepts), matches.firsts, matches.lasts
    is_modified, modifies = _in_longer_phrase(findings)

    # These are by match. A concept gets the mean over its matches,
    averaged: Features = {
        # How closely the text follows the label.
        "in_order": matches.in_order,
        "same_form": matches.same_form,
        "same_gaps": matches.same_gaps,
        "synonym": matches.labels != index.preferred[matches.concepts],
        "acronym": index.have(matches.labels, ACRONYM) | words.is_acronym[firsts],
        "guessed": index.have(matches.labels, INITIALS),
        # Whether its words may mean something else.
        "nested": matches.is_nested,
        "ambiguous": 1 - 1 / count_in(matches.spans, matches.spans),
        "noun": np.minimum(tags[firsts], tags[lasts]) <= LAST_NOUN,
        "proper_noun": tags[lasts] == PROPN,
        "modified": is_modified,
        "modifies": modifies,
    }
    # or the highest.
    highest: Features = {
        "in_title": firsts < document.title_words,
        "earliness": 1 / np.log(firsts / 4 + np.e),
        "lateness": firsts / max(len(words), 1),
        "whole_phrase": ~(is_modified | modifies),
    }
    mentions, sure = np.bincount(owners, minlength=size), sums(owners, matches.is_sure, size)
    is_named, order = mentions > 0, owners.argsort()
    counts = mentions[is_named]
    each = Segments(counts)
    means = each.sum(as_table(averaged)[:, order]) / counts
    maxima = each.max(as_table(highest)[:, order])
    return {
        "bias": np.ones(size),
        "length": np.full(size, math.log1p(min(len(words), 3000)) / 5),
        "concepts_named": np.full(size, math.log1p(np.count_nonzero(sure)) / 3),
        "is_named": is_named,
        "outdone": (count_in(findings.outdone, concepts) > 0) & ~is_named,
        "mentions": np.log1p(mentions),
        "sure_mentions": np.log1p(sure),
        "share_of_most": sure / sure.max(initial=1),
        **as_features([*averaged, *highest], np.concatenate((means, maxima)), is_named, size),
    }


def _in_longer_phrase(findings: Findings) -> tuple[Mask, Mask]:
    """By match: whether a word modifies it ("crude oil"), and whether it modifies ("oil rig")."""
    document, matches = findings.document, findings.matches
    is_nominal = document.tags <= LAST_NOMINAL
    # By word: whether it carries on the noun phrase of the word before it.
    continues = np.zeros(len(document.words) + 1, dtype=bool)
    continues[1:-1] = is_nominal[1:] & is_nominal[:-1] & (np.diff(document.words.places) == 1)
    before, after = continues[matches.firsts], continues[matches.lasts + 1]
    language = document.index.reading(document.analysis.language).language
    return (after, before) if language.adjectives_follow_nouns else (before, after)
