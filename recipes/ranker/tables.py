"""Count the training documents, and describe each with counts that leave out its own labels."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from recipes import corpora
from recipes.ranker.recipe import CORPORA, Part
from topicrank.arrays import Floats, Hashes, Ints
from topicrank.documents.source import Source
from topicrank.methods.learned.features import as_table, document_features
from topicrank.methods.learned.features.base import Features
from topicrank.methods.learned.features.counts import style_count_features
from topicrank.methods.learned.network import NO_COUNTS, StyleCounts, signed_log
from topicrank.profiles.styles import LABELLING_STYLES, Style
from topicrank.training.counting import count_phrases
from topicrank.training.examples import Example

FOLDS = 4
FEWEST = 4
"""A key seen in fewer documents is not stored."""
LEAD = 50  # tokens: a title and a sentence
WHOLE_SHARE = 0.25
"""Of its occurrences, in which a word must stand alone to be a keyphrase."""
DETAIL = 0.35
"""The relevance of a reference that occurs once, outside the title."""


@dataclass(frozen=True, slots=True)
class Described:
    """An example with the features that no count changes, computed once for many trainings."""

    example: Example
    names: list[str]
    table: Floats

    @classmethod
    def of(cls, example: Example) -> "Described":
        features = document_features(example.analysis, example.candidates)
        return cls(example, list(features), as_table(features, list(features)))

    @property
    def features(self) -> dict[str, Floats]:
        return dict(zip(self.names, self.table.T, strict=True))

    def with_counts(self, counts: StyleCounts) -> tuple[list[str], Floats]:
        """All the features' names, and their table."""
        own: Features = {**self.features}
        more = style_count_features(self.example.analysis, self.example.candidates, counts, own)
        return [*self.names, *more], np.hstack((self.table, as_table(own | more, list(more))))

    def relevance(self, part: Part) -> dict[Style, Floats]:
        """For each style that its corpus teaches: up to 1 for a keyphrase, and 0 for the rest.

        `keywords` and `phrases` follow their corpora. `auto` and `tags` are meant to be published,
        so they are not taught the references that an editor would strike.
        """
        own, example = self.features, self.example
        places = np.maximum(example.places, 1) if part.is_ordered else 1
        listed = example.is_keyphrase / np.sqrt(places)

        # "Chicken", in a text that says "chicken breast".
        is_piece = (own["length"] == 1) & (own["names"] == 0) & (own["whole_share"] < WHOLE_SHARE)
        publishable = listed * ~is_piece
        if part.style == "tags":  # A newsroom tags its favourite topics even in passing.
            publishable *= (own["first"] < LEAD) | (own["frequency"] + (own["in_opening"] > 0) > 2)
        if part.lists_details:
            publishable *= np.where((own["frequency"] > 1) | (own["in_title"] > 0), 1, DETAIL)

        may_be_tag = (own["names"] > 0.5) | (own["length"] - own["links"] <= 2)
        changed = {"auto": publishable, "tags": publishable * may_be_tag}
        return {style: changed.get(style, listed) for style in part.weights()}


@dataclass(frozen=True, slots=True)
class Lesson:
    """A document as the network is trained on it. Its arrays are indexed by candidate."""

    example: Example
    inputs: Floats
    relevance: dict[Style, Floats]


Corpora = Mapping[str, list[Described]]


class FoldCounter:
    """Counts one language's corpora fold by fold, so that any of them can be taken out again."""

    def __init__(self, described: Corpora) -> None:
        counted = {
            (corpus, fold): counts
            for corpus, documents in described.items()
            if not CORPORA[corpus].cut_from
            for fold in range(FOLDS)
            for counts in count_phrases(each.example for each in documents[fold::FOLDS]).values()
        }
        keys, numbers = np.unique(
            np.concatenate([counts.seen.keys for counts in counted.values()]), return_inverse=True
        )
        seen = np.concatenate([counts.seen.counts for counts in counted.values()])
        self._keys: Hashes = keys[np.bincount(numbers, seen) >= FEWEST]
        self._folds: dict[tuple[str, int], tuple[int, Ints]] = {
            place: (counts.seen.documents, np.stack([each.count(self._keys) for each in counts], 1))
            for place, counts in counted.items()
        }

    def total(self, without: str = "", only_fold: int | None = None) -> StyleCounts:
        """The counts of all the corpora, or without one, or without only one fold of it."""
        documents = np.zeros(len(LABELLING_STYLES), int)
        counts = np.zeros((len(self._keys), 2, len(LABELLING_STYLES)), int)
        for (corpus, fold), (its_documents, its_counts) in self._folds.items():
            if corpus != without or only_fold not in (None, fold):
                style = LABELLING_STYLES.index(CORPORA[corpus].style)
                documents[style] += its_documents
                counts[:, :, style] += its_counts
        # How often a tag was chosen only tells which topics one newsroom favours.
        counts[:, 1, LABELLING_STYLES.index("tags")] = 0
        is_kept = counts[:, 0].sum(axis=1) >= FEWEST
        return StyleCounts(documents, self._keys[is_kept], counts[is_kept].astype(np.uint16))


def describe(sources: Iterable[Source], varied: bool = False) -> list[Described]:
    examples = (document.example for document in corpora.analyse(sources, varied))
    return [Described.of(example) for example in examples if isinstance(example, Example)]


def language_of(documents: list[Described]) -> str:
    return documents[0].example.analysis.language


def lessons(corpus: str, documents: list[Described], counter: FoldCounter) -> Iterator[Lesson]:
    """Half the documents see no count from their whole corpus, and a few see none at all.

    So the network cannot rely on a corpus's favourite topics, and copes with a field, or a
    language, that it has never met.
    """
    part = CORPORA[corpus]
    origin = part.cut_from
    for fold in range(FOLDS):
        counts = counter.total(origin or corpus, only_fold=None if origin or fold % 2 else fold)
        for number, document in enumerate(documents[fold::FOLDS]):
            if document.example.is_keyphrase.any():
                _, table = document.with_counts(NO_COUNTS if number % 25 == 24 else counts)
                inputs = signed_log(table).astype(np.float16)
                yield Lesson(document.example, inputs, document.relevance(part))
