"""Where and how the text names each concept."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats, Ints, Mask, sums
from topicrank.text.languages import get_language
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.vocabulary.forms import ACRONYM, INITIALS
from topicrank.vocabulary.matching import Findings
from topicrank.vocabulary.network import Features
from topicrank.vocabulary.sparse import Scores


def mention_features(findings: Findings, concepts: Ints) -> Features:
    document, matches, size = findings.document, findings.matches, len(concepts)
    words, tags, index = document.words, document.tags, document.index

    # By match.
    owners, firsts, lasts = concepts.searchsorted(matches.concepts), matches.firsts, matches.lasts
    is_modified, modifies = _in_longer_phrase(findings)
    spans = matches.spans
    homonyms = spans.searchsorted(spans, side="right") - spans.searchsorted(spans)
    position = firsts / max(len(words), 1)

    # By candidate.
    mentions, sure = np.bincount(owners, minlength=size), sums(owners, matches.is_sure, size)
    is_named = mentions > 0

    def mean(values: NDArray[Any]) -> Floats:
        return sums(owners, values, size) / np.maximum(mentions, 1)

    def highest(values: NDArray[Any]) -> Floats:
        result = np.zeros(size)
        np.maximum.at(result, owners, values.astype(float))
        return result

    return {
        # The document as a whole.
        "bias": np.ones(size),
        "length": np.full(size, np.log1p(min(len(words), 3000)) / 5),
        "concepts_named": np.full(size, np.log1p(np.count_nonzero(sure)) / 3),
        # How prominent the concept is.
        "is_named": is_named,
        "mentions": np.log1p(mentions),
        "sure_mentions": np.log1p(sure),
        "share_of_most": sure / sure.max(initial=1),
        "in_title": highest(firsts < document.title_words),
        "earliness": highest(1 / np.log(firsts / 4 + np.e)),
        "spread": highest(position) + highest(1 - position) - is_named,
        # How closely the text follows the label.
        "in_order": mean(matches.in_order),
        "same_form": mean(matches.same_form),
        "same_gaps": mean(matches.same_gaps),
        "acronym": mean(index.have(matches.labels, ACRONYM) | words.is_acronym[firsts]),
        "guessed": mean(index.have(matches.labels, INITIALS)),
        # Whether its words may mean something else.
        "nested": mean(matches.is_nested),
        "ambiguous": mean(1 - 1 / homonyms),
        "outdone": (Scores.counting(findings.outdone).of(concepts) > 0) & ~is_named,
        "noun": mean((tags[lasts] <= LAST_NOUN) | (tags[firsts] <= LAST_NOUN)),
        "proper_noun": mean(tags[lasts] == int(Tag.PROPN)),
        "modified": mean(is_modified),
        "modifies": mean(modifies),
        "whole_phrase": highest(~is_modified & ~modifies),
    }


def _in_longer_phrase(findings: Findings) -> tuple[Mask, Mask]:
    """By match: whether a word modifies it ("crude oil"), and whether it modifies ("oil rig")."""
    document, matches = findings.document, findings.matches
    is_nominal = document.tags <= LAST_NOMINAL
    # By word: whether it carries on the noun phrase of the word before it.
    continues = np.zeros(len(document.words) + 1, dtype=bool)
    continues[1:-1] = is_nominal[1:] & is_nominal[:-1] & (np.diff(document.words.places) == 1)
    before, after = continues[matches.firsts], continues[matches.lasts + 1]
    head_comes_first = get_language(document.analysis.language).adjectives_follow_nouns
    return (after, before) if head_comes_first else (before, after)
