"""Fit the weights that turn a ranker's raw scores into probabilities, and judge the result."""

from collections.abc import Iterable

import numpy as np

from topicrank.arrays import Floats, descending
from topicrank.methods.learned.method import calibrated, calibration_inputs
from topicrank.methods.nesting import best_distinct
from topicrank.training.examples import Example

_BEST = 30
"""How many of a document's candidates count. Nobody sees the scores of the rest."""
_PULL = 5


def calibrate(scored: Iterable[tuple[Example, Floats, float]], prior: list[float]) -> list[float]:
    """Logistic regression by Newton's method, on examples with their raw scores and weights.

    A few documents are too little to go on alone, so the fit is drawn towards the `prior`.
    """
    rows, labels, shares = [], [], []
    for example, raw, weight in scored:
        best = descending(raw)[:_BEST]
        rows.append(calibration_inputs(example.candidates.phrases, raw)[best])
        labels.append(example.is_keyphrase[best])
        shares += [weight] * len(best)
    inputs, outcomes = np.concatenate(rows), np.concatenate(labels)
    weights, pull = np.array(shares) / np.mean(shares), _PULL * np.eye(len(prior))
    fitted: Floats = np.zeros(len(prior))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        gradient = inputs.T @ (weights * (chances - outcomes)) + pull @ (fitted - prior)
        curvature = (inputs.T * weights * chances * (1 - chances)) @ inputs + pull
        fitted = fitted - np.linalg.solve(curvature, gradient)
    return [round(float(weight), 6) for weight in fitted]


def f_at_10(example: Example, raw: Floats, calibration: list[float]) -> float:
    ranking = calibrated(example.analysis, example.candidates.phrases, raw, calibration)
    best = best_distinct(example.analysis, ranking, 10).order
    return float(2 * example.is_keyphrase[best].sum() / (len(best) + example.references))
