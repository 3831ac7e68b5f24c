"""Judge the ranker without a test split: on the dev splits, and leaving one corpus out at a time.

python -m training.validate DATA
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from benchmarks.common import publish
from topicrank.documents.source import Source, or_raise
from topicrank.evaluation.requests import EvaluateParameters
from topicrank.evaluation.scoring import score
from topicrank.evaluation.summary import summarise
from topicrank.extraction.analyser import Analyser
from topicrank.extraction.work import Work
from topicrank.methods.learned.method import rank_with
from topicrank.methods.nesting import best_distinct
from topicrank.methods.registry import METHODS
from topicrank.profiles.profile import bundled_profile
from topicrank.profiles.ranker import Ranker
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.learning import hold_out, train_ranker
from training import corpora
from training.profile import RECIPE

MOST_DOCUMENTS = 500
SLOW_ON_PAPERS = {"semeval2010", "krapivin", "deft2012", "pubmed"}
BANDS = (0, 0.1, 0.2, 0.4, 0.6, 1)


def compare(name: str, ranker: Ranker, documents: Iterator[Source]) -> list[str]:
    """The ranker's F@10, and the best classical method's, under /evaluate's rules."""
    skipped = {"learned", "vocabulary"} | ({"keycluster"} if name in SLOW_ON_PAPERS else set())
    parameters = EvaluateParameters.model_validate(
        {"method": [each for each in METHODS if each not in skipped]}
    )
    work, sources = Work(score, parameters, Analyser({})), []
    for source in islice(documents, MOST_DOCUMENTS):
        assert source.labels is not None
        analysis = work.analyse(source).analysis
        ranking = best_distinct(analysis, rank_with(ranker, analysis), 10)
        predictions = {"ranker": analysis.first_written(ranking.phrases, ranking.order)}
        labels = source.labels.model_copy(update={"predictions": predictions})
        sources.append(replace(source, labels=labels))
    counts = [or_raise(each) for each in work.on_many(sources)]
    *classical, ours = summarise(counts, parameters).results
    best = max(classical, key=lambda result: result.macro.f1)
    return [name, f"{100 * ours.macro.f1:.1f}", f"{100 * best.macro.f1:.1f} `{best.method}`"]


def calibration(ranker: Ranker, analysed: TrainingCorpus) -> list[list[str]]:
    """For each dev split and band of scores, the share of the top ten that are references."""
    rows = []
    for corpus in corpora.WITH_DEV:
        outcomes = list[tuple[float, bool]]()
        for example in (
            analysed.example(place) for name, place in analysed.examples if name == corpus
        ):
            ranking = best_distinct(example.analysis, rank_with(ranker, example.analysis), 10)
            outcomes += zip(ranking.scores, example.is_keyphrase[ranking.order], strict=True)
        bands = (
            [hit for score, hit in outcomes if low <= score < high] for low, high in pairwise(BANDS)
        )
        rows.append(
            [corpus, *(f"{sum(hits) / len(hits):.2f}" if len(hits) > 20 else "" for hits in bands)]
        )
    return rows


def main(data: Path) -> None:
    bundled, headers = bundled_profile().ranker, ["Corpus", "`learned`", "Best classical method"]
    assert bundled is not None
    publish(
        "learned.md",
        "dev",
        headers,
        [compare(name, bundled, corpora.split(data, name, "dev")) for name in corpora.WITH_DEV],
    )
    with TrainingCorpus() as analysed:
        corpora.analyse(
            {name: corpora.split(data, name, "dev") for name in corpora.WITH_DEV},
            analysed,
            mixed=False,
        )
        publish(
            "learned.md",
            "calibration",
            ["Score", *(f"{low}–{high}" for low, high in pairwise(BANDS))],
            calibration(bundled, analysed),
        )
    rows = []
    with TrainingCorpus() as analysed:
        corpora.analyse(corpora.labelled(data), analysed)
        for left_out, documents in corpora.labelled(data).items():
            # The two Papyrus corpora hold the same theses, so they go together.
            family = left_out.partition("-")[0] if left_out.startswith("papyrus") else left_out
            training, held_out = (
                {name: places for name, places in part.items() if not name.startswith(family)}
                for part in hold_out(analysed)
            )
            rows.append(
                compare(
                    left_out,
                    train_ranker(analysed, training, held_out, RECIPE, lambda: None),
                    documents,
                )
            )
    publish("learned.md", "left out", headers, rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
