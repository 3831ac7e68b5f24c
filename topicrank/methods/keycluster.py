"""KeyCluster (Liu et al., 2009), as in Hasan and Ng's sections 3.2.5 and 4.1."""

import warnings
from itertools import pairwise

import numpy as np
from pydantic import Field

from topicrank import columns
from topicrank.arrays import Floats, Ints, Mask, best_of_each, unit_rows
from topicrank.errors import TooLarge
from topicrank.graph.cooccurrence import cooccurrences
from topicrank.graph.edges import symmetric_matrix
from topicrank.methods.base import Options, Ranking, Window
from topicrank.profiles.background import BackgroundData
from topicrank.profiles.frequencies import Frequencies
from topicrank.text import pos
from topicrank.text.analysis import Analysis, WordOccurrences
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Span

MOST_WORDS = 2500
"""Distinct content words. Spectral clustering is cubic in them."""
_MOST_ROUNDS = 5  # of k-means, which mostly settles in two


class KeyClusterOptions(Options):
    cluster_share: float = Field(
        0.9,
        gt=0,
        le=1,
        description="The number of clusters, m, as a share of the n distinct words.",
    )
    window: Window = 10
    frequent_share: float = Field(
        0.005,
        gt=0,
        le=1,
        description="A one-word phrase is dropped if more than this share of the bundled"
        " documents hold it.",
    )
    seed: int = Field(0, ge=0, le=2**32 - 1, description="Seeds k-means.")

    def sweep(self) -> tuple[str, list[float]]:
        return "cluster_share", [0.1, 0.25, 0.5, 0.75, 0.9]


def keycluster(
    analysis: Analysis, options: KeyClusterOptions, background: BackgroundData
) -> Ranking:
    """Keep the noun phrases that hold a cluster's exemplar, unless they are one frequent word.

    A cluster's exemplar is the word nearest its centre. The paper leaves the phrases unranked.
    Here each exemplar adds its frequency to a phrase's score. The options, in Hasan and Ng's terms:

    - `cluster_share` is m / n, the clusters over the distinct words.
    - `window` is W: two words are as related as they are often within it.
    - `frequent_share` stands in for the authors' list of frequent words.
    - `seed` is not in the paper. It makes the clustering repeatable.
    """
    usable, tags = np.asarray(analysis.tokens.usable), np.asarray(analysis.tokens.tags)
    words = analysis.select_words(usable & (tags <= pos.VERB))
    if len(words) > MOST_WORDS:
        raise TooLarge(
            f"The document has {len(words):,} distinct content words, and keycluster stops at"
            f" {MOST_WORDS:,}. Split the document, or use another method."
        )
    word_scores = _exemplar_frequencies(words, options)
    # `analysis.words` are the nouns and adjectives among these words, numbered on their own.
    nominal_words = np.empty(len(analysis.words), np.intp)
    nominal_words[analysis.words.numbers] = words.numbers[analysis.nominal[words.positions]]
    phrases = _noun_phrases(analysis)
    scores = analysis.sum_over(phrases, word_scores[nominal_words])
    is_frequent = _is_frequent_word(
        analysis, phrases, background.bundled.words, options.frequent_share
    )
    return Ranking.of(phrases, scores, ((scores > 0) & ~is_frequent).nonzero()[0])


def _exemplar_frequencies(words: WordOccurrences, options: KeyClusterOptions) -> Floats:
    """By word: how often it occurs if it is an exemplar, and otherwise 0."""
    related = symmetric_matrix(
        cooccurrences(words.positions, words.numbers, options.window), len(words)
    )
    clusters = max(1, round(options.cluster_share * len(words)))
    chosen = exemplars(
        related if isinstance(related, np.ndarray) else related.toarray(), clusters, options.seed
    )
    frequencies = np.zeros(len(words))
    frequencies[chosen] = np.bincount(words.numbers)[chosen]
    return frequencies


def exemplars(relatedness: Floats, clusters: int, seed: int) -> Ints:
    """Cluster words spectrally (Ng, Jordan and Weiss), and take the one nearest each centre."""
    from scipy.cluster.vq import kmeans2

    if clusters >= len(relatedness):
        return np.arange(len(relatedness))
    points = _spectral_points(relatedness, clusters)
    centres = points[np.random.default_rng(seed).choice(len(points), clusters, replace=False)]
    labels = np.full(len(points), -1)
    with warnings.catch_warnings(action="ignore"):  # An empty cluster merely has no exemplar.
        for _ in range(_MOST_ROUNDS):
            before = labels
            centres, labels = kmeans2(points, centres, iter=1, minit="matrix", check_finite=False)
            if (labels == before).all():
                break
    distances = np.linalg.norm(points - centres[labels], axis=1).round(6)
    return best_of_each(labels, -distances)


def _spectral_points(relatedness: Floats, dimensions: int) -> Floats:
    """A row of unit length for each word, from the normalised matrix's leading eigenvectors."""
    scale = 1 / np.sqrt(np.maximum(relatedness.sum(axis=1), 1))
    _, eigenvectors = np.linalg.eigh(relatedness * scale * scale[:, None])  # The largest come last.
    return unit_rows(eigenvectors[:, -dimensions:])


def _is_frequent_word(
    analysis: Analysis, phrases: Phrases, frequencies: Frequencies, share: float
) -> Mask:
    """By phrase: whether it is one word that more than this share of the documents hold."""
    counts = frequencies.count(np.take(analysis.tokens.stems, np.asarray(phrases.main_firsts)))
    is_one_word = np.asarray(phrases.main_lengths) == 1
    is_frequent: Mask = is_one_word & (counts > share * frequencies.documents)
    return is_frequent


def _noun_phrases(analysis: Analysis) -> Phrases:
    """Adjectives and then nouns in English. Elsewhere adjectives may follow their noun."""
    tokens = analysis.tokens
    spans: list[Span] = []
    for first, stop in np.reshape(analysis.runs(), (-1, 2)).tolist():
        cuts = [
            at
            for at in range(first + 1, stop)
            if tokens.tags[at] == pos.ADJ and tokens.is_noun(at - 1) and not tokens.bound[at]
        ]
        spans += pairwise([first, *([] if tokens.language.adjectives_follow_nouns else cuts), stop])
    with_noun = [span for span in spans if any(map(tokens.is_noun, range(*span)))]
    return analysis.phrases(columns.of(np.array(with_noun, np.int64).ravel()))
