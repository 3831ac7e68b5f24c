"""Each method written plainly from its paper, on networkx, to check the fast ones against.

A document is a list of (stem, tag) pairs. A phrase is a tuple of stems. Each method returns the
score of every phrase that it keeps.
"""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, groupby, product

import networkx as nx
import numpy as np

from topicrank.text.pos import Tag

NOMINAL = (Tag.NOUN, Tag.PROPN, Tag.ADJ)


def candidates(document, keep=None):
    """Each longest run of nouns and adjectives, with the positions at which it starts."""
    found = {}
    runs = groupby(
        enumerate(document),
        lambda item: item[1][1] in NOMINAL and (keep is None or item[1][0] in keep),
    )
    for is_kept, run in runs:
        run = list(run)
        if is_kept and len(run) <= 12:
            found.setdefault(tuple(stem for _, (stem, _) in run), []).append(run[0][0])
    return found


def words(document, tags=NOMINAL):
    found = {}
    for position, (stem, tag) in enumerate(document):
        if tag in tags:
            found.setdefault(stem, []).append(position)
    return found


def jaccard(a, b):
    return Fraction(len(set(a) & set(b)), len(set(a) | set(b)))


def topics(phrases, threshold=0.25, linkage="average"):
    """Merge the two closest clusters, one pair at a time."""
    phrases = list(phrases)
    link = {"average": lambda values: sum(values) / len(values), "single": max, "complete": min}[
        linkage
    ]
    similarity = [[jaccard(a, b) for b in phrases] for a in phrases]
    clusters = {index: [index] for index in range(len(phrases))}
    while len(clusters) > 1:
        closeness, _, a, b = max(
            (link([similarity[i][j] for i, j in product(clusters[a], clusters[b])]), -(a ^ b), a, b)
            for a, b in combinations(clusters, 2)
        )
        if closeness < Fraction(str(threshold)):
            break
        clusters[a] += clusters.pop(b)
    return [tuple(phrases[index] for index in sorted(cluster)) for cluster in clusters.values()]


def distance(first, second):
    return sum(1 / abs(p - q) for p, q in product(first, second))


def connect(positions, graph="window", window=10, weighted=True):
    result = nx.Graph()
    result.add_nodes_from(positions)
    for a, b in combinations(positions, 2):
        if graph == "complete":
            result.add_edge(a, b, weight=distance(positions[a], positions[b]))
        elif count := sum(abs(p - q) < window for p, q in product(positions[a], positions[b])):
            result.add_edge(a, b, weight=count if weighted else 1)
    return result


def pagerank(graph, damping=0.85, restart=None):
    return nx.pagerank(graph, damping, restart, max_iter=5000, tol=1e-13)


def summed(phrases, scores):
    return {phrase: sum(scores[stem] for stem in phrase) for phrase in phrases}


def topicrank(
    document, threshold=0.25, linkage="average", selection="first", damping=0.85, **graph
):
    found = candidates(document)
    positions = {
        topic: [p for phrase in topic for p in found[phrase]]
        for topic in topics(found, threshold, linkage)
    }
    scores = pagerank(connect(positions, **{"graph": "complete", **graph}), damping)
    merit = {
        "first": lambda topic, phrase: 0,
        "frequent": lambda topic, phrase: len(found[phrase]),
        "centroid": lambda topic, phrase: sum(jaccard(phrase, other) for other in topic),
    }[selection]
    return {
        max(topic, key=lambda phrase: merit(topic, phrase)): score
        for topic, score in scores.items()
    }


def singlerank(
    document, vertices="words", phrases="candidates", top_share=0.33, top_count=None, **graph
):
    if vertices == "topics":
        return topicrank(document, **{"graph": "window", **graph})
    if vertices == "phrases":
        return pagerank(connect(candidates(document), **graph))
    scores = pagerank(connect(words(document), **graph))
    if phrases == "candidates":
        return summed(candidates(document), scores)
    count = top_count or math.ceil(Fraction(str(top_share)) * len(scores))
    best = sorted(scores, key=lambda stem: -round(scores[stem], 8))[:count]
    return summed(candidates(document, set(best)), scores)


