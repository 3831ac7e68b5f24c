"""From described corpora to a calibrated network."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from recipes import corpora
from recipes.ranker.recipe import CORPORA
from recipes.ranker.tables import (
    Corpora,
    Described,
    FoldCounter,
    Lesson,
    describe,
    language_of,
    lessons,
)
from topicrank.arrays import Floats
from topicrank.methods.learned.network import NO_COUNTS, RankingNetwork, StyleCounts
from topicrank.profiles.styles import STYLES, Style
from topicrank.training.calibration import calibrate
from topicrank.training.examples import Example
from topicrank.training.learning import hold_out

Scorer = Callable[[Style, Described], Floats]
"""Gives a document's raw scores, by candidate."""


def load(data: Path) -> tuple[Corpora, Corpora]:
    """Every corpus's documents to learn from, and those held out."""
    training, held_out = {}, {}
    for name, part in CORPORA.items():
        documents = corpora.labelled(data, part.cut_from or name)
        # The same order is split in the same way, so an opening goes with its article.
        learned_from, judged_on = hold_out(
            corpora.openings(documents) if part.cut_from else documents
        )
        training[name], held_out[name] = describe(learned_from, varied=True), describe(judged_on)
    return training, held_out


def teaching(training: Corpora) -> tuple[dict[str, list[Lesson]], dict[str, StyleCounts]]:
    """Each corpus's lessons, and each language's counts."""
    counters = {
        language: FoldCounter(
            {name: its for name, its in training.items() if language_of(its) == language}
        )
        for language in sorted(set(map(language_of, training.values())))
    }
    taught = {
        name: list(lessons(name, documents, counters[language_of(documents)]))
        for name, documents in training.items()
    }
    return taught, {language: counter.total() for language, counter in counters.items()}


def train(training: Corpora, held_out: Corpora) -> RankingNetwork:
    """Fit a network to the training documents, and its calibration to the held-out ones."""
    from recipes.ranker.fitting import fit  # Nothing else here needs PyTorch.

    taught, counts = teaching(training)
    return calibrated_network(fit(taught).export(), counts, held_out)


def calibrated_network(
    weights: dict[str, Floats], counts: dict[str, StyleCounts], held_out: Corpora
) -> RankingNetwork:
    names, _ = next(iter(held_out.values()))[0].with_counts(NO_COUNTS)
    network = RankingNetwork(names, weights, counts)
    calibration = list(calibrations(partial(raw_scores, network), held_out).values())
    return replace(network, weights={**network.weights, "calibration": np.array(calibration)})


def raw_scores(network: RankingNetwork, style: Style, document: Described) -> Floats:
    counts = network.counts.get(document.example.analysis.language, NO_COUNTS)
    _, table = document.with_counts(counts)
    return network.scores(table, style)


def calibrations(scorer: Scorer, held_out: Corpora) -> dict[Style, list[float]]:
    return {style: calibrate(_scored(scorer, style, held_out), [1, 0, 0, 0, 0]) for style in STYLES}


def _scored(
    scorer: Scorer, style: Style, corpora: Corpora
) -> Iterator[tuple[Example, Floats, float]]:
    """The documents of the corpora that teach a style, weighted as they were in training."""
    for name, documents in corpora.items():
        if weight := CORPORA[name].weights().get(style, 0) / len(documents):
            for document in documents:
                yield document.example, scorer(style, document), weight
