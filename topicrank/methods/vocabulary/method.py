"""The vocabulary method: concepts of the user's own vocabulary, with calibrated scores."""

from collections.abc import Callable, Iterator

from pydantic import Field

from topicrank.arrays import Floats, Ints, descending
from topicrank.methods.base import Options, Suggestion
from topicrank.methods.vocabulary.features import Features, Reading, describe
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis
from topicrank.text.keys import key_of

_DECIMALS = 5  # The network works in single precision.
_LEAST_CHANCE = 0.05
"""What a concept needs if the text does not surely name it."""


class VocabularyOptions(Options):
    min_score: float = Field(0, ge=0, le=1)
    """Drop concepts whose score, the estimated chance that an indexer assigns them, is lower."""


def vocabulary(
    analysis: Analysis, options: VocabularyOptions, background: BackgroundData
) -> Iterator[Suggestion]:
    """Gather concepts by their labels and by precedent, and let a network judge each.

    Judging label matches by learned weights follows Maui and Annif's MLLM.
    """
    known, language = background.vocabulary, analysis.language
    reading = Reading.of(analysis, known.labels[language])
    concepts, features = describe(reading, known.thesaurus, known.precedents)
    scores = known.network.chances(known.network.table(features)).round(_DECIMALS)
    allows = _label_filter(analysis)
    for candidate in best_first(scores, features, known.precedents is not None).tolist():
        if scores[candidate] < options.min_score:
            break
        concept = concepts[candidate]
        if allows(name := known.names[language][concept]):
            score, spans = float(scores[candidate]), reading.matches.spans(concept)
            yield Suggestion(known.thesaurus.ids[concept], name, score, spans)


def best_first(scores: Floats, features: Features, is_trained: bool) -> Ints:
    """The candidates worth suggesting. Until it is trained, the text must have all their words."""
    is_likely = scores >= _LEAST_CHANCE
    if not is_trained:
        is_likely &= (features["is_named"] | (features["all_words"] > 0)) & ~features["outdone"]
    order = descending(scores)
    return order[(is_likely | (features["sure_mentions"] > 0))[order]]


def _label_filter(analysis: Analysis) -> Callable[[str], bool]:
    """The caller's rules on length and stop words apply to the preferred label."""
    rules, language = analysis.rules, analysis.language
    stop_keys = [f" {key_of(phrase, language)} " for phrase in rules.stop_words]

    def allows(label: str) -> bool:
        key = f" {key_of(label, language)} " if stop_keys else ""
        fits = rules.min_words <= len(label.split()) <= rules.max_words
        return fits and not any(stop_key in key for stop_key in stop_keys)

    return allows
