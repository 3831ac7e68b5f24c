"""The first half of an evaluation: one document's counts. They are cached, and merged later."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from topicrank.documents.labels import Labels
from topicrank.evaluation.counts import DocumentCounts, Sizes, SystemCounts, Tally
from topicrank.evaluation.matching import Matcher, Reference, match
from topicrank.evaluation.requests import EvaluateParameters, MethodSpec
from topicrank.extraction.analyser import AnalysedDocument
from topicrank.methods.base import Options, Ranking, Suggestion
from topicrank.methods.cutoff import likely, uncut
from topicrank.methods.nesting import best_distinct
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis

CURVE_DEPTH = 200
"""The largest N on a curve."""


def score(
    document: AnalysedDocument, parameters: EvaluateParameters, background: BackgroundData
) -> DocumentCounts:
    labels, analysis = document.source.labels, document.analysis
    assert labels is not None
    scorer = _Scorer(analysis, labels, parameters, background)
    systems = {spec.title: scorer.score_method(spec) for spec in parameters.method}
    for label, phrases in labels.predictions.items():
        # Another extractor's scores need not be probabilities, so its list is its own cut.
        counts = scorer.score_phrases(phrases, phrases if "auto" in parameters.n else None)
        systems[f"{label} (given)" if label in systems else label] = counts
    lists_phrases = parameters.details or parameters.common_errors
    return DocumentCounts(
        id=document.source.id,
        language=analysis.language,
        profile_version=background.profile_version,
        references=list(map(len, scorer.sets)),
        systems=systems,
        sizes=Sizes(
            tokens=len(analysis.tokens),
            candidate_words=int(analysis.nominal.sum()),
            candidates=analysis.candidates.occurrences,
            candidate_tokens=sum(analysis.candidates.lengths),
            absent_references=sum(not reference.is_present for reference in scorer.given),
        ),
        reference_lengths=[len(reference.text.split()) for reference in scorer.given],
        reference_texts=[reference.text for reference in scorer.union] if lists_phrases else None,
        warnings=document.warnings,
    )


class _Scorer:
    def __init__(
        self,
        analysis: Analysis,
        labels: Labels,
        parameters: EvaluateParameters,
        background: BackgroundData,
    ) -> None:
        self._analysis, self._parameters, self._background = analysis, parameters, background
        self._matcher = matcher = Matcher(analysis.language, analysis.tokens.source.text)
        numbers = [n for n in parameters.n if isinstance(n, int)]
        self._listed = None if "all" in parameters.n else max(numbers, default=1)
        self._depth = self._listed and max(self._listed, CURVE_DEPTH * parameters.curves)

        def scored(references: list[Reference]) -> list[Reference]:
            return [r for r in references if r.is_present or not parameters.present_only]

        annotators = [list(map(background.preferred, each)) for each in labels.reference_sets()]
        self.given = matcher.references(chain(*annotators), labels.stemmed)
        self.union = scored(self.given)
        sets = [self.union]
        if parameters.annotators == "average":
            sets = [
                scored(matcher.references(references, labels.stemmed)) for references in annotators
            ]
        self.sets = list(filter(None, sets))

    def score_method(self, spec: MethodSpec) -> SystemCounts:
        ranking = self._rank(spec, spec.options)
        is_cut = "auto" in self._parameters.n and spec.takes_auto
        cut = self._likely(spec, ranking) if is_cut else None
        depth = self._depth and max(self._depth, len(cut or ()))
        counts = self.score_phrases(self._written(ranking, depth), cut)
        if isinstance(ranking, Ranking) and ranking.topics is not None:
            topics = [
                (ranking.topics == topic).nonzero()[0]
                for topic in ranking.topics[
                    best_distinct(self._analysis, ranking, self._listed).order
                ]
            ]
            members = (self._analysis.first_written(ranking.phrases, numbers) for numbers in topics)
            counts.bound = self._tally([list(map(self._matcher.key, forms)) for forms in members])
        if self._parameters.curves and (sweep := spec.options.sweep()):
            name, values = sweep
            rankings = (
                self._rank(spec, spec.options.model_copy(update={name: value})) for value in values
            )
            counts.sweep = [
                self._tally(self._distinct(self._written(each, None))[0]) for each in rankings
            ]
        return counts

    def score_phrases(self, phrases: list[str], cut: list[str] | None) -> SystemCounts:
        """`cut` holds those that are scored at `n: "auto"`, if any are."""
        keys, phrases = self._distinct(phrases)
        counts = SystemCounts(returned=len(keys), hits=self._tally(keys).hits)
        listed = self._listed
        if cut is not None:
            counts.auto = self._tally(self._distinct(cut)[0])
            listed = listed and max(listed, counts.auto.returned)
        if self._parameters.details or self._parameters.common_errors:
            matches = match(keys, self.union)
            counts.phrases = [
                (text, matches.get(rank, -1)) for rank, text in enumerate(phrases[:listed])
            ]
        return counts

    def _rank(self, spec: MethodSpec, options: Options) -> Ranking | Iterator[Suggestion]:
        return METHODS[spec.name].rank(self._analysis, options, self._background)

    def _likely(self, spec: MethodSpec, ranking: Ranking | Iterator[Suggestion]) -> list[str]:
        options = uncut(spec.options)
        if options != spec.options or not isinstance(ranking, Ranking):  # An iterator runs once.
            ranking = self._rank(spec, options)
        return self._written(likely(self._analysis, ranking, spec.options), None)

    def _written(self, ranking: Ranking | Iterable[Suggestion], depth: int | None) -> list[str]:
        # Twice as many, so that enough remain when the matching rule finds repeats among them.
        depth = depth and 2 * depth
        if not isinstance(ranking, Ranking):
            return [suggestion.label for suggestion in islice(ranking, depth)]
        best = best_distinct(self._analysis, ranking, depth)
        return self._analysis.first_written(best.phrases, best.order)

    def _distinct(self, phrases: list[str]) -> tuple[list[list[str]], list[str]]:
        first: dict[str, str] = {}
        for phrase in self._background.preferred(phrases):
            first.setdefault(self._matcher.key(phrase), phrase)
        first.pop("", None)
        return [[key] for key in first], list(first.values())

    def _tally(self, predictions: list[list[str]]) -> Tally:
        return Tally(len(predictions), [list(match(predictions, each)) for each in self.sets])
