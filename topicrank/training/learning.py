"""Train a profile's ranker: choose the bundled network's nearest style, and correct it by trees."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from statistics import fmean
from typing import TypeVar

import numpy as np

from topicrank.arrays import Floats, Mask
from topicrank.methods.learned.features import as_table, document_features
from topicrank.methods.learned.method import network_scores, profile_scores, tree_features
from topicrank.methods.learned.network import bundled_network
from topicrank.profiles.ranker import PhraseCounts, Ranker
from topicrank.profiles.styles import STYLES, Style
from topicrank.training.calibration import calibrate, f_at_10
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.counting import count_phrases, pruned, without
from topicrank.training.examples import Example

T = TypeVar("T")

FEWEST_EXAMPLES = 20
TREES = 100
_FOLDS = 4
_MOST_CANDIDATES = 1_000_000
"""That the trees are fitted on. It bounds memory."""
_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.15, 300
_MOST_FOR_STYLE = 300
_FEW_EXAMPLES = 1000


def hold_out(examples: Iterable[T]) -> tuple[list[T], list[T]]:
    """Split examples, at random but repeatably, into those to learn from and those to judge on."""
    shuffled = list(examples)
    random.Random(0).shuffle(shuffled)
    size = min(_MOST_HELD_OUT, round(_HELD_OUT_SHARE * len(shuffled)))
    return shuffled[size:], shuffled[:size]


def train_ranker(
    analysed: TrainingCorpus, training: list[int], held_out: list[int], progress: Callable[[], None]
) -> Ranker:
    """Fit trees to the training examples, and their calibration to the held-out ones."""
    sample = training[:_MOST_FOR_STYLE]
    style = max(STYLES, key=lambda each: bundled_f1(each, map(analysed.example, sample)))
    counts = count_phrases(map(analysed.example, training))
    trees = _fit_trees(style, _with_counts(analysed, training, counts), progress)
    ranker = Ranker(trees, [], {language: pruned(its) for language, its in counts.items()}, style)
    examples = map(analysed.example, held_out)
    scored = ((example, _scores(ranker, example), 1.0) for example in examples)
    return replace(ranker, calibration=calibrate(scored, bundled_network().calibration(style)))


def profile_f1(ranker: Ranker, examples: Iterable[Example]) -> float:
    return fmean(f_at_10(each, _scores(ranker, each), ranker.calibration) for each in examples)


def bundled_f1(style: Style, examples: Iterable[Example]) -> float:
    network, scores = bundled_network(), []
    for example in examples:
        document = example.analysis, example.candidates
        raw = network_scores(network, style, *document, document_features(*document))
        scores.append(f_at_10(example, raw, network.calibration(style)))
    return fmean(scores)


def _scores(ranker: Ranker, example: Example) -> Floats:
    document = example.analysis, example.candidates
    return profile_scores(ranker, *document, document_features(*document))


def _with_counts(
    analysed: TrainingCorpus, places: list[int], total: Mapping[str, PhraseCounts]
) -> Iterator[tuple[Example, PhraseCounts]]:
    """Examples with counts that leave their own fold out, so that none sees its own labels."""
    for fold in range(_FOLDS):
        members, room = places[fold::_FOLDS], _MOST_CANDIDATES // _FOLDS
        own = count_phrases(map(analysed.example, members))
        counts = {language: without(total[language], its) for language, its in own.items()}
        for example in map(analysed.example, members):
            yield example, counts[example.analysis.language]
            if (room := room - len(example.is_keyphrase)) < 0:
                break


def _fit_trees(
    style: Style, examples: Iterable[tuple[Example, PhraseCounts]], progress: Callable[[], None]
) -> str:
    """LambdaRank trees that start from the network's scores, in LightGBM's text format."""
    import lightgbm

    tables, labels = list[Floats](), list[Mask]()
    for example, counts in examples:
        document = example.analysis, example.candidates
        features = tree_features(style, counts, *document, document_features(*document))
        tables.append(as_table(features, names := list(features)))
        labels.append(example.is_keyphrase)
    table = np.concatenate(tables)
    del tables
    sizes = list(map(len, labels))
    dataset = lightgbm.Dataset(
        table,
        np.concatenate(labels),
        group=sizes,
        init_score=table[:, names.index("network_score")].copy(),
        feature_name=names,
    )
    settings = {
        "objective": "lambdarank",
        # The more documents there are, the bolder the corrections may be.
        "num_leaves": 8 if len(labels) < 300 else 16 if len(labels) < 3000 else 32,
        "learning_rate": 0.05 if len(labels) < 300 else 0.1,
        "lambdarank_truncation_level": 12,
        "min_data_in_leaf": 100,
        "lambda_l2": 10,
        "feature_fraction": 0.8,
        "extra_trees": True,  # Random thresholds carry over better to new documents.
        "max_bin": 63,
        "deterministic": True,
        "force_row_wise": True,
        "verbosity": -1,
    }
    trees = TREES
    if len(labels) < _FEW_EXAMPLES:
        # Where the network already knows the style, more trees would only learn the noise.
        rows, fold_of_row = np.arange(len(table)), np.repeat(np.arange(len(sizes)) % _FOLDS, sizes)
        splits = [(rows[fold_of_row != fold], rows[fold_of_row == fold]) for fold in range(_FOLDS)]
        trial = lightgbm.cv(settings | {"eval_at": [10]}, dataset, TREES, splits)
        trees = 1 + int(np.asarray(trial["valid ndcg@10-mean"]).argmax())
    booster = lightgbm.train(settings, dataset, trees, callbacks=[lambda _: progress()])
    return booster.model_to_string()
