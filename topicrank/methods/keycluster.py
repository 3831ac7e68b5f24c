"""KeyCluster (Liu et al., 2009), as in Hasan and Ng's sections 3.2.5 and 4.1."""

import warnings

import numpy as np
from pydantic import Field

from topicrank.arrays import Floats, Ints, run_starts
from topicrank.errors import TooLarge
from topicrank.graph.cooccurrence import cooccurrences, symmetric_matrix
from topicrank.methods.base import Options, Ranking, Window
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases
from topicrank.text.tags import LAST_NOUN, Tag

MOST_WORDS = 2500
"""Distinct content words. Spectral clustering is cubic in them."""


class KeyClusterOptions(Options):
    cluster_share: float = Field(0.9, gt=0, le=1)
    """The number of clusters, m, as a share of the n distinct words."""
    window: Window = 10
    frequent_share: float = Field(0.005, gt=0, le=1)
    """A one-word phrase is dropped if more than this share of the bundled documents hold it."""
    seed: int = Field(0, ge=0, le=2**32 - 1)
    """Seeds k-means."""

    def sweep(self) -> tuple[str, list[float]]:
        return "cluster_share", [0.1, 0.25, 0.5, 0.75, 0.9]


def keycluster(
    analysis: Analysis, options: KeyClusterOptions, background: BackgroundData
) -> Ranking:
    """Keep the noun phrases that hold a cluster's exemplar, unless they are one frequent word.

    The paper leaves them unranked. Here each exemplar adds its frequency to a phrase's score.
    """
    words = analysis.select_words(analysis.usable & (analysis.tokens.tags <= Tag.VERB))
    if len(words) > MOST_WORDS:
        raise TooLarge(
            f"The document has {len(words):,} distinct content words, and keycluster stops at"
            f" {MOST_WORDS:,}. Split the document, or use another method."
        )
    related = symmetric_matrix(
        cooccurrences(words.positions, words.numbers, options.window), len(words)
    )
    clusters = max(1, round(options.cluster_share * len(words)))
    chosen = exemplars(
        related if isinstance(related, np.ndarray) else related.toarray(), clusters, options.seed
    )
    frequency = np.zeros(len(words))
    frequency[chosen] = np.bincount(words.numbers)[chosen]

    phrases = _noun_phrases(analysis)
    nominal_words = words.numbers[words.positions.searchsorted(analysis.words.first_tokens)]
    scores = analysis.sum_over(phrases, frequency[nominal_words])
    common = background.bundled.words
    counts = common.count(analysis.tokens.stems[phrases.firsts[phrases.first_occurrences]])
    is_frequent = (phrases.lengths[phrases.first_occurrences] == 1) & (
        counts > options.frequent_share * common.documents
    )
    return Ranking.of(phrases, scores, ((scores > 0) & ~is_frequent).nonzero()[0])


def exemplars(relatedness: Floats, clusters: int, seed: int) -> Ints:
    """Cluster words spectrally (Ng, Jordan and Weiss), and take the one nearest each centre."""
    from scipy.cluster.vq import kmeans2

    if clusters >= len(relatedness):
        return np.arange(len(relatedness))
    scale = 1 / np.sqrt(np.maximum(relatedness.sum(axis=1), 1))
    points = np.linalg.eigh(relatedness * scale * scale[:, None])[1][:, -clusters:]
    points = points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-12)
    starts = points[np.random.default_rng(seed).choice(len(points), clusters, replace=False)]
    with warnings.catch_warnings(action="ignore"):  # An empty cluster merely has no exemplar.
        centres, labels = kmeans2(points, starts, iter=5, minit="matrix", check_finite=False)
    order = np.lexsort((np.linalg.norm(points - centres[labels], axis=1).round(6), labels))
    return np.sort(order[run_starts(labels[order])])


def _noun_phrases(analysis: Analysis) -> Phrases:
    """Adjectives and then nouns in English. Elsewhere adjectives may follow their noun."""
    is_noun = analysis.nominal & (analysis.tokens.tags <= LAST_NOUN)
    joined = analysis.joined.copy()
    if analysis.language == "en":
        joined[1:] &= ~(is_noun[:-1] & (analysis.tokens.tags[1:] == Tag.ADJ))
    runs = analysis.runs(analysis.nominal, joined)
    nouns_before = np.append(0, is_noun.cumsum())
    has_noun = nouns_before[runs.firsts + runs.lengths] > nouns_before[runs.firsts]
    return analysis.phrases(runs.firsts[has_noun], runs.lengths[has_noun])
