"""Teach a tagger's shortcut which tags are plain after the first convolution.

It learns from the tagger's own answers, so it needs neither labels nor PyTorch. `student` does this
for a new tagger. To redo it for the bundled one:

python -m recipes.shortcut LANGUAGE DATA
"""

import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from recipes import texts
from topicrank.arrays import Floats
from topicrank.languages import get_language
from topicrank.text.lexicon import Lexicon
from topicrank.text.pipelines import BUNDLED
from topicrank.text.pos import Tag
from topicrank.text.tagger import BLOCK, DILATIONS, RADIUS, Tagger
from topicrank.text.tagger_weights import TAGGER, Layer, TaggerWeights

WORDS = 200_000
SURE_ODDS = 4.5
"""The log-odds from which the shortcut's tag stands."""


def unsure_shortcut(width: int) -> Layer:
    """One that leaves every word to the whole network."""
    return np.zeros((width, len(Tag)), np.float32), np.ones(len(Tag), np.float32)


def states_and_scores(tagger: Tagger, language: str, words: list[str]) -> tuple[Floats, Floats]:
    """By word of a text: its state after the first convolution, and the whole network's scores."""
    lexicon = Lexicon(get_language(language), tagger)
    vectors = lexicon.embeddings(tokens := lexicon.tokens_of(words))
    states, scores = [], []
    for start in range(0, len(words), BLOCK):
        state = tagger.first_state(tokens, vectors, start, min(start + BLOCK, len(words)))
        states.append(state[RADIUS:-RADIUS].copy())
        scores.append(tagger.scores(state, np.arange(RADIUS, len(state) - RADIUS)))
    return np.concatenate(states), np.concatenate(scores)


def with_shortcut(weights: TaggerWeights, language: str, words: list[str]) -> TaggerWeights:
    """A logistic regression for each tag: whether the whole network gives it."""
    network = weights.layers[: len(DILATIONS) + 1]
    untaught = replace(weights, layers=[*network, unsure_shortcut(weights.embeddings.shape[1])])
    states, scores = states_and_scores(Tagger(untaught), language, words[:WORDS])
    is_given = np.eye(len(Tag), dtype=np.float32)[scores.argmax(axis=1)]
    # Inputs that are uncorrelated and of one scale converge soonest.
    mean, (variances, axes) = states.mean(axis=0), np.linalg.eigh(np.cov(states.T))
    whitening = axes / np.sqrt(variances + 1e-6)
    inputs = np.c_[(states - mean) @ whitening, np.ones(len(states))].astype(np.float32)

    def loss(flat: Floats) -> tuple[float, Floats]:
        odds = inputs @ flat.reshape(-1, len(Tag)).astype(np.float32)
        total = (np.logaddexp(0, odds) - odds * is_given).sum(dtype=float) + flat @ flat / 2
        return total, (inputs.T @ (expit(odds) - is_given)).ravel() + flat

    start = np.zeros(inputs.shape[1] * len(Tag))
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x
    *slopes, intercepts = fitted.reshape(-1, len(Tag))
    matrix = whitening @ np.array(slopes)
    bars = SURE_ODDS - intercepts + mean @ matrix
    return replace(weights, layers=[*network, (matrix.astype(np.float32), bars.astype(np.float32))])


def main(language: str, data: Path) -> None:
    folder = Path(BUNDLED[language], TAGGER)
    words = list(chain.from_iterable(each.words for each in texts.sentences(data, language)))
    with_shortcut(TaggerWeights.load(folder), language, words).save(folder)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
