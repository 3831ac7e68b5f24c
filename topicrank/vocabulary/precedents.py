"""What a set of indexed documents says about each concept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints
from topicrank.vocabulary.matching import Matches
from topicrank.vocabulary.sparse import Lists, Scores

_MOST_TERMS = 150
_NEIGHBOURS = 20


class Terms(NamedTuple):
    """A document as a bag of its stems and of the concepts that it names."""

    keys: Hashes
    """Sorted. A concept's key is its number."""
    weights: Floats

    @classmethod
    def of(cls, matches: Matches, title_words: int) -> "Terms":
        stems, named = matches.words.stems, matches.concepts[matches.same_form]
        keys, counts = np.unique(
            np.concatenate((stems, stems[:title_words], named.astype(np.uint64))),
            return_counts=True,
        )
        return cls(keys, 1 + np.log(counts, dtype=np.float32))


class Precedent(NamedTuple):
    """An indexed document."""

    terms: Terms
    assigned: Ints
    """The concepts that its indexer chose."""
    named: Ints
    """Those that its text names."""
    hinted: Ints
    """Those of which it has only some words."""


class Associations(NamedTuple):
    """Three scores for the concepts that a document's terms bring to mind."""

    neighbours: Scores
    """The share of the most similar documents that have the concept."""
    centroids: Scores
    """The cosine with the mean of the concept's documents."""
    cues: Scores
    """The sum over the terms of the squared chance that a document with it has the concept."""


@dataclass(frozen=True)
class Precedents:
    terms: Hashes
    """Sorted."""
    idf: Floats
    """By term."""
    documents: Lists
    """By term: the documents in which it weighs most."""
    concepts: Lists
    """By document."""
    centroids: Lists
    """By term: the concepts in whose mean document it weighs most."""
    cues: Lists
    """By term: the concepts that it foretells best."""
    assigned: Ints
    """By concept: how many documents have it."""
    named: Ints
    """By concept: how many name it, and how many of those have it. Two rows."""
    hinted: Ints
    """The same, for the documents that only hint at it."""

    def __len__(self) -> int:
        return len(self.concepts.bounds) - 1

    def associations(self, terms: Terms) -> Associations:
        vector = _vector(terms, self.terms, self.idf)
        documents, cosines = self.documents.product(vector).best(_NEIGHBOURS)
        votes = cosines**2
        return Associations(
            self.concepts.product(Scores(documents, votes / (votes.sum() + 0.01))),
            self.centroids.product(vector),
            self.cues.product(Scores(vector.items, np.ones(len(vector.items)))),
        )

    @classmethod
    def build(cls, documents: Sequence[Precedent], concepts: int) -> "Precedents":
        from scipy.sparse import coo_array, diags_array  # Only training needs it.

        keys, counts = np.unique(
            np.concatenate([each.terms.keys for each in documents]), return_counts=True
        )
        keys, counts = keys[counts > 1], counts[counts > 1]
        idf = np.log((len(documents) + 1) / counts).astype(np.float32)
        vectors = [_vector(each.terms, keys, idf) for each in documents]
        rows, terms = _flatten([vector.items for vector in vectors])
        weights = np.concatenate([vector.values for vector in vectors])
        holders, assigned = _flatten([each.assigned for each in documents])

        by_term = coo_array((weights, (terms, rows)), (len(keys), len(documents))).tocsr()
        by_document = coo_array(
            (np.ones(len(holders), np.float32), (holders, assigned)), (len(documents), concepts)
        ).tocsr()
        totals = by_term @ by_document  # By term and concept.
        centroids = (totals @ diags_array(1 / np.sqrt(totals.power(2).sum(0) + 1))).tocoo()
        together = (by_term.sign() @ by_document).tocoo()
        chances = (together.data - 0.5) / (np.bincount(terms)[together.row] + 2)

        def tally(found: list[Ints]) -> Ints:
            kept = map(np.intersect1d, found, (each.assigned for each in documents))
            return np.array(
                [
                    np.bincount(np.concatenate(each), minlength=concepts)
                    for each in (found, [*kept])
                ],
                np.int32,
            )

        return cls(
            keys,
            idf,
            Lists.build(len(keys), terms, rows, weights, longest=60),
            Lists.build(len(documents), holders, assigned),
            Lists.build(len(keys), centroids.row, centroids.col, centroids.data, longest=40),
            Lists.build(len(keys), together.row, together.col, chances**2, longest=10),
            np.bincount(assigned, minlength=concepts).astype(np.int32),
            tally([each.named for each in documents]),
            tally([each.hinted for each in documents]),
        )


def _vector(terms: Terms, known: Hashes, idf: Floats) -> Scores:
    """The TF-IDF weights of a document's chief known terms, scaled to unit length."""
    numbers = known.searchsorted(terms.keys)
    is_known = numbers < known.searchsorted(terms.keys, side="right")
    numbers = numbers[is_known]
    chief = Scores(numbers, terms.weights[is_known] * idf[numbers]).best(_MOST_TERMS)
    return Scores(chief.items, chief.values / (np.linalg.norm(chief.values) or 1))


def _flatten(lists: list[Ints]) -> tuple[Ints, Ints]:
    """For each item of each list: the list's number, and the item."""
    return np.arange(len(lists)).repeat(list(map(len, lists))), np.concatenate(lists)
