"""Train and calibrate a ranker."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from topicrank.arrays import Floats, Mask
from topicrank.methods.learned.features import feature_table
from topicrank.methods.learned.method import calibration_inputs, rank_with, raw_scores
from topicrank.methods.nesting import best_distinct
from topicrank.profiles.profile import bundled_profile
from topicrank.profiles.ranker import PhraseCounts, Ranker
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.counting import count_phrases, counts_without
from topicrank.training.examples import Example

FEWEST_EXAMPLES = 20
FOLDS = 4
_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.15, 300

Corpora = Mapping[str, list[int]]
"""Each corpus's examples, as places in the `TrainingCorpus` that holds them all."""


@dataclass(frozen=True)
class Recipe:
    trees: int
    leaves: int
    learning_rate: float
    most_candidates: int = 1_000_000
    """For each corpus. It bounds memory, and keeps a large corpus from drowning the others."""
    weights: Mapping[str, float] = field(default_factory=dict)
    """How much each corpus counts in all, whatever its size. By default, 1."""
    base: Ranker | None = None
    """A ranker to add trees and counts to, so that even a small corpus is enough."""


def adaptation(examples: int) -> Recipe:
    """Adapt the bundled ranker to a user's corpus, the more boldly the larger it is."""
    leaves = 8 if examples < 300 else 16 if examples < 3000 else 32
    return Recipe(60, leaves, 0.05 if examples < 300 else 0.1, base=bundled_profile().ranker)


def hold_out(analysed: TrainingCorpus) -> tuple[Corpora, Corpora]:
    """Split each corpus, at random but repeatably, into examples to learn from and to judge on."""
    corpora = defaultdict(list)
    for corpus, place in analysed.examples:
        corpora[corpus].append(place)
    training, held_out = {}, {}
    for corpus, places in corpora.items():
        random.Random(0).shuffle(places)
        size = min(_MOST_HELD_OUT, round(_HELD_OUT_SHARE * len(places)))
        held_out[corpus], training[corpus] = places[:size], places[size:]
    return training, held_out


def train_ranker(
    analysed: TrainingCorpus,
    training: Corpora,
    held_out: Corpora,
    recipe: Recipe,
    progress: Callable[[], None],
) -> Ranker:
    """Fit LambdaRank trees on the training examples, and their calibration on the held-out ones."""
    import lightgbm

    phrase_counts = count_phrases(
        (analysed.example(place) for places in training.values() for place in places),
        recipe.base.phrase_counts if recipe.base else {},
    )
    tables, labels, weights = list[Floats](), list[Mask](), list[float]()
    names = recipe.base.feature_names if recipe.base else None
    for corpus, places in training.items():
        before = len(tables)
        for example, counts in _sample(
            analysed, places, phrase_counts, recipe.most_candidates, len(training) > 1
        ):
            names, table = feature_table(example.analysis, example.candidates, counts, names)
            tables.append(table)
            labels.append(example.is_keyphrase)
        used = len(tables) - before
        weights += [recipe.weights.get(corpus, 1) / max(used, 1)] * used
    sizes = list(map(len, labels))
    dataset = lightgbm.Dataset(
        np.concatenate(tables),
        np.concatenate(labels),
        weight=np.repeat(np.array(weights) / np.mean(weights), sizes),
        group=sizes,
        feature_name=names or "auto",
    )
    del tables
    booster = lightgbm.train(
        {
            "objective": "lambdarank",
            "num_leaves": recipe.leaves,
            "learning_rate": recipe.learning_rate,
            "lambdarank_truncation_level": 12,
            "min_data_in_leaf": 100,
            "lambda_l2": 10,
            "feature_fraction": 0.8,
            "extra_trees": True,  # Random thresholds carry over better to other fields.
            "max_bin": 63,
            "deterministic": True,
            "force_row_wise": True,
            "verbosity": -1,
        },
        dataset,
        recipe.trees,
        init_model=recipe.base.booster if recipe.base else None,
        callbacks=[lambda _: progress()],
    )
    ranker = Ranker(booster.model_to_string(), [], phrase_counts)
    return replace(ranker, calibration=_calibrate(ranker, analysed, held_out, recipe))


def mean_f1(ranker: Ranker, examples: Iterable[Example], n: int = 10) -> float:
    scores = []
    for example in examples:
        best = best_distinct(example.analysis, rank_with(ranker, example.analysis), n).order
        scores.append(2 * example.is_keyphrase[best].sum() / (len(best) + example.references))
    return float(np.mean(scores))


def _sample(
    analysed: TrainingCorpus,
    places: list[int],
    phrase_counts: Mapping[str, PhraseCounts],
    most_candidates: int,
    is_mixed: bool,
) -> Iterator[tuple[Example, PhraseCounts]]:
    """A corpus's examples, each with counts that leave its own fold out.

    In a mix of corpora, half see no count from their whole corpus, and a few none at all. That
    teaches the ranker to cope with a field, or a language, that it has never met.
    """
    without_corpus = (
        counts_without(phrase_counts, map(analysed.example, places)) if is_mixed else None
    )
    for fold in range(FOLDS):
        members = places[fold::FOLDS]
        counts = (
            without_corpus
            if without_corpus and fold % 2
            else counts_without(phrase_counts, map(analysed.example, members))
        )
        room = most_candidates // FOLDS
        for number, example in enumerate(map(analysed.example, members)):
            if example.is_keyphrase.any():
                yield (
                    example,
                    PhraseCounts()
                    if is_mixed and number % 25 == 24
                    else counts[example.analysis.language],
                )
                if (room := room - len(example.is_keyphrase)) < 0:
                    break


def _calibrate(
    ranker: Ranker, analysed: TrainingCorpus, held_out: Corpora, recipe: Recipe
) -> list[float]:
    """Logistic regression by Newton's method, on each document's thirty best candidates."""
    rows, labels, shares = [], [], []
    for corpus, places in held_out.items():
        for example in map(analysed.example, places):
            raw = raw_scores(ranker, example.analysis, example.candidates)
            best = (-raw).argsort()[:30]
            rows.append(calibration_inputs(example.candidates.phrases, raw)[0][best])
            labels.append(example.is_keyphrase[best])
            shares += [recipe.weights.get(corpus, 1) / len(places)] * len(best)
    inputs, outcomes, weights = (
        np.concatenate(rows),
        np.concatenate(labels),
        np.array(shares) / np.mean(shares),
    )
    # A few documents are too little to go on alone, so the fit is drawn towards the base's.
    prior = np.array(recipe.base.calibration) if recipe.base else np.zeros(inputs.shape[1])
    fitted: Floats = np.zeros_like(prior)
    pull = 5 * np.eye(len(prior))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        gradient = inputs.T @ (weights * (chances - outcomes)) + pull @ (fitted - prior)
        fitted = fitted - np.linalg.solve(
            (inputs.T * weights * chances * (1 - chances)) @ inputs + pull, gradient
        )
    return [round(float(weight), 6) for weight in fitted]
