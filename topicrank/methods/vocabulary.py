"""The vocabulary method: concepts of the user's own vocabulary, with calibrated scores."""

from collections.abc import Callable, Iterator

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Ints, descending
from topicrank.methods.base import Options, Suggestion
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis
from topicrank.text.keys import key_of
from topicrank.vocabulary.candidates import find_candidates
from topicrank.vocabulary.matching import find_labels
from topicrank.vocabulary.network import Features

_DECIMALS = 5  # The network works in single precision.
LEAST_SCORE, _LEAST_SCORE_IF_NAMED = 0.1, 0.01


class VocabularyOptions(Options):
    min_score: float | None = Field(
        None,
        ge=0,
        le=1,
        description="Drop concepts whose score, the estimated chance that an indexer assigns"
        " them, is lower. By default 0.1, and 0.01 for a concept that the text plainly"
        " names, unless `n` is `auto`.",
    )


def vocabulary(
    analysis: Analysis, options: VocabularyOptions, background: BackgroundData
) -> Iterator[Suggestion]:
    """Gather concepts by their labels and by precedent, and let a network judge each.

    Judging label matches by learned weights follows Maui and Annif's MLLM.
    """
    known, language = background.vocabulary, analysis.language
    findings = find_labels(analysis, known.labels[language])
    concepts, features = find_candidates(findings, known)
    scores = known.network.chances(features).round(_DECIMALS)
    allows = _label_filter(analysis)
    for candidate in best_first(scores, features, options.min_score).tolist():
        concept = concepts[candidate]
        if allows(name := known.names[language][concept]):
            score, spans = float(scores[candidate]), findings.occurrences(concept)
            yield Suggestion(known.thesaurus.ids[concept], name, score, spans)


def best_first(scores: Floats, features: Features, min_score: float | None = None) -> Ints:
    """The candidates worth suggesting."""
    by_default = np.where(features["sure_mentions"] > 0, _LEAST_SCORE_IF_NAMED, LEAST_SCORE)
    is_kept = scores >= (by_default if min_score is None else min_score)
    if "assigned" not in features:  # With no precedent to go by, the text must have all the words.
        is_kept &= (features["is_named"] | (features["whole_sentences"] > 0)) & ~features["outdone"]
    order = descending(scores)
    return order[is_kept[order]]


def _label_filter(analysis: Analysis) -> Callable[[str], bool]:
    """The caller's rules on length and stop words apply to the preferred label."""
    rules, language = analysis.rules, analysis.language
    stop_keys = [f" {key_of(phrase, language)} " for phrase in rules.stop_words]

    def allows(label: str) -> bool:
        key = f" {key_of(label, language)} " if stop_keys else ""
        fits = rules.min_words <= len(label.split()) <= rules.max_words
        return fits and not any(stop_key in key for stop_key in stop_keys)

    return allows
