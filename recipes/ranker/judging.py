"""Score rankers on dev documents, under /evaluate's rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from recipes import corpora
from recipes.ranker.build import Scorer, raw_scores
from recipes.ranker.recipe import CORPORA
from recipes.ranker.tables import Corpora, Described, describe
from topicrank.documents.source import Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import summarise
from topicrank.extraction.analyser import Analyser
from topicrank.extraction.processor import Processor
from topicrank.methods.base import Ranking
from topicrank.methods.learned.method import calibrated
from topicrank.methods.learned.network import RankingNetwork
from topicrank.methods.nesting import best_distinct
from topicrank.profiles.styles import Style
from topicrank.training.learning import hold_out

MOST_DOCUMENTS = 400
BANDS = list(pairwise((0, 0.1, 0.2, 0.4, 0.6, 1)))
CALIBRATION_HEADERS = ["Score", *(f"{low}–{high}" for low, high in BANDS)]


class System(NamedTuple):
    """A ranker in one style."""

    scorer: Scorer
    style: Style
    calibration: list[float]

    def top_ten(self, document: Described) -> Ranking:
        raw, example = self.scorer(self.style, document), document.example
        ranking = calibrated(example.analysis, example.candidates.phrases, raw, self.calibration)
        return best_distinct(example.analysis, ranking, 10)


def as_system(network: RankingNetwork, style: Style) -> System:
    return System(partial(raw_scores, network), style, network.calibration(style))


def has_dev_split(data: Path, corpus: str) -> bool:
    return (data / "corpora" / corpus / "dev.jsonl.gz").exists()


def dev_documents(data: Path, corpus: str) -> list[Source]:
    """Its dev split, or else what training held out."""
    if has_dev_split(data, corpus):
        return list(islice(corpora.split(data, corpus, "dev"), MOST_DOCUMENTS))
    return hold_out(corpora.labelled(data, corpus))[1]


def f_scores(
    systems: Sequence[System], sources: list[Source], methods: Sequence[str] = ()
) -> list[float]:
    """F@10 in percent: each system's, and then each method's."""
    predicted = []
    for source in sources:
        assert source.labels is not None
        predictions = {str(number): list[str]() for number in range(len(systems))}
        for document in describe([source]):
            for number, system in enumerate(systems):
                best = system.top_ten(document)
                written = document.example.analysis.first_written(best.phrases, best.order)
                predictions[str(number)] = written
        labels = source.labels.model_copy(update={"predictions": predictions})
        predicted.append(replace(source, labels=labels))
    parameters = EvaluateParameters.model_validate({"method": list(methods)})
    counts = Processor(score, parameters, Analyser({})).on_many(predicted)
    results = summarise(list(map(or_raise, counts)), parameters).results
    return [100 * each.macro.f1 for each in (*results[len(methods) :], *results[: len(methods)])]


def calibration_row(system: System, dev: Corpora) -> list[str]:
    """For each band of scores, the share of the top ten that are references."""
    outcomes = list[tuple[float, bool]]()
    for name, documents in dev.items():
        for document in documents if system.style in CORPORA[name].weights() else ():
            best = system.top_ten(document)
            outcomes += zip(best.scores, document.example.is_keyphrase[best.order], strict=True)
    bands = ([hit for chance, hit in outcomes if low <= chance < high] for low, high in BANDS)
    return [f"`{system.style}`", *(f"{sum(hits) / len(hits):.2f}" for hits in bands)]
