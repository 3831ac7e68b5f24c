"""Index a vocabulary, and learn from documents that were indexed with it."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, Mask
from topicrank.methods.vocabulary import best_first
from topicrank.profiles.profile import bundled_profile
from topicrank.text.pipelines import MODELS
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.examples import IndexedDocument
from topicrank.vocabulary.candidates import find_candidates
from topicrank.vocabulary.concepts import ConceptScheme
from topicrank.vocabulary.fitting import fit, with_features
from topicrank.vocabulary.labels import LabelIndex
from topicrank.vocabulary.matching import Findings, find_labels
from topicrank.vocabulary.network import ConceptNetwork, Features
from topicrank.vocabulary.precedents import Precedent, Precedents
from topicrank.vocabulary.sparse import Strings
from topicrank.vocabulary.storage import Vocabulary, read_part
from topicrank.vocabulary.thesaurus import Thesaurus

BUNDLED_NETWORK = MODELS / "vocabulary.npy"
_FOLDS = 8
_MOST_CASES = 4000
"""Documents that the network learns from. All of them are precedents."""


def index_vocabulary(
    scheme: ConceptScheme, languages: Iterable[str], network: ConceptNetwork | None = None
) -> Vocabulary:
    """A vocabulary that works from its labels alone, by default with the bundled network."""
    concepts, languages = scheme.concepts, list(languages)
    thesaurus = Thesaurus.build(scheme)
    return Vocabulary(
        thesaurus,
        {code: Strings.build([each.name(code) for each in concepts]) for code in languages},
        {
            code: LabelIndex.build(concepts, thesaurus, code, partial(_rarity, code))
            for code in languages
        },
        network or read_part(BUNDLED_NETWORK, ConceptNetwork),
    )


def _rarity(language: str, stems: Hashes) -> Floats:
    if (collection := bundled_profile().collections.get(language)) is None:
        return np.full(len(stems), 0.5)
    rarity: Floats = collection.words.idf(stems) / np.log(collection.words.documents)
    return rarity


class Case(NamedTuple):
    """An indexed document's candidates, as the network learns from them."""

    features: Features
    is_assigned: Mask
    references: int

    @classmethod
    def of(cls, findings: Findings, assigned: Ints, vocabulary: Vocabulary) -> "Case":
        concepts, features = find_candidates(findings, vocabulary)
        return cls(features, np.isin(concepts, assigned), len(assigned))


class Trial(NamedTuple):
    """F@5 on held-out documents."""

    documents: int
    trained: float
    untrained: float


@dataclass
class IndexedCorpus:
    """The documents of a corpus that have references in a vocabulary."""

    vocabulary: Vocabulary
    corpus: TrainingCorpus
    documents: list[tuple[int, Precedent]] = field(default_factory=list)
    """Each one's place in the corpus, in a random but repeatable order."""
    references: int = 0
    unknown: Counter[str] = field(default_factory=Counter)
    """The references that are not in the vocabulary."""

    def __post_init__(self) -> None:
        for place in self.corpus.indexed:
            document = self.corpus.indexed_document(place)
            is_served = document.analysis.language in self.vocabulary.labels
            if len(assigned := self._resolve(document)) and is_served:
                self.documents.append((place, Precedent.of(self._read(document), assigned)))
        random.Random(0).shuffle(self.documents)

    def learn(self) -> tuple[Vocabulary, Trial]:
        """A trial leaves the first fold out. Then the network learns from all of them."""
        held_out, *folds = map(self._cases, range(_FOLDS))
        others = [case for fold in folds for case in fold]
        untrained = self.vocabulary.network
        start = with_features(untrained, list(held_out[0].features))
        trial = Trial(
            len(held_out),
            mean_f1(fit_cases(start, others), held_out),
            mean_f1(untrained, self.cases(self._members(0), self.vocabulary)),
        )
        network = fit_cases(start, held_out + others)
        return replace(self._with_precedents(self.documents), network=network), trial

    def cases(self, documents: list[tuple[int, Precedent]], vocabulary: Vocabulary) -> list[Case]:
        return [
            Case.of(self._read(self.corpus.indexed_document(place)), precedent.assigned, vocabulary)
            for place, precedent in documents
        ]

    def _members(self, fold: int) -> list[tuple[int, Precedent]]:
        return self.documents[fold:_MOST_CASES:_FOLDS]

    def _cases(self, fold: int) -> list[Case]:
        """A fold's documents are described by the other folds, as a new document would be."""
        others = [each for at, each in enumerate(self.documents) if at % _FOLDS != fold]
        return self.cases(self._members(fold), self._with_precedents(others))

    def _with_precedents(self, documents: list[tuple[int, Precedent]]) -> Vocabulary:
        size = len(self.vocabulary.thesaurus)
        precedents = Precedents.build([precedent for _, precedent in documents], size)
        return replace(self.vocabulary, precedents=precedents)

    def _read(self, document: IndexedDocument) -> Findings:
        labels = self.vocabulary.labels[document.analysis.language]
        return find_labels(document.analysis, labels)

    def _resolve(self, document: IndexedDocument) -> Ints:
        """A reference with several forms is the concept of the first that is known."""
        assigned = set()
        for forms in document.references:
            found = self.vocabulary.thesaurus.directory.find(forms, document.analysis.language)
            self.references += 1
            if known := [concept for concept in found if concept is not None]:
                assigned.add(known[0])
            else:
                self.unknown[forms[0]] += 1
        return np.array(sorted(assigned), np.int32)


def fit_cases(start: ConceptNetwork, cases: list[Case]) -> ConceptNetwork:
    table = np.concatenate([start.table(case.features) for case in cases])
    return fit(start, table, np.concatenate([case.is_assigned for case in cases]))


def mean_f1(network: ConceptNetwork, cases: list[Case], n: int = 5) -> float:
    scores = []
    for features, is_assigned, references in cases:
        best = best_first(network.chances(features), features)[:n]
        scores.append(2 * is_assigned[best].sum() / (len(best) + references))
    return float(np.mean(scores))
