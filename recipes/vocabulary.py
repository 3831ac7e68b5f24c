"""Build the bundled network, which judges label matches until a profile has learned its own.

python -m recipes.vocabulary DATA

It learns from the training splits of several corpora, each with its own references as its
vocabulary. It sees only how a label matches, and never which label it is. Inspec is left out, so
that its score with no indexed documents is that of a new vocabulary.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.common import load
from topicrank.documents.labels import Labels
from topicrank.documents.source import Source
from topicrank.extraction.analyser import Analyser
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.examples import training_document
from topicrank.training.vocabulary import (
    BUNDLED_NETWORK,
    Case,
    IndexedCorpus,
    fit_cases,
    index_vocabulary,
    mean_f1,
)
from topicrank.vocabulary.concepts import ANY_LANGUAGE, Concept, ConceptScheme, Label
from topicrank.vocabulary.fitting import with_features
from topicrank.vocabulary.network import ConceptNetwork
from topicrank.vocabulary.storage import write_part

# How many documents to take, and how often a reference must be used to be in the vocabulary.
CORPORA = {
    "termith-fr": (300, 1),
    "stackexchange": (400, 2),
    "guardian": (250, 2),
    "orange-fr": (200, 3),
    "papyrus-en": (250, 3),
    "deft2012": (30, 1),
}
UNITS = 16
BLANK = ConceptNetwork(np.array(["bias"]), np.zeros((1, UNITS)), np.zeros(1), np.zeros(UNITS))


def cases_of(data: Path, name: str, split: str) -> list[Case]:
    most_documents, fewest_uses = CORPORA[name]
    records = load(data, name, split)
    uses = Counter(each for record in load(data, name, "train") for each in record["keyphrases"])
    labels = [label for label, count in uses.items() if count >= fewest_uses and label.strip()]
    scheme = ConceptScheme(
        [Concept(each, [Label(each, ANY_LANGUAGE, "preferred")]) for each in labels]
    )
    vocabulary = index_vocabulary(scheme, [records[0]["language"]], BLANK)
    with TrainingCorpus() as corpus:
        for record in records[:: max(len(records) // most_documents, 1)][:most_documents]:
            references = Labels(keyphrases=record["keyphrases"])
            source = Source(record["text"], "text", record["language"], labels=references)
            corpus.add(training_document(Analyser({}), source, is_indexed=True))
        indexed = IndexedCorpus(vocabulary, corpus)
        return indexed.cases(indexed.documents, vocabulary)


def train(corpora: Iterable[list[Case]]) -> ConceptNetwork:
    cases = [case for corpus in corpora for case in corpus]
    blank, random = with_features(BLANK, list(cases[0].features)), np.random.default_rng(0)
    hidden, output = random.normal(0, 0.1, blank.hidden.shape), random.normal(0, 0.3, UNITS)
    weights = (each.astype(np.float32) for each in (hidden, blank.direct, output))
    return fit_cases(ConceptNetwork(blank.features, *weights), cases)


def main(data: Path) -> None:
    corpora = {name: cases_of(data, name, "train") for name in CORPORA}
    write_part(BUNDLED_NETWORK, network := train(corpora.values()))
    for name in ("stackexchange", "guardian", "orange-fr"):
        dev = cases_of(data, name, "dev")
        without = train(cases for other, cases in corpora.items() if other != name)
        with_it, without_it = (mean_f1(each, dev) for each in (network, without))
        print(f"{name}, F@5 on dev: {with_it:.1%}, and {without_it:.1%} with this corpus left out")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
