"""The concepts that a document may be about, with their features."""

from typing import NamedTuple

import numpy as np

from topicrank.arrays import Ints
from topicrank.vocabulary.features.mentions import mention_features
from topicrank.vocabulary.features.precedents import precedent_features
from topicrank.vocabulary.features.words import word_features
from topicrank.vocabulary.matching import Findings
from topicrank.vocabulary.network import Features
from topicrank.vocabulary.precedents import Terms
from topicrank.vocabulary.sparse import Scores, distinct
from topicrank.vocabulary.storage import Vocabulary

_MOST_ASSOCIATED, _MOST_RELATIVES = 25, 15


class Candidates(NamedTuple):
    concepts: Ints
    """Sorted."""
    features: Features


def find_candidates(findings: Findings, vocabulary: Vocabulary) -> Candidates:
    """Those that the text names or hints at. A trained vocabulary adds those of similar documents,
    and the broader, narrower and related concepts of the named ones.
    """
    index, matches = findings.document.index, findings.matches
    labels = np.append(matches.labels, findings.hinted)
    concepts = distinct(index.concepts[labels])
    features: Features = {}
    if precedents := vocabulary.precedents:
        associations = precedents.associations(Terms.of(findings))
        named, mentions = Scores.counting(matches.concepts[matches.is_sure])
        relatives = vocabulary.thesaurus.relatives(Scores(named, np.log1p(mentions)))
        suggested = [each.best(_MOST_ASSOCIATED).items for each in associations]
        suggested += [each.best(_MOST_RELATIVES).items for each in relatives]
        concepts = distinct(concepts, *suggested)
        features = precedent_features(findings, concepts, precedents, associations, relatives)
    preferred = index.preferred[concepts]
    labels = distinct(labels, preferred[preferred >= 0])
    features |= mention_features(findings, concepts) | word_features(findings, concepts, labels)
    return Candidates(concepts, features)
