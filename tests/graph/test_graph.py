"""Topic clustering against SciPy, the multipole method, and PageRank's convergence."""

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from topicrank import columns
from topicrank.errors import NotConverged
from topicrank.graph.multipole import convolve
from topicrank.graph.pagerank import Graph, pagerank
from topicrank.graph.similarity import UNIT, Similarities
from topicrank.graph.topics import cluster


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in labels}


@pytest.mark.parametrize("linkage", ["average", "single", "complete"])
@pytest.mark.parametrize("density", [0.05, 0.3, 1.0])
def test_topics_are_scipys_clusters(linkage, density):
    """No two similarities are equal, except the zeros of pairs without an edge."""
    for seed in range(20):
        random = np.random.default_rng(seed)
        size = random.integers(2, 60)
        weights = random.choice(UNIT, size * (size - 1) // 2, replace=False) + 1.0
        weights[random.random(len(weights)) > density] = 0
        tree = hierarchy.linkage(1 - weights / UNIT, linkage)
        for threshold in (0.03, 0.26, 0.51, 0.93):
            expected = hierarchy.fcluster(tree, 1 - threshold, "distance")
            rows = csr_array(squareform(weights))
            arrays = rows.indptr.astype(int), rows.indices.astype(int), rows.data
            similar = Similarities(*map(columns.of, arrays))
            assert partition(cluster(similar, threshold, linkage).of_candidate) == partition(
                expected
            )


@pytest.mark.parametrize("size", [1, 47, 48, 49, 96, 97, 384, 385, 1537, 30_000, 500_001])
def test_the_multipole_method_gives_the_plain_sum(size):
    """Amounts have both signs, as PageRank's solver sends them. The sizes straddle each level."""
    random = np.random.default_rng(size)
    sent = random.normal(size=size) * (random.random(size) < 0.3)
    received = convolve(sent)
    assert received.shape == sent.shape
    for token in {0, size - 1, *random.integers(size, size=30).tolist()}:
        others = np.arange(size) != token
        expected = (sent[others] / np.abs(np.arange(size) - token)[others]).sum()
        assert received[token] == pytest.approx(expected, abs=1e-9)


def test_pagerank_raises_when_it_has_not_converged():
    """On a one-way ring, each step carries the walk from its restart only one vertex further."""
    size = 1000
    ring = Graph(lambda sent: np.roll(sent, 1), np.ones(size), directed=True)
    restart = np.eye(1, size)[0]
    assert pagerank(ring, 0.5, restart) == pytest.approx(0.5 ** np.arange(1, size + 1), abs=1e-6)
    with pytest.raises(NotConverged, match=r"did not converge .* 1,000 vertices.* lower damping"):
        pagerank(ring, 0.99, restart)