def textrank(document, **options):
    return singlerank(
        document, **{"window": 2, "weighted": False, "phrases": "top_words", **options}
    )


def positionrank(document):
    restart = {
        stem: sum(1 / (p + 1) for p in positions) for stem, positions in words(document).items()
    }
    return summed(candidates(document), pagerank(connect(words(document)), restart=restart or None))


def multipartiterank(document, alpha=1.1):
    found = candidates(document)
    clusters = topics(found)
    graph = nx.DiGraph()
    graph.add_nodes_from(found)
    for source, target in product(clusters, repeat=2):
        for v, c in product(source, target) if source != target else ():
            weight = distance(found[v], found[c])
            if c == target[0]:
                others = sum(distance(found[v], found[other]) for other in target[1:])
                weight += alpha * math.exp(1 / (found[c][0] + 1)) * others
            graph.add_edge(v, c, weight=weight)
    return pagerank(graph)


def word_weights(document, collection):
    holders = Counter(stem for other in collection for stem in {stem for stem, _ in other})
    return {
        stem: len(at) * math.log(len(collection) / holders[stem])
        for stem, at in words(document).items()
    }


def tfidf(document, collection, scoring="normalized"):
    scores = summed(candidates(document), word_weights(document, collection))
    return {
        phrase: score / (len(phrase) + 1 if scoring == "normalized" else 1)
        for phrase, score in scores.items()
    }


def expandrank(document, collection, neighbours=5):
    def cosine(other):
        a, b = word_weights(document, collection), word_weights(other, collection)
        norms = math.hypot(*a.values()) * math.hypot(*b.values())
        return sum(weight * b.get(stem, 0) for stem, weight in a.items()) / (norms or 1)

    nearest = sorted(
        (other for other in collection if other != document and cosine(other)),
        key=lambda o: -cosine(o),
    )
    graph = nx.Graph()
    for similarity, other in [
        (1, document),
        *((cosine(other), other) for other in nearest[:neighbours]),
    ]:
        graph.add_nodes_from(words(other))
        for a, b, count in connect(words(other)).edges(data="weight"):
            graph.add_edge(
                a, b, weight=similarity * count + graph.get_edge_data(a, b, {"weight": 0})["weight"]
            )
    return summed(candidates(document), pagerank(graph))


def keycluster(document, cluster_share=0.9, seed=0):
    found = words(document, (*NOMINAL, Tag.PARTICIPLE, Tag.VERB))
    stems, size = list(found), max(1, round(cluster_share * len(found)))
    exemplars = set(stems)
    if size < len(stems):
        related = nx.to_numpy_array(connect(found))
        scale = 1 / np.sqrt(np.maximum(related.sum(axis=1), 1))
        points = np.linalg.eigh(related * scale * scale[:, None])[1][:, -size:]
        points = [point / max(np.linalg.norm(point), 1e-12) for point in points]
        centres = [
            points[index]
            for index in np.random.default_rng(seed).choice(len(points), size, replace=False)
        ]
        for _ in range(5):
            clusters = {}
            for index, point in enumerate(points):
                clusters.setdefault(
                    min(range(size), key=lambda c: math.dist(point, centres[c])), []
                ).append(index)
            for cluster, members in clusters.items():
                centres[cluster] = np.mean([points[index] for index in members], axis=0)
        exemplars = {
            stems[min(members, key=lambda i: round(math.dist(points[i], centres[c]), 6))]
            for c, members in clusters.items()
        }
    tags = "".join(
        "N" if tag in (Tag.NOUN, Tag.PROPN) else "A" if tag is Tag.ADJ else " "
        for _, tag in document
    )
    phrases = [
        tuple(stem for stem, _ in document[slice(*match.span())])
        for match in re.finditer("A*N+", tags)
    ]
    scores = summed(phrases, {stem: len(found[stem]) * (stem in exemplars) for stem in found})
    return {phrase: score for phrase, score in scores.items() if score and len(phrase) <= 12}
